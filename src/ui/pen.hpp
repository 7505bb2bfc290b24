// Draws text, boxes and lines. They are collected as quads, and `finish` draws them in order.
#pragma once

#include <filesystem>
#include <map>
#include <string_view>
#include <tuple>
#include <vector>

#include "parallax/painter.hpp"
#include "ui/font.hpp"

namespace duskhorn {

namespace ink {
constexpr Color plain = white;
constexpr Color dim{170, 160, 200};
constexpr Color gold{255, 214, 110};
constexpr Color alarm{255, 110, 100};
constexpr Color night{10, 10, 26};
}  // namespace ink

enum class Align : std::uint8_t { Left, Middle, Right };

class Pen {
public:
    /// A page is laid out for this size, and grows by whole steps on a larger surface.
    static constexpr Size designedPage{640, 360};
    /// The height of a line of text.
    static constexpr double line = 14;

    /// `assets` holds font/ and title/. Throws if they cannot be read.
    explicit Pen(const std::filesystem::path& assets);
    Pen(const Pen&) = delete;
    Pen& operator=(const Pen&) = delete;
    ~Pen() = default;

    /// Starts on a surface of this size, at the largest whole zoom at which `page` fits.
    void begin(Size surface, Size page = designedPage);
    void finish(sf::RenderTarget& target);

    /// What has been collected since the last `begin` or `finish`.
    std::span<const Quad> quads() const { return m_quads; }

    /// The surface's size, divided by the zoom.
    Vec2 size() const { return m_size; }
    int zoom() const { return m_zoom; }

    double width(std::string_view utf8) { return m_text.width(utf8); }
    void text(std::string_view utf8, Vec2 top, Color color = ink::plain, Align align = Align::Left);
    /// Wraps the text, and drops any lines below the surface.
    void heading(std::string_view utf8, Vec2 topMiddle, Color color = ink::plain);
    void logo(Vec2 topMiddle);

    void box(const Rect& area, Color color);
    void fill(const std::array<Vec2, 4>& points, Color color);
    void stroke(Vec2 from, Vec2 to, Color color);
    void outline(const std::array<Vec2, 4>& points, Color color);
    /// Covers the whole surface.
    void veil(double opacity) { box(rectAt({}, m_size), faded(ink::night, opacity)); }

    /// As `Font::wrap`. The lines are valid until the next `finish`.
    const std::vector<std::string>& wrap(std::string_view utf8, double most) {
        return wrap(m_text, utf8, most);
    }

    static Color faded(Color color, double opacity);

private:
    const std::vector<std::string>& wrap(Font& font, std::string_view utf8, double most);
    void write(Font& font, std::string_view utf8, Vec2 top, Color color, Align align);

    Atlas m_atlas;
    Unifont m_unifont;
    Font m_text;
    Font m_heading;
    Atlas::Part m_logo;
    /// A long sign is broken into lines once, and not at each frame.
    std::map<std::tuple<const Font*, double, std::string>, std::vector<std::string>> m_wrapped;
    std::optional<Painter> m_painter;  ///< Made by the first `finish`; nothing else needs a graphics card.
    std::vector<Quad> m_quads;
    Vec2 m_size;
    int m_zoom = 1;
};

}  // namespace duskhorn
