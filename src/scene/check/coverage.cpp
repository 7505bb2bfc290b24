#include "scene/check/coverage.hpp"

#include <limits>
#include <utility>

#include <fmt/format.h>

#include "base/message.hpp"
#include "scene/check/holes.hpp"
#include "view/camera.hpp"
#include "view/mapping.hpp"
#include "view/repeat.hpp"

namespace duskhorn {
namespace {

char nameOf(Axis axis) { return axis == Axis::X ? 'x' : 'y'; }

enum class Edge : std::uint8_t { First, Last };

/// Whether it would be seen to stop short, if this edge of an `image` layer came into view.
bool isCutOffAt(Edge edge, Axis axis, const SceneLayer& layer, const Scene& scene) {
    const Sprite& sprite = layer.content->sprites.front();
    if (sprite.fill == Fill::Opaque) return true;
    if (axis == Axis::Y && edge == Edge::First) return false;  // Trees and hills have a top.
    const AlphaMap& alphaMap = scene.pictures[std::to_underlying(sprite.picture)]->alphaMap;
    const auto [width, height] = alphaMap.size();
    const int length = axis == Axis::X ? height : width;
    const int line = edge == Edge::First ? 0 : (axis == Axis::X ? width : height) - 1;
    int visible = 0;
    for (int i = 0; i < length; ++i) {
        const IntRect pixel =
            axis == Axis::X ? IntRect{{line, line + 1}, {i, i + 1}} : IntRect{{i, i + 1}, {line, line + 1}};
        visible += alphaMap.fillOf(pixel) == Fill::Empty ? 0 : 1;
    }
    constexpr int strays = 20;  // A twentieth of an edge may be twigs.
    return visible * strays > length;
}

/// A background picture as large as the view is meant to fill it. A smaller one is a moon or a strip.
std::optional<std::string> whyBackdropRunsOut(const SceneLayer& layer, const Scene& scene, Axis axis) {
    const auto [needed, held, period, drift] = reachOf(layer, scene, axis);
    if (period > 0 || drift != 0 || held.length() + pixelEpsilon < toVec2(scene.view)[axis])
        return std::nullopt;
    const bool runsOut =
        (held.begin > needed.begin + pixelEpsilon && isCutOffAt(Edge::First, axis, layer, scene)) ||
        (held.end + pixelEpsilon < needed.end && isCutOffAt(Edge::Last, axis, layer, scene));
    if (!runsOut) return std::nullopt;

    const char name = nameOf(axis);
    if (held.length() + pixelEpsilon < needed.length())
        return fmt::format(
            R"(is {} px {}, and needs {} px, from {} = {}, to fill the view wherever the camera goes; )"
            R"(enlarge it, or make it "repeat" in {})",
            formatNumber(held.length()), axis == Axis::X ? "wide" : "high", wholePixels(needed.length()),
            name, formatNumber(needed.begin), name);
    const std::string earliest = formatNumber(needed.end - held.length());
    const std::string latest = formatNumber(needed.begin);
    return fmt::format(R"(starts at {} = {}, and leaves a gap; it must start {}, so change its "position")",
                       name, formatNumber(held.begin),
                       earliest == latest ? "at " + latest : fmt::format("from {} to {}", earliest, latest));
}

/// Art in a tall level is usually placed where it lies in the world, as seen from the floor.
std::optional<Vec2> betterOrigin(const SceneLayer& layer, const Scene& scene) {
    const Interval travel = cameraTravel(scene.view.height, scene.world.y);
    const Interval held = reachOf(layer, scene, Axis::Y).held;
    const Interval screen = Interval{-0.5, 0.5} * scene.view.height;
    for (const double camera :
         {travel.end, std::clamp(std::round((held.begin + held.end) / 2), travel.begin, travel.end)})
        if (travel.length() > 0 && held.overlaps(screen + camera)) return Vec2{scene.origin.x, camera};
    return std::nullopt;
}

std::optional<std::string> whyNeverSeen(const SceneLayer& layer, const Scene& scene) {
    if (std::ranges::all_of(layer.content->sprites,
                            [](const Sprite& sprite) { return sprite.fill == Fill::Empty; }))
        return "can never come into view, since it is empty or wholly see-through; give it art, or remove it";
    for (const Axis axis : {Axis::X, Axis::Y}) {
        const Reach reach = reachOf(layer, scene, axis);
        if (reach.meets()) continue;
        const auto origin = axis == Axis::Y ? betterOrigin(layer, scene) : std::nullopt;
        return fmt::format(
            R"(can never come into view: it lies from {} = {} to {}, and the camera shows {} to {} of it; {}change its "position")",
            nameOf(axis), formatNumber(reach.held.begin), formatNumber(reach.held.end),
            formatNumber(reach.needed.begin), formatNumber(reach.needed.end),
            origin ? fmt::format(R"(give the level "parallax_origin": [{}, {}], or )",
                                 formatNumber(origin->x), formatNumber(origin->y))
                   : "");
    }
    return std::nullopt;
}

/// Whether all that lies within its bounds is opaque, at every time and camera.
bool isOpaqueSheet(const SceneLayer& layer) {
    const LayerContent& content = *layer.content;
    const auto isOpaque = [](const Sprite& it) {
        return it.fill == Fill::Opaque && it.rotation == 0 && !it.fades;
    };
    return layer.appearance.hides() && layer.ramps.pulse.empty() &&
           std::ranges::all_of(layer.ramps.tint, [](const auto& stop) { return stop.value.a == white.a; }) &&
           (content.kind == LayerKind::Gradient ||
            (content.kind != LayerKind::Tiles && content.sprites.size() == 1)) &&
           std::ranges::all_of(content.sprites, isOpaque);
}

/// The parts of the screen that a layer's bounds hold at some camera and time, and at all of them.
struct OnScreen {
    Rect ever;
    Rect always;
};

OnScreen onScreenOf(const SceneLayer& layer, const Scene& scene) {
    const auto along = [&](Axis axis) -> std::pair<Interval, Interval> {
        const auto [needed, held, period, drift] = reachOf(layer, scene, axis);
        const Interval screen{0, toVec2(scene.view)[axis]};
        if (layer.content->kind == LayerKind::Gradient && period == 0) return {screen, screen};
        if (period > 0 || drift != 0)
            return {screen, period > 0 && period <= held.length() ? screen : Interval{}};
        const Interval starts{needed.begin, needed.end - screen.end};  // Where the screen's edge can be.
        return {{screen.nearestTo(held.begin - starts.end), screen.nearestTo(held.end - starts.begin)},
                {held.begin - starts.begin, held.end - starts.end}};
    };
    const auto [everX, alwaysX] = along(Axis::X);
    const auto [everY, alwaysY] = along(Axis::Y);
    return {{everX, everY}, {alwaysX, alwaysY}};
}

/// `seen` is whether each layer comes into view at all.
void checkHidden(const Scene& scene, std::vector<bool> seen, Diagnostics& diagnostics) {
    std::vector<OnScreen> places;
    places.reserve(scene.layerCount());
    for (std::size_t i = 0; i < scene.layerCount(); ++i) places.push_back(onScreenOf(scene.layer(i), scene));

    for (std::size_t front = scene.layerCount(); front-- > 0;) {
        const SceneLayer& layer = scene.layer(front);
        if (!seen[front] || !isOpaqueSheet(layer)) continue;
        const Rect cover = grown(places[front].always, {pixelEpsilon, pixelEpsilon});
        const auto hides = [&](const Rect& part) { return hull(cover, part) == cover; };
        std::vector<std::string> names;
        for (std::size_t back = 0; back < front; ++back) {
            if (!seen[back] || !hides(places[back].ever)) continue;
            seen[back] = false;
            names.push_back(scene.layer(back).name);
        }
        const bool hidesAction = front >= scene.background.size() && hides(rectAt({}, toVec2(scene.view)));
        if (names.empty() && !hidesAction) continue;
        const std::string_view playfield = names.empty() ? "the action" : "the action and ";
        diagnostics.add(layer.location,
                        fmt::format("layer {} is opaque, and hides {}{} wherever the camera goes; "
                                    "layers go from back to front, so list it earlier",
                                    quote(layer.name), hidesAction ? playfield : "", listed(names)),
                        Severity::Warning);
    }
}

std::string describe(IntRange span, std::string_view unit) {
    if (span.length() == 1) return fmt::format("{} {}", unit, span.begin);
    return fmt::format("{}s {} to {}", unit, span.begin, span.end - 1);
}

}  // namespace

bool Reach::meets() const {
    if (period > 0) return drift != 0 || visibleCopies(held, period, needed).count > 0;
    constexpr double ever = std::numeric_limits<double>::infinity();
    return needed.overlaps({drift < 0 ? -ever : held.begin, drift > 0 ? ever : held.end});
}

double wholePixels(double length) { return std::ceil(length - pixelEpsilon); }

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
    const Rect held = moved(layer.content->bounds, layer.motion.position);
    return {needed, held[axis], layer.content->period[axis], layer.motion.drift[axis]};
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
        const Vec2 has = layer.content->extent.size();
        const Vec2 scale = layer.content->scale;

        std::string notes;
        if (x.period > 0 || y.period > 0)
            notes = fmt::format("repeats in {}{}  ", x.period > 0 ? "x" : "", y.period > 0 ? "y" : "");
        if (scale != Vec2{1, 1})
            notes += fmt::format("needs {} x {} before scaling", wholePixels(x.needed.length() / scale.x),
                                 wholePixels(y.needed.length() / scale.y));
        table += line(printable(layer.name),
                      p.x == p.y ? fmt::format("{:g}", p.x) : fmt::format("{:g}, {:g}", p.x, p.y),
                      fmt::format("{} x {}", wholePixels(x.needed.length()), wholePixels(y.needed.length())),
                      fmt::format("{}, {}", formatNumber(x.needed.begin), formatNumber(y.needed.begin)),
                      layer.content->kind == LayerKind::Gradient
                          ? "endless"
                          : fmt::format("{} x {}", formatNumber(has.x), formatNumber(has.y)),
                      notes);
    }
    return table;
}

void checkCoverage(const Level& level, const Scene& scene, Diagnostics& diagnostics) {
    std::vector<bool> seen(scene.layerCount());
    for (std::size_t i = 0; i < scene.layerCount(); ++i) {
        const SceneLayer& layer = scene.layer(i);
        const auto warn = [&](const std::optional<std::string>& problem) {
            if (problem)
                diagnostics.add(layer.location, fmt::format("layer {} {}", quote(layer.name), *problem),
                                Severity::Warning);
            return problem.has_value();
        };
        if (!layer.appearance.visible || warn(whyNeverSeen(layer, scene))) continue;
        seen[i] = true;
        if (i >= scene.background.size() || layer.content->kind != LayerKind::Image) continue;
        for (const Axis axis : {Axis::X, Axis::Y}) warn(whyBackdropRunsOut(layer, scene, axis));
    }
    checkHidden(scene, std::move(seen), diagnostics);

    if (const auto hole = level.clear ? std::nullopt : findHole(scene))
        diagnostics.add(
            scene.background.empty() ? level.location : scene.background.front().location,
            fmt::format(R"(the clear colour shows in {}, {} of the screen, with the camera at {},{}; )"
                        R"(cover that with a layer, or give the level a "clear" colour)",
                        describe(hole->pixels.y, "row"), describe(hole->pixels.x, "column"),
                        formatNumber(hole->camera.x), formatNumber(hole->camera.y)),
            Severity::Warning);
}

}  // namespace duskhorn
