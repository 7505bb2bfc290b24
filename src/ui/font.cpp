#include "ui/font.hpp"

#include <SFML/System/String.hpp>

namespace duskhorn {
namespace {

constexpr char32_t firstCharacter = U' ';
constexpr char32_t boxCharacter = 0x7f;

int inkedWidth(const Picture& sheet, Size corner, Size cell) {
    for (int width = cell.width; width > 0; --width)
        for (int y = 0; y < cell.height; ++y)
            if (sheet.at(corner.width + width - 1, corner.height + y).a > 0) return width;
    return 0;
}

}  // namespace

Font::Font(const Picture& sheet, PictureId id)
    : m_id(id), m_cell{sheet.size.width / columns, sheet.size.height / rows} {
    for (int index = 0; index < columns * rows; ++index) {
        const Size corner{index % columns * m_cell.width, index / columns * m_cell.height};
        const int ink = inkedWidth(sheet, corner, m_cell);
        const int advance = ink > 0 ? ink - 1 : m_cell.width / 3;  // Neighbours share their outline.
        m_glyphs.push_back(
            {rectAt(toVec2(corner), toVec2({ink, m_cell.height})), static_cast<double>(advance)});
    }
}

std::vector<Font::Glyph> Font::glyphs(std::string_view utf8) const {
    std::vector<Glyph> result;
    for (const char32_t character : sf::String::fromUtf8(utf8.begin(), utf8.end())) {
        const bool known = character >= firstCharacter && character - firstCharacter < m_glyphs.size();
        result.push_back(m_glyphs[(known ? character : boxCharacter) - firstCharacter]);
    }
    return result;
}

double Font::width(std::string_view utf8) const {
    double sum = 0;
    for (const Glyph& glyph : glyphs(utf8)) sum += glyph.advance;
    return sum;
}

void Font::addQuads(std::string_view utf8, Vec2 topLeft, int zoom, std::vector<Quad>& quads) const {
    Vec2 pen = toOutputPixels(topLeft, 1);
    for (const Glyph& glyph : glyphs(utf8)) {
        quads.push_back({m_id, corners(rectAt(pen, glyph.source.size() * zoom)), glyph.source});
        pen.x += glyph.advance * zoom;
    }
}

}  // namespace duskhorn
