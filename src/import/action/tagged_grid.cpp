#include "import/action/tagged_grid.hpp"

#include <array>
#include <queue>
#include <utility>

namespace duskhorn::import {
namespace {

bool agree(const GameTags& a, const GameTags& b) {
    return a.type == b.type && std::ranges::all_of(a.properties, [&](const auto& property) {
               const auto other = b.properties.find(property.first);
               return other == b.properties.end() || other->second.value() == property.second.value();
           });
}

/// Cells that make one marker.
struct Cluster {
    GameTags tags;
    IntRect cells;
};

IntRect boxOf(IntPoint cell) { return {{cell.x, cell.x + 1}, {cell.y, cell.y + 1}}; }

/// Spreads from `first`, noting in `taken` each cell that it joins.
Cluster clusterAt(IntPoint first, const IndexedCells& indexed, std::vector<bool>& taken) {
    Cluster cluster{indexed.kinds[indexed.grid.at(first.x, first.y) - 1].tags, boxOf(first)};
    std::map<std::uint32_t, bool> belongs{{0, false}};  // By what a cell holds.
    const auto admits = [&](std::uint32_t held) {
        const auto [known, isNew] = belongs.try_emplace(held);
        if (isNew && agree(cluster.tags, indexed.kinds[held - 1].tags)) {
            known->second = true;
            cluster.tags = cluster.tags.withDefaults(indexed.kinds[held - 1].tags);
        }
        return known->second;
    };
    std::queue<IntPoint> next;
    for (next.push(first); !next.empty(); next.pop()) {
        const auto [x, y] = next.front();
        if (!admits(indexed.grid.at(x, y))) continue;
        const std::size_t index = toIndex(y * indexed.grid.size.width + x);
        if (taken[index]) continue;
        taken[index] = true;
        cluster.cells = hull(cluster.cells, boxOf({x, y}));
        for (const IntPoint beside :
             std::array<IntPoint, 4>{{{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}}})
            next.push(beside);
    }
    return cluster;
}

}  // namespace

void takeMarkers(IndexedCells& indexed, const TiledLayer& layer, MapContext& work) {
    const Vec2 cell = toVec2(work.map.cell);
    std::vector<bool> taken(indexed.grid.cells.size());
    forEachCell(indexed.grid.size, {}, [&](IntPoint at, std::size_t index) {
        std::uint32_t& held = indexed.grid.cells[index];
        if (held == 0) return;
        const GameTags& tags = indexed.kinds[held - 1].tags;
        if (tags.type == GameClass::None || isTerrain(tags.type) || taken[index]) return;
        const Cluster cluster = isActor(tags.type) ? Cluster{tags, boxOf(at)} : clusterAt(at, indexed, taken);
        const Rect cells = toRect(cluster.cells);
        work.addMarker({layer.element, "", cluster.tags,
                        rectAt(indexed.corner + cells.topLeft() * cell, cells.size() * cell)},
                       layer);
        if (isActor(tags.type)) held = 0;
    });
}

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
