// A frame's plan: for each layer, where its view looks and the quads to draw through it.
#pragma once

#include <span>
#include <vector>

#include "overdraw/culler.hpp"
#include "scene/frame/quads.hpp"

namespace duskhorn {

struct LayerPlan {
    Motion motion;
    Vec2 center;  ///< Of the view in whose coordinates the quads lie.
    Appearance appearance;
    std::vector<Quad> quads;  ///< Only the parts that can be seen, in the order to draw them.
    std::int64_t pixels = 0;  ///< That the quads cover, counting the box around any that is rotated.
};

struct FramePlan {
    Viewpoint at;
    LayerPlan clear;  ///< The clear colour, wherever nothing opaque covers it.
    std::vector<LayerPlan> background;
    LayerPlan action;  ///< Its view is the main one.
    std::vector<LayerPlan> foreground;

    /// Counted as a scene's layers are.
    const LayerPlan& layer(std::size_t i) const {
        return i < background.size() ? background[i] : foreground[i - background.size()];
    }
};

/// Keeps its memory from frame to frame, so a steady scene allocates nothing.
class FramePlanner {
public:
    /// `action` is from back to front. `hidden` is empty, or has an entry for each layer.
    /// `hero` is the hero's body in the world, for what fades when it hides him. The plan is good until the
    /// next call.
    const FramePlan& plan(const Scene& scene, const Viewpoint& at, std::span<const WorldSprite> action,
                          Overdraw overdraw, const std::vector<bool>& hidden = {},
                          const std::optional<Rect>& hero = {});

    const FramePlan& latest() const { return m_plan; }

private:
    void planLayers(const Scene& scene, std::size_t first, const std::vector<bool>& hidden,
                    std::vector<LayerPlan>& plans);
    void planAction(const Scene& scene, std::span<const WorldSprite> action);
    void planClear(const Scene& scene);
    void planPatches(LayerPlan& layer);

    FramePlan m_plan;
    OcclusionCuller m_culler;
    PatchList m_patches;
    Fader m_fader;
};

}  // namespace duskhorn
