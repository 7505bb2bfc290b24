// Shows a session in a real window: the level, and over it the HUD, the inspector, menus and errors.
#pragma once

#include "app/platform/window.hpp"
#include "app/session.hpp"
#include "render/screen.hpp"
#include "scene/frame/cost.hpp"

namespace duskhorn {

class WindowFrontend final : public Frontend {
public:
    /// Opens the window, and uploads `level`.
    WindowFrontend(const PlayOptions& options, const Settings& settings, const LoadedLevel& level);

    std::optional<InputEvent> pollEvent() override { return m_window.pollEvent(); }
    bool hasFocus() const override { return m_window.get().hasFocus(); }
    std::optional<Vec2> worldPointAt(Vec2 pixel) const override {
        return m_screen.pointAt(pixel, sizeOf(m_window.get()));
    }

    void setPixels(Pixels pixels) override { m_screen.setPixels(pixels); }
    bool setFullscreen(bool fullscreen) override { return m_window.setFullscreen(fullscreen); }
    void showPointer(bool shown) override { m_window.showPointer(shown); }

    void upload(const LoadedLevel& level) override;
    void draw(const FrameContents& contents) override;
    void saveScreenshot(const FrameContents& contents) override;

private:
    /// The frame refers to `contents`.
    Frame makeFrame(const FrameContents& contents);
    void drawMarkers(sf::RenderTarget& target, const FrameContents& contents);
    void drawHud(sf::RenderTarget& target, const FrameContents& contents);
    void drawOverlay(sf::RenderTarget& target, const FrameContents& contents);
    void reportCosts();

    GameWindow m_window;
    Renderer m_renderer;
    Screen m_screen;
    Pen m_pen;
    bool m_showsAction;
    bool m_reportsCosts;
    CostTable m_costs;
    Session::Clock::time_point m_nextReport;
};

}  // namespace duskhorn
