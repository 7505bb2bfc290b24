#include <cmath>
#include <numeric>
#include <unordered_map>

#include <fmt/format.h>

#include "import/tiled/convert.hpp"

namespace duskhorn::import {
namespace {

/// A level's frames all last as long, so a longer one is shown several times.
void animate(DistinctTile& kind, const TiledLayer& layer, MapContext& context) {
    constexpr double maxSteps = 1'000;
    const TiledTileset& set = *kind.tile.set;
    const std::vector<TiledFrame>& frames = kind.tile.details().frames;
    int common = 0;
    double total = 0;
    for (const TiledFrame& frame : frames) {
        common = std::gcd(common, frame.milliseconds);
        total += frame.milliseconds;
    }
    const double longestStep = 1'000 / limits::fps.least;
    const double step = std::clamp(total / maxSteps, std::clamp(1.0 * common, 1.0, longestStep), longestStep);
    for (const TiledFrame& frame : frames) {
        const double steps = std::clamp(std::round(frame.milliseconds / step), 1.0, maxSteps);
        if (steps * step != frame.milliseconds)
            context.warnings.add(layer.location, "rounded the times of frames, in the tilesets", set.name);
        context.frameBudget.spend(static_cast<std::int64_t>(steps), layer.location);
        kind.frames.insert(kind.frames.end(), static_cast<std::size_t>(steps),
                           context.lookup.find(set, frame.tile, layer.location));
    }
    kind.fps = 1'000 / step;
}

void addTile(Gid gid, const TiledLayer& layer, IndexedCells& indexed, MapContext& context) {
    context.frameBudget.spend(1, layer.location);
    const TileRef tile = context.map.gids.find(gid, layer.location);
    DistinctTile& kind = indexed.tiles.emplace_back(
        DistinctTile{tile, context.lookup.find(*tile.set, tile.id, layer.location)});
    animate(kind, layer, context);
    if (kind.frames.empty()) kind.frames = {kind.region};

    GameTags& tags = indexed.cells.tags.emplace_back(tile.details().tags.withDefaults(layer.tags));
    warnOfUnusedProperties(tags, fmt::format("tile {} of {}", tile.id, tile.set->name), context.warnings);
    if (isTerrain(tags.type) && !context.gameplay.canHoldTerrain(layer.info())) tags.type = GameClass::None;
}

}  // namespace

IntRect usedCells(const TiledCells& cells) {
    if (cells.gids.empty()) return {};
    IntRect used{{cells.box.x.end, cells.box.x.begin}, {cells.box.y.end, cells.box.y.begin}};
    const auto cellAt = [](IntRange all, int at) { return IntRange{all.begin + at, all.begin + at + 1}; };
    forEachCell({cells.box.x.length(), cells.box.y.length()}, {}, [&](IntPoint at, std::size_t index) {
        if ((cells.gids[index] & tileBits) == 0) return;
        used = hull(used, IntRect{cellAt(cells.box.x, at.x), cellAt(cells.box.y, at.y)});
    });
    return used;
}

IndexedCells indexCells(const TiledLayer& layer, Vec2 position, MapContext& context) {
    const auto& cells = std::get<TiledCells>(layer.content);
    IntRect box = usedCells(cells);
    if (box.empty()) return {};
    // In a map with edges, rows and columns keep their numbers, which helps whoever edits them.
    if (!context.map.isInfinite) box = {{cells.box.x.begin, box.x.end}, {cells.box.y.begin, box.y.end}};

    const Vec2 cellSize = toVec2(context.map.cell);
    IndexedCells indexed{{},
                         {.grid = {{box.x.length(), box.y.length()}, {}},
                          .tags = {},
                          .topLeft = position + toRect(box).topLeft() * cellSize,
                          .cellSize = cellSize}};
    TileGrid& grid = indexed.cells.grid;
    grid.cells.resize(static_cast<std::size_t>(box.area()));
    const int first =
        (box.y.begin - cells.box.y.begin) * cells.box.x.length() + (box.x.begin - cells.box.x.begin);
    std::unordered_map<Gid, std::uint32_t> known;
    forEachCell(grid.size, {}, [&](IntPoint at, std::size_t index) {
        const Gid gid = cells.gids[toIndex(first + at.y * cells.box.x.length() + at.x)];
        if ((gid & tileBits) == 0) return;
        const auto [entry, isNew] = known.try_emplace((gid & tileBits) | TileOrientation::of(gid).bits,
                                                      static_cast<std::uint32_t>(known.size() + 1));
        if (isNew) addTile(entry->first, layer, indexed, context);
        grid.cells[index] = entry->second;
    });
    return indexed;
}

}  // namespace duskhorn::import
