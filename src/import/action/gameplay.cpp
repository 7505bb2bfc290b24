#include "import/action/gameplay.hpp"

#include <fmt/format.h>

#include "base/message.hpp"

namespace duskhorn::import {

std::string Marker::label() const {
    if (!name.empty()) return name;
    return fmt::format("{} at {},{}", classNames[static_cast<std::size_t>(tags.type)], formatNumber(feet().x),
                       formatNumber(feet().y));
}

std::optional<Element> Marker::find(GameProperty property) const {
    const auto found = tags.properties.find(property);
    return found == tags.properties.end() ? std::nullopt : std::optional(found->second);
}

std::optional<ObjectId> Marker::objectOf(GameProperty property) const {
    const auto found = find(property);
    if (!found || found->text("type") != "object") return std::nullopt;
    return static_cast<ObjectId>(found->whole64("value", objectIds, 0));
}

void MapContext::addMarker(Marker marker, const TiledLayer& layer) {
    markerBudget.spend(1, marker.element);
    if (!marker.visible || !layer.appearance.visible) return warn(marker, "left out these, which are hidden");
    if (layer.parallax != Vec2{1, 1})
        return warn(marker, "left out these, which need a layer with a parallax factor of 1");
    requireInRange(limits::position, marker.area.topLeft(), "its position", marker.element);
    requireInRange(limits::length, marker.area.size(), "its size", marker.element);

    hasStart = hasStart || marker.tags.type == GameClass::Start;
    markers.push_back(std::move(marker));
}

void MapContext::warn(const Marker& marker, std::string_view reason) const {
    warnings.add(marker.element, reason, marker.label());
}

std::string MapContext::textOf(const Marker& marker, GameProperty property) const {
    const auto id = marker.objectOf(property);
    if (!id) return marker.find(property) ? marker.find(property)->value() : "";
    if (*id == 0) return {};
    if (const auto named = objectNames.find(*id); named != objectNames.end()) return named->second;
    warn(marker, "left out properties whose object is missing or has no name, of");
    return {};
}

bool MapContext::canHoldTerrain(const TiledLayer& layer) {
    if (layer.parallax == Vec2{1, 1}) return true;
    warnings.add(layer.element, "left out terrain, which needs a parallax factor of 1, in the layers",
                 layer.name);
    return false;
}

void MapContext::addSprite(const ImportedSprite& sprite, const Element& origin, const std::string& name,
                           std::vector<ImportedSprite>& sprites) {
    spriteBudget.spend(1, origin);
    requireInRange(limits::position, sprite.position, "a tile's position", origin);
    if (limits::scale.contains(sprite.scale.x) && limits::scale.contains(sprite.scale.y))
        sprites.push_back(sprite);
    else
        warnings.add(origin, "left out tiles that are scaled by less than 0.01 or more than 10,000", name);
}

}  // namespace duskhorn::import
