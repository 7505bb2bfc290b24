#include <fmt/format.h>

#include "base/message.hpp"
#include "import/tiled/read.hpp"

namespace duskhorn::import {
namespace {

/// The axes along which each order draws the cells from the far end.
constexpr auto renderOrders = std::to_array<Named<Axes>>({
    {{}, "right-down"},
    {{.x = true}, "left-down"},
    {{.y = true}, "right-up"},
    {{.x = true, .y = true}, "left-up"},
});

/// The "x,y x,y" of a polygon in XML.
std::vector<Vec2> parsePoints(const Element& shape) {
    std::vector<Vec2> points;
    std::string_view rest = shape.xml().attribute("points").value();
    while (!rest.empty()) {
        const std::string_view point = rest.substr(0, rest.find(' '));
        rest.remove_prefix(std::min(point.size() + 1, rest.size()));
        if (point.empty()) continue;
        const std::size_t comma = point.find(',');
        const auto x = parseNumber(point.substr(0, comma));
        const auto y = comma == std::string_view::npos ? std::nullopt : parseNumber(point.substr(comma + 1));
        if (!x || !y) shape.fail(fmt::format("a point needs x,y, not {}", quote(point)), "points");
        points.push_back(requireInRange(limits::position, {*x, *y}, "a point", shape.location()));
    }
    return points;
}

std::optional<Rect> readOutline(const Element& object, const char* kind) {
    const auto shape = object.child(kind);
    if (!shape) return std::nullopt;
    std::vector<Vec2> points;
    if (object.isXml())
        points = parsePoints(*shape);
    else
        object.forEach(kind, "",
                       [&](const Element& it) { points.push_back(it.pair("x", "y", limits::position)); });
    Rect outline = rectAt(points.empty() ? Vec2{} : points.front(), {});
    for (const Vec2 point : points) outline = hull(outline, rectAt(point, {}));
    return outline;
}

bool hasShape(const Element& object, const char* shape) {
    return object.isXml() ? object.child(shape).has_value() : object.flag(shape, false);
}

/// From 1.11 the editor adds the origin to the camera, though its manual subtracts it.
bool showsOriginReversed(const Element& map) {
    const std::string version = map.text("tiledversion");
    const std::string_view afterMajor =
        std::string_view(version).substr(std::min<std::size_t>(2, version.size()));
    return version.starts_with("1.") && parseNumber(afterMajor.substr(0, afterMajor.find('.'))) >= 11;
}

}  // namespace

TiledMap MapReader::read(const std::filesystem::path& path) {
    m_context->sources.insert(path);
    const Element top = m_files.open(path, "map");
    if (!top.isXml() && !top.has("layers")) top.fail(R"(this is not a Tiled map: it has no "layers")");
    if (const std::string kind = top.text("orientation"); !kind.empty() && lowerCase(kind) != "orthogonal")
        top.fail(fmt::format("this map is {}, and only orthogonal ones can be imported", quote(kind)),
                 "orientation");

    constexpr Range side{1, limits::imageSide};
    const Axes reversed = top.choice("renderorder", renderOrders);
    const bool isInfinite = top.flag("infinite", false);
    const Range cells = isInfinite ? limits::length : limits::worldSide;
    TiledMap map{.location = top.location(),
                 .cell = {top.whole("tilewidth", side), top.whole("tileheight", side)},
                 .size = {top.whole("width", cells), top.whole("height", cells)},
                 .isInfinite = isInfinite,
                 .reversed = reversed,
                 .parallaxOrigin = top.pair("parallaxoriginx", "parallaxoriginy", limits::position),
                 .background = top.color("backgroundcolor")};
    if (map.parallaxOrigin != Vec2{} && showsOriginReversed(top))
        top.location("tiledversion")
            .warn(
                "from 1.11, Tiled's editor shows the parallax origin with its sign reversed; the level "
                R"(follows Tiled's manual, so negate its "parallax_origin" to match the editor)");
    warnOfAllTags(readTags(top, "", m_context->warnings), map.location, "the map", m_context->warnings);
    map.gids = m_tilesets.readGidTable(top);
    readLayers(top, {map.location}, map);
    return map;
}

void MapReader::readLayers(const Element& parent, const TiledLayer& group, TiledMap& map) {
    constexpr std::array<std::string_view, 3> notLayers{"tileset", "properties", "editorsettings"};
    parent.forEach("layers", "", [&](const Element& element) {
        const std::string kind = element.kind();
        if (std::ranges::contains(notLayers, kind)) return;
        TiledLayer layer = readLayerSettings(element, group);
        if (kind == "group") return readLayers(element, layer, map);

        m_layerBudget.spend(1, element.location());
        if (kind == "layer" || kind == "tilelayer") {
            layer.content = readCells(element, m_cellBudget);
        } else if (kind == "objectgroup") {
            layer.content = readObjects(element, map.gids);
        } else if (kind != "imagelayer") {
            return m_context->warnings.add(element.location(), "left out layers of unknown kinds", kind);
        } else if (const auto image = readImage(element, *m_context)) {
            layer.content = *image;
            layer.repeat = {element.flag("repeatx", false), element.flag("repeaty", false)};
            // Before Tiled 0.15, this was an image layer's offset.
            if (!element.has("offsetx"))
                layer.offset = layer.offset + element.pair("x", "y", limits::position);
        }
        map.layers.push_back(std::move(layer));
    });
}

TiledLayer MapReader::readLayerSettings(const Element& element, const TiledLayer& group) {
    const Vec2 factor = element.pair("parallaxx", "parallaxy", limits::coefficient, {1, 1});
    TiledLayer layer{
        .location = element.location(),
        .name = element.text("name"),
        .offset = group.offset + element.pair("offsetx", "offsety", limits::position),
        .parallax = requireInRange(limits::coefficient, group.parallax * factor, "the parallax factor",
                                   element.location()),
        .appearance = {.tint = group.appearance.tint * element.color("tintcolor").value_or(white),
                       .opacity = group.appearance.opacity * element.number("opacity", {0, 1}, 1),
                       .blend = group.appearance.blend,
                       .visible = element.flag("visible", true) && group.appearance.visible},
        .tags = readTags(element, "", m_context->warnings).withDefaults(group.tags)};
    const std::string mode = element.text("mode");
    if (const auto* const known = std::ranges::find(blendNames, mode, &Named<Blend>::word);
        known != blendNames.end())
        layer.appearance.blend = known->value;
    else if (!mode.empty() && mode != "normal")
        m_context->warnings.add(element.location(),
                                "left out blend modes other than add and multiply, of the layers",
                                layer.name);
    return layer;
}

std::vector<TiledObject> MapReader::readObjects(const Element& layer, const GidTable& gids) {
    std::vector<TiledObject> objects;
    layer.forEach("objects", "object", [&](const Element& element) {
        m_objectBudget.spend(1, element.location());
        objects.push_back(readObject(
            element, element.has("template") ? openTemplate(element) : TiledObject{element.location()},
            gids));
    });
    constexpr auto sortsByY = std::to_array<Named<bool>>({{true, "topdown"}, {false, "index"}});
    if (layer.choice("draworder", sortsByY))
        std::ranges::stable_sort(objects, {}, [](const TiledObject& object) { return object.position.y; });
    return objects;
}

TiledObject MapReader::readObject(const Element& element, TiledObject object, const GidTable& gids) {
    object.location = element.location();
    object.id = static_cast<ObjectId>(element.whole64("id", objectIds, 0));
    if (element.has("name")) object.name = element.text("name");
    object.tags = readTags(element, "type", m_context->warnings).withDefaults(object.tags);
    object.position = element.pair("x", "y", limits::position);
    object.size = element.pair("width", "height", limits::position, object.size);
    object.rotation = element.number("rotation", limits::position, object.rotation);
    object.visible = element.flag("visible", object.visible);
    for (const char* const kind : {"polygon", "polyline"})
        if (const auto outline = readOutline(element, kind)) object.outline = outline;
    object.isCurved = object.isCurved || hasShape(element, "ellipse") || hasShape(element, "capsule");
    object.isText = object.isText || element.child("text").has_value();
    if (const auto gid = static_cast<Gid>(element.whole64("gid", {0, UINT32_MAX}, 0)); (gid & tileBits) != 0)
        object.tile = gids.find(gid, object.location);
    if (element.number("opacity", {0, 1}, 1) != 1)
        m_context->warnings.add(element.location(),
                                "left out the opacity, which only a layer can have, of the objects",
                                object.label());
    return object;
}

const TiledObject& MapReader::openTemplate(const Element& instance) {
    std::error_code error;
    const std::filesystem::path real = std::filesystem::canonical(instance.path("template"), error);
    if (const auto known = m_templates.find(real); known != m_templates.end()) return known->second;

    requireFile(instance, "template", "template");
    m_context->sources.insert(real);
    const Element top = m_files.open(instance.path("template"), "template");
    const auto object = top.child("object");
    if (!object) top.fail(R"(this template has no "object")");
    if (object->has("template")) object->fail("a template cannot be made from a template", "template");
    return m_templates.emplace(real, readObject(*object, {object->location()}, m_tilesets.readGidTable(top)))
        .first->second;
}

}  // namespace duskhorn::import
