#include "scene/coverage.hpp"

#include <fmt/format.h>

#include "level/message.hpp"
#include "scene/holes.hpp"
#include "scene/reach.hpp"
#include "view/camera.hpp"
#include "view/mapping.hpp"

namespace duskhorn {
namespace {

char nameOf(Axis axis) { return axis == Axis::X ? 'x' : 'y'; }

/// A background picture as large as the view is meant to fill it. A smaller one is a moon or a strip.
std::optional<std::string> whyBackdropRunsOut(const SceneLayer& layer, const Scene& scene, Axis axis) {
    const auto [needed, held, period, drift] = reachOf(layer, scene, axis);
    if (period > 0 || drift != 0 || held.length() + hair < toVec2(scene.view)[axis]) return std::nullopt;
    if (held.begin <= needed.begin + hair && held.end + hair >= needed.end) return std::nullopt;

    const char name = nameOf(axis);
    if (held.length() + hair < needed.length())
        return fmt::format(
            R"(is {} px {}, and needs {} px, from {} = {}, to fill the view wherever the camera goes; )"
            R"(enlarge it, or make it "repeat" in {})",
            tidy(held.length()), axis == Axis::X ? "wide" : "high", wholePixels(needed.length()), name,
            tidy(needed.begin), name);
    const std::string earliest = tidy(needed.end - held.length());
    const std::string latest = tidy(needed.begin);
    return fmt::format(R"(starts at {} = {}, and leaves a gap; it must start {}, so change its "position")",
                       name, tidy(held.begin),
                       earliest == latest ? "at " + latest : fmt::format("from {} to {}", earliest, latest));
}

/// Art in a tall level is usually placed where it lies in the world, as seen from the floor.
std::optional<Vec2> mendingOrigin(const SceneLayer& layer, const Scene& scene) {
    const Interval travel = cameraTravel(scene.view.height, scene.world.y);
    const Interval held = reachOf(layer, scene, Axis::Y).held;
    const Interval screen = Interval{-0.5, 0.5} * scene.view.height;
    for (const double camera :
         {travel.end, std::clamp(std::round((held.begin + held.end) / 2), travel.begin, travel.end)})
        if (travel.length() > 0 && held.overlaps(screen + camera)) return Vec2{scene.origin.x, camera};
    return std::nullopt;
}

std::optional<std::string> whyNeverSeen(const SceneLayer& layer, const Scene& scene) {
    if (std::ranges::all_of(layer.art->sprites,
                            [](const Sprite& sprite) { return sprite.fill == Fill::Empty; }))
        return "can never come into view, since it is empty or wholly see-through; give it art, or remove it";
    for (const Axis axis : {Axis::X, Axis::Y}) {
        const Reach reach = reachOf(layer, scene, axis);
        if (reach.meets()) continue;
        const auto origin = axis == Axis::Y ? mendingOrigin(layer, scene) : std::nullopt;
        return fmt::format(
            R"(can never come into view: it lies from {} = {} to {}, and the camera shows {} to {} of it; {}change its "position")",
            nameOf(axis), tidy(reach.held.begin), tidy(reach.held.end), tidy(reach.needed.begin),
            tidy(reach.needed.end),
            origin ? fmt::format(R"(give the level "parallax_origin": [{}, {}], or )", tidy(origin->x),
                                 tidy(origin->y))
                   : "");
    }
    return std::nullopt;
}

std::string describe(Span span, std::string_view unit) {
    if (span.length() == 1) return fmt::format("{} {}", unit, span.begin);
    return fmt::format("{}s {} to {}", unit, span.begin, span.end - 1);
}

}  // namespace

void checkCoverage(const Level& level, const Scene& scene, Diagnostics& diagnostics) {
    for (std::size_t i = 0; i < scene.layerCount(); ++i) {
        const SceneLayer& layer = scene.layer(i);
        const auto warn = [&](const std::optional<std::string>& problem) {
            if (problem)
                diagnostics.add(layer.place, fmt::format("layer {} {}", quote(layer.name), *problem),
                                Severity::Warning);
            return problem.has_value();
        };
        if (!layer.look.visible || warn(whyNeverSeen(layer, scene))) continue;
        if (i >= scene.background.size() || layer.art->kind != LayerKind::Image) continue;
        for (const Axis axis : {Axis::X, Axis::Y}) warn(whyBackdropRunsOut(layer, scene, axis));
    }

    if (const auto hole = level.clear ? std::nullopt : findHole(scene))
        diagnostics.add(
            scene.background.empty() ? level.place : scene.background.front().place,
            fmt::format(R"(the clear colour shows in {}, {} of the screen, with the camera at {},{}; )"
                        R"(cover that with a layer, or give the level a "clear" colour)",
                        describe(hole->pixels.y, "row"), describe(hole->pixels.x, "column"),
                        tidy(hole->camera.x), tidy(hole->camera.y)),
            Severity::Warning);
}

}  // namespace duskhorn
