#include "import/action/gameplay.hpp"

#include <fmt/format.h>

#include "base/message.hpp"

namespace duskhorn::import {
namespace {

void requireAreaInRange(const Rect& area, const SourceLocation& location) {
    requireInRange(limits::position, area.topLeft(), "its position", location);
    requireInRange(limits::length, area.size(), "its size", location);
}

}  // namespace

std::string Marker::label() const {
    if (!name.empty()) return name;
    return fmt::format("{} at {},{}", classWord(tags.type), formatNumber(feet().x), formatNumber(feet().y));
}

std::optional<ObjectId> Marker::objectOf(GameProperty property) const {
    const PropertyValue* const value = tags.find(property);
    return value ? value->object() : std::nullopt;
}

void Gameplay::addMarker(Marker marker, const LayerInfo& layer) {
    markerBudget.spend(1, marker.location);
    if (!marker.visible || !layer.visible) return warn(marker, "left out these, which are hidden");
    if (layer.parallax != Vec2{1, 1})
        return warn(marker, "left out these, which need a layer with a parallax factor of 1");
    requireAreaInRange(marker.area, marker.location);

    hasStart = hasStart || marker.tags.type == GameClass::Start;
    markers.push_back(std::move(marker));
}

bool Gameplay::canHoldTerrain(const LayerInfo& layer) const {
    if (layer.parallax == Vec2{1, 1}) return true;
    warnings.add(layer.location, "left out terrain, which needs a parallax factor of 1, in the layers",
                 layer.name);
    return false;
}

void Gameplay::addTerrain(const TerrainShape& shape, const LayerInfo& layer) {
    if (!canHoldTerrain(layer)) return;
    const Vec2 size = shape.bounds.size();
    if (size.x < 1 || (size.y < 1 && shape.type != GameClass::Platform))
        return warnings.add(shape.location, "left out terrain that has no width or no height", shape.label);
    const bool isHorizontalLine = size.y == 0;
    if (!shape.isBox && !isHorizontalLine)
        warnings.add(shape.location, "terrain is upright boxes, so these became the box round them",
                     shape.label);
    requireAreaInRange(shape.bounds, shape.location);
    ofClass(boxes, shape.type).push_back(shape.bounds);
}

void Gameplay::warn(const Marker& marker, std::string_view reason) const {
    warnings.add(marker.location, reason, marker.label());
}

std::string Gameplay::textOf(const Marker& marker, GameProperty property) const {
    const PropertyValue* const value = marker.tags.find(property);
    if (!value) return {};
    const auto id = value->object();
    if (!id) return value->text();
    if (*id == 0) return {};
    if (const auto named = objectNames.find(*id); named != objectNames.end()) return named->second;
    warn(marker, "left out properties whose object is missing or has no name, of");
    return {};
}

}  // namespace duskhorn::import
