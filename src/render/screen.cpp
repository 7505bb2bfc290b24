#include "render/screen.hpp"

namespace duskhorn {

void Screen::draw(sf::RenderTarget& target, const Frame& frame) {
    drawView(target, frame);
    if (!frame.overlay) return;
    target.setView(makeView(toVec2(sizeOf(target)) / 2, toVec2(sizeOf(target))));
    frame.overlay(target);
}

void Screen::drawView(sf::RenderTarget& target, const Frame& frame) {
    const Size view = m_renderer->loaded().scene.view;
    const Size window = sizeOf(target);
    const Fit fit = fitView(view, window, m_pixels);
    const Size drawn = view * fit.scale;
    if (drawn == window || frame.planOnly) {
        m_renderer->draw(target, fit.scale, frame);
        return;
    }

    m_renderer->draw(m_offscreen.open(drawn), fit.scale, frame);
    if (fit.size != window) target.clear();
    m_offscreen.show(target, rectAt(toVec2(fit.margin), toVec2(fit.size)));
}

std::optional<Vec2> Screen::pointAt(Vec2 pixel, Size window) const {
    const Size view = m_renderer->loaded().scene.view;
    const auto point = pointInView(pixel, view, fitView(view, window, m_pixels));
    if (!point) return std::nullopt;
    return *point - toVec2(view) / 2 + m_renderer->plan().at.camera;
}

Picture Screen::capture(Size size, const Frame& frame) {
    OffscreenTarget film;
    draw(film.open(size), frame);
    return film.capture();
}

}  // namespace duskhorn
