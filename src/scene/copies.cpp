#include "scene/copies.hpp"

#include <fmt/format.h>

#include "base/message.hpp"

namespace duskhorn {
namespace {

Vec2 perPixel(Vec2 period) { return {period.x > 0 ? 1 / period.x : 0, period.y > 0 ? 1 / period.y : 0}; }

/// A line scroll cuts a picture of this height into rows, each of which is drawn by itself.
double piecesOf(double height, const LayerContent& content, const LineScroll& lineScroll, Vec2 view) {
    return lineScroll.isOn() ? std::clamp(height / content.scale.y, 1.0, view.y) : 1;
}

CopyCount countSprites(const LayerContent& content, const LineScroll& lineScroll, Vec2 view) {
    const Vec2 rate = perPixel(content.period);
    CopyCount copies;
    for (const Sprite& sprite : content.sprites) {
        const Vec2 size = bounds(sprite).size();
        const Vec2 deep = size * rate;
        copies.deep = std::max(copies.deep, std::max(deep.x, 1.0) * std::max(deep.y, 1.0));
        const Vec2 across = deep + view * rate;
        const Axes copied{rate.x > 0 && !sprite.seamless.x, rate.y > 0 && !sprite.seamless.y};
        if (copied != Axes{})
            copies.inView += (copied.x ? across.x : 1) * (copied.y ? across.y : 1) *
                             piecesOf(sprite.seamless.y ? view.y : size.y, content, lineScroll, view);
    }
    copies.looked = copies.inView;
    return copies;
}

/// Cuts the grid into blocks of about this size, and gives the share of cells with a tile in the fullest.
double fullestShare(const TileGrid& grid, Vec2 block) {
    const auto side = [](double wanted, int most) {
        return static_cast<int>(std::min<double>(wanted, most));
    };
    const Size step{side(block.x, grid.size.width), side(block.y, grid.size.height)};
    std::int64_t most = 0;
    for (int top = 0; top < grid.size.height; top += step.height) {
        for (int left = 0; left < grid.size.width; left += step.width) {
            std::int64_t tiles = 0;
            for (int row = top; row < top + step.height; ++row)
                for (int column = left; column < left + step.width; ++column)
                    tiles += grid.at(column, row) != 0 ? 1 : 0;
            most = std::max(most, tiles);
        }
    }
    return static_cast<double>(most) / static_cast<double>(toIntRect(step).area());
}

CopyCount countTiles(const LayerContent& content, const LineScroll& lineScroll, Vec2 view) {
    const Vec2 cells = toVec2(content.tiles.grid->size);
    const auto linesOver = [&](Vec2 length) {
        const Vec2 span = length + content.tiles.reach.size();
        const auto along = [&](Axis axis) {
            return std::max(1.0, content.period[axis] > 0
                                     ? span[axis] * cells[axis] / content.period[axis]
                                     : std::min(span[axis] / content.tiles.cell[axis], cells[axis]));
        };
        return Vec2{along(Axis::X), along(Axis::Y)};
    };
    const Vec2 deep = linesOver({});
    const Vec2 shown = linesOver(view);
    return {.looked = shown.x * shown.y,
            .inView = shown.x * shown.y * fullestShare(*content.tiles.grid, shown) *
                      piecesOf(content.tiles.reach.y.length(), content, lineScroll, view),
            .deep = deep.x * deep.y};
}

}  // namespace

CopyCount countCopies(const LayerContent& content, const LineScroll& lineScroll, Vec2 view) {
    return (content.kind == LayerKind::Tiles ? countTiles : countSprites)(content, lineScroll, view);
}

std::optional<Excess> findExcess(const Scene& scene, double times) {
    const CopyCount most{.inView = times * limits::copiesInView, .deep = times * limits::levelCopiesDeep};
    CopyCount all;
    for (std::size_t i = 0; i < scene.layerCount(); ++i) {
        const SceneLayer& layer = scene.layer(i);
        const CopyCount& own = layer.content->copies;
        const bool isTiles = layer.content->kind == LayerKind::Tiles;
        const std::string_view things = isTiles ? "tiles" : "copies";
        const std::string_view fix = isTiles ? "larger cells" : R"(a longer "period")";
        if (own.isPastLimit())
            return Excess{&layer,
                          fmt::format("layer {} {} past the limit of {} {} on screen or {} deep; give it {}",
                                      quote(layer.name), isTiles ? "goes" : "repeats", limits::copiesInView,
                                      things, limits::copiesDeep, fix)};
        if (!layer.appearance.visible) continue;
        all.inView += own.inView;
        all.deep += own.deep;
        if (all.inView > most.inView || all.deep > most.deep)
            return Excess{&layer,
                          fmt::format("layer {} takes the level past its limit of {} copies and tiles "
                                      "on screen or {} deep; use fewer such layers, or give them {}",
                                      quote(layer.name), most.inView, most.deep, fix)};
    }
    return std::nullopt;
}

}  // namespace duskhorn
