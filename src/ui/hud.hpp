// What is written over the picture: the level's title as it begins, and the pause screen.
#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include <SFML/Graphics/Drawable.hpp>

#include "parallax/painter.hpp"
#include "ui/font.hpp"

namespace duskhorn {

class Hud final : public sf::Drawable {
public:
    /// `fonts` is the folder of text.png and heading.png. Throws if they cannot be read.
    Hud(const std::filesystem::path& fonts, Size view, std::string_view title);

    /// `seconds` is the time since the level began.
    void update(double seconds, bool paused);

private:
    Hud(std::vector<Picture> sheets, Size view, std::string_view title);

    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

    Font m_text;
    Font m_heading;
    mutable Painter m_painter;  ///< Drawing changes only its scratch memory.
    Size m_view;
    std::vector<Quad> m_opening;
    std::vector<Quad> m_pauseScreen;
    double m_seconds = 0;
    bool m_paused = false;
};

}  // namespace duskhorn
