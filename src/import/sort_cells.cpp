#include "import/sort_cells.hpp"

#include <cmath>
#include <numeric>
#include <unordered_map>

#include <fmt/format.h>

namespace duskhorn::import {
namespace {

/// A level's frames all last as long, so a longer one is shown several times.
void animate(Kind& kind, const TiledLayer& layer, MapJob& work) {
    constexpr double mostSteps = 1'000;
    const TiledSet& set = *kind.tile.set;
    const std::vector<TiledFrame>& frames = kind.tile.details().frames;
    int common = 0;
    double total = 0;
    for (const TiledFrame& frame : frames) {
        common = std::gcd(common, frame.milliseconds);
        total += frame.milliseconds;
    }
    const double longestStep = 1'000 / limits::fps.least;
    const double step =
        std::clamp(total / mostSteps, std::clamp(1.0 * common, 1.0, longestStep), longestStep);
    for (const TiledFrame& frame : frames) {
        const double steps = std::clamp(std::round(frame.milliseconds / step), 1.0, mostSteps);
        if (steps * step != frame.milliseconds)
            work.losses.add(layer.element, "rounded the times of frames, in the tilesets", set.name);
        work.frameAllowance.spend(static_cast<std::int64_t>(steps), layer.element);
        kind.frames.insert(kind.frames.end(), static_cast<std::size_t>(steps),
                           work.cutter.cut(set, frame.tile, layer.element));
    }
    kind.fps = 1'000 / step;
}

Kind kindOf(Gid gid, const TiledLayer& layer, MapJob& work) {
    work.frameAllowance.spend(1, layer.element);
    const TileRef tile = work.map.numbering.find(gid, layer.element);
    Kind kind{tile, tile.details().meaning.over(layer.meaning),
              work.cutter.cut(*tile.set, tile.id, layer.element)};
    animate(kind, layer, work);
    if (kind.frames.empty()) kind.frames = {kind.own};
    nameUnread(kind.meaning, fmt::format("tile {} of {}", tile.id, tile.set->name), work.losses);
    if (isTerrain(kind.meaning.type) && !work.canHoldTerrain(layer)) kind.meaning.type = Class::None;
    return kind;
}

}  // namespace

IntRect usedCells(const TiledCells& cells) {
    if (cells.gids.empty()) return {};
    IntRect used{{cells.box.x.end, cells.box.x.begin}, {cells.box.y.end, cells.box.y.begin}};
    const auto cellAt = [](IntRange all, int at) { return IntRange{all.begin + at, all.begin + at + 1}; };
    forEachCell({cells.box.x.length(), cells.box.y.length()}, {}, [&](Spot at, std::size_t index) {
        if ((cells.gids[index] & tileBits) == 0) return;
        used = hull(used, IntRect{cellAt(cells.box.x, at.x), cellAt(cells.box.y, at.y)});
    });
    return used;
}

Sorted sortCells(const TiledLayer& layer, Vec2 position, MapJob& work) {
    const auto& cells = std::get<TiledCells>(layer.content);
    IntRect box = usedCells(cells);
    if (box.empty()) return {};
    // In a map with edges, rows and columns keep their numbers, which helps whoever edits them.
    if (!work.map.isInfinite) box = {{cells.box.x.begin, box.x.end}, {cells.box.y.begin, box.y.end}};

    Sorted sorted{
        {}, {{box.x.length(), box.y.length()}, {}}, position + toRect(box).topLeft() * toVec2(work.map.cell)};
    sorted.grid.cells.resize(static_cast<std::size_t>(box.area()));
    const int first =
        (box.y.begin - cells.box.y.begin) * cells.box.x.length() + (box.x.begin - cells.box.x.begin);
    std::unordered_map<Gid, std::uint32_t> known;
    forEachCell(sorted.grid.size, {}, [&](Spot at, std::size_t index) {
        const Gid gid = cells.gids[toIndex(first + at.y * cells.box.x.length() + at.x)];
        if ((gid & tileBits) == 0) return;
        const auto [entry, isNew] = known.try_emplace((gid & tileBits) | Turn::of(gid).bits,
                                                      static_cast<std::uint32_t>(known.size() + 1));
        if (isNew) sorted.kinds.push_back(kindOf(entry->first, layer, work));
        sorted.grid.cells[index] = entry->second;
    });
    return sorted;
}

}  // namespace duskhorn::import
