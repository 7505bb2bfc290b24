#include "parallax/painter.hpp"

#include <cmath>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

namespace duskhorn {
namespace {

/// For premultiplied colour. SFML's own `BlendMultiply` would ignore alpha.
sf::BlendMode blendMode(Blend blend) {
    using Factor = sf::BlendMode::Factor;
    constexpr auto sum = sf::BlendMode::Equation::Add;
    return {blend == Blend::Multiply ? Factor::DstColor : Factor::One,
            blend == Blend::Add ? Factor::One : Factor::OneMinusSrcAlpha,
            sum,
            Factor::One,
            Factor::OneMinusSrcAlpha,
            sum};
}

sf::Color vertexColor(const Look& look) {
    Color color = look.tint;
    color.a = static_cast<std::uint8_t>(std::lround(color.a * look.opacity));
    color = premultiplied(color);
    return {color.r, color.g, color.b, color.a};
}

void upload(const Picture& picture, sf::Texture& texture) {
    const auto [width, height] = picture.size;
    if (!texture.create(static_cast<unsigned>(width), static_cast<unsigned>(height)))
        throw std::runtime_error(fmt::format(
            "a picture of {} x {} pixels is too large for this graphics card, whose limit is {} a side",
            width, height, sf::Texture::getMaximumSize()));
    texture.update(reinterpret_cast<const std::uint8_t*>(picture.pixels.data()));
    texture.setRepeated(true);
}

}  // namespace

sf::View makeView(Vec2 center, Vec2 size) { return {toFloats(center), toFloats(size)}; }

Painter::Painter(std::vector<Picture> pictures) : m_textures(pictures.size()) {
    // Each picture's memory goes as soon as the card has it.
    for (std::size_t i = 0; i < pictures.size(); ++i) upload(std::exchange(pictures[i], {}), m_textures[i]);
}

void Painter::drawLayer(sf::RenderTarget& target, const SceneLayer& layer, const Viewpoint& at) {
    if (!layer.look.visible) return;
    const Placement placement = place(layer.motion, at);
    target.setView(makeView(placement.center, at.view));

    m_quads.clear();
    for (const Sprite& sprite : layer.sprites) addQuads(sprite, layer.period, placement, at, m_quads);
    drawQuads(target, m_quads, layer.look);
}

void Painter::drawQuads(sf::RenderTarget& target, std::span<const Quad> quads, const Look& look) {
    constexpr std::array<std::size_t, 6> twoTriangles{0, 1, 2, 0, 2, 3};
    const sf::Color color = vertexColor(look);
    sf::RenderStates states(blendMode(look.blend));
    for (auto quad = quads.begin(); quad != quads.end();) {
        const PictureId picture = quad->picture;
        m_vertices.clear();
        for (; quad != quads.end() && quad->picture == picture; ++quad) {
            const auto texels = corners(quad->source);
            for (const std::size_t i : twoTriangles)
                m_vertices.emplace_back(toFloats(quad->corners[i]), color, toFloats(texels[i]));
        }
        states.texture = &m_textures[static_cast<std::size_t>(picture)];
        target.draw(m_vertices.data(), m_vertices.size(), sf::PrimitiveType::Triangles, states);
    }
}

}  // namespace duskhorn
