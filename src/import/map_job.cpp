#include "import/map_job.hpp"

namespace duskhorn::import {

void MapJob::mark(Marker marker) {
    markerAllowance.spend(1, marker.element);
    within(limits::position, marker.area.topLeft(), "its position", marker.element);
    within(limits::length, marker.area.size(), "its size", marker.element);

    hasStart = hasStart || marker.meaning.type == Class::Start;
    markers.push_back(std::move(marker));
}

bool MapJob::canHoldTerrain(const TiledLayer& layer) {
    if (layer.parallax == Vec2{1, 1}) return true;
    losses.add(layer.element, "left out terrain, which needs a parallax factor of 1, in the layers",
               layer.name);
    return false;
}

void MapJob::addSprite(const DraftSprite& sprite, const Element& origin, const std::string& name,
                       std::vector<DraftSprite>& sprites) {
    spriteAllowance.spend(1, origin);
    within(limits::position, sprite.position, "a tile's position", origin);
    if (limits::scale.contains(sprite.scale.x) && limits::scale.contains(sprite.scale.y))
        sprites.push_back(sprite);
    else
        losses.add(origin, "left out tiles that are scaled by less than 0.01 or more than 10,000", name);
}

}  // namespace duskhorn::import
