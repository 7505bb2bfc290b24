// Draws a plan's quads with SFML, and keeps the textures for them.
#pragma once

#include <map>
#include <memory>
#include <span>
#include <vector>

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Shader.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Graphics/Vertex.hpp>

#include "scene/frame/plan.hpp"

namespace duskhorn {

inline sf::Vector2f toFloats(Vec2 v) { return {static_cast<float>(v.x), static_cast<float>(v.y)}; }

/// A view of `size` centred at `center`, filling its target.
sf::View makeView(Vec2 center, Vec2 size);

constexpr Rect wholeTarget = rectAt({}, {1, 1});

class Painter {
public:
    Painter();

    /// Draws from these pictures from now on, and takes the pixels of those that are new. Throws if one is
    /// too large for the graphics card, and then keeps to the last.
    void use(LoadedPictures pictures);

    /// Draws in this share of the target, until the next call. No view's centre moves.
    void setViewport(const Rect& share) { m_viewport = share; }

    /// A view of `size` centred at `center`, in that viewport.
    sf::View viewAt(Vec2 center, Vec2 size) const;

    /// Paints the clear colour where the plan needs it. The viewport is the plan's scale times its view.
    void clear(sf::RenderTarget& target, const FramePlan& plan);

    /// Sets the layer's own view, of size `view`, and draws the layer through it.
    void drawLayer(sf::RenderTarget& target, const LayerPlan& layer, Vec2 view);

    /// Draws through the view that is set, in one call for each run of quads that can share one.
    void drawQuads(sf::RenderTarget& target, std::span<const Quad> quads, const Appearance& appearance = {},
                   const sf::Transform& transform = {});

private:
    void dropUnusedTextures();

    /// A texture lasts as long as its picture, which a reload or another level may bring back.
    std::map<std::weak_ptr<LoadedPicture>, sf::Texture, std::owner_less<>> m_uploaded;
    LoadedPictures m_pictures;
    std::vector<const sf::Texture*> m_textures;  ///< Of those pictures.
    Rect m_viewport = wholeTarget;
    sf::Shader m_copy;
    std::vector<sf::Vertex> m_vertices;  ///< Kept between frames for its memory.
};

}  // namespace duskhorn
