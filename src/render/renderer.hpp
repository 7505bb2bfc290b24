// The order of a frame: background, action, foreground, HUD.
#pragma once

#include <vector>

#include <SFML/Graphics/Drawable.hpp>

#include "parallax/painter.hpp"
#include "render/stage.hpp"

namespace duskhorn {

struct Frame {
    Moment moment;
    bool showAction = true;
    const sf::Drawable* hud = nullptr;  ///< Drawn last, in view pixels from the screen's top-left.
};

class Renderer {
public:
    /// Takes the stage's pictures for the graphics card, and reads the rest of it at each frame.
    explicit Renderer(Stage& stage) : m_stage(&stage), m_painter(std::move(stage.pictures)) {}

    /// `target` is `scale` times the level's view in size.
    void draw(sf::RenderTarget& target, int scale, const Frame& frame);

private:
    void drawAction(sf::RenderTarget& target, const Figure& hero, const Viewpoint& at);

    const Stage* m_stage;
    Painter m_painter;
    std::vector<Quad> m_quads;  ///< Kept between frames for its memory.
};

}  // namespace duskhorn
