#include "import/convert_map.hpp"

#include <cmath>

#include <fmt/format.h>

#include "base/message.hpp"
#include "import/behind_hero.hpp"
#include "import/convert_action.hpp"
#include "import/convert_tiles.hpp"
#include "import/read_map.hpp"
#include "import/sort_cells.hpp"

namespace duskhorn::import {
namespace {

Meaning meaningOf(const TiledObject& object, const TiledLayer& layer) {
    return object.meaning.over(object.tile ? object.tile->details().meaning : Meaning{}).over(layer.meaning);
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
            if (object.tile || meaningOf(object, layer).type != Class::None)
                include(moved(stanceOf(object, cell).bounds(), layer.offset));
    }
    return all;
}

/// Sets the world's size. A world begins at (0, 0), so this gives how far the map must move into it.
Vec2 measureWorld(MapJob& work) {
    const TiledMap& map = work.map;
    const Rect area = (map.isInfinite ? contentsOf(map) : std::nullopt)
                          .value_or(rectAt({}, toVec2(map.size) * toVec2(map.cell)));
    const Vec2 shift{std::ceil(std::max(0.0, -area.x.begin)), std::ceil(std::max(0.0, -area.y.begin))};
    const Vec2 size{std::max(1.0, std::ceil(area.x.end + shift.x)),
                    std::max(1.0, std::ceil(area.y.end + shift.y))};
    work.draft.size = within(limits::worldSide, size, "the map's size in pixels", map.element);
    work.draft.parallaxOrigin =
        within(limits::position, map.parallaxOrigin + shift, "the parallax origin", map.element);
    if (shift != Vec2{})
        work.job.notes.push_back(
            fmt::format("The map reaches past (0, 0), so all of it has moved {} px right and {} px down.",
                        shift.x, shift.y));
    return shift;
}

void addTerrain(const TiledObject& object, Class type, const Rect& area, MapJob& work) {
    if (area.x.length() < 1 || (area.y.length() < 1 && type != Class::Platform))
        return work.losses.add(object.element, "left out terrain that has no width or no height",
                               object.label());
    const bool isLevelLine = area.y.length() == 0;
    if (!isLevelLine && (object.isRound || object.outline || std::fmod(object.rotation, 90) != 0))
        work.losses.add(object.element, "terrain is upright boxes, so these became the box round them",
                        object.label());
    within(limits::position, area.topLeft(), "its position", object.element);
    within(limits::length, area.size(), "its size", object.element);
    ofClass(work.boxes, type).push_back(area);
}

void addArt(const TiledObject& object, const Stance& stance, std::vector<DraftSprite>& sprites,
            MapJob& work) {
    if (!object.visible)
        return work.losses.add(object.element, "left out hidden tile objects", object.label());
    const std::vector<TiledFrame>& frames = object.tile->details().frames;
    if (frames.size() > 1)
        work.losses.add(object.element, "left out animation, which sprites cannot have, of the objects",
                        object.label());
    const int shown = frames.empty() ? object.tile->id : frames.front().tile;
    work.addSprite(spriteOf(*object.tile, work.cutter.cut(*object.tile->set, shown, object.element), stance),
                   object.element, object.label(), sprites);
}

void convertObject(const TiledObject& object, const TiledLayer& source, DraftLayer& layer, MapJob& work) {
    const Meaning meaning = meaningOf(object, source);
    if (!meaning.properties.empty()) nameUnread(meaning, object.label(), work.losses);
    if (!object.name.empty()) work.objectNames.emplace(object.id, object.name);
    const Stance stance = stanceOf(
        object, object.tile
                    ? work.cutter.cut(*object.tile->set, object.tile->id, object.element).source.size()
                    : Vec2{});
    const Rect area = moved(stance.bounds(), layer.position);
    if (isTerrain(meaning.type)) {
        if (work.canHoldTerrain(source)) addTerrain(object, meaning.type, area, work);
    } else if (meaning.type != Class::None) {
        work.mark({object.element, object.name, meaning, area, object.id, object.visible}, source);
    } else if (!object.tile) {
        work.losses.add(object.element,
                        object.isText
                            ? "left out text objects"
                            : R"(left out shapes that have none of the game's classes, such as "solid")",
                        object.label());
    }
    if (object.tile && !isActor(meaning.type))
        addArt(object, stance, std::get<std::vector<DraftSprite>>(layer.art), work);
}

/// False if there is nothing to draw.
bool convertArt(const TiledLayer& source, DraftLayer& layer, MapJob& work) {
    if (const auto* const image = std::get_if<TiledImage>(&source.content)) {
        layer.art = work.cutter.open(*image);
        nameAll(source.meaning, source.element, source.name, work.losses);
        return true;
    }
    if (const auto* const objects = std::get_if<std::vector<TiledObject>>(&source.content)) {
        for (const TiledObject& object : *objects) convertObject(object, source, layer, work);
    } else if (!convertTiles(source, layer, work)) {
        return false;
    }
    const auto* const sprites = std::get_if<std::vector<DraftSprite>>(&layer.art);
    return sprites == nullptr || !sprites->empty();
}

bool isEmpty(const TiledLayer& layer) {
    if (const auto* const cells = std::get_if<TiledCells>(&layer.content)) return usedCells(*cells).empty();
    const auto* const objects = std::get_if<std::vector<TiledObject>>(&layer.content);
    return objects != nullptr && objects->empty();
}

void convertLayers(Vec2 shift, MapJob& work) {
    Namer namer;
    for (const TiledLayer& source : work.map.layers) {
        if (isEmpty(source)) {
            work.losses.add(source.element, "left out empty layers", source.name);
            continue;
        }
        DraftLayer layer{.name = namer.unique(source.name.empty() ? "layer" : source.name),
                         .art = std::vector<DraftSprite>(),
                         .parallax = source.parallax,
                         .position = source.offset + shift,
                         .repeat = source.repeat,
                         .appearance = source.appearance};
        const bool isAboveStart = work.hasStart;
        if (convertArt(source, layer, work)) {
            within(limits::position, layer.position, "the layer's position", source.element);
            work.draft.layers.push_back(std::move(layer));
        }
        if (!isAboveStart) work.layersToStart = work.draft.layers.size();
    }
}

}  // namespace

Draft convertMap(Job& job) {
    const std::filesystem::path& path = job.request.source;
    if (isPictureName(path) || lowerCase(path.extension().string()) == ".zip")
        job.refuse(path,
                   "this is not a Tiled map; to import pictures, name the folder that they are in, unpacked");

    Losses losses;
    MapReader reader(job, losses);
    const TiledMap map = reader.read(path);
    MapJob work(job, map, losses);
    work.draft.name = path.stem().string();
    work.draft.clear = map.background;
    convertLayers(measureWorld(work), work);
    work.draft.action = convertAction(work);
    work.draft.behindAction = countBackground(work);
    work.cutter.decodeAll();
    losses.report();

    const std::size_t count = work.draft.layers.size();
    job.notes.insert(
        job.notes.begin(),
        fmt::format("A Tiled map of {} x {} px. Layers behind the hero: {}; in front of him: {}.",
                    work.draft.size->x, work.draft.size->y, work.draft.behindAction,
                    count - work.draft.behindAction));
    for (const KeyedCopy& copy : job.gallery.copies())
        job.notes.push_back(fmt::format("{} is a copy of {} with its transparent colour made see-through.",
                                        quote(copy.path.string()), quote(copy.original.filename().string())));
    return std::move(work.draft);
}

}  // namespace duskhorn::import
