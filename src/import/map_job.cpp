#include "import/map_job.hpp"

#include <fmt/format.h>

#include "base/message.hpp"

namespace duskhorn::import {

std::string Marker::label() const {
    if (!name.empty()) return name;
    return fmt::format("{} at {},{}", classNames[static_cast<std::size_t>(meaning.type)],
                       formatNumber(feet().x), formatNumber(feet().y));
}

std::optional<Element> Marker::find(Property property) const {
    const auto found = meaning.properties.find(property);
    return found == meaning.properties.end() ? std::nullopt : std::optional(found->second);
}

std::optional<ObjectId> Marker::referent(Property property) const {
    const auto found = find(property);
    if (!found || found->text("type") != "object") return std::nullopt;
    return static_cast<ObjectId>(found->large("value", objectIds, 0));
}

void MapJob::mark(Marker marker, const TiledLayer& layer) {
    markerAllowance.spend(1, marker.element);
    if (!marker.visible || !layer.appearance.visible) return lose(marker, "left out these, which are hidden");
    if (layer.parallax != Vec2{1, 1})
        return lose(marker, "left out these, which need a layer with a parallax factor of 1");
    within(limits::position, marker.area.topLeft(), "its position", marker.element);
    within(limits::length, marker.area.size(), "its size", marker.element);

    hasStart = hasStart || marker.meaning.type == Class::Start;
    markers.push_back(std::move(marker));
}

void MapJob::lose(const Marker& marker, std::string_view reason) const {
    losses.add(marker.element, reason, marker.label());
}

std::string MapJob::textOf(const Marker& marker, Property property) const {
    const auto id = marker.referent(property);
    if (!id) return marker.find(property) ? marker.find(property)->value() : "";
    if (*id == 0) return {};
    if (const auto named = objectNames.find(*id); named != objectNames.end()) return named->second;
    lose(marker, "left out properties whose object is missing or has no name, of");
    return {};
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
