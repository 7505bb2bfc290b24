#include <cmath>

#include <fmt/format.h>

#include "base/message.hpp"
#include "import/action/action.hpp"
#include "import/tiled/convert.hpp"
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
Vec2 measureWorld(MapContext& context) {
    const TiledMap& map = context.map;
    const Rect area = (map.isInfinite ? contentsOf(map) : std::nullopt)
                          .value_or(rectAt({}, toVec2(map.size) * toVec2(map.cell)));
    const Vec2 shift{std::ceil(std::max(0.0, -area.x.begin)), std::ceil(std::max(0.0, -area.y.begin))};
    const Vec2 size{std::max(1.0, std::ceil(area.x.end + shift.x)),
                    std::max(1.0, std::ceil(area.y.end + shift.y))};
    context.level.size = requireInRange(limits::worldSide, size, "the map's size in pixels", map.location);
    context.level.parallaxOrigin =
        requireInRange(limits::position, map.parallaxOrigin + shift, "the parallax origin", map.location);
    if (shift != Vec2{})
        context.notes.push_back(
            fmt::format("The map reaches past (0, 0), so all of it has moved {} px right and {} px down.",
                        shift.x, shift.y));
    return shift;
}

void addObjectSprite(const TiledObject& object, const RotatedBox& box, std::vector<ImportedSprite>& sprites,
                     MapContext& context) {
    if (!object.visible)
        return context.warnings.add(object.location, "left out hidden tile objects", object.label());
    const std::vector<TiledFrame>& frames = object.tile->details().frames;
    if (frames.size() > 1)
        context.warnings.add(object.location, "left out animation, which sprites cannot have, of the objects",
                             object.label());
    const int shown = frames.empty() ? object.tile->id : frames.front().tile;
    context.addSprite(
        spriteOf(*object.tile, context.lookup.find(*object.tile->set, shown, object.location), box),
        object.location, object.label(), sprites);
}

void convertObject(const TiledObject& object, const TiledLayer& source, ImportedLayer& layer,
                   MapContext& context) {
    const GameTags tags = tagsOf(object, source);
    if (!tags.properties.empty()) warnOfUnusedProperties(tags, object.label(), context.warnings);
    if (!object.name.empty()) context.gameplay.objectNames.emplace(object.id, object.name);
    const RotatedBox box = objectBox(
        object, object.tile
                    ? context.lookup.find(*object.tile->set, object.tile->id, object.location).source.size()
                    : Vec2{});
    const Rect area = moved(box.bounds(), layer.position);
    if (isTerrain(tags.type)) {
        const bool isBox = !object.isCurved && !object.outline && std::fmod(object.rotation, 90) == 0;
        context.gameplay.addTerrain({object.location, object.label(), tags.type, area, isBox}, source.info());
    } else if (tags.type != GameClass::None) {
        context.gameplay.addMarker({object.location, object.name, tags, area, object.id, object.visible},
                                   source.info());
    } else if (!object.tile) {
        context.warnings.add(object.location,
                             object.isText
                                 ? "left out text objects"
                                 : R"(left out shapes that have none of the game's classes, such as "solid")",
                             object.label());
    }
    if (object.tile && !isActor(tags.type))
        addObjectSprite(object, box, std::get<std::vector<ImportedSprite>>(layer.content), context);
}

/// False if there is nothing to draw.
bool convertContent(const TiledLayer& source, ImportedLayer& layer, MapContext& context) {
    if (const auto* const image = std::get_if<TiledImage>(&source.content)) {
        layer.content = context.lookup.open(*image);
        warnOfAllTags(source.tags, source.location, source.name, context.warnings);
        return true;
    }
    if (const auto* const objects = std::get_if<std::vector<TiledObject>>(&source.content)) {
        for (const TiledObject& object : *objects) convertObject(object, source, layer, context);
    } else if (!convertTiles(source, layer, context)) {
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

/// Returns the index of the first of the level's layers that is above the start.
std::size_t convertLayers(Vec2 shift, MapContext& context) {
    std::size_t firstAboveStart = 0;
    UniqueNames names;
    for (const TiledLayer& source : context.map.layers) {
        if (isEmpty(source)) {
            context.warnings.add(source.location, "left out empty layers", source.name);
            continue;
        }
        ImportedLayer layer{.name = names.unique(source.name.empty() ? "layer" : source.name),
                            .content = std::vector<ImportedSprite>(),
                            .parallax = source.parallax,
                            .position = source.offset + shift,
                            .repeat = source.repeat,
                            .appearance = source.appearance};
        const bool isAboveStart = context.gameplay.hasStart;
        if (convertContent(source, layer, context)) {
            requireInRange(limits::position, layer.position, "the layer's position", source.location);
            context.level.layers.push_back(std::move(layer));
        }
        if (!isAboveStart) firstAboveStart = context.level.layers.size();
    }
    return firstAboveStart;
}

}  // namespace

void MapContext::addSprite(const ImportedSprite& sprite, const SourceLocation& location,
                           const std::string& name, std::vector<ImportedSprite>& sprites) {
    spriteBudget.spend(1, location);
    requireInRange(limits::position, sprite.position, "a tile's position", location);
    if (limits::scale.contains(sprite.scale.x) && limits::scale.contains(sprite.scale.y))
        sprites.push_back(sprite);
    else
        warnings.add(location, "left out tiles that are scaled by less than 0.01 or more than 10,000", name);
}

ImportedLevel convertMap(ImportContext& context) {
    const std::filesystem::path& path = context.request.source;
    if (isPictureName(path) || lowerCase(path.extension().string()) == ".zip")
        context.fail(
            path, "this is not a Tiled map; to import pictures, name the folder that they are in, unpacked");

    MapReader reader(context);
    const TiledMap map = reader.read(path);
    MapContext mapContext(map, context);
    ImportedLevel& level = mapContext.level;
    level.name = path.stem().string();
    level.clear = map.background;
    const std::size_t firstAboveStart = convertLayers(measureWorld(mapContext), mapContext);
    level.action = buildAction(mapContext.gameplay, *level.size, context);
    level.backgroundCount = countBackgroundLayers(level, firstAboveStart, context.request.rules.heroBody);
    mapContext.lookup.decodeAll();

    const std::size_t count = level.layers.size();
    context.notes.insert(
        context.notes.begin(),
        fmt::format("A Tiled map of {} x {} px. Layers behind the hero: {}; in front of him: {}.",
                    level.size->x, level.size->y, level.backgroundCount, count - level.backgroundCount));
    for (const ColorKeyCopy& copy : context.pictures.copies())
        context.notes.push_back(
            fmt::format("{} is a copy of {} with its transparent colour made see-through.",
                        quote(copy.path.string()), quote(copy.original.filename().string())));
    return std::move(level);
}

}  // namespace duskhorn::import
