#include "kit/ink.hpp"

#include <stdexcept>

#include "kit/curve.hpp"

namespace art {
namespace {

using Texels = Grid<Texel>;

/// Tones from this one up count as lit, and get a lighter line beside them.
constexpr int litLevel = 4;

template <class Test>
int neighboursWhere(const Texels& texels, int x, int y, Test test) {
    int count = 0;
    for (const Point near : areaAround(centreOf(x, y), {1, 1}))
        if ((near.x != x || near.y != y) && test(texels.at(near.x, near.y))) ++count;
    return count;
}

void removeSpecks(Texels& texels) {
    for (const auto [x, y] : texels.area())
        if (texels.at(x, y).filled() &&
            neighboursWhere(texels, x, y, [](const Texel& t) { return t.filled(); }) == 0)
            texels.set(x, y, {});
}

/// A tone that no side shares joins the commonest tone beside it. Highlights are meant to stand alone.
void mergeOrphan(Texels& texels, int x, int y) {
    Texel texel = texels.at(x, y);
    if (!texel.filled() || texel.drawn || texel.level == Material::brightest) return;
    const auto sidesAt = [&](int level) {
        return std::ranges::count_if(sides, [&](Point side) {
            const Texel& other = texels.at(x + side.x, y + side.y);
            return other.material == texel.material && other.level == level;
        });
    };
    if (sidesAt(texel.level) > 0) return;
    texel.level = std::ranges::max({0, 1, 2, 3, 4, 5, 6}, {}, sidesAt);
    if (sidesAt(texel.level) >= 2) texels.set(x, y, texel);
}

Texel texelFor(const Stamp& stamp, char letter) {
    const Tissue& tissue = stamp.tissue;
    const int digit = letter - '0';
    Texel texel{
        .material = tissue.material, .part = tissue.part, .depth = stamp.topLeft.origin.z, .drawn = true};
    texel.level = digit == 0 ? 0 : std::max(1, digit + roundInt(tissue.tone));
    for (const Ink& ink : stamp.drawing->inks) {
        if (ink.letter != letter) continue;
        texel.material = ink.material;
        texel.level = ink.level;
    }
    return texel;
}

/// One band's share of a row, which is empty below the end of its drawing.
std::string_view rowIn(const Band& band, std::string_view row) {
    for (int i = 0; i < band.index; ++i) {
        const std::size_t gap = row.find(' ');
        if (gap == std::string_view::npos) return {};
        row.remove_prefix(gap + 1);
    }
    return row.substr(0, row.find(' '));
}

/// The letter at a point measured right and down from the drawing's corner.
char letterAt(const Drawing& drawing, const Band& band, double right, double down) {
    if (right < 0 || down < 0 || down >= countOf(drawing.rows)) return '.';
    const std::string_view row = rowIn(band, clampedAt(drawing.rows, floorInt(down)));
    const auto column = static_cast<std::size_t>(right);
    return column < row.size() ? row[column] : '.';
}

void place(Texels& texels, const Stamp& stamp, const Band& band) {
    const std::size_t width = rowIn(band, stamp.drawing->rows[0]).size();
    if (width == 0) throw std::runtime_error("a drawing lacks the size for its band");
    const Vec corner = snapped(stamp.topLeft.origin);
    const double reach = countOf(stamp.drawing->rows) + static_cast<double>(width);
    for (const auto [x, y] : areaAround({corner.x, -corner.y}, {reach, reach})) {
        const Vec offset{x + 0.5 - corner.x, -y - 0.5 - corner.y};
        const char letter =
            letterAt(*stamp.drawing, band, dot(offset, stamp.topLeft.x), -dot(offset, stamp.topLeft.y));
        const bool hidden = texels.at(x, y).filled() && texels.at(x, y).depth >= corner.z;
        if (letter != '.' && !hidden) texels.set(x, y, texelFor(stamp, letter));
    }
}

/// Lines land on the farther of two pixels, or on one side of a crease, so they stay one pixel wide.
int levelBeside(const Texel& texel, const Texel& other, Point side) {
    if (!other.filled()) return texel.level;
    const double step = other.depth - texel.depth;
    const bool samePart = other.part == texel.part;
    if (step > (samePart ? 4.5 : 2.0)) return texel.level >= litLevel ? 1 : 0;

    const bool sameMaterial = other.material == texel.material;
    const bool twoMuscles = other.muscle != texel.muscle && other.muscle != 0 && texel.muscle != 0;
    const bool crease =
        samePart ? twoMuscles && sameMaterial && (side.y < 0 || side.x > 0) : step > 0 && !sameMaterial;
    return crease ? std::max(texel.level - 1, 1) : texel.level;
}

Texels creased(const Texels& texels) {
    Texels result = texels;
    for (const auto [x, y] : texels.area()) {
        Texel texel = texels.at(x, y);
        if (!texel.filled() || texel.drawn) continue;
        for (const Point side : sides)
            texel.level =
                std::min(texel.level, levelBeside(texels.at(x, y), texels.at(x + side.x, y + side.y), side));
        texel.rim = texel.rim && (!texels.at(x - 1, y).filled() || !texels.at(x, y - 1).filled());
        result.set(x, y, texel);
    }
    return result;
}

/// Once inked, a diagonal neighbour is company enough, or slanting lines would break up.
void mergeInkedOrphans(Texels& texels) {
    for (const auto [x, y] : texels.area()) {
        if (!texels.at(x, y).filled()) continue;
        const int level = texels.at(x, y).level;
        if (neighboursWhere(texels, x, y, [&](const Texel& t) { return t.filled() && t.level == level; }) ==
            0)
            mergeOrphan(texels, x, y);
    }
}

void draw(Texels& texels, const Stroke& stroke) {
    const Vec span = stroke.to - stroke.from;
    const int steps = roundInt(std::max(std::abs(span.x), std::abs(span.y)));
    for (int i = 0; i <= steps; ++i) {
        const Vec p = stroke.from + span * (1.0 * i / std::max(steps, 1));
        const Point at{floorInt(p.x), -1 - floorInt(p.y)};
        Texel texel = texels.at(at.x, at.y);
        if (texel.part != stroke.part) continue;
        texel.level =
            stroke.material ? stroke.level : std::clamp(texel.level + stroke.level, 1, Material::brightest);
        if (stroke.material) texel.material = stroke.material;
        texel.rim = false;
        texels.set(at.x, at.y, texel);
    }
}

/// The outline is darkest on the shadow side, and one step lighter against lit pixels.
Colour colourAt(const Texels& texels, int x, int y) {
    if (const Texel& texel = texels.at(x, y); texel.filled())
        return texel.rim ? texel.material->rim : texel.material->ramp(texel.level);
    for (const Point side : sides)
        if (const Texel& other = texels.at(x + side.x, y + side.y); other.filled())
            return other.material->ramp(other.level >= litLevel && side.y >= 0 ? 1 : 0);
    return {};
}

/// The outermost pixels are kept for the outline.
void checkFit(const Texels& texels) {
    const Area cell = texels.area();
    for (const auto [x, y] : cell) {
        const bool edge = x == cell.left || x == cell.right - 1 || y == cell.top || y == cell.bottom - 1;
        if (edge && texels.at(x, y).filled())
            throw std::runtime_error("a figure overflows its cell at " + std::to_string(x) + "," +
                                     std::to_string(y));
    }
}

}  // namespace

Canvas inked(const Figure& figure, Area cell, Sampling sampling) {
    Figure sized;
    sized.add(figure, {}, sampling.band.scale);
    cell = sampling.band.shrunk(cell);
    Texels texels = march(sized, cell, sampling);
    removeSpecks(texels);
    for (int pass = 0; pass < 2; ++pass)
        for (const auto [x, y] : cell) mergeOrphan(texels, x, y);
    for (const Stamp& stamp : sized.stamps()) place(texels, stamp, sampling.band);
    if (sampling.grounded)
        for (const auto [x, y] : Area{cell.left, -1, cell.right, cell.bottom}) texels.set(x, y, {});
    texels = creased(texels);
    mergeInkedOrphans(texels);
    for (const Stroke& stroke : sized.strokes()) draw(texels, stroke);
    checkFit(texels);

    Canvas canvas(cell);
    for (const auto [x, y] : cell) canvas.set(x, y, colourAt(texels, x, y));
    return canvas;
}

}  // namespace art
