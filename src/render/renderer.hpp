// The order of a frame: each background layer through its own view, the action, each foreground layer, the
// HUD.
#pragma once

#include <chrono>
#include <functional>
#include <vector>

#include "parallax/painter.hpp"
#include "stage/loaded_level.hpp"

namespace duskhorn {

using Drawing = std::function<void(sf::RenderTarget&)>;

struct Frame {
    RenderState state;
    bool showAction = true;
    Drawing markers{};           ///< Drawn through the main view, over the foreground.
    Drawing hud{};               ///< Drawn next, in view pixels from the screen's top-left.
    Drawing overlay{};           ///< Drawn last by the screen, in the window's own pixels.
    std::vector<bool> hidden{};  ///< Empty, or for each layer whether to leave it out.
    bool planOnly = false;       ///< Every layer is planned whole, for the overlay to draw.
};

class Renderer {
public:
    explicit Renderer(const LoadedLevel& loaded, Overdraw overdraw = Overdraw::Runs) : m_overdraw(overdraw) {
        use(loaded);
    }

    /// Draws this level from now on, so it must outlive each frame. Throws if the graphics card cannot take
    /// its pictures, and then keeps to the last.
    void use(const LoadedLevel& loaded) {
        m_painter.use(loaded.scene.pictures);
        m_loaded = &loaded;
    }

    const LoadedLevel& loaded() const { return *m_loaded; }
    Painter& painter() { return m_painter; }

    /// `target` is `scale` times the level's view in size.
    void draw(sf::RenderTarget& target, int scale, const Frame& frame);

    /// These two are of the frame that was drawn last.
    const FramePlan& plan() const { return m_planner.latest(); }
    std::chrono::nanoseconds planningTime() const { return m_planningTime; }

private:
    const FramePlan& makePlan(const Frame& frame, int scale);

    const LoadedLevel* m_loaded = nullptr;
    Overdraw m_overdraw;
    Painter m_painter;
    FramePlanner m_planner;
    std::vector<SortedSprite> m_sorted;  ///< These two are kept between frames for their memory.
    std::vector<WorldSprite> m_worldSprites;
    std::chrono::nanoseconds m_planningTime{};
};

}  // namespace duskhorn
