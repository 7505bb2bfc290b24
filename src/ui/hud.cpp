#include "ui/hud.hpp"

#include <array>

#include <SFML/Graphics/RectangleShape.hpp>
#include <fmt/format.h>

#include "level/message.hpp"

namespace duskhorn {
namespace {

/// The title and the hint stay this many seconds, the last of them fading.
constexpr double openingSeconds = 4;

/// Text is laid out for a view of this size, and grows by whole steps in larger ones.
constexpr Size designedView{640, 360};

constexpr std::string_view hint = "Arrows to run  ·  Space to jump  ·  Esc to pause";

struct Control {
    std::string_view action;
    std::string_view keys;
};

constexpr auto controls = std::to_array<Control>({
    {"Run", "Left, Right or A, D"},
    {"Crouch", "Down or S"},
    {"Jump", "Space or Z"},
    {"Fullscreen", "F11"},
    {"Screenshot", "F12"},
    {"Quit", "Ctrl+Q"},
    {"Play on", "Esc"},
});

Picture loadSheet(const std::filesystem::path& path) {
    try {
        readPictureSize(path);
        return decodePicture(path);
    } catch (const PictureError& error) {
        throw std::runtime_error(
            fmt::format("cannot use the font {}: {}", quote(path.string()), error.what()));
    }
}

}  // namespace

Hud::Hud(const std::filesystem::path& fonts, Size view, std::string_view title)
    : Hud({loadSheet(fonts / "text.png"), loadSheet(fonts / "heading.png")}, view, title) {}

Hud::Hud(std::vector<Picture> sheets, Size view, std::string_view title)
    : m_text(sheets[0], PictureId{0}),
      m_heading(sheets[1], PictureId{1}),
      m_painter(std::move(sheets)),
      m_view(view) {
    const int zoom =
        std::max(1, std::min(view.width / designedView.width, view.height / designedView.height));
    const Vec2 middle = toVec2(view) / 2;
    const double line = m_text.lineHeight() * zoom;
    const double headingLine = m_heading.lineHeight() * zoom;
    const auto centre = [&](const Font& font, std::string_view text, double y, std::vector<Quad>& quads) {
        font.addQuads(text, {middle.x - font.width(text) * zoom / 2, y}, zoom, quads);
    };

    centre(m_heading, title, line, m_opening);
    centre(m_text, hint, toVec2(view).y - 1.5 * line, m_opening);

    double y = middle.y - (headingLine + line * (controls.size() + 0.5)) / 2;
    centre(m_heading, "Paused", y, m_pauseScreen);
    y += headingLine + line / 2;
    for (const auto& [action, keys] : controls) {
        m_text.addQuads(action, {middle.x - line / 2 - m_text.width(action) * zoom, y}, zoom, m_pauseScreen);
        m_text.addQuads(keys, {middle.x + line / 2, y}, zoom, m_pauseScreen);
        y += line;
    }
}

void Hud::update(double seconds, bool paused) {
    m_seconds = seconds;
    m_paused = paused;
}

void Hud::draw(sf::RenderTarget& target, sf::RenderStates /*states*/) const {
    if (m_paused) {
        sf::RectangleShape veil(toFloats(toVec2(m_view)));
        veil.setFillColor({10, 10, 26, 176});
        target.draw(veil);
        m_painter.drawQuads(target, m_pauseScreen);
    } else if (m_seconds < openingSeconds) {
        m_painter.drawQuads(target, m_opening, {.opacity = std::min(1.0, openingSeconds - m_seconds)});
    }
}

}  // namespace duskhorn
