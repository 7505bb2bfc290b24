#include "import/write_level.hpp"

#include <fmt/format.h>

#include "import/json_text.hpp"
#include "import/write_action.hpp"
#include "level/read.hpp"

namespace duskhorn::import {
namespace {

using namespace json;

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
    explicit Writer(const Job& job) : m_job(&job), m_paths(job) {}

    std::string level(const Draft& draft) {
        Parts background;
        Parts foreground;
        for (std::size_t i = 0; i < draft.layers.size(); ++i)
            (i < draft.behindAction ? background : foreground).add(layer(draft.layers[i]));

        Parts top;
        top.set("$schema", m_paths.of(m_job->request.rules.schema))
            .set("format", std::to_string(levelFormat))
            .set("name", text(draft.name));
        if (draft.size) top.set("size", pair(*draft.size));
        if (draft.clear) top.set("clear", color(*draft.clear));
        if (draft.parallaxOrigin) top.set("parallax_origin", pair(*draft.parallaxOrigin));
        top.setList("background", background, 1);
        if (draft.action) top.set("action", writeAction(*draft.action, m_paths));
        std::string whole = top.setList("foreground", foreground, 1).lines("{}", 0) + '\n';
        checkLength(whole.size());
        return whole;
    }

private:
    const std::string& picture(Exhibit exhibit) { return m_paths.of(m_job->gallery.path(exhibit)); }

    std::string sprite(const DraftSprite& draft) {
        return Parts()
            .set("image", picture(draft.picture))
            .set("position", pair(draft.position))
            .setIf(draft.source != toRect(toIntRect(m_job->gallery.size(draft.picture))), "source",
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
        const Appearance& appearance = draft.appearance;
        Parts parts;
        parts.set("name", text(draft.name));
        if (const auto* image = std::get_if<Exhibit>(&draft.art)) parts.set("image", picture(*image));
        parts.set("parallax", numberOrPair(draft.parallax))
            .setIf(draft.position != Vec2{}, "position", pair(draft.position))
            .setIf(draft.scale != 1, "scale", number(draft.scale))
            .setIf(draft.repeat != Axes{}, "repeat", axes(draft.repeat))
            .setIf(appearance.opacity != 1, "opacity", number(appearance.opacity))
            .setIf(appearance.tint != white, "tint", color(appearance.tint))
            .setIf(appearance.blend != Blend::Alpha, "blend",
                   text(blendNames[static_cast<std::size_t>(appearance.blend)]))
            .setIf(!appearance.visible, "visible", "false");
        if (const auto* map = std::get_if<DraftTiles>(&draft.art)) parts.set("tiles", tiles(*map));
        if (const auto* sprites = std::get_if<std::vector<DraftSprite>>(&draft.art))
            parts.setList("sprites", each(*sprites, [&](const auto& it) { return sprite(it); }), 2);
        return parts.line();
    }

    const Job* m_job;
    LevelPaths m_paths;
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
