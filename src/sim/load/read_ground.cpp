// The keys of ground that has depth: its bands, and its grid of floors and walls.
#include <set>

#include <fmt/format.h>

#include "json/fields.hpp"
#include "level/read.hpp"
#include "sim/load/read.hpp"
#include "view/placement.hpp"

namespace duskhorn {
namespace {

constexpr std::size_t mostBands = 16;

struct RawGrid {
    std::optional<Vec2> position;
    std::optional<Tiles> floor;
    std::optional<Tiles> walls;
    std::set<int> closed;
    std::set<int> walkable;
    std::set<int> fade;
};

std::set<int> readNumbers(const Node& list) {
    std::set<int> numbers;
    list.forEachItem([&](const Node& item) { numbers.insert(item.whole(limits::tileNumber)); });
    return numbers;
}

constexpr auto gridFields = std::to_array<Field<RawGrid>>({
    {"floor", [](auto& n, auto& grid) { grid.floor = readTiles(n); }, Need::Required},
    {"walls", [](auto& n, auto& grid) { grid.walls = readTiles(n); }},
    {"position", [](auto& n, auto& grid) { grid.position = n.pair(limits::position); }},
    {"closed", [](auto& n, auto& grid) { grid.closed = readNumbers(n); }},
    {"walkable", [](auto& n, auto& grid) { grid.walkable = readNumbers(n); }},
    {"fade", [](auto& n, auto& grid) { grid.fade = readNumbers(n); }},
});

/// For each of the kinds, whether its first frame is among `numbers`.
std::vector<bool> kindsAmong(const std::set<int>& numbers, const Tiles& tiles) {
    std::vector<bool> among;
    among.reserve(tiles.kinds.size());
    for (const TileKind& kind : tiles.kinds) among.push_back(numbers.contains(kind.frames.front()));
    return among;
}

/// The values of the cells in the grid that `closedCells` gives.
enum Cell : std::uint8_t { Open, Floorless, Walled };

/// With a ring of floorless cells all around.
TileGrid closedCells(const RawGrid& grid) {
    const std::vector<bool> closed = kindsAmong(grid.closed, *grid.floor);
    const std::vector<bool> walkable =
        grid.walls ? kindsAmong(grid.walkable, *grid.walls) : std::vector<bool>();
    const Size size = grid.floor->grid->size;
    TileGrid cells{{size.width + 2, size.height + 2}, {}};
    cells.cells.reserve(static_cast<std::size_t>(toIntRect(cells.size).area()));
    for (int row = -1; row <= size.height; ++row) {
        for (int column = -1; column <= size.width; ++column) {
            const std::uint32_t floor = grid.floor->grid->at(column, row);
            const std::uint32_t wall = grid.walls ? grid.walls->grid->at(column, row) : 0;
            const Cell unwalled = floor == 0 || closed[floor - 1] ? Floorless : Open;
            cells.cells.push_back(wall != 0 && !walkable[wall - 1] ? Walled : unwalled);
        }
    }
    return cells;
}

}  // namespace

std::vector<double> readBands(const Node& list) {
    if (list.length() > mostBands) {
        list.error(fmt::format("this makes {} bands, and the limit is {}", list.length(), mostBands));
        return {};
    }
    std::vector<double> edges;
    list.forEachItem([&](const Node& item) { edges.push_back(item.number(limits::position)); });
    std::ranges::sort(edges, std::greater{});
    return edges;
}

void readGrid(const Node& node, Vec2 world, Ground& ground) {
    RawGrid grid = readObject(node, gridFields);
    if (!grid.floor) return;
    if (grid.walls && grid.walls->cell != grid.floor->cell)
        return node.find("walls")->find("size")->error(fmt::format(
            R"(walls stand on the floor's cells, so give them its "size" of [{}, {}], and their tileset a "size" of its own)",
            grid.floor->cell.width, grid.floor->cell.height));

    const Vec2 cell = toVec2(grid.floor->cell);
    const Vec2 count = toVec2(grid.floor->grid->size);
    const bool isDiamond = ground.kind == GroundKind::Isometric;
    const Vec2 centring = world / 2 - diamondCells({}, cell).toWorld((count - Vec2{1, 1}) / 2);
    const Vec2 corner = grid.position.value_or(isDiamond ? toOutputPixels(centring, 1) : Vec2{});
    const Projection cells = isDiamond ? diamondCells(corner, cell) : squareCells(corner, cell);
    if (isDiamond) ground.projection = cells;

    const Vec2 unit = isDiamond ? Vec2{1, 1} : cell;
    ground.area = rectAt(isDiamond ? Vec2{-0.5, -0.5} : corner, count * unit);
    Terrain::Tiles closed{std::make_shared<TileGrid>(closedCells(grid)),
                          ground.area.topLeft() - unit,
                          unit,
                          {Block::None, Block::Solid, Block::Solid}};
    ground.obstacles.setTiles(closed);
    closed.blocks[Floorless] = Block::None;
    ground.walls.setTiles(std::move(closed));
    std::vector<bool> fades = grid.walls ? kindsAmong(grid.fade, *grid.walls) : std::vector<bool>();
    ground.grid = {cells, std::move(*grid.floor), std::move(grid.walls), std::move(fades)};
}

}  // namespace duskhorn
