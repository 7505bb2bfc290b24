#include "support/plain_painter.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include <SFML/Graphics/Image.hpp>

#include "level/document.hpp"
#include "level/read_level.hpp"
#include "support/pictures.hpp"

namespace duskhorn {
namespace {

/// Red, green, blue and straight alpha, from 0 to 1.
using Paint = std::array<double, 4>;

/// Picks the later pixel when a point falls exactly between two.
constexpr double hair = 1e-7;

Paint toPaint(auto color) { return {color.r / 255.0, color.g / 255.0, color.b / 255.0, color.a / 255.0}; }

void blend(Paint& under, const Paint& over, const Look& look) {
    const Paint tint = toPaint(look.tint);
    const double alpha = over[3] * tint[3] * look.opacity;
    for (std::size_t c = 0; c < 3; ++c) {
        const double value = over[c] * tint[c];
        if (look.blend == Blend::Alpha) under[c] = std::lerp(under[c], value, alpha);
        if (look.blend == Blend::Add) under[c] = std::min(1.0, under[c] + value * alpha);
        if (look.blend == Blend::Multiply) under[c] *= std::lerp(1.0, value, alpha);
    }
}

/// One thing to paint, in view pixels from its layer's top-left.
struct Art {
    Rect box;
    std::function<std::optional<Paint>(Vec2)> at;
};

Art pictureArt(const LoosePicture& loose, Vec2 layerScale, int scale) {
    sf::Image image;
    if (!image.loadFromFile(loose.image.path()))
        throw std::runtime_error("cannot read " + loose.image.written);
    const Rect source = loose.source.value_or(rectAt({}, {image.getSize().x * 1.0, image.getSize().y * 1.0}));
    const Vec2 zoom = loose.scale * layerScale;
    const Vec2 size = source.size() * zoom;
    const double cos = std::cos(loose.rotation * std::numbers::pi / 180);
    const double sin = std::sin(loose.rotation * std::numbers::pi / 180);
    const Vec2 turned{std::abs(size.x * cos) + std::abs(size.y * sin),
                      std::abs(size.x * sin) + std::abs(size.y * cos)};
    Vec2 corner = loose.position * layerScale + (size - turned) / 2;
    if (loose.rotation != 0)
        corner = Vec2{std::floor(corner.x * scale + 0.5 + hair), std::floor(corner.y * scale + 0.5 + hair)} /
                 scale;

    const auto at = [=, flip = loose.flip](Vec2 point) -> std::optional<Paint> {
        const Vec2 d = point - corner - turned / 2;
        double u = std::floor((d.x * cos + d.y * sin + size.x / 2) / zoom.x + hair);
        double v = std::floor((d.y * cos - d.x * sin + size.y / 2) / zoom.y + hair);
        if (u < 0 || v < 0 || u >= source.x.length() || v >= source.y.length()) return std::nullopt;
        if (flip.x) u = source.x.length() - 1 - u;
        if (flip.y) v = source.y.length() - 1 - v;
        return toPaint(image.getPixel(static_cast<unsigned>(source.x.begin + u),
                                      static_cast<unsigned>(source.y.begin + v)));
    };
    return {rectAt(corner, turned), at};
}

Paint gradientRow(const Gradient& gradient, double row) {
    const auto& stops = gradient.stops;
    if (row < stops.front().row) return toPaint(stops.front().color);
    const double intoBar = std::fmod(row - stops.front().row, gradient.bars);
    row += (gradient.interlace && intoBar == gradient.bars - 2 ? gradient.bars : 0) - intoBar;
    for (std::size_t i = 1; i < stops.size(); ++i) {
        if (row >= stops[i].row) continue;
        const double share = (row - stops[i - 1].row) / (stops[i].row - stops[i - 1].row);
        Paint paint = toPaint(stops[i - 1].color);
        for (std::size_t c = 0; c < 4; ++c) paint[c] = std::lerp(paint[c], toPaint(stops[i].color)[c], share);
        return paint;
    }
    return toPaint(stops.back().color);
}

Art gradientArt(const Gradient& gradient, const Layer& layer) {
    const Interval rows = Interval{gradient.stops.front().row, gradient.stops.back().row} * layer.scale.y;
    return {{{}, rows}, [&, rows](Vec2 point) -> std::optional<Paint> {
                if (layer.repeat.y && (point.y + hair < rows.begin || point.y + hair >= rows.end))
                    return std::nullopt;
                return gradientRow(gradient, std::floor(point.y / layer.scale.y + hair));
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

    /// `corner` is the layer's top-left, in output pixels.
    void draw(const Art& art, Vec2 corner, Axes repeat, Vec2 period, const Look& look) {
        auto pixel = pixels.begin();
        for (int y = 0; y < size.height; ++y) {
            const auto rows = inEachCopy((y + 0.5 - corner.y) / scale, art.box.y, repeat.y, period.y);
            for (int x = 0; x < size.width; ++x, ++pixel)
                for (const double v : rows)
                    for (const double u :
                         inEachCopy((x + 0.5 - corner.x) / scale, art.box.x, repeat.x, period.x))
                        if (const auto paint = art.at({u, v})) blend(*pixel, *paint, look);
        }
    }
};

void paintLayer(Canvas& canvas, const Layer& layer, Vec2 corner) {
    std::vector<Art> arts;
    Axes repeat = layer.repeat;
    Rect extent;
    if (const auto* gradient = std::get_if<Gradient>(&layer.art)) {
        extent = arts.emplace_back(gradientArt(*gradient, layer)).box;
        repeat.x = false;
    } else {
        for (const LoosePicture& loose : std::get<std::vector<LoosePicture>>(layer.art)) {
            const Rect box = arts.emplace_back(pictureArt(loose, layer.scale, canvas.scale)).box;
            extent = {hull(extent.x, box.x), hull(extent.y, box.y)};
        }
    }
    const Vec2 period{layer.period.x > 0 ? layer.period.x : extent.x.length(),
                      layer.period.y > 0 ? layer.period.y : extent.y.length()};
    for (const Art& art : arts) canvas.draw(art, corner, repeat, period, layer.look);
}

}  // namespace

Picture paintPlainly(const std::filesystem::path& level, Vec2 camera, double seconds, int scale) {
    Diagnostics diagnostics;
    Level read = readLevel(loadDocument(level, diagnostics).value(), diagnostics).value();
    const Size size = read.view * scale;
    Canvas canvas{size,
                  std::vector(static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height),
                              toPaint(read.clear)),
                  scale};

    read.background.insert(read.background.end(), read.foreground.begin(), read.foreground.end());
    for (const Layer& layer : read.background) {
        const auto [p, position, drift] = layer.motion;
        const Vec2 topLeft = position + drift * seconds - (Vec2{1, 1} - p) * read.parallaxOrigin;
        const Vec2 screen = (topLeft - p * camera + toVec2(read.view) / 2) * scale;
        if (layer.look.visible)
            paintLayer(canvas, layer, {std::floor(screen.x + 0.5 + hair), std::floor(screen.y + 0.5 + hair)});
    }

    return paint(size, [next = canvas.pixels.begin()](int, int) mutable {
        const Paint& pixel = *next++;
        const auto byte = [&](std::size_t c) {
            return static_cast<std::uint8_t>(std::lround(pixel[c] * 255));
        };
        return Color{byte(0), byte(1), byte(2)};
    });
}

}  // namespace duskhorn
