// The keys at the top of a level.
#include <fmt/format.h>

#include "json/document.hpp"
#include "json/fields.hpp"
#include "level/read.hpp"

namespace duskhorn {
namespace {

std::vector<Layer> readLayers(const Node& node) {
    std::vector<Layer> layers;
    node.forEachItem([&](const Node& item) { layers.push_back(readLayer(item)); });
    return layers;
}

constexpr auto levelFields = std::to_array<Field<Level>>({
    {"$schema", [](auto& n, auto&) { n.text(); }},  // For editors.
    {"format", [](auto&, auto&) {}},                // Read before all the others.
    {"name", [](auto& n, auto& level) { level.name = n.text(); }},
    {"view", [](auto& n, auto& level) { level.view = n.wholePair(limits::viewSide); }},
    {"size", [](auto& n, auto& level) { level.size = n.pair(limits::worldSide); }},
    {"clear", [](auto& n, auto& level) { level.clear = n.color(); }},
    {"parallax_origin", [](auto& n, auto& level) { level.parallaxOrigin = n.pair(limits::position); }},
    {"background", [](auto& n, auto& level) { level.background = readLayers(n); }},
    {"action", [](auto& n, auto& level) { level.action = n.location(); }},
    {"foreground", [](auto& n, auto& level) { level.foreground = readLayers(n); }},
});

/// Short rows are filled out, so a small file can ask for a huge grid. This is known before any is made.
bool hasFewEnoughCells(const Node& top) {
    std::int64_t cells = 0;
    const auto count = [&](const std::optional<Node>& tiles) {
        const auto rows = tiles ? tiles->find("rows") : std::nullopt;
        if (!rows || cells > limits::tileCells) return;
        const Size size = measureRows(*rows);
        cells += toIntRect(size).area();
        if (cells > limits::tileCells)
            rows->error(
                fmt::format("this map of {} x {} takes the level past its limit of {} million tile cells",
                            size.width, size.height, limits::tileCells / 1'000'000));
    };
    for (const std::string_view key : {"background", "foreground"})
        if (const auto list = top.find(key); list && list->length() > 0)
            list->forEachItem([&](const Node& layer) { count(layer.find("tiles")); });
    const auto playfield = top.find("action");
    if (const auto grid = playfield ? playfield->find("grid") : std::nullopt)
        for (const std::string_view key : {"floor", "walls"}) count(grid->find(key));
    return cells <= limits::tileCells;
}

}  // namespace

std::optional<Level> readLevel(const JsonLocation& top, Diagnostics& diagnostics) {
    const Node node(top, "", diagnostics);
    if (!isKnownFormat(node, levelFormat) || !hasFewEnoughCells(node)) return std::nullopt;

    Level level = readObject(node, levelFields);
    const Vec2 view = toVec2(level.view);
    if (!node.find("name")) level.name = top.document->path.stem().string();
    if (!node.find("size")) level.size = view * Vec2{10, 1};
    if (!node.find("parallax_origin")) level.parallaxOrigin = view / 2;
    for (const Layer& layer : level.background)
        if (const auto* sprites = std::get_if<std::vector<SpriteSpec>>(&layer.content);
            sprites && std::ranges::any_of(*sprites, &SpriteSpec::fades))
            diagnostics.add(layer.location,
                            R"("fade" does nothing in the background, which never hides the hero; remove it)",
                            Severity::Warning);
    return level;
}

}  // namespace duskhorn
