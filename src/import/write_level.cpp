#include "import/write_level.hpp"

#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "level/message.hpp"
#include "level/read_level.hpp"

namespace duskhorn::import {
namespace {

namespace fs = std::filesystem;

std::string text(std::string_view words) { return '"' + printable(words) + '"'; }
std::string number(double value) { return fmt::format("{}", std::round(value * 1e6) / 1e6 + 0.0); }
std::string pair(Vec2 value) { return fmt::format("[{}, {}]", number(value.x), number(value.y)); }
std::string numberOrPair(Vec2 value) { return value.x == value.y ? number(value.x) : pair(value); }
std::string axes(Axes value) { return fmt::format(R"("{}{}")", value.x ? "x" : "", value.y ? "y" : ""); }

std::string box(const Rect& rect) {
    return fmt::format("[{}, {}, {}, {}]", number(rect.x.begin), number(rect.y.begin),
                       number(rect.x.length()), number(rect.y.length()));
}

std::string color(Color value) {
    return fmt::format(R"("#{:02x}{:02x}{:02x}{}")", value.r, value.g, value.b,
                       value.a == white.a ? "" : fmt::format("{:02x}", value.a));
}

template <class Numbers>
std::string numbers(const Numbers& values) {
    return fmt::format("[{}]", fmt::join(values, ", "));
}

void checkLength(std::size_t bytes) {
    if (bytes > limits::fileBytes) throw std::length_error("too large a level");
}

/// The items of a list or the members of an object, each already JSON.
class Parts {
public:
    void add(std::string item) {
        checkLength(m_bytes += item.size());
        m_parts.push_back(std::move(item));
    }

    Parts& set(std::string_view key, std::string_view value) { return setIf(true, key, value); }
    Parts& setIf(bool wanted, std::string_view key, std::string_view value) {
        if (wanted) add(fmt::format(R"("{}": {})", key, value));
        return *this;
    }
    /// Leaves an empty list out.
    Parts& setList(std::string_view key, const Parts& items, int depth) {
        return setIf(!items.m_parts.empty(), key, items.lines("[]", depth));
    }

    std::string line() const { return fmt::format("{{{}}}", fmt::join(m_parts, ", ")); }

    /// One part a line, between brackets that are `depth` deep.
    std::string lines(std::string_view brackets, int depth) const {
        const std::string indent(toIndex(2 * depth), ' ');
        return fmt::format("{0}\n{1}  {2}\n{1}{3}", brackets.front(), indent,
                           fmt::join(m_parts, ",\n  " + indent), brackets.back());
    }

private:
    std::vector<std::string> m_parts;
    std::size_t m_bytes = 0;
};

/// What stands for each kind of tile, in a layer that has no more than this many.
constexpr std::string_view symbols =
    "#=%@&+*oxABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnpqrstuvwyz0123456789!$^~<>()[]{}/|?:;,-_'`";

std::string legendEntry(const DraftTile& tile) {
    const bool isAnimated = tile.frames.size() > 1;
    if (!isAnimated && tile.turn.bits == 0) return std::to_string(tile.frames.front());
    return Parts()
        .setIf(!isAnimated, "tile", std::to_string(tile.frames.front()))
        .setIf(isAnimated, "frames", numbers(tile.frames))
        .setIf(isAnimated, "fps", fmt::to_string(tile.fps))
        .setIf(tile.turn.flip() != Axes{}, "flip", axes(tile.turn.flip()))
        .setIf(tile.turn.isQuarter(), "rotation", "90")
        .line();
}

/// `spelling` has the text for each value of a cell, with the separator that follows it.
Parts rowsOf(const TileGrid& grid, const std::vector<std::string>& spelling, bool ofCharacters) {
    Parts rows;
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

class Writer {
public:
    explicit Writer(const Job& job) : m_job(&job), m_folder(realFolderOf(job.request.level)) {}

    std::string level(const Draft& draft) {
        Parts background;
        Parts foreground;
        for (std::size_t i = 0; i < draft.layers.size(); ++i)
            (i < draft.behindAction ? background : foreground).add(layer(draft.layers[i]));

        Parts top;
        top.set("$schema", file(m_job->request.rules.schema))
            .set("format", std::to_string(levelFormat))
            .set("name", text(draft.name));
        if (draft.size) top.set("size", pair(*draft.size));
        if (draft.clear) top.set("clear", color(*draft.clear));
        if (draft.parallaxOrigin) top.set("parallax_origin", pair(*draft.parallaxOrigin));
        top.setList("background", background, 1);
        if (draft.action) top.set("action", action(*draft.action));
        std::string whole = top.setList("foreground", foreground, 1).lines("{}", 0) + '\n';
        checkLength(whole.size());
        return whole;
    }

private:
    /// Through any links, since that is how `..` is followed.
    static fs::path realFolderOf(const fs::path& path) {
        std::error_code error;
        return fs::weakly_canonical(fs::absolute(path, error).parent_path(), error);
    }

    const std::string& file(const fs::path& path) {
        const auto [known, isNew] = m_written.try_emplace(path.native());
        if (!isNew) return known->second;
        const std::string written =
            (realFolderOf(path) / path.filename()).lexically_proximate(m_folder).generic_string();
        std::string unquoted = written;
        std::erase(unquoted, '"');
        if (printable(unquoted) != unquoted)
            m_job->refuse(path,
                          "a level cannot name a path that has a backslash or a control code in it, or that "
                          "is not UTF-8; rename it");
        return known->second = text(written);
    }

    const std::string& picture(Exhibit exhibit) { return file(m_job->gallery.path(exhibit)); }

    std::string sprite(const DraftSprite& draft) {
        return Parts()
            .set("image", picture(draft.picture))
            .set("position", pair(draft.position))
            .setIf(draft.source != toRect(toBox(m_job->gallery.size(draft.picture))), "source",
                   box(draft.source))
            .setIf(draft.flip != Axes{}, "flip", axes(draft.flip))
            .setIf(draft.scale != Vec2{1, 1}, "scale", numberOrPair(draft.scale))
            .setIf(draft.rotation != 0, "rotation", number(draft.rotation))
            .line();
    }

    std::string tileset(const DraftTileset& set, Size cell) {
        return Parts()
            .set("image", picture(set.picture))
            .setIf(set.tile != cell, "size", pair(toVec2(set.tile)))
            .setIf(set.margin != 0, "margin", number(set.margin))
            .setIf(set.spacing != 0, "spacing", number(set.spacing))
            .setIf(set.first != 1, "first", number(set.first))
            .line();
    }

    std::string tiles(const DraftTiles& draft) {
        Parts sets;
        for (const DraftTileset& set : draft.tilesets) sets.add(tileset(set, draft.cell));

        const bool ofCharacters = draft.kinds.size() <= symbols.size();
        std::vector<std::string> spelling{ofCharacters ? "." : "0,"};
        Parts legend;
        for (const DraftTile& tile : draft.kinds) {
            // Animations take numbers just past the last that a tile can have.
            const bool isAnimated = tile.frames.size() > 1;
            const Gid code = isAnimated ? tileBits + static_cast<Gid>(spelling.size())
                                        : static_cast<Gid>(tile.frames.front()) | tile.turn.bits;
            const std::string symbol =
                ofCharacters ? std::string(1, symbols[spelling.size() - 1]) : std::to_string(code);
            if (ofCharacters || isAnimated) legend.set(symbol, legendEntry(tile));
            spelling.push_back(ofCharacters ? symbol : symbol + ',');
        }
        return Parts()
            .set("size", pair(toVec2(draft.cell)))
            .setList("tilesets", sets, 3)
            .setIf(legend.line() != "{}", "legend", legend.line())
            .setList("rows", rowsOf(draft.grid, spelling, ofCharacters), 3)
            .lines("{}", 2);
    }

    std::string layer(const DraftLayer& draft) {
        const Look& look = draft.look;
        Parts parts;
        parts.set("name", text(draft.name));
        if (const auto* image = std::get_if<Exhibit>(&draft.art)) parts.set("image", picture(*image));
        parts.set("parallax", numberOrPair(draft.parallax))
            .setIf(draft.position != Vec2{}, "position", pair(draft.position))
            .setIf(draft.scale != 1, "scale", number(draft.scale))
            .setIf(draft.repeat != Axes{}, "repeat", axes(draft.repeat))
            .setIf(look.opacity != 1, "opacity", number(look.opacity))
            .setIf(look.tint != white, "tint", color(look.tint))
            .setIf(look.blend != Blend::Alpha, "blend",
                   text(blendNames[static_cast<std::size_t>(look.blend)]))
            .setIf(!look.visible, "visible", "false");
        if (const auto* map = std::get_if<DraftTiles>(&draft.art)) parts.set("tiles", tiles(*map));
        if (const auto* sprites = std::get_if<std::vector<DraftSprite>>(&draft.art))
            parts.setList("sprites", each(*sprites, [&](const auto& it) { return sprite(it); }), 2);
        return parts.line();
    }

    template <class T, class Write>
    static Parts each(const std::vector<T>& items, Write write) {
        Parts parts;
        for (const T& item : items) parts.add(write(item));
        return parts;
    }

    static std::string terrain(const DraftTerrain& draft) {
        const auto& [solid, platform, ladder] = draft.tiles;
        return Parts()
            .set("layer", text(draft.layer))
            .setIf(!solid.empty(), "solid", numbers(solid))
            .setIf(!platform.empty(), "platforms", numbers(platform))
            .setIf(!ladder.empty(), "ladders", numbers(ladder))
            .line();
    }

    static std::string platform(const Rect& rect) {
        return Parts().set("position", pair(rect.topLeft())).set("width", number(rect.x.length())).line();
    }

    static std::string sign(const DraftSign& draft) {
        return Parts().set("area", box(draft.area)).set("text", text(draft.text)).line();
    }

    Parts actors(const DraftAction& draft, Calling calling) {
        Parts list;
        for (const DraftActor& actor : draft.actors)
            if (actor.calling == calling)
                list.add(Parts()
                             .set("actor", file(actor.file))
                             .set("position", pair(actor.position))
                             .setIf(actor.final, "final", "true")
                             .line());
        return list;
    }

    std::string action(const DraftAction& draft) {
        Parts doors;
        Parts checkpoints;
        for (const DraftDoor& door : draft.doors) {
            Parts parts;
            parts.set("name", text(door.name)).set("position", pair(door.position));
            if (!door.to.empty())
                parts.set("to", file(door.to))
                    .setIf(!door.at.empty(), "at", text(door.at))
                    .setIf(!door.key.empty(), "key", text(door.key))
                    .setIf(!door.label.empty(), "label", text(door.label));
            (door.to.empty() ? checkpoints : doors).add(parts.line());
        }

        Parts parts;
        parts.set("start", pair(draft.start)).set("floor", number(draft.floor));
        if (draft.terrain) parts.set("terrain", terrain(*draft.terrain));
        return parts.setList("solids", each(draft.boxes.solid, box), 2)
            .setList("platforms", each(draft.boxes.platform, platform), 2)
            .setList("ladders", each(draft.boxes.ladder, box), 2)
            .setList("enemies", actors(draft, Calling::Enemy), 2)
            .setList("hazards", actors(draft, Calling::Hazard), 2)
            .setList("pickups", actors(draft, Calling::Pickup), 2)
            .setList("doors", doors, 2)
            .setList("checkpoints", checkpoints, 2)
            .setList("signs", each(draft.signs, sign), 2)
            .lines("{}", 1);
    }

    const Job* m_job;
    fs::path m_folder;
    std::map<fs::path::string_type, std::string> m_written;
};

}  // namespace

std::string writeLevel(const Draft& draft, const Job& job) {
    try {
        return Writer(job).level(draft);
    } catch (const std::length_error&) {
        job.refuse(job.request.source,
                   fmt::format("its level would be past the limit of {} MiB; divide the map",
                               limits::fileBytes >> 20));
    }
}

}  // namespace duskhorn::import
