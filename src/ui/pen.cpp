#include "ui/pen.hpp"

#include <fmt/format.h>

#include "base/message.hpp"

namespace duskhorn {
namespace {

Picture load(const std::filesystem::path& path) {
    try {
        readPictureSize(path);
        return decodePicture(path);
    } catch (const PictureError& error) {
        throw Failure(fmt::format("cannot use the picture {}: {}", quote(path.string()), error.what()));
    }
}

}  // namespace

Pen::Pen(const std::filesystem::path& assets)
    : m_unifont(Unifont::usualFolders(assets)),
      m_text(load(assets / "font/text.png"), m_atlas, m_unifont),
      m_heading(load(assets / "font/heading.png"), m_atlas, m_unifont) {
    Picture logo = load(assets / "title/logo.png");
    m_logo.source = rectAt({}, toVec2(logo.size));
    m_logo.picture = m_atlas.add(std::move(logo));
}

void Pen::begin(Size surface, Size page) {
    m_zoom = std::max(1, std::min(surface.width / page.width, surface.height / page.height));
    m_size = toVec2(surface) / m_zoom;
    m_quads.clear();
}

void Pen::finish(sf::RenderTarget& target) {
    if (!m_painter) m_painter.emplace();
    m_painter->use(m_atlas.pictures());
    m_painter->drawQuads(target, m_quads, {}, sf::Transform().scale(toFloats(Vec2{1, 1} * m_zoom)));
    m_quads.clear();
    constexpr std::size_t mostRemembered = 64;
    if (m_wrapped.size() > mostRemembered) m_wrapped.clear();
}

void Pen::text(std::string_view utf8, Vec2 top, Color color, Align align) {
    write(m_text, utf8, top, color, align);
}

void Pen::heading(std::string_view utf8, Vec2 topMiddle, Color color) {
    constexpr double margin = 8;
    for (const std::string& text : wrap(m_heading, utf8, m_size.x - 2 * margin)) {
        if (topMiddle.y > m_size.y) return;
        write(m_heading, text, topMiddle, color, Align::Middle);
        topMiddle.y += 2 * line + 6;
    }
}

void Pen::write(Font& font, std::string_view utf8, Vec2 top, Color color, Align align) {
    if (align != Align::Left) top.x -= font.width(utf8) / (align == Align::Middle ? 2 : 1);
    const std::size_t first = m_quads.size();
    font.addQuads(utf8, top, m_quads);
    for (Quad& quad : std::span(m_quads).subspan(first)) quad.shade = premultiplied(color);
}

void Pen::logo(Vec2 topMiddle) {
    const Vec2 size = m_logo.source.size();
    const Vec2 corner = toOutputPixels(topMiddle - Vec2{size.x / 2, 0}, 1);
    m_quads.push_back({m_logo.picture, corners(rectAt(corner, size)), m_logo.source});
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

const std::vector<std::string>& Pen::wrap(Font& font, std::string_view utf8, double most) {
    const auto [known, isNew] = m_wrapped.try_emplace({&font, most, std::string(utf8)});
    if (isNew) known->second = font.wrap(utf8, most);
    return known->second;
}

Color Pen::faded(Color color, double opacity) {
    color.a = static_cast<std::uint8_t>(std::lround(color.a * std::clamp(opacity, 0.0, 1.0)));
    return color;
}

}  // namespace duskhorn
