// A proportional pixel font. Characters that its sheet lacks come from Unifont, in the sheet's colours.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "scene/frame/quads.hpp"
#include "text/unifont.hpp"
#include "ui/atlas.hpp"

namespace duskhorn {

class Font {
public:
    /// Measures each glyph by its visible pixels. `atlas` takes the sheet, and later each glyph that comes
    /// from `unifont`.
    Font(Picture sheet, Atlas& atlas, Unifont& unifont);

    double width(std::string_view utf8);

    /// Appends one line. A character that cannot be drawn shows as a box.
    void addQuads(std::string_view utf8, Vec2 topLeft, std::vector<Quad>& quads);

    /// Breaks text where its script allows, or anywhere if it must, into lines no wider than `most`.
    std::vector<std::string> wrap(std::string_view utf8, double most);

private:
    struct Glyph {
        Atlas::Part art;
        Vec2 offset;  ///< From the pen's position, at the top of the line.
        double advance = 0;
    };

    void takeColors(const Picture& sheet);
    const Glyph& glyphFor(char32_t character);
    Glyph paint(const Unifont::Shape& shape);

    Atlas* m_atlas;
    Unifont* m_unifont;
    Size m_cell;
    std::vector<Glyph> m_stock;  ///< By cell.
    std::unordered_map<char32_t, Glyph> m_others;
    Color m_outline;
    std::vector<Color> m_rowColors;  ///< Of a capital's stem, from its top to the baseline.
};

}  // namespace duskhorn
