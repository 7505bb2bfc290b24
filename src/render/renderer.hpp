// The order of a frame: background, action, foreground, HUD.
#pragma once

#include <chrono>
#include <vector>

#include <SFML/Graphics/Drawable.hpp>

#include "parallax/painter.hpp"
#include "render/stage.hpp"

namespace duskhorn {

struct Frame {
    Moment moment;
    bool showAction = true;
    const sf::Drawable* hud = nullptr;  ///< Drawn last, in view pixels from the screen's top-left.
};

class Renderer {
public:
    /// Takes the stage's pictures for the graphics card, and reads the rest of it at each frame.
    explicit Renderer(Stage& stage, Overdraw overdraw = Overdraw::Runs)
        : m_stage(&stage), m_overdraw(overdraw), m_painter(std::move(stage.pictures)) {}

    /// `target` is `scale` times the level's view in size.
    void draw(sf::RenderTarget& target, int scale, const Frame& frame);

    /// These two are of the frame that was drawn last.
    const Plan& plan() const { return m_planner.latest(); }
    std::chrono::nanoseconds planningTime() const { return m_planningTime; }

private:
    const Plan& makePlan(const Frame& frame, int scale);

    const Stage* m_stage;
    Overdraw m_overdraw;
    Painter m_painter;
    FramePlanner m_planner;
    std::vector<Standee> m_standees;  ///< Kept between frames for its memory.
    std::chrono::nanoseconds m_planningTime{};
};

}  // namespace duskhorn
