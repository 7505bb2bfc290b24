#include "parallax/offscreen_target.hpp"

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/Sprite.hpp>
#include <fmt/format.h>

#include "base/message.hpp"
#include "parallax/painter.hpp"

namespace duskhorn {

Size sizeOf(const sf::RenderTarget& target) {
    return {static_cast<int>(target.getSize().x), static_cast<int>(target.getSize().y)};
}

sf::RenderTarget& OffscreenTarget::open(Size size) {
    if (sizeOf(m_texture) != size &&
        !m_texture.create(static_cast<unsigned>(size.width), static_cast<unsigned>(size.height)))
        throw Failure(fmt::format("the graphics card cannot draw a picture of {} x {} pixels", size.width,
                                  size.height));
    return m_texture;
}

void OffscreenTarget::show(sf::RenderTarget& target, const Rect& pixels) {
    const Vec2 drawn = toVec2(sizeOf(m_texture));
    const Vec2 zoom{pixels.x.length() / drawn.x, pixels.y.length() / drawn.y};
    m_texture.display();
    m_texture.setSmooth(zoom.x < 1 || zoom.y < 1);

    sf::Sprite picture(m_texture.getTexture());
    picture.setPosition(toFloats(pixels.topLeft()));
    picture.setScale(toFloats(zoom));
    target.setView(makeView(toVec2(sizeOf(target)) / 2, toVec2(sizeOf(target))));
    target.draw(picture, sf::BlendNone);
}

Picture OffscreenTarget::capture() {
    m_texture.display();
    const sf::Image image = m_texture.getTexture().copyToImage();
    return pictureFromBytes(sizeOf(m_texture), image.getPixelsPtr());
}

}  // namespace duskhorn
