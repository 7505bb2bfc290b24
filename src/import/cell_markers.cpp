#include "import/cell_markers.hpp"

#include <array>
#include <queue>

namespace duskhorn::import {
namespace {

bool agree(const Meaning& a, const Meaning& b) {
    return a.type == b.type && std::ranges::all_of(a.properties, [&](const auto& property) {
               const auto other = b.properties.find(property.first);
               return other == b.properties.end() || other->second.value() == property.second.value();
           });
}

/// Cells that make one marker.
struct Cluster {
    Meaning meaning;
    IntRect cells;
};

IntRect boxOf(Spot cell) { return {{cell.x, cell.x + 1}, {cell.y, cell.y + 1}}; }

/// Spreads from `first`, noting in `taken` each cell that it joins.
Cluster clusterAt(Spot first, const Sorted& sorted, std::vector<bool>& taken) {
    Cluster cluster{sorted.kinds[sorted.grid.at(first.x, first.y) - 1].meaning, boxOf(first)};
    std::map<std::uint32_t, bool> belongs{{0, false}};  // By what a cell holds.
    const auto admits = [&](std::uint32_t held) {
        const auto [known, isNew] = belongs.try_emplace(held);
        if (isNew && agree(cluster.meaning, sorted.kinds[held - 1].meaning)) {
            known->second = true;
            cluster.meaning = cluster.meaning.over(sorted.kinds[held - 1].meaning);
        }
        return known->second;
    };
    std::queue<Spot> next;
    for (next.push(first); !next.empty(); next.pop()) {
        const auto [x, y] = next.front();
        if (!admits(sorted.grid.at(x, y))) continue;
        const std::size_t index = toIndex(y * sorted.grid.size.width + x);
        if (taken[index]) continue;
        taken[index] = true;
        cluster.cells = hull(cluster.cells, boxOf({x, y}));
        for (const Spot beside : std::array<Spot, 4>{{{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}}})
            next.push(beside);
    }
    return cluster;
}

}  // namespace

void takeMarkers(Sorted& sorted, const TiledLayer& layer, MapJob& work) {
    const Vec2 cell = toVec2(work.map.cell);
    std::vector<bool> taken(sorted.grid.cells.size());
    forEachCell(sorted.grid.size, {}, [&](Spot at, std::size_t index) {
        std::uint32_t& held = sorted.grid.cells[index];
        if (held == 0) return;
        const Meaning& meaning = sorted.kinds[held - 1].meaning;
        if (meaning.type == Class::None || isTerrain(meaning.type) || taken[index]) return;
        const Cluster cluster =
            isActor(meaning.type) ? Cluster{meaning, boxOf(at)} : clusterAt(at, sorted, taken);
        const Rect cells = toRect(cluster.cells);
        work.mark({layer.element, "", cluster.meaning,
                   rectAt(sorted.corner + cells.topLeft() * cell, cells.size() * cell)},
                  layer);
        if (isActor(meaning.type)) held = 0;
    });
}

}  // namespace duskhorn::import
