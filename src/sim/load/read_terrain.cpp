// The keys of solids, platforms and ladders, as boxes and as the tiles of a layer.
#include <map>

#include <fmt/format.h>

#include "base/message.hpp"
#include "json/fields.hpp"
#include "sim/load/read.hpp"

namespace duskhorn {
namespace {

struct Ledge {
    Vec2 position;  ///< Its left end.
    double width = 0;
};

constexpr auto platformFields = std::to_array<Field<Ledge>>({
    {"position", [](auto& n, auto& ledge) { ledge.position = n.pair(limits::position); }, Need::Required},
    {"width", [](auto& n, auto& ledge) { ledge.width = n.number(limits::worldSide); }, Need::Required},
});

struct RawTerrain {
    std::string layer;
    std::map<int, Block> blocks;  ///< By tile number.
};

template <Block Kind>
void readNumbers(const Node& list, RawTerrain& terrain) {
    list.forEachItem([&](const Node& item) {
        const auto [entry, isNew] = terrain.blocks.try_emplace(item.whole(limits::tileNumber), Kind);
        if (entry->second != Kind && item.hasNoErrors())
            item.error(fmt::format("tile {} is in two of the terrain's lists; keep it in one", entry->first));
    });
}

constexpr auto terrainFields = std::to_array<Field<RawTerrain>>({
    {"layer", [](auto& n, auto& terrain) { terrain.layer = n.text(); }, Need::Required},
    {"solid", readNumbers<Block::Solid>},
    {"platforms", readNumbers<Block::Platform>},
    {"ladders", readNumbers<Block::Ladder>},
});

const Layer* findTileLayer(const std::string& name, const Node& where, const Level& level) {
    std::vector<std::string_view> names;
    std::vector<const Layer*> found;
    for (const auto* list : {&level.background, &level.foreground}) {
        for (const Layer& layer : *list) {
            if (layer.kind == LayerKind::Tiles) names.emplace_back(layer.name);
            if (layer.kind == LayerKind::Tiles && layer.name == name) found.push_back(&layer);
        }
    }
    if (found.empty())
        where.error(fmt::format("no tile layer is called {}; {}", quote(name), suggest(name, names)));
    if (found.size() > 1)
        where.error(fmt::format(R"({} tile layers are called {}; give each its own "name")", found.size(),
                                quote(name)));
    return found.size() == 1 ? found.front() : nullptr;
}

}  // namespace

std::vector<Rect> readBoxes(const Node& list) {
    std::vector<Rect> boxes;
    list.forEachItem([&](const Node& item) { boxes.push_back(item.box()); });
    return boxes;
}

std::vector<Rect> readPlatforms(const Node& list) {
    std::vector<Rect> boxes;
    for (const auto& [position, width] : readObjects(list, platformFields))
        boxes.push_back(rectAt(position, {width, 0}));
    return boxes;
}

Terrain::Tiles readTileTerrain(const Node& node, const Level& level) {
    const std::size_t errorsBefore = node.diagnostics().errorCount();
    const RawTerrain terrain = readObject(node, terrainFields);
    if (node.diagnostics().errorCount() > errorsBefore) return {};
    const Layer* const layer = findTileLayer(terrain.layer, *node.find("layer"), level);
    const Tiles* const tiles = layer ? std::get_if<Tiles>(&layer->content) : nullptr;
    if (!tiles) return {};
    if (layer->motion.parallax != Vec2{1, 1} || layer->motion.drift != Vec2{} || layer->repeat != Axes{} ||
        layer->lineScroll.isOn())
        node.find("layer")->error(
            R"(terrain stays fixed in the world, so give its layer "parallax": 1, and no drift, repeat or line scroll)");

    std::vector blocks{Block::None};
    for (const TileKind& kind : tiles->kinds) {
        const auto block = terrain.blocks.find(kind.frames.front());
        blocks.push_back(block == terrain.blocks.end() ? Block::None : block->second);
    }
    return {tiles->grid, layer->motion.position, toVec2(tiles->cell) * layer->scale, std::move(blocks),
            layer->location};
}

}  // namespace duskhorn
