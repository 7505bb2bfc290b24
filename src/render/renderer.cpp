#include "render/renderer.hpp"

namespace duskhorn {

void Renderer::draw(sf::RenderTarget& target, int scale, const Frame& frame) {
    const FramePlan& plan = makePlan(frame, scale);
    const Vec2 view = plan.at.view;
    if (frame.planOnly) return;

    m_painter.setViewport(moved(wholeTarget, frame.state.shake * Vec2{1 / view.x, 1 / view.y}));
    m_painter.clear(target, plan);
    for (const LayerPlan& layer : plan.background) m_painter.drawLayer(target, layer, view);
    m_painter.drawLayer(target, plan.action, view);
    for (const LayerPlan& layer : plan.foreground) m_painter.drawLayer(target, layer, view);
    if (frame.markers) {
        target.setView(m_painter.viewAt(plan.action.center, view));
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
