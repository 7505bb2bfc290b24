#include <tuple>

#include <fmt/format.h>

#include "base/message.hpp"
#include "import/action/tagged_grid.hpp"
#include "import/tiled/convert.hpp"

namespace duskhorn::import {
namespace {

/// Numbers the tiles of one layer, as Tiled does unless a picture has outgrown its numbers.
class TileNumbering {
public:
    TileNumbering(const std::vector<DistinctTile>& kinds, const SourceLocation& layer) {
        for (const DistinctTile& kind : kinds) {
            const int setFirst = static_cast<int>(kind.tile.gid & tileBits) - kind.tile.id;
            add(kind.region, setFirst + kind.tile.id - kind.region.index);
            for (const TileRegion& region : kind.frames) add(region, setFirst);
        }
        std::vector<TileRegion*> inOrder;
        inOrder.reserve(m_regions.size());
        for (auto& entry : m_regions) inOrder.push_back(&entry.second);
        std::ranges::stable_sort(inOrder, {},
                                 [](const TileRegion* region) { return region->tileset->first; });
        int next = 1;
        for (TileRegion* const region : inOrder) {
            region->tileset->first = std::max(region->tileset->first, next);
            next = region->tileset->first + region->tileCount;
            if (next > limits::tileNumber.most) layer.fail("this takes the tile numbers past their limit");
            m_tilesets.push_back(*region->tileset);
        }
    }

    const std::vector<ImportedTileset>& tilesets() const { return m_tilesets; }
    int numberOf(const TileRegion& region) const {
        return m_regions.at(keyOf(*region.tileset)).tileset->first + region.index;
    }

private:
    using Key = std::tuple<SourcePictureId, int, int, int, int>;

    static Key keyOf(const ImportedTileset& set) {
        return {set.picture, set.tile.width, set.tile.height, set.margin, set.spacing};
    }

    void add(TileRegion region, int wantedFirst) {
        if (!region.tileset) return;
        region.tileset->first = wantedFirst;
        m_regions.try_emplace(keyOf(*region.tileset), region);
    }

    std::map<Key, TileRegion> m_regions;
    std::vector<ImportedTileset> m_tilesets;
};

/// Takes the grid out of `indexed`.
ImportedTiles toTiles(IndexedCells& indexed, const TiledLayer& layer, Size cell) {
    const TileNumbering numbering(indexed.tiles, layer.location);
    ImportedTiles tiles{cell, numbering.tilesets(), {}, std::move(indexed.cells.grid)};
    for (const DistinctTile& kind : indexed.tiles) {
        ImportedTile& tile =
            tiles.kinds.emplace_back(ImportedTile{TileOrientation::of(kind.tile.gid), {}, kind.fps});
        for (const TileRegion& region : kind.frames) tile.frames.push_back(numbering.numberOf(region));
    }
    return tiles;
}

Vec2 drawnSize(const DistinctTile& kind, Vec2 cell) {
    return kind.tile.set->fitsGrid ? cell : kind.region.source.size();
}

/// Why a level's grid could not show these tiles as Tiled does; empty if it can.
std::string_view whyNoGrid(const std::vector<DistinctTile>& kinds, const TiledMap& map) {
    const Vec2 cell = toVec2(map.cell);
    Vec2 reach = cell;
    for (const DistinctTile& kind : kinds) {
        if (kind.tile.set->offset != kinds.front().tile.set->offset) return "its tilesets' offsets differ";
        for (const TileRegion& region : kind.frames) {
            if (!region.tileset) return "it has parts of pictures that lie on no grid";
            const Vec2 size = region.source.size();
            if (kind.tile.set->fitsGrid && size != cell) return "it has tiles that are scaled to the grid";
            const bool onItsSide = TileOrientation::of(kind.tile.gid).isRotated();
            reach = {std::max(reach.x, onItsSide ? size.y : size.x),
                     std::max(reach.y, onItsSide ? size.x : size.y)};
        }
    }
    if ((map.reversed.x && reach.x > cell.x) || (map.reversed.y && reach.y > cell.y))
        return "its tiles overlap, and are not drawn in reading order";
    const auto cellsOver = [&](Vec2 length) { return length.x / cell.x * (length.y / cell.y); };
    if (cellsOver(reach) > limits::copiesDeep || cellsOver(reach + defaultView) > limits::copiesInView)
        return "its tiles are far larger than its cells";
    return {};
}

std::vector<ImportedSprite> toSprites(const IndexedCells& indexed, const TiledLayer& layer,
                                      MapContext& context) {
    const Vec2 cell = toVec2(context.map.cell);
    std::vector<ImportedSprite> sprites;
    forEachCell(indexed.cells.grid.size, context.map.reversed, [&](IntPoint at, std::size_t index) {
        if (indexed.cells.grid.cells[index] == 0) return;
        const DistinctTile& kind = indexed.tiles[indexed.cells.grid.cells[index] - 1];
        const RotatedBox box{IntPoint{at.x, at.y + 1}.point() * cell, {0, 1}, drawnSize(kind, cell)};
        context.addSprite(spriteOf(kind.tile, kind.frames.front(), box), layer.location, layer.name, sprites);
    });
    if (std::ranges::any_of(indexed.tiles, [](const DistinctTile& kind) { return kind.frames.size() > 1; }))
        context.warnings.add(layer.location, "left out animation, which sprites cannot have, in the layers",
                             layer.name);
    return sprites;
}

}  // namespace

bool convertTiles(const TiledLayer& source, ImportedLayer& layer, MapContext& context) {
    IndexedCells indexed = indexCells(source, layer.position, context);
    if (indexed.tiles.empty()) return false;
    takeMarkers(indexed.cells, source.info(), context.gameplay);
    if (std::ranges::all_of(indexed.cells.tags, isActor, &GameTags::type)) return false;

    const Rect area =
        rectAt(indexed.cells.topLeft, toVec2(indexed.cells.grid.size) * toVec2(context.map.cell));
    requireInRange(limits::position, area.topLeft() + area.size(), "the layer's far corner", source.location);
    requireInRange(limits::length, area.size(), "the layer's size", source.location);
    layer.position =
        requireInRange(limits::position, indexed.cells.topLeft, "the layer's position", source.location);
    TileTerrain terrain{terrainBoxes(indexed.cells, source.info(), context.gameplay)};
    if (const std::string_view reason = whyNoGrid(indexed.tiles, context.map); !reason.empty()) {
        context.notes.push_back(
            fmt::format("The layer {} became sprites, since {}.", quote(layer.name), reason));
        layer.content = toSprites(indexed, source, context);
    } else {
        const Vec2 offset = indexed.tiles.front().tile.set->offset;
        layer.position = layer.position + offset;
        layer.content = toTiles(indexed, source, context.map.cell);
        if (offset == Vec2{})
            terrain.byNumber =
                terrainByNumber(indexed.cells.tags, std::get<ImportedTiles>(layer.content), layer.name);
    }
    if (terrain.boxes != decltype(terrain.boxes){})
        context.gameplay.tileTerrains.push_back(std::move(terrain));
    return true;
}

}  // namespace duskhorn::import
