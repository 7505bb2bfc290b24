#include "import/cell_terrain.hpp"

#include <utility>

namespace duskhorn::import {

ByTerrain<std::vector<Rect>> terrainBoxes(const Sorted& sorted, const TiledLayer& layer, MapJob& work) {
    std::vector classes{Class::None};
    for (const Kind& kind : sorted.kinds) classes.push_back(kind.meaning.type);
    const Vec2 cell = toVec2(work.map.cell);
    const int width = sorted.grid.size.width;

    ByTerrain<std::vector<Rect>> boxes;
    std::map<std::pair<int, Class>, std::size_t> lastFrom;  // By the first column.
    int runBegin = 0;
    forEachCell(sorted.grid.size, {}, [&](Spot at, std::size_t index) {
        const Class type = classes[sorted.grid.cells[index]];
        if (at.x + 1 < width && classes[sorted.grid.cells[index + 1]] == type) return;
        const int begin = std::exchange(runBegin, (at.x + 1) % width);
        if (!isTerrain(type)) return;
        const Rect run{Interval{1.0 * begin, at.x + 1.0} * cell.x + sorted.corner.x,
                       Interval{1.0 * at.y, at.y + 1.0} * cell.y + sorted.corner.y};
        std::vector<Rect>& list = ofClass(boxes, type);
        const auto [last, isNew] = lastFrom.try_emplace({begin, type});
        if (!isNew && type != Class::Platform && list[last->second].x == run.x &&
            list[last->second].y.end == run.y.begin) {
            list[last->second].y.end = run.y.end;
            return;
        }
        work.boxAllowance.spend(1, layer.element);
        last->second = list.size();
        list.push_back(run);
    });
    return boxes;
}

std::optional<DraftTerrain> terrainByNumber(const std::vector<Kind>& kinds, const DraftTiles& tiles,
                                            const std::string& layer) {
    DraftTerrain terrain{layer};
    std::map<int, Class> classOf;
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        const Class type = kinds[i].meaning.type;
        const int number = tiles.kinds[i].frames.front();
        if (classOf.try_emplace(number, type).first->second != type) return std::nullopt;
        if (isTerrain(type)) ofClass(terrain.tiles, type).insert(number);
    }
    return terrain;
}

}  // namespace duskhorn::import
