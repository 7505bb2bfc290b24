// A proportional pixel font: a sheet of 16 x 14 cells for the characters from space to U+00FF.
#pragma once

#include <string_view>
#include <vector>

#include "scene/quads.hpp"

namespace duskhorn {

class Font {
public:
    /// Measures each glyph from its ink. Quads will name the sheet by `id`.
    Font(const Picture& sheet, PictureId id);

    double width(std::string_view utf8) const;

    /// Appends one line, `zoom` times its own size. A character that the sheet lacks shows as a box.
    void addQuads(std::string_view utf8, Vec2 topLeft, int zoom, std::vector<Quad>& quads) const;

private:
    static constexpr int columns = 16;
    static constexpr int rows = 14;

    struct Glyph {
        Rect source;
        double advance = 0;
    };

    std::vector<Glyph> glyphs(std::string_view utf8) const;

    PictureId m_id;
    Size m_cell;
    std::vector<Glyph> m_glyphs;
};

}  // namespace duskhorn
