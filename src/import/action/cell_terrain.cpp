#include "import/action/cell_terrain.hpp"

#include <utility>

namespace duskhorn::import {

ByTerrain<std::vector<Rect>> terrainBoxes(const IndexedCells& indexed, const TiledLayer& layer,
                                          MapContext& work) {
    std::vector classes{GameClass::None};
    for (const DistinctTile& kind : indexed.kinds) classes.push_back(kind.tags.type);
    const Vec2 cell = toVec2(work.map.cell);
    const int width = indexed.grid.size.width;

    ByTerrain<std::vector<Rect>> boxes;
    std::map<std::pair<int, GameClass>, std::size_t> lastFrom;  // By the first column.
    int runBegin = 0;
    forEachCell(indexed.grid.size, {}, [&](IntPoint at, std::size_t index) {
        const GameClass type = classes[indexed.grid.cells[index]];
        if (at.x + 1 < width && classes[indexed.grid.cells[index + 1]] == type) return;
        const int begin = std::exchange(runBegin, (at.x + 1) % width);
        if (!isTerrain(type)) return;
        const Rect run{Interval{1.0 * begin, at.x + 1.0} * cell.x + indexed.corner.x,
                       Interval{1.0 * at.y, at.y + 1.0} * cell.y + indexed.corner.y};
        std::vector<Rect>& list = ofClass(boxes, type);
        const auto [last, isNew] = lastFrom.try_emplace({begin, type});
        if (!isNew && type != GameClass::Platform && list[last->second].x == run.x &&
            list[last->second].y.end == run.y.begin) {
            list[last->second].y.end = run.y.end;
            return;
        }
        work.boxBudget.spend(1, layer.element);
        last->second = list.size();
        list.push_back(run);
    });
    return boxes;
}

std::optional<ImportedTerrain> terrainByNumber(const std::vector<DistinctTile>& kinds,
                                               const ImportedTiles& tiles, const std::string& layer) {
    ImportedTerrain terrain{layer};
    std::map<int, GameClass> classOf;
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        const GameClass type = kinds[i].tags.type;
        const int number = tiles.kinds[i].frames.front();
        if (classOf.try_emplace(number, type).first->second != type) return std::nullopt;
        if (isTerrain(type)) ofClass(terrain.tiles, type).insert(number);
    }
    return terrain;
}

}  // namespace duskhorn::import
