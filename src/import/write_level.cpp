#include "import/write_level.hpp"

#include <fmt/format.h>

#include "base/paths.hpp"
#include "import/json_text.hpp"
#include "level/read.hpp"

namespace duskhorn::import {
namespace {

using namespace json;

class LevelPaths {
public:
    explicit LevelPaths(const ImportContext& context);

    /// As JSON. Refuses a path that a level cannot hold.
    const std::string& of(const std::filesystem::path& path);

private:
    const ImportContext* m_context;
    std::filesystem::path m_folder;
    std::map<std::filesystem::path::string_type, std::string> m_written;
};

namespace fs = std::filesystem;

LevelPaths::LevelPaths(const ImportContext& context)
    : m_context(&context), m_folder(realPath(context.request.level).parent_path()) {}

const std::string& LevelPaths::of(const fs::path& path) {
    const auto [known, isNew] = m_written.try_emplace(path.native());
    if (!isNew) return known->second;
    const fs::path written = pathFrom(m_folder, path);
    if (!canBeText(written))
        m_context->fail(path,
                        "a level cannot name a path that has a backslash or a control code in it, or that "
                        "is not UTF-8; rename it");
    return known->second = json::text(written.generic_string());
}

std::string terrain(const ImportedTerrain& value) {
    const auto& [solid, platform, ladder] = value.tiles;
    return Builder()
        .set("layer", text(value.layer))
        .setIf(!solid.empty(), "solid", numbers(solid))
        .setIf(!platform.empty(), "platforms", numbers(platform))
        .setIf(!ladder.empty(), "ladders", numbers(ladder))
        .line();
}

std::string platform(const Rect& rect) {
    return Builder().set("position", pair(rect.topLeft())).set("width", number(rect.x.length())).line();
}

std::string sign(const ImportedSign& value) {
    return Builder().set("area", box(value.area)).set("text", text(value.text)).line();
}

Builder actors(const ImportedAction& value, ActorRole role, LevelPaths& paths) {
    Builder list;
    for (const ImportedActor& actor : value.actors)
        if (actor.role == role)
            list.add(Builder()
                         .set("actor", paths.of(actor.file))
                         .set("position", pair(actor.position))
                         .setIf(actor.final, "final", "true")
                         .line());
    return list;
}

std::string writeAction(const ImportedAction& value, LevelPaths& paths) {
    Builder doors;
    Builder checkpoints;
    for (const ImportedDoor& door : value.doors) {
        Builder parts;
        parts.set("name", text(door.name)).set("position", pair(door.position));
        if (!door.to.empty())
            parts.set("to", paths.of(door.to))
                .setIf(!door.at.empty(), "at", text(door.at))
                .setIf(!door.key.empty(), "key", text(door.key))
                .setIf(!door.label.empty(), "label", text(door.label));
        (door.to.empty() ? checkpoints : doors).add(parts.line());
    }

    Builder parts;
    parts.set("start", pair(value.start)).set("floor", number(value.floor));
    if (value.terrain) parts.set("terrain", terrain(*value.terrain));
    return parts.setList("solids", each(value.boxes.solid, box), 2)
        .setList("platforms", each(value.boxes.platform, platform), 2)
        .setList("ladders", each(value.boxes.ladder, box), 2)
        .setList("enemies", actors(value, ActorRole::Enemy, paths), 2)
        .setList("hazards", actors(value, ActorRole::Hazard, paths), 2)
        .setList("pickups", actors(value, ActorRole::Pickup, paths), 2)
        .setList("doors", doors, 2)
        .setList("checkpoints", checkpoints, 2)
        .setList("signs", each(value.signs, sign), 2)
        .lines("{}", 1);
}

/// What stands for each kind of tile, in a layer that has no more than this many.
constexpr std::string_view symbols =
    "#=%@&+*oxABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnpqrstuvwyz0123456789!$^~<>()[]{}/|?:;,-_'`";

std::string legendEntry(const ImportedTile& tile) {
    const bool isAnimated = tile.frames.size() > 1;
    if (!isAnimated && tile.orientation.bits == 0) return std::to_string(tile.frames.front());
    return Builder()
        .setIf(!isAnimated, "tile", std::to_string(tile.frames.front()))
        .setIf(isAnimated, "frames", numbers(tile.frames))
        .setIf(isAnimated, "fps", fmt::to_string(tile.fps))
        .setIf(tile.orientation.flip() != Axes{}, "flip", axes(tile.orientation.flip()))
        .setIf(tile.orientation.isRotated(), "rotation", "90")
        .line();
}

/// `spelling` has the text for each value of a cell, with the separator that follows it.
Builder rowsOf(const TileGrid& grid, const std::vector<std::string>& spelling, bool ofCharacters) {
    Builder rows;
    const std::size_t width = toIndex(grid.size.width);
    for (std::size_t begin = 0; begin < grid.cells.size(); begin += width) {
        auto cells = std::span(grid.cells).subspan(begin, width);
        while (cells.size() > 1 && cells.back() == 0) cells = cells.first(cells.size() - 1);
        std::string row = ofCharacters ? "\"" : "[";
        for (const std::uint32_t cell : cells) row += spelling[cell];
        if (!ofCharacters) row.pop_back();
        rows.add(row + (ofCharacters ? '"' : ']'));
    }
    return rows;
}

class LevelWriter {
public:
    explicit LevelWriter(const ImportContext& context) : m_context(&context), m_paths(context) {}

    std::string level(const ImportedLevel& value) {
        Builder background;
        Builder foreground;
        for (std::size_t i = 0; i < value.layers.size(); ++i)
            (i < value.backgroundCount ? background : foreground).add(layer(value.layers[i]));

        Builder top;
        top.set("$schema", m_paths.of(m_context->request.rules.schema))
            .set("format", std::to_string(levelFormat))
            .set("name", text(value.name));
        if (value.size) top.set("size", pair(*value.size));
        if (value.clear) top.set("clear", color(*value.clear));
        if (value.parallaxOrigin) top.set("parallax_origin", pair(*value.parallaxOrigin));
        top.setList("background", background, 1);
        if (value.action) top.set("action", writeAction(*value.action, m_paths));
        std::string whole = top.setList("foreground", foreground, 1).lines("{}", 0) + '\n';
        checkLength(whole.size());
        return whole;
    }

private:
    const std::string& picture(SourcePictureId id) { return m_paths.of(m_context->pictures.path(id)); }

    std::string sprite(const ImportedSprite& value) {
        return Builder()
            .set("image", picture(value.picture))
            .set("position", pair(value.position))
            .setIf(value.source != toRect(toIntRect(m_context->pictures.size(value.picture))), "source",
                   box(value.source))
            .setIf(value.flip != Axes{}, "flip", axes(value.flip))
            .setIf(value.scale != Vec2{1, 1}, "scale", numberOrPair(value.scale))
            .setIf(value.rotation != 0, "rotation", number(value.rotation))
            .line();
    }

    std::string tileset(const ImportedTileset& set, Size cell) {
        return Builder()
            .set("image", picture(set.picture))
            .setIf(set.tile != cell, "size", pair(toVec2(set.tile)))
            .setIf(set.margin != 0, "margin", number(set.margin))
            .setIf(set.spacing != 0, "spacing", number(set.spacing))
            .setIf(set.first != 1, "first", number(set.first))
            .line();
    }

    std::string tiles(const ImportedTiles& value) {
        Builder sets;
        for (const ImportedTileset& set : value.tilesets) sets.add(tileset(set, value.cell));

        const bool ofCharacters = value.kinds.size() <= symbols.size();
        std::vector<std::string> spelling{ofCharacters ? "." : "0,"};
        Builder legend;
        for (const ImportedTile& tile : value.kinds) {
            // Animations take numbers just past the last that a tile can have.
            const bool isAnimated = tile.frames.size() > 1;
            const Gid code = isAnimated ? tileBits + static_cast<Gid>(spelling.size())
                                        : static_cast<Gid>(tile.frames.front()) | tile.orientation.bits;
            const std::string symbol =
                ofCharacters ? std::string(1, symbols[spelling.size() - 1]) : std::to_string(code);
            if (ofCharacters || isAnimated) legend.set(symbol, legendEntry(tile));
            spelling.push_back(ofCharacters ? symbol : symbol + ',');
        }
        return Builder()
            .set("size", pair(toVec2(value.cell)))
            .setList("tilesets", sets, 3)
            .setIf(legend.line() != "{}", "legend", legend.line())
            .setList("rows", rowsOf(value.grid, spelling, ofCharacters), 3)
            .lines("{}", 2);
    }

    std::string layer(const ImportedLayer& value) {
        const Appearance& appearance = value.appearance;
        Builder parts;
        parts.set("name", text(value.name));
        if (const auto* image = std::get_if<SourcePictureId>(&value.content))
            parts.set("image", picture(*image));
        parts.set("parallax", numberOrPair(value.parallax))
            .setIf(value.position != Vec2{}, "position", pair(value.position))
            .setIf(value.scale != 1, "scale", number(value.scale))
            .setIf(value.repeat != Axes{}, "repeat", axes(value.repeat))
            .setIf(appearance.opacity != 1, "opacity", number(appearance.opacity))
            .setIf(appearance.tint != white, "tint", color(appearance.tint))
            .setIf(appearance.blend != Blend::Alpha, "blend", text(wordFor(appearance.blend, blendNames)))
            .setIf(!appearance.visible, "visible", "false");
        if (const auto* map = std::get_if<ImportedTiles>(&value.content)) parts.set("tiles", tiles(*map));
        if (const auto* sprites = std::get_if<std::vector<ImportedSprite>>(&value.content))
            parts.setList("sprites", each(*sprites, [&](const auto& it) { return sprite(it); }), 2);
        return parts.line();
    }

    const ImportContext* m_context;
    LevelPaths m_paths;
};

}  // namespace

std::string writeLevel(const ImportedLevel& value, const ImportContext& context) {
    try {
        return LevelWriter(context).level(value);
    } catch (const std::length_error&) {
        context.fail(context.request.source,
                     fmt::format("its level would be past the limit of {} MiB; divide the map",
                                 limits::fileBytes >> 20));
    }
}

}  // namespace duskhorn::import
