#include "import/convert_tiles.hpp"

#include <cmath>
#include <numeric>
#include <unordered_map>
#include <utility>

#include <fmt/format.h>

#include "level/message.hpp"

namespace duskhorn::import {
namespace {

/// One of the different things that the cells hold.
struct Kind {
    TileRef tile;
    Meaning meaning;
    Cut own;
    std::vector<Cut> frames{};  ///< At an even rate; one, unless it is animated.
    double fps = 0;
};

/// A layer's cells, with each number looked up once.
struct Sorted {
    std::vector<Kind> kinds;
    TileGrid grid;
    Vec2 corner;  ///< In the world.
};

template <class Visit>
void forEachCell(Size size, Axes reversed, Visit visit) {
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const Spot at{reversed.x ? size.width - 1 - x : x, reversed.y ? size.height - 1 - y : y};
            visit(at, toIndex(at.y * size.width + at.x));
        }
    }
}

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
    if (isTerrain(kind.meaning.type) && !work.canHoldTerrain(layer)) kind.meaning.type = Class::None;
    return kind;
}

Sorted sortCells(const TiledLayer& layer, Vec2 position, MapJob& work) {
    const auto& cells = std::get<TiledCells>(layer.content);
    Box box = usedCells(cells);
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

/// Marks the cells that stand for actors, doors and signs, and empties those of the actors.
void takeMarkers(Sorted& sorted, const TiledLayer& layer, MapJob& work) {
    const Vec2 cell = toVec2(work.map.cell);
    forEachCell(sorted.grid.size, {}, [&](Spot at, std::size_t index) {
        std::uint32_t& held = sorted.grid.cells[index];
        if (held == 0) return;
        const Meaning& meaning = sorted.kinds[held - 1].meaning;
        if (meaning.type == Class::None || isTerrain(meaning.type)) return;
        work.mark({layer.element, "", meaning, rectAt(sorted.corner + at.point() * cell, cell)});
        if (isActor(meaning.type)) held = 0;
    });
}

/// Joins cells of a class along each row, and then runs that are alike down the rows. Platforms keep
/// their rows, since each has a top of its own.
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

/// Numbers the tiles of one layer, as Tiled does unless a picture has outgrown its numbers.
class SheetList {
public:
    SheetList(const std::vector<Kind>& kinds, const Element& layer) {
        for (const Kind& kind : kinds) {
            const int setFirst = static_cast<int>(kind.tile.gid & tileBits) - kind.tile.id;
            add(kind.own, setFirst + kind.tile.id - kind.own.index);
            for (const Cut& cut : kind.frames) add(cut, setFirst);
        }
        std::vector<Cut*> inOrder;
        for (auto& entry : m_sheets) inOrder.push_back(&entry.second);
        std::ranges::stable_sort(inOrder, {}, [](const Cut* cut) { return cut->sheet->first; });
        int next = 1;
        for (Cut* const cut : inOrder) {
            cut->sheet->first = std::max(cut->sheet->first, next);
            next = cut->sheet->first + cut->sheetCount;
            if (next > limits::tileNumber.most) layer.refuse("this takes the tile numbers past their limit");
            m_tilesets.push_back(*cut->sheet);
        }
    }

    const std::vector<DraftTileset>& tilesets() const { return m_tilesets; }
    int numberOf(const Cut& cut) const { return m_sheets.at(keyOf(*cut.sheet)).sheet->first + cut.index; }

private:
    using Key = std::tuple<Exhibit, int, int, int, int>;

    static Key keyOf(const DraftTileset& set) {
        return {set.picture, set.tile.width, set.tile.height, set.margin, set.spacing};
    }

    void add(Cut cut, int wantedFirst) {
        if (!cut.sheet) return;
        cut.sheet->first = wantedFirst;
        m_sheets.try_emplace(keyOf(*cut.sheet), cut);
    }

    std::map<Key, Cut> m_sheets;
    std::vector<DraftTileset> m_tilesets;
};

DraftTiles toTiles(Sorted& sorted, const TiledLayer& layer, Size cell) {
    const SheetList sheets(sorted.kinds, layer.element);
    DraftTiles tiles{cell, sheets.tilesets(), {}, std::move(sorted.grid)};
    for (const Kind& kind : sorted.kinds) {
        DraftTile& tile = tiles.kinds.emplace_back(DraftTile{Turn::of(kind.tile.gid), {}, kind.fps});
        for (const Cut& cut : kind.frames) tile.frames.push_back(sheets.numberOf(cut));
    }
    return tiles;
}

/// A level knows a tile by its first frame, so two tiles that share one must share a class.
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

}  // namespace

Box usedCells(const TiledCells& cells) {
    if (cells.gids.empty()) return {};
    Box used{{cells.box.x.end, cells.box.x.begin}, {cells.box.y.end, cells.box.y.begin}};
    const auto cellAt = [](Span all, int at) { return Span{all.begin + at, all.begin + at + 1}; };
    forEachCell({cells.box.x.length(), cells.box.y.length()}, {}, [&](Spot at, std::size_t index) {
        if ((cells.gids[index] & tileBits) == 0) return;
        used = hull(used, Box{cellAt(cells.box.x, at.x), cellAt(cells.box.y, at.y)});
    });
    return used;
}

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
