#include "import/action/tagged_grid.hpp"

#include <array>
#include <queue>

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

}  // namespace duskhorn::import
