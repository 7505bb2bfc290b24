#include "support/plain_painter.hpp"

#include <array>
#include <cmath>
#include <map>
#include <numbers>

#include <SFML/Graphics/Image.hpp>

#include "json/document.hpp"
#include "level/read.hpp"
#include "support/pictures.hpp"

namespace duskhorn {
namespace {

/// Red, green, blue and straight alpha, from 0 to 1.
using Paint = std::array<double, 4>;

/// Picks the later pixel when a point falls exactly between two.
constexpr double tieBreak = 1e-7;

Paint toPaint(auto color) { return {color.r / 255.0, color.g / 255.0, color.b / 255.0, color.a / 255.0}; }

void blend(Paint& under, const Paint& over, const Appearance& appearance) {
    const Paint tint = toPaint(appearance.tint);
    const double alpha = over[3] * tint[3] * appearance.opacity;
    for (std::size_t c = 0; c < 3; ++c) {
        const double value = over[c] * tint[c];
        if (appearance.blend == Blend::Alpha) under[c] = std::lerp(under[c], value, alpha);
        if (appearance.blend == Blend::Add) under[c] = std::min(1.0, under[c] + value * alpha);
        if (appearance.blend == Blend::Multiply) under[c] *= std::lerp(1.0, value, alpha);
    }
}

using Brush = std::function<void(const std::optional<Paint>&)>;

/// One thing to paint, in view pixels from its layer's top-left.
struct Painted {
    Rect box;
    std::function<void(Vec2, const Brush&)> at;
};

sf::Image loadImage(const FileRef& file) {
    sf::Image image;
    if (!image.loadFromFile(file.path())) throw std::runtime_error("cannot read " + file.written);
    return image;
}

Painted pictureArt(const SpriteSpec& spec, Vec2 layerScale, int scale) {
    const sf::Image image = loadImage(spec.image);
    const Rect source = spec.source.value_or(rectAt({}, {image.getSize().x * 1.0, image.getSize().y * 1.0}));
    const Vec2 zoom = spec.scale * layerScale;
    const Vec2 size = source.size() * zoom;
    const double cos = std::cos(spec.rotation * std::numbers::pi / 180);
    const double sin = std::sin(spec.rotation * std::numbers::pi / 180);
    const Vec2 turned{std::abs(size.x * cos) + std::abs(size.y * sin),
                      std::abs(size.x * sin) + std::abs(size.y * cos)};
    Vec2 corner = spec.position * layerScale + (size - turned) / 2;
    if (spec.rotation != 0)
        corner = Vec2{std::floor(corner.x * scale + 0.5 + tieBreak),
                      std::floor(corner.y * scale + 0.5 + tieBreak)} /
                 scale;

    const auto at = [=, flip = spec.flip](Vec2 point) -> std::optional<Paint> {
        const Vec2 d = point - corner - turned / 2;
        double u = std::floor((d.x * cos + d.y * sin + size.x / 2) / zoom.x + tieBreak);
        double v = std::floor((d.y * cos - d.x * sin + size.y / 2) / zoom.y + tieBreak);
        if (u < 0 || v < 0 || u >= source.x.length() || v >= source.y.length()) return std::nullopt;
        if (flip.x) u = source.x.length() - 1 - u;
        if (flip.y) v = source.y.length() - 1 - v;
        return toPaint(image.getPixel(static_cast<unsigned>(source.x.begin + u),
                                      static_cast<unsigned>(source.y.begin + v)));
    };
    return {rectAt(corner, turned), [at](Vec2 point, const Brush& brush) { brush(at(point)); }};
}

struct Tile {
    std::shared_ptr<sf::Image> image;
    Vec2 corner;
    Size size;
};

std::map<int, Tile> cutTiles(const Tiles& tiles) {
    std::map<int, Tile> byNumber;
    int number = 1;
    for (const Tileset& set : tiles.tilesets) {
        const auto image = std::make_shared<sf::Image>(loadImage(set.image));
        const Size size = set.size.value_or(tiles.cell);
        number = set.first.value_or(number);
        for (int y = set.margin; y + size.height <= static_cast<int>(image->getSize().y);
             y += size.height + set.spacing)
            for (int x = set.margin; x + size.width <= static_cast<int>(image->getSize().x);
                 x += size.width + set.spacing)
                byNumber[number++] = {image, toVec2({x, y}), size};
    }
    return byNumber;
}

/// Looks through every cell whose tile could reach the point, in reading order.
Painted tilesArt(const Tiles& tiles, Vec2 scale, double seconds) {
    const std::map<int, Tile> byNumber = cutTiles(tiles);
    int longest = 0;
    for (const auto& [number, tile] : byNumber)
        longest = std::max({longest, tile.size.width, tile.size.height});

    const auto cellAt = [=](std::uint32_t cell, int u, int up) -> std::optional<Paint> {
        if (cell == 0) return std::nullopt;
        const TileKind& kind = tiles.kinds[cell - 1];
        const int frame =
            kind.frames[static_cast<std::size_t>(seconds * kind.fps + tieBreak) % kind.frames.size()];
        if (frame == 0) return std::nullopt;
        const Tile& tile = byNumber.at(frame);
        const Size size = kind.transposed ? Size{tile.size.height, tile.size.width} : tile.size;
        if (u >= size.width || up >= size.height) return std::nullopt;
        Vec2 at = toVec2({kind.flip.x ? size.width - 1 - u : u, kind.flip.y ? up : size.height - 1 - up});
        at = tile.corner + (kind.transposed ? Vec2{at.y, at.x} : at);
        return toPaint(tile.image->getPixel(static_cast<unsigned>(at.x), static_cast<unsigned>(at.y)));
    };
    const auto at = [=, grid = tiles.grid, cell = tiles.cell](Vec2 point, const Brush& brush) {
        const auto x = static_cast<int>(std::floor(point.x / scale.x + tieBreak));
        const auto y = static_cast<int>(std::floor(point.y / scale.y + tieBreak));
        for (int row = std::max(0, y / cell.height);
             row < grid->size.height && row * cell.height <= y + longest; ++row)
            for (int column = std::max(0, (x - longest) / cell.width);
                 column < grid->size.width && column * cell.width <= x; ++column)
                brush(cellAt(grid->cells[toIndex(row * grid->size.width + column)], x - column * cell.width,
                             (row + 1) * cell.height - 1 - y));
    };
    const Vec2 size = toVec2(tiles.grid->size) * toVec2(tiles.cell);
    return {{Interval{0, size.x + longest} * scale.x, Interval{-1.0 * longest, size.y} * scale.y}, at};
}

Paint gradientRow(const Gradient& gradient, double row) {
    const auto& stops = gradient.stops;
    if (row < stops.front().at) return toPaint(stops.front().value);
    const double intoBar = std::fmod(row - stops.front().at, gradient.bars);
    row += (gradient.interlace && intoBar == gradient.bars - 2 ? gradient.bars : 0) - intoBar;
    for (std::size_t i = 1; i < stops.size(); ++i) {
        if (row >= stops[i].at) continue;
        const double share = (row - stops[i - 1].at) / (stops[i].at - stops[i - 1].at);
        Paint paint = toPaint(stops[i - 1].value);
        for (std::size_t c = 0; c < 4; ++c) paint[c] = std::lerp(paint[c], toPaint(stops[i].value)[c], share);
        return paint;
    }
    return toPaint(stops.back().value);
}

Painted gradientArt(const Gradient& gradient, const Layer& layer) {
    const Interval rows = Interval{gradient.stops.front().at, gradient.stops.back().at} * layer.scale.y;
    return {{{}, rows}, [&, rows](Vec2 point, const Brush& brush) {
                if (!layer.repeat.y || (point.y + tieBreak >= rows.begin && point.y + tieBreak < rows.end))
                    brush(gradientRow(gradient, std::floor(point.y / layer.scale.y + tieBreak)));
            }};
}

/// Where `point` falls in each copy that might hold it, first copy first.
std::vector<double> inEachCopy(double point, Interval art, bool repeats, double period) {
    if (!repeats) return {point};
    std::vector<double> points;
    for (auto copy = std::llround(std::floor((point - art.end) / period));
         point - static_cast<double>(copy) * period >= art.begin - 1; ++copy)
        points.push_back(point - static_cast<double>(copy) * period);
    return points;
}

struct Canvas {
    Size size;
    std::vector<Paint> pixels;
    int scale = 1;

    /// `lefts` and `top` are the layer's top-left on each row, in output pixels.
    void draw(const Painted& art, const std::vector<double>& lefts, double top, Axes repeat, Vec2 period,
              const Appearance& appearance) {
        auto pixel = pixels.begin();
        const Brush brush = [&](const std::optional<Paint>& paint) {
            if (paint) blend(*pixel, *paint, appearance);
        };
        for (int y = 0; y < size.height; ++y) {
            const auto rows = inEachCopy((y + 0.5 - top) / scale, art.box.y, repeat.y, period.y);
            for (int x = 0; x < size.width; ++x, ++pixel)
                for (const double v : rows)
                    for (const double u :
                         inEachCopy((x + 0.5 - lefts[toIndex(y)]) / scale, art.box.x, repeat.x, period.x))
                        art.at({u, v}, brush);
        }
    }
};

/// The rule for the art's top-left, in output pixels.
Vec2 cornerOf(const Motion& motion, const Viewpoint& at) {
    const auto [p, position, drift] = motion;
    const Vec2 topLeft = position + drift * at.seconds - (Vec2{1, 1} - p) * at.origin;
    const Vec2 screen = (topLeft - p * at.camera + at.view / 2) * at.scale;
    return {std::floor(screen.x + 0.5 + tieBreak), std::floor(screen.y + 0.5 + tieBreak)};
}

/// `depth` is how far below the art's top a row of the screen lies, in view pixels.
double leftOfRow(const Layer& layer, double depth, double height, double period, const Viewpoint& at) {
    const double intoCopy = layer.repeat.y ? depth - period * std::floor(depth / period) : depth;
    const double rows = std::ceil(height / layer.scale.y - tieBreak);
    const double share = std::min(1.0, std::floor(intoCopy / layer.scale.y) / std::max(1.0, rows - 1));
    const auto [amplitude, wavelength, speed] = layer.lineScroll.ripple;
    const double waves = std::floor(depth / layer.scale.y) * layer.scale.y / wavelength - speed * at.seconds;

    Motion motion = layer.motion;
    motion.parallax.x +=
        (layer.lineScroll.bottom.value_or(motion.parallax.x) - motion.parallax.x) * std::max(0.0, share);
    motion.position.x += amplitude * std::sin(2 * std::numbers::pi * waves);
    return cornerOf(motion, at).x;
}

void paintLayer(Canvas& canvas, const Layer& layer, const Viewpoint& at) {
    std::vector<Painted> arts;
    Axes repeat = layer.repeat;
    Rect extent;
    if (const auto* gradient = std::get_if<Gradient>(&layer.content)) {
        extent = arts.emplace_back(gradientArt(*gradient, layer)).box;
        repeat.x = false;
    } else if (const auto* tiles = std::get_if<Tiles>(&layer.content)) {
        arts.push_back(tilesArt(*tiles, layer.scale, at.seconds));
        extent = rectAt({}, toVec2(tiles->grid->size) * toVec2(tiles->cell) * layer.scale);
    } else {
        for (const SpriteSpec& spec : std::get<std::vector<SpriteSpec>>(layer.content))
            extent = hull(extent, arts.emplace_back(pictureArt(spec, layer.scale, canvas.scale)).box);
    }
    const Vec2 period{layer.period.x > 0 ? layer.period.x : extent.x.length(),
                      layer.period.y > 0 ? layer.period.y : extent.y.length()};

    const double top = cornerOf(layer.motion, at).y;
    std::vector<double> lefts(toIndex(canvas.size.height));
    for (int y = 0; y < canvas.size.height; ++y)
        lefts[toIndex(y)] = leftOfRow(layer, (y + 0.5 - top) / at.scale - extent.y.begin + tieBreak,
                                      extent.y.length(), period.y, at);
    for (const Painted& art : arts) canvas.draw(art, lefts, top, repeat, period, layer.appearance);
}

}  // namespace

Picture paintPlainly(const std::filesystem::path& level, Vec2 camera, double seconds, int scale) {
    Diagnostics diagnostics;
    Level read = readLevel(loadDocument(level, diagnostics).value(), diagnostics).value();
    const Size size = read.view * scale;
    Canvas canvas{size,
                  std::vector(static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height),
                              toPaint(read.clear.value_or(black))),
                  scale};

    read.background.insert(read.background.end(), read.foreground.begin(), read.foreground.end());
    for (Layer& layer : read.background)
        if (!layer.ramps.tint.empty()) layer.appearance.tint = valueAt(layer.ramps.tint, camera.x);
    for (const Layer& layer : read.background)
        if (layer.appearance.visible)
            paintLayer(canvas, layer, {camera, toVec2(read.view), read.parallaxOrigin, seconds, scale});

    return paint(size, [next = canvas.pixels.begin()](int, int) mutable {
        const Paint& pixel = *next++;
        const auto byte = [&](std::size_t c) {
            return static_cast<std::uint8_t>(std::lround(pixel[c] * 255));
        };
        return Color{byte(0), byte(1), byte(2)};
    });
}

}  // namespace duskhorn
