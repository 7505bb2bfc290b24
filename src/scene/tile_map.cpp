#include "scene/tile_map.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/message.hpp"

namespace duskhorn {
namespace {

/// A tileset whose picture has been measured.
struct MeasuredTileset {
    const Tileset* set = nullptr;
    PictureId picture{};
    Slicing slicing;
    IntRange numbers;
};

/// In the order of their numbers. Nothing if any has an error, since the numbers then mean nothing.
std::optional<std::vector<MeasuredTileset>> measureTilesets(const Tiles& tiles, PictureSet& pictureSet,
                                                            Diagnostics& diagnostics) {
    std::vector<MeasuredTileset> tilesets;
    for (const Tileset& set : tiles.tilesets) {
        const auto id = pictureSet.add(set.image);
        if (!id) continue;
        const Size picture = pictureSet.size(*id);
        const Size tile = set.size.value_or(tiles.cell);
        const Slicing slicing{picture, tile, set.margin, set.spacing};
        const int count = slicing.count();
        const int next = tilesets.empty() ? 1 : tilesets.back().numbers.end;
        const int first = set.first.value_or(next);
        if (count == 0)
            diagnostics.add(
                set.location,
                fmt::format(
                    R"({} is {} x {} pixels, and holds no tile of {} x {}; check "size" and "margin")",
                    quote(set.image.written), picture.width, picture.height, tile.width, tile.height));
        else if (first < next)
            diagnostics.add(
                set.location,
                fmt::format(R"(the tilesets before this one run to tile {}; give it a "first" of {} or more)",
                            next - 1, next));
        else if (first + count > limits::tileNumber.most + 1)
            diagnostics.add(set.location,
                            fmt::format("this tileset takes the tile numbers past their limit of {}",
                                        limits::tileNumber.most));
        else
            tilesets.push_back({&set, *id, slicing, {first, first + count}});
    }
    if (tilesets.size() < tiles.tilesets.size()) return std::nullopt;
    return tilesets;
}

std::string noSuchTile(int number, const std::vector<MeasuredTileset>& tilesets) {
    constexpr std::size_t mostListed = 8;
    std::vector<std::string> held;
    for (const MeasuredTileset& tileset : std::span(tilesets).first(std::min(tilesets.size(), mostListed)))
        held.push_back(fmt::format("{} holds {} to {}", quote(tileset.set->image.written),
                                   tileset.numbers.begin, tileset.numbers.end - 1));
    return fmt::format("there is no tile {}: {}", number, fmt::join(held, ", "));
}

/// Whatever its size, a tile stands on its cell's bottom-left corner.
Sprite tileSprite(const MeasuredTileset& tileset, int number, const TileKind& kind, Vec2 cell, Vec2 scale) {
    const Size tile = tileset.slicing.tile;
    const Vec2 size = toVec2(kind.transposed ? Size{tile.height, tile.width} : tile) * scale;
    return {.picture = tileset.picture,
            .source = flipped(tileset.slicing.sourceOf(number - tileset.numbers.begin),
                              kind.transposed ? Axes{kind.flip.y, kind.flip.x} : kind.flip),
            .area = {{0, size.x}, {cell.y - size.y, cell.y}},
            .transposed = kind.transposed};
}

}  // namespace

TileMap buildTileMap(const Tiles& tiles, Vec2 scale, PictureSet& pictureSet, Diagnostics& diagnostics,
                     std::vector<Sprite>& sprites) {
    const Vec2 cell = toVec2(tiles.cell) * scale;
    TileMap map{tiles.grid, {}, cell, rectAt({}, cell)};
    const auto tilesets = measureTilesets(tiles, pictureSet, diagnostics);
    if (!tilesets) return map;

    for (const TileKind& kind : tiles.kinds) {
        auto& frames = map.kinds.emplace_back(TileMap::Kind{{}, kind.fps}).frames;
        for (const int number : kind.frames) {
            const auto tileset = std::ranges::upper_bound(
                *tilesets, number, {}, [](const MeasuredTileset& s) { return s.numbers.end; });
            if (number == 0) {
                frames.emplace_back();
            } else if (tileset != tilesets->end() && number >= tileset->numbers.begin) {
                frames.emplace_back(static_cast<std::uint32_t>(sprites.size()));
                map.reach = hull(map.reach,
                                 sprites.emplace_back(tileSprite(*tileset, number, kind, cell, scale)).area);
            } else if (!diagnostics.full()) {
                diagnostics.add(kind.location, noSuchTile(number, *tilesets));
            }
        }
    }
    return map;
}

}  // namespace duskhorn
