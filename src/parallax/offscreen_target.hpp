// A texture to draw on at a whole scale, for a picture that is to be shown at some other size.
#pragma once

#include <SFML/Graphics/RenderTexture.hpp>

#include "scene/pictures/picture.hpp"

namespace duskhorn {

Size sizeOf(const sf::RenderTarget& target);

class OffscreenTarget {
public:
    /// Throws if that size is too large for the graphics card.
    sf::RenderTarget& open(Size size);

    /// Stretches what has been drawn over these pixels of `target`, smoothly if that shrinks it.
    void show(sf::RenderTarget& target, const Rect& pixels);

    Picture capture();

private:
    sf::RenderTexture m_texture;
};

}  // namespace duskhorn
