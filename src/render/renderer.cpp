#include "render/renderer.hpp"

namespace duskhorn {

void Renderer::draw(sf::RenderTarget& target, int scale, const Frame& frame) {
    const Scene& scene = m_stage->scene;
    const Viewpoint at = scene.viewpoint(frame.moment.camera, frame.moment.seconds, scale);
    const Color clear = premultiplied(scene.clear);

    target.clear({clear.r, clear.g, clear.b});
    for (const SceneLayer& layer : scene.background) m_painter.drawLayer(target, layer, at);
    if (frame.showAction) drawAction(target, frame.moment.hero, at);
    for (const SceneLayer& layer : scene.foreground) m_painter.drawLayer(target, layer, at);
    if (frame.hud) {
        target.setView(makeView(at.view / 2, at.view));
        target.draw(*frame.hud);
    }
}

void Renderer::drawAction(sf::RenderTarget& target, const Figure& hero, const Viewpoint& at) {
    const Vec2 center = place(Motion{}, at).center;  // The main view is that of a layer with parallax 1.
    target.setView(makeView(center, at.view));

    m_quads.clear();
    m_stage->cast.addQuads(hero, center, at, m_quads);
    m_painter.drawQuads(target, m_quads);
}

}  // namespace duskhorn
