#include "import/tiled/number_tiles.hpp"

#include <tuple>

namespace duskhorn::import {
namespace {

/// Numbers the tiles of one layer, as Tiled does unless a picture has outgrown its numbers.
class TileNumbering {
public:
    TileNumbering(const std::vector<DistinctTile>& kinds, const Element& layer) {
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

}  // namespace

ImportedTiles toTiles(IndexedCells& indexed, const TiledLayer& layer, Size cell) {
    const TileNumbering numbering(indexed.kinds, layer.element);
    ImportedTiles tiles{cell, numbering.tilesets(), {}, std::move(indexed.grid)};
    for (const DistinctTile& kind : indexed.kinds) {
        ImportedTile& tile =
            tiles.kinds.emplace_back(ImportedTile{TileOrientation::of(kind.tile.gid), {}, kind.fps});
        for (const TileRegion& region : kind.frames) tile.frames.push_back(numbering.numberOf(region));
    }
    return tiles;
}

}  // namespace duskhorn::import
