#include "import/pack/pack_picture.hpp"

#include <cmath>

namespace duskhorn::import {
namespace {

bool isSolid(Color pixel) { return pixel.a >= 128; }

/// How far to either side of an edge to look, so as to be clear of any smoothing.
int edgeMargin(const Picture& image) { return std::max(1, image.size.height / 180); }

std::vector<IntPoint> outlineOf(const Picture& image) {
    constexpr int maxColumns = 128;
    const int margin = edgeMargin(image);
    const int stride = (image.size.width + maxColumns - 1) / maxColumns;
    std::vector<IntPoint> points;
    for (int x = 0; x < image.size.width; x += stride) {
        for (int y = 2 * margin; y < image.size.height; ++y) {
            if (image.at(x, y).a != white.a || image.at(x, y - 2 * margin).a != 0) continue;
            points.push_back({x, y});
            break;
        }
    }
    return points;
}

}  // namespace

int colorDistance(Color a, Color b) {
    return std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b);
}

double ScreenLayout::coverageOf(Interval band) const {
    int all = 0;
    int covered = 0;
    for (int i = 0; i < columns * rows; ++i) {
        const int row = i / columns;
        if (!band.overlaps(Interval{0, 1} + (row + 0.5) * defaultView.y / rows)) continue;
        ++all;
        covered += covers[toIndex(i)] ? 1 : 0;
    }
    return all == 0 ? 0 : 1.0 * covered / all;
}

PackPicture::PackPicture(SourcePictureId id, std::string fileName, PackName words, Picture pixels)
    : pictureId(id),
      file(std::move(fileName)),
      name(std::move(words)),
      image(std::move(pixels)),
      outline(outlineOf(image)) {
    std::int64_t opaque = 0;
    std::int64_t steps = 0;
    std::array<std::int64_t, 4> sum{};
    Color last = image.pixels.front();
    for (const Color pixel : image.pixels) {
        opaque += pixel.a == white.a ? 1 : 0;
        steps += colorDistance(pixel, last);
        last = pixel;
        sum = {sum[0] + pixel.r, sum[1] + pixel.g, sum[2] + pixel.b, sum[3] + pixel.a};
    }
    const auto count = static_cast<double>(image.pixels.size());
    const auto channel = [&](std::size_t i) { return static_cast<std::uint8_t>(sum[i] * 255 / sum[3]); };
    isEmpty = sum[3] == 0;
    opaqueFraction = static_cast<double>(opaque) / count;
    roughness = static_cast<double>(steps) / count;
    if (!isEmpty) meanColor = {channel(0), channel(1), channel(2)};
}

double PackPicture::rowCoverage(int row) const {
    int solid = 0;
    for (int x = 0; x < image.size.width; ++x) solid += isSolid(image.at(x, row)) ? 1 : 0;
    return 1.0 * solid / image.size.width;
}

std::optional<double> PackPicture::surface() const {
    constexpr double nearlyAll = 0.9;
    int row = image.size.height;
    while (row > 0 && rowCoverage(row - 1) >= nearlyAll) --row;
    const bool reachesBottom = layout.top + image.size.height * layout.scale > defaultView.y - 1;
    return reachesBottom && row < image.size.height ? std::optional(layout.top + row * layout.scale)
                                                    : std::nullopt;
}

bool PackPicture::containsLayer(const PackPicture& layer) const {
    constexpr int tolerance = 12;
    constexpr std::ptrdiff_t minPoints = 8;
    const int margin = edgeMargin(layer.image);
    // Both stand on the bottom of the screen.
    const auto matchesAt = [&](double zoom) {
        const auto mine = [&](int x, int y) {
            const auto row = static_cast<int>(image.size.height - (layer.image.size.height - y - 0.5) * zoom);
            return image.at(static_cast<int>((x + 0.5) * zoom) % image.size.width,
                            std::clamp(row, 0, image.size.height - 1));
        };
        const auto count = std::ranges::count_if(layer.outline, [&](IntPoint at) {
            const Color edge = layer.image.at(at.x, at.y);
            return colorDistance(mine(at.x, at.y), edge) <= tolerance &&
                   colorDistance(mine(at.x, at.y - 2 * margin), edge) > tolerance;
        });
        return count >= minPoints && count * 3 >= std::ssize(layer.outline);
    };
    return matchesAt(1) || matchesAt(1.0 * image.size.height / layer.image.size.height);
}

void PackPicture::layOut(int packHeight) {
    const int height = image.size.height;
    // Rounded up, so that no row of the screen is left bare.
    layout.scale = std::ceil(defaultView.y / packHeight * 1e4) / 1e4;
    const double spare = std::round((packHeight - height) * layout.scale * 100) / 100;
    const double top = rowCoverage(0);
    const double bottom = rowCoverage(height - 1);
    // A cloud barely touches its bottom edge, and a bank of them fills it.
    const auto nearness = name.nearness();
    const bool floats = top < 0.25 && (nearness ? *nearness < 0.3 && bottom < 0.9 : bottom < 0.08);
    if (spare > 0 && floats)
        layout.top = std::round(spare / 4);
    else
        layout.top = spare > 0 && top > std::max(bottom, 0.25) ? 0 : spare;

    for (int i = 0; i < ScreenLayout::columns * ScreenLayout::rows; ++i) {
        const int row = i / ScreenLayout::columns;
        const double x =
            (i % ScreenLayout::columns + 0.5) * 2 * defaultView.x / ScreenLayout::columns / layout.scale;
        const double y = ((row + 0.5) * defaultView.y / ScreenLayout::rows - layout.top) / layout.scale;
        layout.covers[toIndex(i)] =
            y >= 0 && y < height &&
            isSolid(image.at(static_cast<int>(x) % image.size.width, static_cast<int>(y)));
    }
}

}  // namespace duskhorn::import
