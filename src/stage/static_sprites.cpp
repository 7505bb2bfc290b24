#include "stage/static_sprites.hpp"

#include <fmt/format.h>

namespace duskhorn {
namespace {

/// A floor hangs from the top of its cell, and a wall stands on the bottom. Both are centred.
void anchor(std::vector<Sprite>& sprites, TileMap& map, Rank rank) {
    map.reach = {};
    for (Sprite& sprite : sprites) {
        const Vec2 size = sprite.area.size();
        const double top = rank == Rank::Floor ? -map.cell.y / 2 : map.cell.y / 2 - size.y;
        sprite.area = rectAt({-size.x / 2, top}, size);
        map.reach = hull(map.reach, sprite.area);
    }
}

/// Marks the walls that fade, and warns of any other behind which the hero would be lost.
void markFading(std::vector<Sprite>& sprites, const TileMap& map, const Action& action,
                Diagnostics& diagnostics) {
    const GroundGrid& grid = *action.ground.grid;
    for (std::size_t kind = 0; kind < map.kinds.size(); ++kind) {
        double height = 0;
        for (const auto& frame : map.kinds[kind].frames) {
            if (!frame) continue;
            sprites[*frame].fades = grid.fades[kind];
            height = std::max(height, sprites[*frame].area.y.length());
        }
        const TileKind& wall = grid.walls->kinds[kind];
        if (!grid.fades[kind] && height - map.cell.y >= action.hero.height)
            diagnostics.add(
                wall.place,
                fmt::format(R"(wall tile {} is {} px high, enough to hide the hero whole; list it in "fade")",
                            wall.frames.front(), height),
                Severity::Warning);
    }
}

/// Small cells under a large view could ask for more tiles than any machine could draw.
void checkCount(const TileMap& map, const Tiles& tiles, const Action& action, Diagnostics& diagnostics) {
    const auto tilesOver = [&](Vec2 size) {
        const Vec2 span = action.ground.grid->cells.boxOnGround(rectAt({}, size + map.reach.size())).size();
        return std::min<double>(span.x, map.grid->size.width) *
               std::min<double>(span.y, map.grid->size.height);
    };
    const Vec2 reach = map.reach.size();
    if (tilesOver(action.view) > limits::copiesInView ||
        reach.x / map.cell.x * reach.y / map.cell.y > limits::copiesDeep)
        diagnostics.add(
            tiles.tilesets.front().place,
            fmt::format(
                "this grid goes past the limit of {} tiles on screen or {} deep; give it larger cells",
                limits::copiesInView, limits::copiesDeep));
}

Span linesIn(Interval span, int count) {
    const auto line = [&](double place) { return static_cast<int>(std::clamp<double>(place, 0, count)); };
    return {line(std::ceil(span.begin)), line(std::floor(span.end) + 1)};
}

}  // namespace

Fixtures::Fixtures(const Action& action, Album& album, Diagnostics& diagnostics) {
    std::vector<Rect> boxes;
    for (const Prop& prop : action.props) {
        const auto id = album.add(prop.image);
        if (!id) continue;
        const Vec2 size = toVec2(album.size(*id));
        const Sprite sprite{.picture = *id,
                            .source = rectAt({}, size),
                            .area = rectAt({}, size),
                            .shade = shadeOf(prop.tint, 1),
                            .fades = prop.fades};
        m_props.push_back({sprite, prop.position - size * Vec2{0.5, 1}, std::ssize(m_props)});
        boxes.push_back(rectAt(m_props.back().topLeft, size));
    }
    m_index = BoxIndex(boxes);

    const auto& grid = action.ground.grid;
    if (!grid) return;
    m_cells = grid->cells;
    const auto build = [&](const Tiles& tiles, Rank rank) {
        Course& course = m_courses.emplace_back(Course{rank});
        course.map = buildTileMap(tiles, {1, 1}, album, diagnostics, course.sprites);
        anchor(course.sprites, course.map, rank);
        checkCount(course.map, tiles, action, diagnostics);
        if (rank == Rank::Wall) markFading(course.sprites, course.map, action, diagnostics);
    };
    build(grid->floor, Rank::Floor);
    if (grid->walls) build(*grid->walls, Rank::Wall);
}

void Fixtures::add(const Rect& near, double seconds, std::vector<Placed>& list) const {
    for (const Course& course : m_courses) addCourse(course, near, seconds, list);
    const auto first = std::ssize(list);
    m_index.forEach(
        near, [&](const Rect& box, std::size_t i) { list.push_back({box.y.end, Rank::Prop, m_props[i]}); });
    std::ranges::sort(list.begin() + first, list.end(), {},
                      [](const Placed& prop) { return prop.standee.id; });
}

void Fixtures::addCourse(const Course& course, const Rect& near, double seconds,
                         std::vector<Placed>& list) const {
    const auto& [rank, map, sprites] = course;
    const Size size = map.grid->size;
    const Rect middles =
        m_cells.boxOnGround(Rect{{near.x.begin - map.reach.x.end, near.x.end - map.reach.x.begin},
                                 {near.y.begin - map.reach.y.end, near.y.end - map.reach.y.begin}});
    const Box cells{linesIn(middles.x, size.width), linesIn(middles.y, size.height)};
    for (int row = cells.y.begin; row < cells.y.end; ++row) {
        for (int column = cells.x.begin; column < cells.x.end; ++column) {
            const auto index = map.spriteAt(column, row, seconds);
            const Vec2 middle = m_cells.toWorld(GridCell{column, row}.middle());
            if (!index || !moved(sprites[*index].area, middle).overlaps(near)) continue;
            const std::int64_t id = std::ssize(m_props) + std::int64_t{row} * size.width + column;
            list.push_back({rank == Rank::Floor ? farthest : middle.y, rank, {sprites[*index], middle, id}});
        }
    }
}

}  // namespace duskhorn
