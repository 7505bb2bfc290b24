#include "import/action/action.hpp"

namespace duskhorn::import {
namespace {

bool isFasterThanWorld(const ImportedLayer& layer) { return layer.parallax.x > 1; }

bool mayCover(const ImportedLayer& layer, Vec2 point) {
    if (isFasterThanWorld(layer) || !layer.appearance.visible) return false;
    if (layer.parallax != Vec2{1, 1}) return true;
    const Vec2 at = point - layer.position;
    const auto holds = [&](Vec2 corner, Vec2 size) {
        return rectAt(corner, size).overlaps(rectAt(at, {1, 1}));
    };
    if (const auto* const sprites = std::get_if<std::vector<ImportedSprite>>(&layer.content))
        return std::ranges::any_of(*sprites, [&](const ImportedSprite& it) {
            return holds(it.position, it.source.size() * it.scale);
        });
    const auto* const tiles = std::get_if<ImportedTiles>(&layer.content);
    if (!tiles) return true;
    const Vec2 cell{at.x / tiles->cell.width, at.y / tiles->cell.height};
    const Size size = tiles->grid.size;
    return cell.x >= 0 && cell.y >= 0 && cell.x < size.width && cell.y < size.height &&
           tiles->grid.cells[toIndex(static_cast<int>(cell.y) * size.width + static_cast<int>(cell.x))] != 0;
}

}  // namespace

std::size_t countBackgroundLayers(const ImportedLevel& level, std::size_t firstAboveStart, Vec2 heroBody) {
    const std::vector<ImportedLayer>& layers = level.layers;
    const auto isInFront = [&](std::size_t i) {
        if (i < firstAboveStart) return isFasterThanWorld(layers[i]);
        return !mayCover(layers[i], level.action->start - Vec2{0, heroBody.y / 2});
    };
    std::size_t count = layers.size();
    while (count > 0 && isInFront(count - 1)) --count;
    return count;
}

}  // namespace duskhorn::import
