#include "import/tiled/indexed_cells.hpp"

#include <cmath>
#include <numeric>
#include <unordered_map>

#include <fmt/format.h>

namespace duskhorn::import {
namespace {

/// A level's frames all last as long, so a longer one is shown several times.
void animate(DistinctTile& kind, const TiledLayer& layer, MapContext& work) {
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
            work.warnings.add(layer.element, "rounded the times of frames, in the tilesets", set.name);
        work.frameBudget.spend(static_cast<std::int64_t>(steps), layer.element);
        kind.frames.insert(kind.frames.end(), static_cast<std::size_t>(steps),
                           work.lookup.find(set, frame.tile, layer.element));
    }
    kind.fps = 1'000 / step;
}

DistinctTile lookUpTile(Gid gid, const TiledLayer& layer, MapContext& work) {
    work.frameBudget.spend(1, layer.element);
    const TileRef tile = work.map.gids.find(gid, layer.element);
    DistinctTile kind{tile, tile.details().tags.withDefaults(layer.tags),
                      work.lookup.find(*tile.set, tile.id, layer.element)};
    animate(kind, layer, work);
    if (kind.frames.empty()) kind.frames = {kind.region};
    warnOfUnusedProperties(kind.tags, fmt::format("tile {} of {}", tile.id, tile.set->name), work.warnings);
    if (isTerrain(kind.tags.type) && !work.canHoldTerrain(layer)) kind.tags.type = GameClass::None;
    return kind;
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

IndexedCells indexCells(const TiledLayer& layer, Vec2 position, MapContext& work) {
    const auto& cells = std::get<TiledCells>(layer.content);
    IntRect box = usedCells(cells);
    if (box.empty()) return {};
    // In a map with edges, rows and columns keep their numbers, which helps whoever edits them.
    if (!work.map.isInfinite) box = {{cells.box.x.begin, box.x.end}, {cells.box.y.begin, box.y.end}};

    IndexedCells indexed{
        {}, {{box.x.length(), box.y.length()}, {}}, position + toRect(box).topLeft() * toVec2(work.map.cell)};
    indexed.grid.cells.resize(static_cast<std::size_t>(box.area()));
    const int first =
        (box.y.begin - cells.box.y.begin) * cells.box.x.length() + (box.x.begin - cells.box.x.begin);
    std::unordered_map<Gid, std::uint32_t> known;
    forEachCell(indexed.grid.size, {}, [&](IntPoint at, std::size_t index) {
        const Gid gid = cells.gids[toIndex(first + at.y * cells.box.x.length() + at.x)];
        if ((gid & tileBits) == 0) return;
        const auto [entry, isNew] = known.try_emplace((gid & tileBits) | TileOrientation::of(gid).bits,
                                                      static_cast<std::uint32_t>(known.size() + 1));
        if (isNew) indexed.kinds.push_back(lookUpTile(entry->first, layer, work));
        indexed.grid.cells[index] = entry->second;
    });
    return indexed;
}

}  // namespace duskhorn::import
