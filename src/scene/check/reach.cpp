#include "scene/check/reach.hpp"

#include <limits>

#include <fmt/format.h>

#include "base/message.hpp"
#include "view/camera.hpp"
#include "view/mapping.hpp"
#include "view/repeat.hpp"

namespace duskhorn {

bool Reach::meets() const {
    if (period > 0) return drift != 0 || visibleCopies(held, period, needed).count > 0;
    constexpr double ever = std::numeric_limits<double>::infinity();
    return needed.overlaps({drift < 0 ? -ever : held.begin, drift > 0 ? ever : held.end});
}

double wholePixels(double length) { return std::ceil(length - hair); }

Reach reachOf(const SceneLayer& layer, const Scene& scene, Axis axis) {
    const auto spanAt = [&](double parallax) {
        return requiredSpan({toVec2(scene.view)[axis], scene.world[axis], parallax, scene.origin[axis]});
    };
    Interval needed = spanAt(layer.motion.parallax[axis]);
    if (axis == Axis::X) {
        needed = hull(needed, spanAt(layer.lineScroll.bottom.value_or(layer.motion.parallax.x)));
        needed = {needed.begin - layer.lineScroll.ripple.amplitude,
                  needed.end + layer.lineScroll.ripple.amplitude};
    }
    const Rect held = moved(layer.art->bounds, layer.motion.position);
    return {needed, held[axis], layer.art->period[axis], layer.motion.drift[axis]};
}

std::string sizesTable(const Scene& scene) {
    constexpr std::string_view form = "{:20.20} {:>12} {:>15} {:>15} {:>15}  {}";
    const auto line = [&](const auto&... cells) {
        const std::string text = fmt::format(form, cells...);
        return text.substr(0, text.find_last_not_of(' ') + 1) + '\n';
    };

    std::string table = line("layer", "parallax", "needs", "from", "has", "notes");
    for (std::size_t i = 0; i < scene.layerCount(); ++i) {
        const SceneLayer& layer = scene.layer(i);
        const Reach x = reachOf(layer, scene, Axis::X);
        const Reach y = reachOf(layer, scene, Axis::Y);
        const Vec2 p = layer.motion.parallax;
        const Vec2 has = layer.art->extent.size();
        const Vec2 scale = layer.art->scale;

        std::string notes;
        if (x.period > 0 || y.period > 0)
            notes = fmt::format("repeats in {}{}  ", x.period > 0 ? "x" : "", y.period > 0 ? "y" : "");
        if (scale != Vec2{1, 1})
            notes += fmt::format("needs {} x {} before scaling", wholePixels(x.needed.length() / scale.x),
                                 wholePixels(y.needed.length() / scale.y));
        table +=
            line(printable(layer.name),
                 p.x == p.y ? fmt::format("{:g}", p.x) : fmt::format("{:g}, {:g}", p.x, p.y),
                 fmt::format("{} x {}", wholePixels(x.needed.length()), wholePixels(y.needed.length())),
                 fmt::format("{}, {}", tidy(x.needed.begin), tidy(y.needed.begin)),
                 layer.art->kind == LayerKind::Gradient ? "endless"
                                                        : fmt::format("{} x {}", tidy(has.x), tidy(has.y)),
                 notes);
    }
    return table;
}

}  // namespace duskhorn
