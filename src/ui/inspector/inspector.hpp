// The author's tools in the running game: F1 lists the layers, and F2 pulls them apart.
#pragma once

#include <array>
#include <chrono>
#include <optional>
#include <set>
#include <utility>

#include "render/renderer.hpp"
#include "ui/input_event.hpp"
#include "ui/pen.hpp"

namespace duskhorn {

class Inspector {
public:
    /// Its panels are laid out for this size, so its text stays small in an ordinary window.
    static constexpr Size page{960, 540};

    /// True if the event was a press of one of its keys.
    bool handle(const InputEvent& event, const Scene& scene);

    /// Called once a frame.
    void recordFrame(std::chrono::nanoseconds elapsed);

    bool isPaused() const { return m_tools.paused; }
    /// True once for each single step that has been asked for.
    bool takeStep() { return std::exchange(m_tools.stepping, false); }

    /// While the camera is free, the player's input moves it and not the hero.
    bool hasFreeCamera() const { return m_tools.freeCamera; }
    void steerCamera(Input input, std::chrono::nanoseconds elapsed);

    /// For each layer, whether the tools leave it out.
    std::vector<bool> hiddenLayers(const Scene& scene) const;

    /// Applies the tools to the frame. `world` and `pen` must last until it is drawn.
    void adjust(Frame& frame, const World& world, Renderer& renderer, Pen& pen);

    /// Draws the panels over a finished frame.
    void draw(sf::RenderTarget& target, Pen& pen, Renderer& renderer) const;

private:
    /// A layer's name, and the number of earlier layers with that name. A reload is less likely to change
    /// this than the layer's index.
    using LayerId = std::pair<std::string, int>;

    /// All of these are reset when both panels are closed.
    struct Tools {
        std::set<LayerId> hidden;
        bool solo = false;
        bool freeCamera = false;
        bool paused = false;
        bool stepping = false;
        bool outlines = false;
        bool heatMap = false;
    };

    static std::vector<LayerId> idsOf(const Scene& scene);
    bool useTool(const InputEvent& event, const Scene& scene);
    void drawHeat(sf::RenderTarget& target, const FramePlan& plan);
    void drawList(Pen& pen, const Scene& scene, const FramePlan& plan) const;
    void drawGraph(Pen& pen, const Renderer& renderer) const;
    void drawHelp(Pen& pen) const;

    bool m_showsList = false;
    bool m_showsStack = false;
    Tools m_tools;
    std::size_t m_selected = 0;
    Vec2 m_camera;
    std::array<double, 120> m_frameTimes{};  ///< In milliseconds, oldest first.
    std::optional<Painter> m_heatPainter;
};

}  // namespace duskhorn
