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
void markFading(std::vector<Sprite>& sprites, const TileMap& map, const Playfield& playfield,
                Diagnostics& diagnostics) {
    const GroundGrid& grid = *playfield.ground.grid;
    for (std::size_t kind = 0; kind < map.kinds.size(); ++kind) {
        double height = 0;
        for (const auto& frame : map.kinds[kind].frames) {
            if (!frame) continue;
            sprites[*frame].fades = grid.fades[kind];
            height = std::max(height, sprites[*frame].area.y.length());
        }
        const TileKind& wall = grid.walls->kinds[kind];
        if (!grid.fades[kind] && height - map.cell.y >= playfield.hero.height)
            diagnostics.add(
                wall.location,
                fmt::format(R"(wall tile {} is {} px high, enough to hide the hero whole; list it in "fade")",
                            wall.frames.front(), height),
                Severity::Warning);
    }
}

/// Small cells under a large view could ask for more tiles than any machine could draw.
void checkCount(const TileMap& map, const Tiles& tiles, const Playfield& playfield,
                Diagnostics& diagnostics) {
    const auto tilesOver = [&](Vec2 size) {
        const Vec2 span =
            playfield.ground.grid->cells.boxOnGround(rectAt({}, size + map.reach.size())).size();
        return std::min<double>(span.x, map.grid->size.width) *
               std::min<double>(span.y, map.grid->size.height);
    };
    const Vec2 reach = map.reach.size();
    const CopyCount count{.looked = tilesOver(playfield.view),
                          .deep = reach.x / map.cell.x * reach.y / map.cell.y};
    if (count.isPastLimit())
        diagnostics.add(
            tiles.tilesets.front().location,
            fmt::format(
                "this grid goes past the limit of {} tiles on screen or {} deep; give it larger cells",
                limits::copiesInView, limits::copiesDeep));
}

IntRange linesIn(Interval span, int count) {
    const auto line = [&](double at) { return static_cast<int>(std::clamp<double>(at, 0, count)); };
    return {line(std::ceil(span.begin)), line(std::floor(span.end) + 1)};
}

}  // namespace

StaticSprites::StaticSprites(const Playfield& playfield, PictureSet& pictureSet, Diagnostics& diagnostics) {
    std::vector<Rect> boxes;
    for (const Prop& prop : playfield.props) {
        const auto id = pictureSet.add(prop.image);
        if (!id) continue;
        const Vec2 size = toVec2(pictureSet.size(*id));
        const Sprite sprite{.picture = *id,
                            .source = rectAt({}, size),
                            .area = rectAt({}, size),
                            .shade = shadeOf(prop.tint, 1),
                            .fades = prop.fades};
        m_props.push_back({sprite, prop.position - size * Vec2{0.5, 1}, std::ssize(m_props)});
        boxes.push_back(rectAt(m_props.back().topLeft, size));
    }
    m_index = BoxIndex(boxes);

    const auto& grid = playfield.ground.grid;
    if (!grid) return;
    m_cells = grid->cells;
    const auto build = [&](const Tiles& tiles, Rank rank) {
        GridLayer& layer = m_gridLayers.emplace_back(GridLayer{rank});
        layer.map = buildTileMap(tiles, {1, 1}, pictureSet, diagnostics, layer.sprites);
        anchor(layer.sprites, layer.map, rank);
        checkCount(layer.map, tiles, playfield, diagnostics);
        if (rank == Rank::Wall) markFading(layer.sprites, layer.map, playfield, diagnostics);
    };
    build(grid->floor, Rank::Floor);
    if (grid->walls) build(*grid->walls, Rank::Wall);
}

void StaticSprites::add(const Rect& near, double seconds, std::vector<SortedSprite>& list) const {
    for (const GridLayer& layer : m_gridLayers) addGridLayer(layer, near, seconds, list);
    const auto first = std::ssize(list);
    m_index.forEach(
        near, [&](const Rect& box, std::size_t i) { list.push_back({box.y.end, Rank::Prop, m_props[i]}); });
    std::ranges::sort(list.begin() + first, list.end(), {},
                      [](const SortedSprite& prop) { return prop.worldSprite.id; });
}

void StaticSprites::addGridLayer(const GridLayer& layer, const Rect& near, double seconds,
                                 std::vector<SortedSprite>& list) const {
    const auto& [rank, map, sprites] = layer;
    const Size size = map.grid->size;
    const Rect middles =
        m_cells.boxOnGround(Rect{{near.x.begin - map.reach.x.end, near.x.end - map.reach.x.begin},
                                 {near.y.begin - map.reach.y.end, near.y.end - map.reach.y.begin}});
    const IntRect cells{linesIn(middles.x, size.width), linesIn(middles.y, size.height)};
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
