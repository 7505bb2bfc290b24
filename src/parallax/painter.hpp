// Draws layers with SFML, each through an `sf::View` of its own.
#pragma once

#include <span>
#include <vector>

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Graphics/Vertex.hpp>

#include "scene/quads.hpp"
#include "scene/scene.hpp"

namespace duskhorn {

inline sf::Vector2f toFloats(Vec2 v) { return {static_cast<float>(v.x), static_cast<float>(v.y)}; }

/// A view of `size` centred at `center`, filling its target.
sf::View makeView(Vec2 center, Vec2 size);

class Painter {
public:
    /// Uploads the pictures, which needs a display. Throws if one is too large for the graphics card.
    explicit Painter(std::vector<Picture> pictures);

    /// Sets the layer's view on `target`, which is `at.scale` times the view in size, and draws it.
    void drawLayer(sf::RenderTarget& target, const SceneLayer& layer, const Viewpoint& at);

    /// Draws through the view that is set, in one call for each run of quads that share a picture.
    void drawQuads(sf::RenderTarget& target, std::span<const Quad> quads, const Look& look = {});

private:
    std::vector<sf::Texture> m_textures;  ///< Never resized: moving an sf::Texture copies it.
    std::vector<Quad> m_quads;            ///< Kept between frames for its memory, as are the vertices.
    std::vector<sf::Vertex> m_vertices;
};

}  // namespace duskhorn
