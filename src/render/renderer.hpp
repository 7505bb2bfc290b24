// The order of a frame: background, action, foreground, HUD.
#pragma once

#include <chrono>
#include <functional>
#include <vector>

#include "parallax/painter.hpp"
#include "stage/loaded_level.hpp"

namespace duskhorn {

using Drawing = std::function<void(sf::RenderTarget&)>;

struct Frame {
    Moment moment;
    bool showAction = true;
    Drawing markers{};           ///< Drawn through the main view, over the foreground.
    Drawing hud{};               ///< Drawn next, in view pixels from the screen's top-left.
    Drawing overlay{};           ///< Drawn last by the screen, in the window's own pixels.
    std::vector<bool> hidden{};  ///< Empty, or for each layer whether to leave it out.
    bool planOnly = false;       ///< Every layer is planned whole, for the overlay to draw.
};

class Renderer {
public:
    explicit Renderer(const Stage& stage, Overdraw overdraw = Overdraw::Runs) : m_overdraw(overdraw) {
        use(stage);
    }

    /// Turns to a stage, which is read at each frame. Throws if the graphics card cannot take its
    /// pictures, and then keeps to the last.
    void use(const Stage& stage) {
        m_painter.use(stage.scene.pictures);
        m_stage = &stage;
    }

    const Stage& stage() const { return *m_stage; }
    Painter& painter() { return m_painter; }

    /// `target` is `scale` times the level's view in size.
    void draw(sf::RenderTarget& target, int scale, const Frame& frame);

    /// These two are of the frame that was drawn last.
    const Plan& plan() const { return m_planner.latest(); }
    std::chrono::nanoseconds planningTime() const { return m_planningTime; }

private:
    const Plan& makePlan(const Frame& frame, int scale);

    const Stage* m_stage = nullptr;
    Overdraw m_overdraw;
    Painter m_painter;
    FramePlanner m_planner;
    std::vector<Placed> m_placed;  ///< These two are kept between frames for their memory.
    std::vector<Standee> m_standees;
    std::chrono::nanoseconds m_planningTime{};
};

}  // namespace duskhorn
