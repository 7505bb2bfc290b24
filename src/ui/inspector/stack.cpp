#include "ui/inspector/stack.hpp"

#include <fmt/format.h>

namespace duskhorn {
namespace {

struct StackedLayer {
    const LayerPlan* plan;
    std::string label;
    Color color;
};

std::vector<StackedLayer> stackOf(const Scene& scene, const FramePlan& plan,
                                  std::optional<std::size_t> selected) {
    std::vector<StackedLayer> stack;
    for (std::size_t i = 0; i <= scene.layerCount(); ++i) {
        if (i == scene.background.size()) stack.push_back({&plan.action, "the action  1", ink::plain});
        if (i == scene.layerCount() || !plan.layer(i).appearance.visible) continue;
        const SceneLayer& layer = scene.layer(i);
        stack.push_back({&plan.layer(i), fmt::format("{:.16}  {}", layer.name, coefficientOf(layer)),
                         i == selected ? ink::gold : ink::dim});
    }
    return stack;
}

sf::Transform transformOf(Vec2 across, Vec2 down, Vec2 shift) {
    const auto [a, d] = toFloats(across);
    const auto [b, e] = toFloats(down);
    const auto [c, f] = toFloats(shift);
    return {a, b, c, d, e, f, 0, 0, 1};
}

}  // namespace

std::string coefficientOf(const SceneLayer& layer) {
    const auto [x, y] = layer.motion.parallax;
    return x == y ? fmt::format("{:.3g}", x) : fmt::format("{:.3g}, {:.3g}", x, y);
}

void drawStack(sf::RenderTarget& target, Pen& pen, Renderer& renderer, std::optional<std::size_t> selected) {
    const FramePlan& plan = renderer.plan();
    const std::vector<StackedLayer> stack = stackOf(renderer.loaded().scene, plan, selected);
    const Vec2 room = pen.size();
    const Vec2 view = plan.at.view;

    // The farthest layer is at the top left. Each leans away to the right, so its near edge stays in sight.
    const double shrink = std::min(0.52 * room.x / view.x, 0.47 * room.y / view.y);
    const Vec2 across = Vec2{0.8, -0.2} * shrink;
    const Vec2 down{0, shrink};
    const Vec2 first{0.13 * room.x, 8 - across.y * view.x};
    const Vec2 last = room - Vec2{10 + across.x * view.x, 22 + down.y * view.y};
    const Vec2 step = (last - first) / std::max(1.0, static_cast<double>(stack.size()) - 1);

    target.clear({22, 20, 40});
    Vec2 corner = first;
    // Where there is no room for every label, the action keeps its own.
    const auto labelEvery = static_cast<std::ptrdiff_t>(std::ceil(10 / std::max(0.01, step.y)));
    std::ptrdiff_t fromAction = stack.begin() - std::ranges::find(stack, &plan.action, &StackedLayer::plan);
    for (const auto& [layer, label, color] : stack) {
        const Vec2 origin = view / 2 - layer->center;
        const Vec2 shift = corner + across * origin.x + down * origin.y;
        const double zoom = pen.zoom();
        renderer.painter().drawQuads(target, layer->quads, layer->appearance,
                                     transformOf(across * zoom, down * zoom, shift * zoom));

        const Vec2 foot = corner + down * view.y;
        pen.outline({corner, corner + across * view.x, foot + across * view.x, foot},
                    Pen::faded(color, color == ink::dim ? 0.3 : 0.9));
        if (fromAction++ % labelEvery == 0 || color == ink::gold)
            pen.text(label, foot - Vec2{4, 9}, color, Align::Right);
        pen.finish(target);
        corner = corner + step;
    }
}

}  // namespace duskhorn
