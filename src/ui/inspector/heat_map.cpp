#include "ui/inspector/heat_map.hpp"

#include "view/mapping.hpp"

namespace duskhorn {

Picture heatMap(const FramePlan& plan) {
    const Size size{static_cast<int>(plan.at.view.x), static_cast<int>(plan.at.view.y)};
    std::vector<std::size_t> counts(static_cast<std::size_t>(toIntRect(size).area()));
    const auto count = [&](const LayerPlan& layer) {
        for (const Quad& quad : layer.quads) {
            Rect box = rectAt(quad.corners[0], {});
            for (const Vec2 corner : quad.corners) box = hull(box, rectAt(corner, {}));
            box = moved(box, plan.at.view / 2 - layer.center);
            const IntRect pixels{pixelsOf(box.x, {0, size.width}), pixelsOf(box.y, {0, size.height})};
            for (int y = pixels.y.begin; y < pixels.y.end; ++y)
                for (int x = pixels.x.begin; x < pixels.x.end; ++x) ++counts[toIndex(y * size.width + x)];
        }
    };
    count(plan.clear);
    count(plan.action);
    for (const auto* list : {&plan.background, &plan.foreground}) std::ranges::for_each(*list, count);

    Picture map{size, std::vector<Color>(counts.size())};
    std::ranges::transform(counts, map.pixels.begin(), [](std::size_t times) {
        return heatColors[std::clamp<std::size_t>(times, 1, heatColors.size()) - 1];
    });
    return map;
}

}  // namespace duskhorn
