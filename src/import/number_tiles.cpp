#include "import/number_tiles.hpp"

#include <tuple>

namespace duskhorn::import {
namespace {

/// Numbers the tiles of one layer, as Tiled does unless a picture has outgrown its numbers.
class SheetList {
public:
    SheetList(const std::vector<Kind>& kinds, const Element& layer) {
        for (const Kind& kind : kinds) {
            const int setFirst = static_cast<int>(kind.tile.gid & tileBits) - kind.tile.id;
            add(kind.own, setFirst + kind.tile.id - kind.own.index);
            for (const Cut& cut : kind.frames) add(cut, setFirst);
        }
        std::vector<Cut*> inOrder;
        inOrder.reserve(m_sheets.size());
        for (auto& entry : m_sheets) inOrder.push_back(&entry.second);
        std::ranges::stable_sort(inOrder, {}, [](const Cut* cut) { return cut->sheet->first; });
        int next = 1;
        for (Cut* const cut : inOrder) {
            cut->sheet->first = std::max(cut->sheet->first, next);
            next = cut->sheet->first + cut->sheetCount;
            if (next > limits::tileNumber.most) layer.refuse("this takes the tile numbers past their limit");
            m_tilesets.push_back(*cut->sheet);
        }
    }

    const std::vector<DraftTileset>& tilesets() const { return m_tilesets; }
    int numberOf(const Cut& cut) const { return m_sheets.at(keyOf(*cut.sheet)).sheet->first + cut.index; }

private:
    using Key = std::tuple<Exhibit, int, int, int, int>;

    static Key keyOf(const DraftTileset& set) {
        return {set.picture, set.tile.width, set.tile.height, set.margin, set.spacing};
    }

    void add(Cut cut, int wantedFirst) {
        if (!cut.sheet) return;
        cut.sheet->first = wantedFirst;
        m_sheets.try_emplace(keyOf(*cut.sheet), cut);
    }

    std::map<Key, Cut> m_sheets;
    std::vector<DraftTileset> m_tilesets;
};

}  // namespace

DraftTiles toTiles(Sorted& sorted, const TiledLayer& layer, Size cell) {
    const SheetList sheets(sorted.kinds, layer.element);
    DraftTiles tiles{cell, sheets.tilesets(), {}, std::move(sorted.grid)};
    for (const Kind& kind : sorted.kinds) {
        DraftTile& tile = tiles.kinds.emplace_back(DraftTile{Turn::of(kind.tile.gid), {}, kind.fps});
        for (const Cut& cut : kind.frames) tile.frames.push_back(sheets.numberOf(cut));
    }
    return tiles;
}

}  // namespace duskhorn::import
