#include <cmath>

#include <fmt/format.h>

#include "base/message.hpp"
#include "import/action/action.hpp"
#include "import/tiled/convert.hpp"
#include "import/tiled/indexed_cells.hpp"
#include "import/tiled/read.hpp"

namespace duskhorn::import {
namespace {

GameTags tagsOf(const TiledObject& object, const TiledLayer& layer) {
    return object.tags.withDefaults(object.tile ? object.tile->details().tags : GameTags{})
        .withDefaults(layer.tags);
}

/// What an infinite map holds, in its own pixels.
std::optional<Rect> contentsOf(const TiledMap& map) {
    const Vec2 cell = toVec2(map.cell);
    std::optional<Rect> all;
    const auto include = [&](const Rect& area) { all = hull(all.value_or(area), area); };
    for (const TiledLayer& layer : map.layers) {
        const auto* const cells = std::get_if<TiledCells>(&layer.content);
        if (const IntRect used = cells ? usedCells(*cells) : IntRect{}; !used.empty())
            include({toInterval(used.x) * cell.x, toInterval(used.y) * cell.y});
        const auto* const objects = std::get_if<std::vector<TiledObject>>(&layer.content);
        if (!objects || layer.parallax != Vec2{1, 1}) continue;
        for (const TiledObject& object : *objects)
            if (object.tile || tagsOf(object, layer).type != GameClass::None)
                include(moved(objectBox(object, cell).bounds(), layer.offset));
    }
    return all;
}

/// Sets the world's size. A world begins at (0, 0), so this gives how far the map must move into it.
Vec2 measureWorld(MapContext& work) {
    const TiledMap& map = work.map;
    const Rect area = (map.isInfinite ? contentsOf(map) : std::nullopt)
                          .value_or(rectAt({}, toVec2(map.size) * toVec2(map.cell)));
    const Vec2 shift{std::ceil(std::max(0.0, -area.x.begin)), std::ceil(std::max(0.0, -area.y.begin))};
    const Vec2 size{std::max(1.0, std::ceil(area.x.end + shift.x)),
                    std::max(1.0, std::ceil(area.y.end + shift.y))};
    work.level.size = requireInRange(limits::worldSide, size, "the map's size in pixels", map.element);
    work.level.parallaxOrigin =
        requireInRange(limits::position, map.parallaxOrigin + shift, "the parallax origin", map.element);
    if (shift != Vec2{})
        work.context.notes.push_back(
            fmt::format("The map reaches past (0, 0), so all of it has moved {} px right and {} px down.",
                        shift.x, shift.y));
    return shift;
}

void addTerrain(const TiledObject& object, GameClass type, const Rect& area, MapContext& work) {
    if (area.x.length() < 1 || (area.y.length() < 1 && type != GameClass::Platform))
        return work.warnings.add(object.element, "left out terrain that has no width or no height",
                                 object.label());
    const bool isLevelLine = area.y.length() == 0;
    if (!isLevelLine && (object.isCurved || object.outline || std::fmod(object.rotation, 90) != 0))
        work.warnings.add(object.element, "terrain is upright boxes, so these became the box round them",
                          object.label());
    requireInRange(limits::position, area.topLeft(), "its position", object.element);
    requireInRange(limits::length, area.size(), "its size", object.element);
    ofClass(work.boxes, type).push_back(area);
}

void addObjectSprite(const TiledObject& object, const RotatedBox& box, std::vector<ImportedSprite>& sprites,
                     MapContext& work) {
    if (!object.visible)
        return work.warnings.add(object.element, "left out hidden tile objects", object.label());
    const std::vector<TiledFrame>& frames = object.tile->details().frames;
    if (frames.size() > 1)
        work.warnings.add(object.element, "left out animation, which sprites cannot have, of the objects",
                          object.label());
    const int shown = frames.empty() ? object.tile->id : frames.front().tile;
    work.addSprite(spriteOf(*object.tile, work.lookup.find(*object.tile->set, shown, object.element), box),
                   object.element, object.label(), sprites);
}

void convertObject(const TiledObject& object, const TiledLayer& source, ImportedLayer& layer,
                   MapContext& work) {
    const GameTags tags = tagsOf(object, source);
    if (!tags.properties.empty()) warnOfUnusedProperties(tags, object.label(), work.warnings);
    if (!object.name.empty()) work.objectNames.emplace(object.id, object.name);
    const RotatedBox box = objectBox(
        object, object.tile
                    ? work.lookup.find(*object.tile->set, object.tile->id, object.element).source.size()
                    : Vec2{});
    const Rect area = moved(box.bounds(), layer.position);
    if (isTerrain(tags.type)) {
        if (work.canHoldTerrain(source)) addTerrain(object, tags.type, area, work);
    } else if (tags.type != GameClass::None) {
        work.addMarker({object.element, object.name, tags, area, object.id, object.visible}, source);
    } else if (!object.tile) {
        work.warnings.add(object.element,
                          object.isText
                              ? "left out text objects"
                              : R"(left out shapes that have none of the game's classes, such as "solid")",
                          object.label());
    }
    if (object.tile && !isActor(tags.type))
        addObjectSprite(object, box, std::get<std::vector<ImportedSprite>>(layer.content), work);
}

/// False if there is nothing to draw.
bool convertContent(const TiledLayer& source, ImportedLayer& layer, MapContext& work) {
    if (const auto* const image = std::get_if<TiledImage>(&source.content)) {
        layer.content = work.lookup.open(*image);
        warnOfAllTags(source.tags, source.element, source.name, work.warnings);
        return true;
    }
    if (const auto* const objects = std::get_if<std::vector<TiledObject>>(&source.content)) {
        for (const TiledObject& object : *objects) convertObject(object, source, layer, work);
    } else if (!convertTiles(source, layer, work)) {
        return false;
    }
    const auto* const sprites = std::get_if<std::vector<ImportedSprite>>(&layer.content);
    return sprites == nullptr || !sprites->empty();
}

bool isEmpty(const TiledLayer& layer) {
    if (const auto* const cells = std::get_if<TiledCells>(&layer.content)) return usedCells(*cells).empty();
    const auto* const objects = std::get_if<std::vector<TiledObject>>(&layer.content);
    return objects != nullptr && objects->empty();
}

void convertLayers(Vec2 shift, MapContext& work) {
    UniqueNames names;
    for (const TiledLayer& source : work.map.layers) {
        if (isEmpty(source)) {
            work.warnings.add(source.element, "left out empty layers", source.name);
            continue;
        }
        ImportedLayer layer{.name = names.unique(source.name.empty() ? "layer" : source.name),
                            .content = std::vector<ImportedSprite>(),
                            .parallax = source.parallax,
                            .position = source.offset + shift,
                            .repeat = source.repeat,
                            .appearance = source.appearance};
        const bool isAboveStart = work.hasStart;
        if (convertContent(source, layer, work)) {
            requireInRange(limits::position, layer.position, "the layer's position", source.element);
            work.level.layers.push_back(std::move(layer));
        }
        if (!isAboveStart) work.layersToStart = work.level.layers.size();
    }
}

}  // namespace

ImportedLevel convertMap(ImportContext& context) {
    const std::filesystem::path& path = context.request.source;
    if (isPictureName(path) || lowerCase(path.extension().string()) == ".zip")
        context.fail(
            path, "this is not a Tiled map; to import pictures, name the folder that they are in, unpacked");

    GroupedWarnings warnings;
    MapReader reader(context, warnings);
    const TiledMap map = reader.read(path);
    MapContext work(context, map, warnings);
    work.level.name = path.stem().string();
    work.level.clear = map.background;
    convertLayers(measureWorld(work), work);
    work.level.action = buildAction(work);
    work.level.backgroundCount = countBackgroundLayers(work);
    work.lookup.decodeAll();
    warnings.report();

    const std::size_t count = work.level.layers.size();
    context.notes.insert(
        context.notes.begin(),
        fmt::format("A Tiled map of {} x {} px. Layers behind the hero: {}; in front of him: {}.",
                    work.level.size->x, work.level.size->y, work.level.backgroundCount,
                    count - work.level.backgroundCount));
    for (const ColorKeyCopy& copy : context.pictures.copies())
        context.notes.push_back(
            fmt::format("{} is a copy of {} with its transparent colour made see-through.",
                        quote(copy.path.string()), quote(copy.original.filename().string())));
    return std::move(work.level);
}

}  // namespace duskhorn::import
