// Gets a frame onto a target of any size: straight, or through a texture and between black bars.
#pragma once

#include "parallax/offscreen_target.hpp"
#include "render/renderer.hpp"
#include "view/fit.hpp"

namespace duskhorn {

class Screen {
public:
    Screen(Renderer& renderer, Pixels pixels) : m_renderer(&renderer), m_pixels(pixels) {}

    void setPixels(Pixels pixels) { m_pixels = pixels; }

    /// The layout follows from the target's size at each call, so no resize can leave it stale.
    void draw(sf::RenderTarget& target, const Frame& frame);

    /// The point of the world that a pixel of a window of this size showed in the last frame, if any.
    std::optional<Vec2> pointAt(Vec2 pixel, Size window) const;

    /// What a window of this size would show. Throws if that is too large for the graphics card.
    Picture capture(Size size, const Frame& frame);

private:
    void drawView(sf::RenderTarget& target, const Frame& frame);

    Renderer* m_renderer;
    Pixels m_pixels;
    OffscreenTarget m_offscreen;
};

}  // namespace duskhorn
