#include "scene/plan.hpp"

namespace duskhorn {
namespace {

void restart(LayerPlan& layer, Vec2 center, const Look& look) {
    layer.center = center;
    layer.look = look;
    layer.quads.clear();
    layer.pixels = 0;
}

}  // namespace

const Plan& FramePlanner::plan(const Scene& scene, const Viewpoint& at, std::span<const Standee> action,
                               Overdraw overdraw) {
    m_plan.at = at;
    m_planner.begin(scene.view * at.scale, overdraw);
    planLayers(scene, scene.foreground, m_plan.foreground);
    planAction(scene, action);
    planLayers(scene, scene.background, m_plan.background);
    planClear(scene);
    return m_plan;
}

void FramePlanner::planLayers(const Scene& scene, const std::vector<SceneLayer>& layers,
                              std::vector<LayerPlan>& plans) {
    plans.resize(layers.size());
    for (std::size_t i = layers.size(); i-- > 0;) {
        const SceneLayer& layer = layers[i];
        restart(plans[i], place(layer.motion, m_plan.at).center, layer.look);
        if (!layer.look.visible || m_planner.allHidden()) continue;
        m_patches.begin(scene, m_plan.at, layer.look.hides());
        m_patches.addLayer(layer);
        planPatches(plans[i]);
    }
}

void FramePlanner::planAction(const Scene& scene, std::span<const Standee> action) {
    const Viewpoint& at = m_plan.at;
    restart(m_plan.action, place(Motion{}, at).center, {});  // The main view is that of parallax 1.
    m_patches.begin(scene, at, /*hides=*/false);
    // Each is rounded by itself, after the camera is taken off, so one that moves with the camera is still.
    for (const auto& [sprite, topLeft] : action)
        m_patches.addSprite(sprite, toOutputPixels(onScreen({.position = topLeft}, at), at.scale));
    planPatches(m_plan.action);
}

void FramePlanner::planClear(const Scene& scene) {
    const Viewpoint& at = m_plan.at;
    Color color = premultiplied(scene.clear);
    color.a = white.a;
    restart(m_plan.clear, at.view / 2, {.tint = color});

    const Patch screen{.box = toBox(scene.view * at.scale), .fill = Fill::Opaque, .hides = true};
    for (const Piece& piece : m_planner.planLayer({&screen, 1})) {
        m_plan.clear.quads.push_back({.corners = cornersInView(piece.box, at.view / 2, at), .opaque = true});
        m_plan.clear.pixels += piece.box.area();
    }
}

void FramePlanner::planPatches(LayerPlan& layer) {
    const std::span<const Piece> pieces = m_planner.planLayer(m_patches.patches());
    addQuads(pieces, m_patches, layer.center, m_plan.at, layer.quads);
    for (const Piece& piece : pieces) layer.pixels += piece.box.area();
}

}  // namespace duskhorn
