#include "parallax/painter.hpp"

#include <cassert>
#include <utility>

#include <SFML/OpenGL.hpp>
#include <SFML/Window/GlResource.hpp>
#include <fmt/format.h>

#include "base/message.hpp"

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

sf::Color toSfml(Color color) { return {color.r, color.g, color.b, color.a}; }

/// With nothing to blend or tint, and the texture in the window's byte order, drawing is a plain copy.
/// A graphics card does not care, but Mesa's software GL then goes several times as fast.
constexpr const char* copyShader =
    "uniform sampler2D art; void main() { gl_FragColor = texture2D(art, gl_TexCoord[0].xy); }";

/// Lends SFML's own way of making sure of a GL context.
struct ContextLock : private sf::GlResource {
    TransientContextLock lock;
};

void storeBlueFirst(sf::Texture& texture) {
    constexpr GLenum blueFirst = 0x80e1;  // GL_BGRA, which Windows' header lacks.
    const ContextLock context;
    GLint bound = 0;
    glGetIntegerv(GL_TEXTURE_BINDING_2D, &bound);
    glBindTexture(GL_TEXTURE_2D, texture.getNativeHandle());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, static_cast<GLsizei>(texture.getSize().x),
                 static_cast<GLsizei>(texture.getSize().y), 0, blueFirst, GL_UNSIGNED_BYTE, nullptr);
    glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(bound));
}

void upload(LoadedPicture& loaded, sf::Texture& texture) {
    const auto [width, height] = loaded.picture.size;
    if (!texture.create(static_cast<unsigned>(width), static_cast<unsigned>(height)))
        throw Failure(fmt::format(
            "a picture of {} x {} pixels is too large for this graphics card, whose limit is {} a side",
            width, height, sf::Texture::getMaximumSize()));
    storeBlueFirst(texture);
    const Picture picture = loaded.takePixels();
    assert(!picture.pixels.empty());
    texture.update(reinterpret_cast<const std::uint8_t*>(picture.pixels.data()));
    texture.setRepeated(true);
}

}  // namespace

sf::View makeView(Vec2 center, Vec2 size) { return {toFloats(center), toFloats(size)}; }

Painter::Painter() {
    m_copy.loadFromMemory(copyShader, sf::Shader::Type::Fragment);  // If that fails, SFML draws without it.
}

void Painter::use(LoadedPictures pictures) {
    std::vector<const sf::Texture*> textures;
    textures.reserve(pictures.size());
    for (const auto& loaded : pictures) {
        sf::Texture& texture = m_uploaded[loaded];
        if (texture.getNativeHandle() == 0) upload(*loaded, texture);
        textures.push_back(&texture);
    }
    m_textures = std::move(textures);
    m_pictures = std::move(pictures);
    dropUnusedTextures();
}

void Painter::dropUnusedTextures() {
    if (m_uploaded.size() > m_textures.size())
        std::erase_if(m_uploaded, [](const auto& entry) { return entry.first.expired(); });
}

sf::View Painter::viewAt(Vec2 center, Vec2 size) const {
    sf::View view = makeView(center, size);
    view.setViewport({toFloats(m_viewport.topLeft()), toFloats(m_viewport.size())});
    return view;
}

void Painter::clear(sf::RenderTarget& target, const FramePlan& plan) {
    dropUnusedTextures();  // The last level is let go only after `use`.
    const Vec2 screen = plan.at.view * plan.at.scale;
    const bool allOfIt =
        m_viewport == wholeTarget && static_cast<double>(plan.clear.pixels) == screen.x * screen.y;
    const bool isShaken = hull(m_viewport, wholeTarget) != wholeTarget;  // That bares the other edge.
    if (allOfIt || isShaken) target.clear(toSfml(plan.clear.appearance.tint));
    if (!allOfIt && !plan.clear.quads.empty()) drawLayer(target, plan.clear, plan.at.view);
}

void Painter::drawLayer(sf::RenderTarget& target, const LayerPlan& layer, Vec2 view) {
    if (!layer.appearance.visible) return;
    target.setView(viewAt(layer.center, view));
    drawQuads(target, layer.quads, layer.appearance);
}

void Painter::drawQuads(sf::RenderTarget& target, std::span<const Quad> quads, const Appearance& appearance,
                        const sf::Transform& transform) {
    const Color shade = shadeOf(appearance.tint, appearance.opacity);
    constexpr std::array<std::size_t, 6> twoTriangles{0, 1, 2, 0, 2, 3};
    while (!quads.empty()) {
        const std::span<const Quad> batch = quads.first(batchLength(quads));
        m_vertices.clear();
        for (const Quad& quad : batch) {
            const sf::Color color = toSfml(shade * quad.shade);
            auto texels = corners(quad.source);
            if (quad.transposed) std::swap(texels[1], texels[3]);
            for (const std::size_t i : twoTriangles)
                m_vertices.emplace_back(toFloats(quad.corners[i]), color, toFloats(texels[i]));
        }
        sf::RenderStates states(batch.front().opaque ? sf::BlendNone : blendMode(appearance.blend));
        if (const auto picture = batch.front().picture)
            states.texture = m_textures[std::to_underlying(*picture)];
        states.transform = transform;
        const bool isCopy =
            states.texture != nullptr && batch.front().opaque && shade * batch.front().shade == white;
        if (isCopy) states.shader = &m_copy;
        target.draw(m_vertices.data(), m_vertices.size(), sf::PrimitiveType::Triangles, states);
        quads = quads.subspan(batch.size());
    }
}

}  // namespace duskhorn
