// The two font sheets: ivory text, and gold headings at twice the size from the same glyphs.
#include "font/glyphs.hpp"
#include "font/subjects.hpp"
#include "text/font_sheet.hpp"

namespace art {
namespace {

using namespace font;
namespace sheet = duskhorn::font_sheet;

constexpr Colour outlineColour = rgb(0x1a1028);
constexpr Ramp ivoryRamp{0xe6c8a4, 0xf6e4c2, 0xfff8e4};
constexpr Ramp goldRamp{0x6a2830, 0x9c4230, 0xc86a30, 0xe69a3c, 0xf6c65a, 0xffe692, 0xfffbe0};

// Both cells are about the glyph's own origin, with a pixel to the left for the outline.
constexpr Area textCell{-1, -accentRoom - 1, 11, capitalHeight + tailRoom + 1};
constexpr Area headingCell{-1, 2 * textCell.top, 23, 2 * textCell.bottom};

Canvas paintText(const Glyph& glyph) {
    Canvas canvas(textCell);
    for (const Point p : glyph) canvas.set(p.x, p.y, ivoryRamp(3.1 - p.y * 0.4));
    return canvas;
}

/// Whether the quarter of pixel `at` toward `corner` is inked once the glyph is doubled. As in Scale2x, it
/// follows its two neighbours when they agree across a diagonal edge, which turns steps into slopes.
bool quarterInked(const Canvas& small, Point at, Point corner) {
    const auto inked = [&](int dx, int dy) {
        return small.painted(at.x + dx * corner.x, at.y + dy * corner.y);
    };
    const bool self = inked(0, 0);
    if (inked(1, 0) == self || inked(0, 1) == self) return self;
    if (self && !(inked(-1, 0) && inked(0, -1))) return true;         // The tips of crossbars stay.
    if (self) return inked(1, 1) || !(inked(-1, 1) || inked(1, -1));  // So do square corners and thin links,
    return !inked(1, 1) || !(inked(1, -1) && inked(-1, 1));           // and right-angled crotches.
}

Canvas doubled(const Canvas& small) {
    Canvas large(headingCell);
    for (const Point at : small.area())
        for (const auto [right, down] : Area{0, 0, 2, 2})
            if (quarterInked(small, at, {right * 2 - 1, down * 2 - 1}))
                large.set(at.x * 2 + right, at.y * 2 + down, outlineColour);
    return large;
}

/// Polished metal: pale gold above, copper below, a glow at the foot, and a bevel lit from the top left.
Canvas paintHeading(const Glyph& glyph) {
    const Canvas shape = doubled(paintText(glyph));
    Canvas canvas(headingCell);
    for (const auto [x, y] : headingCell) {
        if (!shape.painted(x, y)) continue;
        double tone = 5 - 2.8 * smoothstep(3, 12, y) + smoothstep(12, 15, y);
        if (!shape.painted(x, y - 1))
            tone += 1.6;
        else if (!shape.painted(x - 1, y))
            tone += 1;
        else if (!shape.painted(x + 1, y) || !shape.painted(x, y + 1))
            tone -= 1.2;
        canvas.set(x, y, goldRamp(tone));
    }
    return canvas;
}

Canvas paintSheet(Canvas (*paint)(const Glyph&), Canvas::Corners corners) {
    std::vector<Canvas> cells;
    for (std::size_t cell = 0; cell < sheet::cells; ++cell) {
        cells.push_back(paint(glyphFor(sheet::characterIn(cell))));
        cells.back().outline(outlineColour, corners);
    }
    return sheetOf(cells, sheet::columns);
}

}  // namespace

Pictures paintFont() {
    return {{"font/text", paintSheet(paintText, Canvas::Corners::Square)},
            {"font/heading", paintSheet(paintHeading, Canvas::Corners::Round)}};
}

}  // namespace art
