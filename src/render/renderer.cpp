#include "render/renderer.hpp"

namespace duskhorn {

void Renderer::draw(sf::RenderTarget& target, int scale, const Frame& frame) {
    // The plan's quads are already culled: they leave out what is off screen, or behind a nearer layer.
    const FramePlan& plan = makePlan(frame, scale);
    if (frame.planOnly) return;
    const Vec2 camera = frame.state.camera;
    const Vec2 view = plan.at.view;

    // This is all of parallax. The art stays where it is, and each layer's view moves at its own rate.
    const auto drawThroughOwnView = [&](const LayerPlan& layer) {
        if (!layer.appearance.visible) return;
        const Vec2 center = layer.motion.parallax * camera;
        target.setView(m_painter.viewAt(snapToPixels(center, layer.motion, plan.at), view));
        m_painter.drawQuads(target, layer.quads, layer.appearance);
    };

    m_painter.setViewport(moved(wholeTarget, frame.state.shake * Vec2{1 / view.x, 1 / view.y}));
    m_painter.clear(target, plan);
    for (const LayerPlan& layer : plan.background) drawThroughOwnView(layer);
    drawThroughOwnView(plan.action);  // Its parallax is 1, which makes this the main view.
    const sf::View mainView = target.getView();
    for (const LayerPlan& layer : plan.foreground) drawThroughOwnView(layer);

    if (frame.markers) {
        target.setView(mainView);
        frame.markers(target);
    }
    if (frame.hud) {
        target.setView(makeView(view / 2, view));
        frame.hud(target);
    }
}

const FramePlan& Renderer::makePlan(const Frame& frame, int scale) {
    const auto start = std::chrono::steady_clock::now();
    const Viewpoint at = m_loaded->scene.viewpoint(frame.state.camera, frame.state.seconds, scale);
    m_worldSprites.clear();
    if (frame.showAction) {
        m_loaded->actionSprites.arrange(frame.state, m_loaded->playfield,
                                        rectAround(at.camera, at.view + Vec2{2, 2}), m_sorted);
        for (const SortedSprite& sorted : m_sorted) m_worldSprites.push_back(sorted.worldSprite);
    }
    const FramePlan& plan =
        m_planner.plan(m_loaded->scene, at, m_worldSprites, frame.planOnly ? Overdraw::Off : m_overdraw,
                       frame.hidden, frame.showAction ? frame.state.body : std::nullopt);
    m_planningTime = std::chrono::steady_clock::now() - start;
    return plan;
}

}  // namespace duskhorn
