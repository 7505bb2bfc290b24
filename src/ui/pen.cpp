#include "ui/pen.hpp"

#include <fmt/format.h>

#include "level/message.hpp"

namespace duskhorn {
namespace {

constexpr PictureId textSheet{0};
constexpr PictureId headingSheet{1};
constexpr PictureId logoPicture{2};

Picture load(const std::filesystem::path& path) {
    try {
        readPictureSize(path);
        return decodePicture(path);
    } catch (const PictureError& error) {
        throw std::runtime_error(
            fmt::format("cannot use the picture {}: {}", quote(path.string()), error.what()));
    }
}

}  // namespace

Pen::Pen(const std::filesystem::path& assets)
    : Pen(std::vector{load(assets / "font/text.png"), load(assets / "font/heading.png"),
                      load(assets / "title/logo.png")}) {}

Pen::Pen(std::vector<Picture> pictures)
    : m_text(pictures[0], textSheet),
      m_heading(pictures[1], headingSheet),
      m_logoSize(toVec2(pictures[2].size)) {
    Artworks artworks;
    for (Picture& picture : pictures) artworks.push_back(std::make_shared<Artwork>(std::move(picture)));
    m_painter.use(std::move(artworks));
}

void Pen::begin(Size surface, Size page) {
    m_zoom = std::max(1, std::min(surface.width / page.width, surface.height / page.height));
    m_size = toVec2(surface) / m_zoom;
    m_quads.clear();
}

void Pen::finish(sf::RenderTarget& target) {
    m_painter.drawQuads(target, m_quads, {}, sf::Transform().scale(toFloats(Vec2{1, 1} * m_zoom)));
    m_quads.clear();
}

void Pen::text(std::string_view utf8, Vec2 top, Color color, Align align) {
    write(m_text, utf8, top, color, align);
}

void Pen::heading(std::string_view utf8, Vec2 topMiddle, Color color) {
    write(m_heading, utf8, topMiddle, color, Align::Middle);
}

void Pen::write(const Font& font, std::string_view utf8, Vec2 top, Color color, Align align) {
    if (align != Align::Left) top.x -= font.width(utf8) / (align == Align::Middle ? 2 : 1);
    const std::size_t first = m_quads.size();
    font.addQuads(utf8, top, 1, m_quads);
    for (Quad& quad : std::span(m_quads).subspan(first)) quad.shade = premultiplied(color);
}

void Pen::logo(Vec2 topMiddle) {
    const Vec2 corner = toOutputPixels(topMiddle - Vec2{m_logoSize.x / 2, 0}, 1);
    m_quads.push_back({logoPicture, corners(rectAt(corner, m_logoSize)), rectAt({}, m_logoSize)});
}

void Pen::box(const Rect& area, Color color) { fill(corners(area), color); }

void Pen::fill(const std::array<Vec2, 4>& points, Color color) {
    if (color.a > 0) m_quads.push_back({.corners = points, .shade = premultiplied(color)});
}

void Pen::stroke(Vec2 from, Vec2 to, Color color) {
    const bool isSteep = std::abs(to.y - from.y) > std::abs(to.x - from.x);
    const Vec2 side = isSteep ? Vec2{1, 0} : Vec2{0, 1};
    fill({from, to, to + side, from + side}, color);
}

void Pen::outline(const std::array<Vec2, 4>& points, Color color) {
    for (std::size_t i = 0; i < points.size(); ++i) stroke(points[i], points[(i + 1) % points.size()], color);
}

std::vector<std::string> Pen::wrap(std::string_view utf8, double most) const {
    std::vector<std::string> lines(1);
    double used = 0;
    forEachCharacter(utf8, [&](std::string_view character) {
        used += width(character);
        if (character == "\n" || (used > most && !lines.back().empty())) {
            const std::size_t space = character == "\n" ? std::string::npos : lines.back().rfind(' ');
            std::string carried = space == std::string::npos ? "" : lines.back().substr(space + 1);
            lines.back().resize(std::min(space, lines.back().size()));
            used = width(carried) + (character == "\n" ? 0 : width(character));
            lines.push_back(std::move(carried));
        }
        if (character != "\n") lines.back() += character;
    });
    return lines;
}

Color Pen::faded(Color color, double opacity) {
    color.a = static_cast<std::uint8_t>(std::lround(color.a * std::clamp(opacity, 0.0, 1.0)));
    return color;
}

}  // namespace duskhorn
