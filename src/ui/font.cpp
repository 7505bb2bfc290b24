#include "ui/font.hpp"

#include "text/characters.hpp"
#include "text/font_sheet.hpp"

namespace duskhorn {
namespace {

/// In a cell that is 16 high: the rows of a capital.
constexpr int unitHeight = 16;
constexpr IntRange capitalRows{4, 12};

Size cornerOf(std::size_t index, Size cell) {
    const auto number = static_cast<int>(index);
    return {number % font_sheet::columns * cell.width, number / font_sheet::columns * cell.height};
}

int inkedWidth(const Picture& sheet, Size corner, Size cell) {
    for (int width = cell.width; width > 0; --width)
        for (int y = 0; y < cell.height; ++y)
            if (sheet.at(corner.width + width - 1, corner.height + y).a > 0) return width;
    return 0;
}

}  // namespace

Font::Font(Picture sheet, Atlas& atlas, Unifont& unifont)
    : m_atlas(&atlas),
      m_unifont(&unifont),
      m_cell{sheet.size.width / font_sheet::columns, sheet.size.height / font_sheet::rows} {
    for (std::size_t index = 0; index < font_sheet::cells; ++index) {
        const Size corner = cornerOf(index, m_cell);
        const int ink = inkedWidth(sheet, corner, m_cell);
        const int advance = ink > 0 ? ink - 1 : m_cell.width / 3;  // Neighbours share their outline.
        m_stock.push_back({{{}, rectAt(toVec2(corner), toVec2({ink, m_cell.height}))}, {}, 1.0 * advance});
    }
    takeColors(sheet);
    const PictureId id = atlas.add(std::move(sheet));
    for (Glyph& glyph : m_stock) glyph.art.picture = id;
}

/// Samples the stem of the sheet's "I", and the outline above it.
void Font::takeColors(const Picture& sheet) {
    const int zoom = std::max(1, m_cell.height / unitHeight);
    const Rect letter = glyphFor(U'I').art.source;
    const auto colorAt = [&](int row) {
        return sheet.at(static_cast<int>(letter.middle().x),
                        static_cast<int>(letter.y.begin) + std::min(row, m_cell.height));
    };
    m_outline = colorAt(capitalRows.begin * zoom - 1);
    for (int row = capitalRows.begin * zoom; row < capitalRows.end * zoom; ++row)
        m_rowColors.push_back(colorAt(row));
}

const Font::Glyph& Font::glyphFor(char32_t character) {
    if (const auto cell = font_sheet::cellOf(character)) return m_stock[*cell];
    const auto [known, isNew] =
        m_others.try_emplace(character, m_stock[font_sheet::box - font_sheet::firstInOrder]);
    if (isNew)
        if (const auto shape = m_unifont->shapeOf(character)) known->second = paint(*shape);
    return known->second;
}

Font::Glyph Font::paint(const Unifont::Shape& shape) {
    const int zoom = std::max(1, m_cell.height / unitHeight);
    const int bold = zoom - 1;  // A heading's stems are a pixel wider.
    const auto unzoomed = [&](int number) { return static_cast<int>(std::floor(1.0 * number / zoom)); };
    const auto isInked = [&](int x, int y) {
        return shape.isInked(unzoomed(x), unzoomed(y)) || shape.isInked(unzoomed(x - bold), unzoomed(y));
    };
    const auto colorAt = [&](int x, int y) {
        // Unifont's capitals are 10 rows high, and the colours are spread over those.
        const auto rows = std::ssize(m_rowColors);
        const auto row =
            std::clamp<std::ptrdiff_t>(rows + unzoomed(y * static_cast<int>(rows)) / 10, 0, rows - 1);
        if (isInked(x, y)) return m_rowColors[static_cast<std::size_t>(row)];
        for (int beside = 0; beside < 9; ++beside)
            if (isInked(x + beside % 3 - 1, y + beside / 3 - 1)) return m_outline;
        return Color{0, 0, 0, 0};
    };

    const IntRect box{{shape.box.x.begin * zoom - 1, shape.box.x.end * zoom + bold + 1},
                      {shape.box.y.begin * zoom - 1, shape.box.y.end * zoom + 1}};
    Picture picture{{box.x.length(), box.y.length()}, {}};
    for (int y = box.y.begin; y < box.y.end; ++y)
        for (int x = box.x.begin; x < box.x.end; ++x) picture.pixels.push_back(colorAt(x, y));
    return {m_atlas->pack(picture), toVec2({box.x.begin + 1, box.y.begin + capitalRows.end * zoom}),
            1.0 * shape.advance * zoom};
}

double Font::width(std::string_view utf8) {
    double sum = 0;
    for (const char32_t character : inDisplayOrder(charactersOf(utf8))) sum += glyphFor(character).advance;
    return sum;
}

void Font::addQuads(std::string_view utf8, Vec2 topLeft, std::vector<Quad>& quads) {
    Vec2 pen = toOutputPixels(topLeft, 1);
    for (const char32_t character : inDisplayOrder(charactersOf(utf8))) {
        const auto& [art, offset, advance] = glyphFor(character);
        quads.push_back({art.picture, corners(rectAt(pen + offset, art.source.size())), art.source});
        pen.x += advance;
    }
}

std::vector<std::string> Font::wrap(std::string_view utf8, double most) {
    const std::u32string text = charactersOf(utf8);
    const std::vector<bool> breaks = lineBreaksIn(text);
    std::vector<std::string> lines;
    for (std::size_t begin = 0; begin < text.size();) {
        // Spaces may hang past the end of a line, and every line takes at least one character.
        std::size_t end = begin;
        std::size_t lastBreak = begin;
        for (double used = 0; end < text.size() && text[end] != '\n'; ++end) {
            if (breaks[end]) lastBreak = end;
            used += glyphFor(text[end]).advance;
            if (used <= most || text[end] == ' ' || end == begin) continue;
            end = lastBreak > begin ? lastBreak : end;
            break;
        }
        const auto line = std::u32string_view(text).substr(begin, end - begin);
        lines.push_back(toUtf8(line.substr(0, line.find_last_not_of(' ') + 1)));
        begin = end < text.size() && text[end] == '\n' ? end + 1 : end;
    }
    return lines;
}

}  // namespace duskhorn
