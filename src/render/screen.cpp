#include "render/screen.hpp"

#include <stdexcept>

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/Sprite.hpp>
#include <fmt/format.h>

namespace duskhorn {
namespace {

void resize(sf::RenderTexture& texture, Size size) {
    if (sizeOf(texture) == size) return;
    if (!texture.create(static_cast<unsigned>(size.width), static_cast<unsigned>(size.height)))
        throw std::runtime_error(fmt::format("the graphics card cannot draw a picture of {} x {} pixels",
                                             size.width, size.height));
}

}  // namespace

Size sizeOf(const sf::RenderTarget& target) {
    return {static_cast<int>(target.getSize().x), static_cast<int>(target.getSize().y)};
}

void Screen::draw(sf::RenderTarget& target, const Frame& frame) {
    drawView(target, frame);
    if (!frame.overlay) return;
    target.setView(makeView(toVec2(sizeOf(target)) / 2, toVec2(sizeOf(target))));
    frame.overlay(target);
}

void Screen::drawView(sf::RenderTarget& target, const Frame& frame) {
    const Size view = m_renderer->stage().scene.view;
    const Size window = sizeOf(target);
    const Fit fit = fitView(view, window, m_pixels);
    const Size drawn = view * fit.scale;
    if (drawn == window || frame.planOnly) {
        m_renderer->draw(target, fit.scale, frame);
        return;
    }

    resize(m_offscreen, drawn);
    m_renderer->draw(m_offscreen, fit.scale, frame);
    m_offscreen.display();
    m_offscreen.setSmooth(fit.size.width < drawn.width || fit.size.height < drawn.height);

    sf::Sprite picture(m_offscreen.getTexture());
    picture.setPosition(toFloats(toVec2(fit.margin)));
    picture.setScale(toFloats({toVec2(fit.size).x / drawn.width, toVec2(fit.size).y / drawn.height}));
    target.setView(makeView(toVec2(window) / 2, toVec2(window)));
    target.clear();
    target.draw(picture, sf::BlendNone);
}

std::optional<Vec2> Screen::pointAt(Vec2 pixel, Size window) const {
    const Size view = m_renderer->stage().scene.view;
    const auto point = pointInView(pixel, view, fitView(view, window, m_pixels));
    if (!point) return std::nullopt;
    return *point - toVec2(view) / 2 + m_renderer->plan().at.camera;
}

Picture Screen::capture(Size size, const Frame& frame) {
    sf::RenderTexture target;
    resize(target, size);
    draw(target, frame);
    target.display();

    const sf::Image image = target.getTexture().copyToImage();
    return pictureFromBytes(size, image.getPixelsPtr());
}

}  // namespace duskhorn
