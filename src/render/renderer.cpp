#include "render/renderer.hpp"

namespace duskhorn {

void Renderer::draw(sf::RenderTarget& target, int scale, const Frame& frame) {
    const Plan& plan = makePlan(frame, scale);
    const Vec2 view = plan.at.view;
    if (frame.planOnly) return;

    m_painter.setViewport(moved(wholeTarget, frame.moment.shake * Vec2{1 / view.x, 1 / view.y}));
    m_painter.clear(target, plan);
    for (const LayerPlan& layer : plan.background) m_painter.drawLayer(target, layer, view);
    m_painter.drawLayer(target, plan.action, view);
    for (const LayerPlan& layer : plan.foreground) m_painter.drawLayer(target, layer, view);
    if (frame.markers) {
        m_painter.setView(target, plan.action.center, view);
        frame.markers(target);
    }
    if (frame.hud) {
        target.setView(makeView(view / 2, view));
        frame.hud(target);
    }
}

const Plan& Renderer::makePlan(const Frame& frame, int scale) {
    const auto start = std::chrono::steady_clock::now();
    const Viewpoint at = m_stage->scene.viewpoint(frame.moment.camera, frame.moment.seconds, scale);
    m_standees.clear();
    if (frame.showAction) {
        m_stage->cast.arrange(frame.moment, m_stage->action, rectAround(at.camera, at.view + Vec2{2, 2}),
                              m_placed);
        for (const Placed& placed : m_placed) m_standees.push_back(placed.standee);
    }
    const Plan& plan =
        m_planner.plan(m_stage->scene, at, m_standees, frame.planOnly ? Overdraw::Off : m_overdraw,
                       frame.hidden, frame.showAction ? frame.moment.body : std::nullopt);
    m_planningTime = std::chrono::steady_clock::now() - start;
    return plan;
}

}  // namespace duskhorn
