#include "scene/gradient.hpp"

#include <cmath>

#include "base/message.hpp"

namespace duskhorn {
namespace {

/// Farther than any camera, coefficient and drift together can reach, in view pixels.
constexpr double endless = 1e18;

/// A taller gradient goes on in the picture's next column, since textures have a greatest height.
constexpr int columnHeight = 4'096;

int firstRow(const Gradient& gradient) { return static_cast<int>(std::floor(gradient.stops.front().at)); }

Picture paint(const Gradient& gradient, int top, Size size) {
    Picture picture{size, {}};
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x)
            picture.pixels.push_back(premultiplied(gradientColor(gradient, top + x * size.height + y)));
    return picture;
}

}  // namespace

Color gradientColor(const Gradient& gradient, int row) {
    if (row < firstRow(gradient)) return gradient.stops.front().value;
    const int intoBar = (row - firstRow(gradient)) % gradient.bars;
    const bool showsNextBar = gradient.interlace && intoBar == gradient.bars - 2;
    return valueAt(gradient.stops, row - intoBar + (showsNextBar ? gradient.bars : 0));
}

std::vector<Sprite> gradientSprites(const Gradient& gradient, const Layer& layer, PictureSet& pictureSet) {
    const bool runsOn = !layer.repeat.y;
    const int lastStop = static_cast<int>(std::ceil(gradient.stops.back().at));
    // To run on, it needs a row of each end colour; the last shows once the bar above it is over.
    const int top = firstRow(gradient) - (runsOn ? 1 : 0);
    const int rows = std::max(1, lastStop + (runsOn ? gradient.bars : 0) - top);

    const Size size{(rows + columnHeight - 1) / columnHeight, std::min(rows, columnHeight)};
    const PictureId picture = pictureSet.add(size, "the gradient " + quote(layer.name), layer.location,
                                             [=] { return paint(gradient, top, size); });

    std::vector<Sprite> sprites;
    const auto show = [&](int first, int count, Interval where) {
        const Vec2 texel = toVec2({first / columnHeight, first % columnHeight});
        sprites.push_back({picture, rectAt(texel, toVec2({1, count})), {{-endless, endless}, where}});
    };
    const auto edge = [&](int index) { return (top + index) * layer.scale.y; };
    if (runsOn) show(0, 1, {-endless, edge(0)});
    for (int first = 0; first < rows; first += columnHeight) {
        const int count = std::min(columnHeight, rows - first);
        show(first, count, {edge(first), edge(first + count)});
    }
    if (runsOn) show(rows - 1, 1, {edge(rows), endless});
    return sprites;
}

}  // namespace duskhorn
