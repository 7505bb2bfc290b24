#include "import/action/tagged_grid.hpp"

#include <array>
#include <queue>
#include <utility>

namespace duskhorn::import {
namespace {

bool areCompatible(const GameTags& a, const GameTags& b) {
    return a.type == b.type && std::ranges::all_of(a.properties, [&](const auto& property) {
               const PropertyValue* const other = b.find(property.first);
               return other == nullptr || other->text() == property.second->text();
           });
}

/// The cells that make one marker.
struct Cluster {
    GameTags tags;
    IntRect bounds;
};

IntRect boxOf(IntPoint cell) { return {{cell.x, cell.x + 1}, {cell.y, cell.y + 1}}; }

/// Flood-fills from `first`, and marks in `taken` each cell that joins the cluster.
Cluster clusterAt(IntPoint first, const TaggedGrid& cells, std::vector<bool>& taken) {
    Cluster cluster{cells.tags[cells.grid.at(first.x, first.y) - 1], boxOf(first)};
    std::map<std::uint32_t, bool> belongs{{0, false}};  // By the cell's value.
    const auto canJoin = [&](std::uint32_t value) {
        const auto [known, isNew] = belongs.try_emplace(value);
        if (isNew && areCompatible(cluster.tags, cells.tags[value - 1])) {
            known->second = true;
            cluster.tags = cluster.tags.withDefaults(cells.tags[value - 1]);
        }
        return known->second;
    };
    std::queue<IntPoint> next;
    for (next.push(first); !next.empty(); next.pop()) {
        const auto [x, y] = next.front();
        if (!canJoin(cells.grid.at(x, y))) continue;
        const std::size_t index = toIndex(y * cells.grid.size.width + x);
        if (taken[index]) continue;
        taken[index] = true;
        cluster.bounds = hull(cluster.bounds, boxOf({x, y}));
        for (const IntPoint neighbour :
             std::array<IntPoint, 4>{{{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}}})
            next.push(neighbour);
    }
    return cluster;
}

}  // namespace

void takeMarkers(TaggedGrid& cells, const LayerInfo& layer, Gameplay& gameplay) {
    const auto isMarker = [](const GameTags& tags) {
        return tags.type != GameClass::None && !isTerrain(tags.type);
    };
    if (std::ranges::none_of(cells.tags, isMarker)) return;
    std::vector<bool> taken(cells.grid.cells.size());
    forEachCell(cells.grid.size, {}, [&](IntPoint at, std::size_t index) {
        std::uint32_t& value = cells.grid.cells[index];
        if (value == 0) return;
        const GameTags& tags = cells.tags[value - 1];
        if (!isMarker(tags) || taken[index]) return;
        const Cluster cluster = isActor(tags.type) ? Cluster{tags, boxOf(at)} : clusterAt(at, cells, taken);
        const Rect bounds = toRect(cluster.bounds);
        const Rect area =
            rectAt(cells.topLeft + bounds.topLeft() * cells.cellSize, bounds.size() * cells.cellSize);
        gameplay.addMarker({layer.location, "", cluster.tags, area}, layer);
        if (isActor(tags.type)) value = 0;
    });
}

ByTerrain<std::vector<Rect>> terrainBoxes(const TaggedGrid& cells, const LayerInfo& layer,
                                          Gameplay& gameplay) {
    std::vector terrainOf{GameClass::None};  // By the cell's value.
    for (const GameTags& tags : cells.tags)
        terrainOf.push_back(isTerrain(tags.type) ? tags.type : GameClass::None);
    const int width = cells.grid.size.width;

    ByTerrain<std::vector<Rect>> boxes;
    std::map<std::pair<int, GameClass>, std::size_t> latestBox;  // By its first column and its class.
    int runBegin = 0;
    forEachCell(cells.grid.size, {}, [&](IntPoint at, std::size_t index) {
        const GameClass type = terrainOf[cells.grid.cells[index]];
        if (at.x + 1 < width && terrainOf[cells.grid.cells[index + 1]] == type) return;
        const int begin = std::exchange(runBegin, (at.x + 1) % width);
        if (type == GameClass::None) return;
        const Rect run{Interval{1.0 * begin, at.x + 1.0} * cells.cellSize.x + cells.topLeft.x,
                       Interval{1.0 * at.y, at.y + 1.0} * cells.cellSize.y + cells.topLeft.y};
        std::vector<Rect>& list = ofClass(boxes, type);
        const auto [latest, isNew] = latestBox.try_emplace({begin, type});
        if (!isNew && type != GameClass::Platform && list[latest->second].x == run.x &&
            list[latest->second].y.end == run.y.begin) {
            list[latest->second].y.end = run.y.end;
            return;
        }
        gameplay.boxBudget.spend(1, layer.location);
        latest->second = list.size();
        list.push_back(run);
    });
    return boxes;
}

std::optional<ImportedTerrain> terrainByNumber(const std::vector<GameTags>& tags, const ImportedTiles& tiles,
                                               const std::string& layer) {
    ImportedTerrain terrain{layer};
    std::map<int, GameClass> classOf;
    for (std::size_t i = 0; i < tags.size(); ++i) {
        const GameClass type = tags[i].type;
        const int number = tiles.kinds[i].frames.front();
        if (classOf.try_emplace(number, type).first->second != type) return std::nullopt;
        if (isTerrain(type)) ofClass(terrain.tiles, type).insert(number);
    }
    return terrain;
}

}  // namespace duskhorn::import
