#include "scene/frame/plan.hpp"

namespace duskhorn {
namespace {

void restart(LayerPlan& layer, const Motion& motion, const Viewpoint& at, const Appearance& appearance) {
    layer.motion = motion;
    layer.center = place(motion, at).center;
    layer.appearance = appearance;
    layer.quads.clear();
    layer.pixels = 0;
}

}  // namespace

const FramePlan& FramePlanner::plan(const Scene& scene, const Viewpoint& at,
                                    std::span<const WorldSprite> action, Overdraw overdraw,
                                    const std::vector<bool>& hidden, const std::optional<Rect>& hero) {
    m_plan.at = at;
    m_fader.begin(at.seconds, hero);
    m_culler.begin(scene.view * at.scale, overdraw);
    m_plan.foreground.resize(scene.foreground.size());
    m_plan.background.resize(scene.background.size());
    planLayers(scene, scene.background.size(), hidden, m_plan.foreground);
    planAction(scene, action);
    planLayers(scene, 0, hidden, m_plan.background);
    planClear(scene);
    return m_plan;
}

void FramePlanner::planLayers(const Scene& scene, std::size_t first, const std::vector<bool>& hidden,
                              std::vector<LayerPlan>& plans) {
    for (std::size_t i = plans.size(); i-- > 0;) {
        const SceneLayer& layer = scene.layer(first + i);
        Appearance appearance = layer.appearanceAt(m_plan.at);
        appearance.visible = appearance.visible && (hidden.empty() || !hidden[first + i]);
        restart(plans[i], layer.motion, m_plan.at, appearance);
        if (!appearance.visible || appearance.opacity == 0 || m_culler.allHidden()) continue;
        m_patches.begin(scene, m_plan.at, appearance.hides());
        m_patches.addLayer(layer);
        m_patches.fade(m_fader, static_cast<std::int64_t>(i), /*isBehindHero=*/&plans == &m_plan.background);
        planPatches(plans[i]);
    }
}

void FramePlanner::planAction(const Scene& scene, std::span<const WorldSprite> action) {
    const Viewpoint& at = m_plan.at;
    restart(m_plan.action, Motion{}, at, {});  // The main view is that of parallax 1.
    m_patches.begin(scene, at, /*hides=*/false);
    for (const WorldSprite& worldSprite : action) m_patches.addWorldSprite(worldSprite);
    m_patches.fade(m_fader, /*layer=*/-1, /*isBehindHero=*/false);
    planPatches(m_plan.action);
}

void FramePlanner::planClear(const Scene& scene) {
    const Viewpoint& at = m_plan.at;
    Color color = premultiplied(scene.clear);
    color.a = white.a;
    restart(m_plan.clear, Motion{}, at, {.tint = color});
    m_plan.clear.center = at.view / 2;  // It is fixed to the screen.

    for (const Piece& piece : m_culler.findUncovered()) {
        m_plan.clear.quads.push_back({.corners = cornersInView(piece.box, at.view / 2, at), .opaque = true});
        m_plan.clear.pixels += piece.box.area();
    }
}

void FramePlanner::planPatches(LayerPlan& layer) {
    const std::span<const Piece> pieces = m_culler.cullLayer(m_patches.patches());
    addQuads(pieces, m_patches, layer.center, m_plan.at, layer.quads);
    for (const Piece& piece : pieces) layer.pixels += piece.box.area();
}

}  // namespace duskhorn
