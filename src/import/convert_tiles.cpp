#include "import/convert_tiles.hpp"

#include <fmt/format.h>

#include "base/message.hpp"
#include "import/cell_markers.hpp"
#include "import/cell_terrain.hpp"
#include "import/number_tiles.hpp"

namespace duskhorn::import {
namespace {

Vec2 drawnSize(const Kind& kind, Vec2 cell) {
    return kind.tile.set->fitsGrid ? cell : kind.own.source.size();
}

/// Why a level's grid could not show these tiles as Tiled does; empty if it can.
std::string_view whyNoGrid(const std::vector<Kind>& kinds, const TiledMap& map) {
    const Vec2 cell = toVec2(map.cell);
    Vec2 reach = cell;
    for (const Kind& kind : kinds) {
        if (kind.tile.set->offset != kinds.front().tile.set->offset) return "its tilesets' offsets differ";
        for (const Cut& cut : kind.frames) {
            if (!cut.sheet) return "it has parts of pictures that lie on no grid";
            const Vec2 size = cut.source.size();
            if (kind.tile.set->fitsGrid && size != cell) return "it has tiles that are scaled to the grid";
            const bool onItsSide = Turn::of(kind.tile.gid).isQuarter();
            reach = {std::max(reach.x, onItsSide ? size.y : size.x),
                     std::max(reach.y, onItsSide ? size.x : size.y)};
        }
    }
    if ((map.reversed.x && reach.x > cell.x) || (map.reversed.y && reach.y > cell.y))
        return "its tiles overlap, and are not drawn in reading order";
    const auto cellsOver = [&](Vec2 length) { return length.x / cell.x * (length.y / cell.y); };
    if (cellsOver(reach) > limits::copiesDeep || cellsOver(reach + usualView) > limits::copiesInView)
        return "its tiles are far larger than its cells";
    return {};
}

std::vector<DraftSprite> toSprites(const Sorted& sorted, const TiledLayer& layer, MapJob& work) {
    const Vec2 cell = toVec2(work.map.cell);
    std::vector<DraftSprite> sprites;
    forEachCell(sorted.grid.size, work.map.reversed, [&](Spot at, std::size_t index) {
        if (sorted.grid.cells[index] == 0) return;
        const Kind& kind = sorted.kinds[sorted.grid.cells[index] - 1];
        const Stance stance{Spot{at.x, at.y + 1}.point() * cell, {0, 1}, drawnSize(kind, cell)};
        work.addSprite(spriteOf(kind.tile, kind.frames.front(), stance), layer.element, layer.name, sprites);
    });
    if (std::ranges::any_of(sorted.kinds, [](const Kind& kind) { return kind.frames.size() > 1; }))
        work.losses.add(layer.element, "left out animation, which sprites cannot have, in the layers",
                        layer.name);
    return sprites;
}

}  // namespace

bool convertTiles(const TiledLayer& source, DraftLayer& layer, MapJob& work) {
    Sorted sorted = sortCells(source, layer.position, work);
    if (sorted.kinds.empty()) return false;
    takeMarkers(sorted, source, work);
    if (std::ranges::all_of(sorted.kinds, [](const Kind& kind) { return isActor(kind.meaning.type); }))
        return false;

    const Rect area = rectAt(sorted.corner, toVec2(sorted.grid.size) * toVec2(work.map.cell));
    within(limits::position, area.topLeft() + area.size(), "the layer's far corner", source.element);
    within(limits::length, area.size(), "the layer's size", source.element);
    layer.position = within(limits::position, sorted.corner, "the layer's position", source.element);
    TileTerrain terrain{terrainBoxes(sorted, source, work)};
    if (const std::string_view reason = whyNoGrid(sorted.kinds, work.map); !reason.empty()) {
        work.job.notes.push_back(
            fmt::format("The layer {} became sprites, since {}.", quote(layer.name), reason));
        layer.art = toSprites(sorted, source, work);
    } else {
        const Vec2 offset = sorted.kinds.front().tile.set->offset;
        layer.position = layer.position + offset;
        layer.art = toTiles(sorted, source, work.map.cell);
        if (offset == Vec2{})
            terrain.byNumber = terrainByNumber(sorted.kinds, std::get<DraftTiles>(layer.art), layer.name);
    }
    if (terrain.boxes != decltype(terrain.boxes){}) work.terrains.push_back(std::move(terrain));
    return true;
}

}  // namespace duskhorn::import
