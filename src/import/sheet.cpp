#include "import/sheet.hpp"

#include <cmath>

namespace duskhorn::import {
namespace {

bool isSolid(Color pixel) { return pixel.a >= 128; }

/// How far to either side of an edge to look, so as to be clear of any smoothing.
int edgeReach(const Picture& picture) { return std::max(1, picture.size.height / 180); }

std::vector<Spot> outlineOf(const Picture& picture) {
    constexpr int mostColumns = 128;
    const int reach = edgeReach(picture);
    const int stride = (picture.size.width + mostColumns - 1) / mostColumns;
    std::vector<Spot> points;
    for (int x = 0; x < picture.size.width; x += stride) {
        for (int y = 2 * reach; y < picture.size.height; ++y) {
            if (picture.at(x, y).a != white.a || picture.at(x, y - 2 * reach).a != 0) continue;
            points.push_back({x, y});
            break;
        }
    }
    return points;
}

}  // namespace

int difference(Color a, Color b) { return std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b); }

double Lie::coverageOf(Interval band) const {
    int all = 0;
    int covered = 0;
    for (int i = 0; i < columns * rows; ++i) {
        const int row = i / columns;
        if (!band.overlaps(Interval{0, 1} + (row + 0.5) * usualView.y / rows)) continue;
        ++all;
        covered += covers[toIndex(i)] ? 1 : 0;
    }
    return all == 0 ? 0 : 1.0 * covered / all;
}

Sheet::Sheet(Exhibit id, std::string fileName, PackName words, Picture pixels)
    : exhibit(id),
      file(std::move(fileName)),
      name(std::move(words)),
      picture(std::move(pixels)),
      outline(outlineOf(picture)) {
    std::int64_t opaque = 0;
    std::int64_t steps = 0;
    std::array<std::int64_t, 4> sum{};
    Color last = picture.pixels.front();
    for (const Color pixel : picture.pixels) {
        opaque += pixel.a == white.a ? 1 : 0;
        steps += difference(pixel, last);
        last = pixel;
        sum = {sum[0] + pixel.r, sum[1] + pixel.g, sum[2] + pixel.b, sum[3] + pixel.a};
    }
    const auto count = static_cast<double>(picture.pixels.size());
    const auto channel = [&](std::size_t i) { return static_cast<std::uint8_t>(sum[i] * 255 / sum[3]); };
    isEmpty = sum[3] == 0;
    opaqueShare = static_cast<double>(opaque) / count;
    roughness = static_cast<double>(steps) / count;
    if (!isEmpty) mean = {channel(0), channel(1), channel(2)};
}

double Sheet::rowShare(int row) const {
    int solid = 0;
    for (int x = 0; x < picture.size.width; ++x) solid += isSolid(picture.at(x, row)) ? 1 : 0;
    return 1.0 * solid / picture.size.width;
}

std::optional<double> Sheet::surface() const {
    constexpr double nearlyAll = 0.9;
    int row = picture.size.height;
    while (row > 0 && rowShare(row - 1) >= nearlyAll) --row;
    const bool reachesBottom = lie.top + picture.size.height * lie.scale > usualView.y - 1;
    return reachesBottom && row < picture.size.height ? std::optional(lie.top + row * lie.scale)
                                                      : std::nullopt;
}

bool Sheet::shows(const Sheet& layer) const {
    constexpr int alike = 12;
    constexpr std::ptrdiff_t leastPoints = 8;
    const int reach = edgeReach(layer.picture);
    // Both stand on the bottom of the screen.
    const auto matchesAt = [&](double zoom) {
        const auto mine = [&](int x, int y) {
            const auto row =
                static_cast<int>(picture.size.height - (layer.picture.size.height - y - 0.5) * zoom);
            return picture.at(static_cast<int>((x + 0.5) * zoom) % picture.size.width,
                              std::clamp(row, 0, picture.size.height - 1));
        };
        const auto count = std::ranges::count_if(layer.outline, [&](Spot at) {
            const Color edge = layer.picture.at(at.x, at.y);
            return difference(mine(at.x, at.y), edge) <= alike &&
                   difference(mine(at.x, at.y - 2 * reach), edge) > alike;
        });
        return count >= leastPoints && count * 3 >= std::ssize(layer.outline);
    };
    return matchesAt(1) || matchesAt(1.0 * picture.size.height / layer.picture.size.height);
}

void Sheet::lay(int packHeight) {
    const int height = picture.size.height;
    // Rounded up, so that no row of the screen is left bare.
    lie.scale = std::ceil(usualView.y / packHeight * 1e4) / 1e4;
    const double spare = std::round((packHeight - height) * lie.scale * 100) / 100;
    const double top = rowShare(0);
    const double bottom = rowShare(height - 1);
    // A cloud barely touches its bottom edge, and a bank of them fills it.
    const auto nearness = name.nearness();
    const bool floats = top < 0.25 && (nearness ? *nearness < 0.3 && bottom < 0.9 : bottom < 0.08);
    if (spare > 0 && floats)
        lie.top = std::round(spare / 4);
    else
        lie.top = spare > 0 && top > std::max(bottom, 0.25) ? 0 : spare;

    for (int i = 0; i < Lie::columns * Lie::rows; ++i) {
        const int row = i / Lie::columns;
        const double x = (i % Lie::columns + 0.5) * 2 * usualView.x / Lie::columns / lie.scale;
        const double y = ((row + 0.5) * usualView.y / Lie::rows - lie.top) / lie.scale;
        lie.covers[toIndex(i)] =
            y >= 0 && y < height &&
            isSolid(picture.at(static_cast<int>(x) % picture.size.width, static_cast<int>(y)));
    }
}

}  // namespace duskhorn::import
