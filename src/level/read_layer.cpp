// The keys of a layer, and of the art that it holds.
#include <fmt/format.h>

#include "json/fields.hpp"
#include "level/read.hpp"

namespace duskhorn {
namespace {

std::optional<Rect> readSource(const Node& node) {
    const auto items = node.tuple(4, "four whole numbers, as [x, y, width, height]");
    if (items.empty()) return std::nullopt;
    constexpr Range corner{0, limits::imageSide};
    constexpr Range side{1, limits::imageSide};
    return rectAt(toVec2({items[0].whole(corner), items[1].whole(corner)}),
                  toVec2({items[2].whole(side), items[3].whole(side)}));
}

constexpr auto spriteFields = std::to_array<Field<SpriteSpec>>({
    {"image", [](auto& n, auto& sprite) { sprite.image = n.file(); }, Need::Required},
    {"position", [](auto& n, auto& sprite) { sprite.position = n.pair(limits::position); }},
    {"source", [](auto& n, auto& sprite) { sprite.source = readSource(n); }},
    {"flip", [](auto& n, auto& sprite) { sprite.flip = n.axes(); }},
    {"scale", [](auto& n, auto& sprite) { sprite.scale = n.numberOrPair(limits::scale); }},
    {"rotation", [](auto& n, auto& sprite) { sprite.rotation = n.number({-360, 360}); }},
    {"fade", [](auto& n, auto& sprite) { sprite.fades = n.boolean(); }},
});

/// How one kind of ramp is written.
struct RampForm {
    std::string_view unit;
    std::string_view stop;
    std::string_view example;
    std::string_view order;
    Range range = limits::position;
};

constexpr RampForm gradientForm{"row", R"([row, "#rrggbb"])", R"([[0, "#14163a"], [280, "#ffe2ae"]])",
                                "a gradient's stops from the top down"};
constexpr RampForm tintForm{"x", R"([x, "#rrggbb"])", R"([[0, "#fff"], [6400, "#88a"]])",
                            "the stops from left to right"};
constexpr RampForm pulseForm{"second", "[seconds, opacity]", "[[0, 0.5], [1, 1], [2, 0.5]]",
                             "the stops in order", limits::length};

template <class Read>
auto readRamp(const Node& node, const RampForm& form, Read readValue) {
    const std::size_t errorsBefore = node.diagnostics().errorCount();
    Ramp<std::invoke_result_t<Read, Node>> ramp;
    if (node.length() == 0) {
        node.expected(fmt::format("a list of stops, such as {}", form.example));
        return ramp;
    }
    const std::string stopForm = fmt::format("a stop, as {}", form.stop);
    node.forEachItem([&](const Node& stop) {
        const auto items = stop.tuple(2, stopForm);
        if (items.empty()) return;
        const double at = items[0].number(form.range);
        if (node.diagnostics().errorCount() == errorsBefore && !ramp.empty() && at < ramp.back().at)
            items[0].error(fmt::format("{0} {1} comes after {0} {2}; list {3}", form.unit, at, ramp.back().at,
                                       form.order));
        ramp.push_back({at, std::invoke(readValue, items[1])});
    });
    return ramp;
}

double readOpacity(const Node& node) { return node.number({0, 1}); }

void readTint(const Node& node, Layer& layer) {
    if (node.isList())
        layer.ramps.tint = readRamp(node, tintForm, &Node::color);
    else
        layer.appearance.tint = node.color();
}

constexpr Range rippleAmplitude{0, 10'000};

constexpr auto rippleFields = std::to_array<Field<Ripple>>({
    {"amplitude", [](auto& n, auto& ripple) { ripple.amplitude = n.number(rippleAmplitude); },
     Need::Required},
    {"wavelength", [](auto& n, auto& ripple) { ripple.wavelength = n.number(limits::worldSide); }},
    {"speed", [](auto& n, auto& ripple) { ripple.speed = n.number({-100, 100}); }},
});

Ripple readRipple(const Node& node) {
    return node.isObject() ? readObject(node, rippleFields)
                           : Ripple{.amplitude = node.number(rippleAmplitude)};
}

/// A layer while it is being read: the keys of its art may come in any order.
struct RawLayer : Layer {
    std::vector<SpriteSpec> pictures;
    Gradient gradient;
    std::optional<Tiles> tiles;
};

constexpr auto layerFields = std::to_array<Field<RawLayer>>({
    {"image", [](auto& n, auto& layer) { layer.pictures = {{.image = n.file()}}; }},
    {"gradient",
     [](auto& n, auto& layer) { layer.gradient.stops = readRamp(n, gradientForm, &Node::color); }},
    {"tiles", [](auto& n, auto& layer) { layer.tiles = readTiles(n); }},
    {"sprites", [](auto& n, auto& layer) { layer.pictures = readObjects(n, spriteFields); }},
    {"parallax", [](auto& n, auto& layer) { layer.motion.parallax = n.numberOrPair(limits::coefficient); },
     Need::Required},
    {"name", [](auto& n, auto& layer) { layer.name = n.text(); }},
    {"position", [](auto& n, auto& layer) { layer.motion.position = n.pair(limits::position); }},
    {"drift", [](auto& n, auto& layer) { layer.motion.drift = n.pair(limits::drift); }},
    {"scale", [](auto& n, auto& layer) { layer.scale = n.numberOrPair(limits::scale); }},
    {"repeat", [](auto& n, auto& layer) { layer.repeat = n.axes(); }},
    {"period", [](auto& n, auto& layer) { layer.period = n.numberOrPair(limits::length); }},
    {"opacity", [](auto& n, auto& layer) { layer.appearance.opacity = readOpacity(n); }},
    {"pulse", [](auto& n, auto& layer) { layer.ramps.pulse = readRamp(n, pulseForm, readOpacity); }},
    {"tint", [](auto& n, auto& layer) { readTint(n, layer); }},
    {"blend", [](auto& n, auto& layer) { layer.appearance.blend = n.oneOf(blendNames); }},
    {"visible", [](auto& n, auto& layer) { layer.appearance.visible = n.boolean(); }},
    {"parallax_bottom",
     [](auto& n, auto& layer) { layer.lineScroll.bottom = n.number(limits::coefficient); }},
    {"ripple", [](auto& n, auto& layer) { layer.lineScroll.ripple = readRipple(n); }},
    {"bars", [](auto& n, auto& layer) { layer.gradient.bars = n.whole({1, limits::imageSide}); }},
    {"interlace", [](auto& n, auto& layer) { layer.gradient.interlace = n.boolean(); }},
});

/// Each word is the key that holds that kind of content.
constexpr auto kinds = std::to_array<Named<LayerKind>>({{LayerKind::Image, "image"},
                                                        {LayerKind::Gradient, "gradient"},
                                                        {LayerKind::Tiles, "tiles"},
                                                        {LayerKind::Sprites, "sprites"}});

/// Keys that are each valid, but make no sense together.
void checkTogether(const Node& node, const RawLayer& layer) {
    const auto given =
        std::ranges::count_if(kinds, [&](auto kind) { return node.find(kind.word).has_value(); });
    if (given != 1)
        node.error(fmt::format(
            R"(a layer needs exactly one of "image", "gradient", "tiles" and "sprites", not {})", given));

    for (const std::string_view key : {"bars", "interlace"})
        if (const auto stray = node.find(key); stray && !node.find("gradient"))
            stray->error(fmt::format(R"("{}" belongs to "gradient" layers; remove it)", key));
    if (layer.gradient.interlace && layer.gradient.bars < 3 && node.find("gradient"))
        node.find("interlace")->error(R"("interlace" needs "bars" of 3 rows or more)");

    const bool hasRotation =
        std::ranges::any_of(layer.pictures, [](auto& spec) { return spec.rotation != 0; });
    for (const std::string_view key : {"parallax_bottom", "ripple"}) {
        const auto scroll = node.find(key);
        if (scroll && node.find("gradient"))
            scroll->warn(
                fmt::format(R"("{}" does nothing to a gradient, whose rows are endless; remove it)", key));
        if (scroll && hasRotation)
            scroll->error(fmt::format(
                R"("{}" cannot move the rows of a rotated sprite; put that in another layer)", key));
    }

    const auto period = node.find("period");
    if (period && layer.repeat == Axes{})
        period->warn(R"("period" does nothing without "repeat"; add "repeat": "x", or remove it)");
    if (period && ((layer.repeat.x && layer.period.x == 0) || (layer.repeat.y && layer.period.y == 0)))
        period->error(R"("period" must be above 0 where the layer repeats; leave it out for the art's size)");
}

std::string defaultName(const RawLayer& layer) {
    if (layer.kind == LayerKind::Image && !layer.pictures.empty())
        return layer.pictures.front().image.path().stem().string();
    return std::string(wordFor(layer.kind, kinds));
}

}  // namespace

Layer readLayer(const Node& node) {
    const std::size_t errorsBefore = node.diagnostics().errorCount();
    RawLayer layer = readObject(node, layerFields);
    if (node.diagnostics().errorCount() == errorsBefore) checkTogether(node, layer);

    for (const auto& [kind, key] : kinds)
        if (node.find(key)) layer.kind = kind;
    if (layer.name.empty()) layer.name = defaultName(layer);
    if (layer.tiles)
        layer.content = std::move(*layer.tiles);
    else if (layer.gradient.stops.empty())
        layer.content = std::move(layer.pictures);
    else
        layer.content = std::move(layer.gradient);
    return std::move(static_cast<Layer&>(layer));
}

}  // namespace duskhorn
