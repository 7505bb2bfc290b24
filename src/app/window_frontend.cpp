#include "app/window_frontend.hpp"

#include <utility>

#include <fmt/format.h>

#include "app/data.hpp"
#include "app/report.hpp"
#include "base/message.hpp"
#include "base/output.hpp"
#include "scene/pictures/picture.hpp"
#include "ui/hud/compass.hpp"
#include "ui/problems.hpp"

namespace duskhorn {
namespace {

WindowOptions windowFor(WindowOptions options, const Settings& settings) {
    options.fullscreen = settings.fullscreen;
    return options;
}

}  // namespace

WindowFrontend::WindowFrontend(const PlayOptions& options, const Settings& settings, const LoadedLevel& level)
    : m_window(options.title ? "Duskhorn" : fmt::format("{:.60} - Duskhorn", level.name), level.scene.view,
               windowFor(options, settings)),
      m_renderer(level, options.overdraw),
      m_screen(m_renderer, settings.pixels),
      m_pen(assetFolder()),
      m_showsAction(!options.layersOnly),
      m_reportsCosts(options.verbose) {}

void WindowFrontend::upload(const LoadedLevel& level) {
    m_renderer.use(level);
    m_costs = {};
}

void WindowFrontend::draw(const FrameContents& contents) {
    m_screen.draw(m_window.get(), makeFrame(contents));
    m_window.get().display();
    if (m_reportsCosts) reportCosts();
}

/// A screenshot that cannot be saved is no reason to end the game.
void WindowFrontend::saveScreenshot(const FrameContents& contents) {
    try {
        const std::filesystem::path name = unusedName("duskhorn-", ".png");
        savePng(m_screen.capture(sizeOf(m_window.get()), makeFrame(contents)), name);
        std::cout << "Saved " << printable(std::filesystem::absolute(name).string()) << '\n' << std::flush;
    } catch (const std::exception& error) {
        reportError(messageOf(error));
    }
}

Frame WindowFrontend::makeFrame(const FrameContents& contents) {
    Frame frame{.state = contents.state, .showAction = m_showsAction};
    if (contents.showsHud) {
        if (m_showsAction) frame.markers = [&](sf::RenderTarget& target) { drawMarkers(target, contents); };
        frame.hud = [&](sf::RenderTarget& target) { drawHud(target, contents); };
    }
    frame.overlay = [&](sf::RenderTarget& target) { drawOverlay(target, contents); };
    contents.inspector->adjust(frame, contents.game->campaign().world(), m_renderer, m_pen);
    return frame;
}

/// The compass, on plane ground.
void WindowFrontend::drawMarkers(sf::RenderTarget& target, const FrameContents& contents) {
    const Campaign& campaign = contents.game->campaign();
    const World& world = campaign.world();
    if (campaign.playfield().ground.kind != GroundKind::Plane || !world.hero.isAlive()) return;
    const FramePlan& plan = m_renderer.plan();
    const Size view = m_renderer.loaded().scene.view;
    const ActorSnapshot& snapshot = contents.state.hero;
    m_pen.begin(view, view);
    drawCompass(m_pen, world.hero,
                Vec2{snapshot.feet.x, snapshot.depth} + plan.action.center - plan.at.camera);
    m_pen.finish(target);
}

void WindowFrontend::drawHud(sf::RenderTarget& target, const FrameContents& contents) {
    const Game& game = *contents.game;
    m_pen.begin(m_renderer.loaded().scene.view);
    game.hud().draw(m_pen, game.campaign(),
                    [&](std::string text) { return contents.bindings->fillIn(std::move(text)); });
    m_pen.text(game.mode().traits().banner, {m_pen.size().x - 8, 8}, ink::gold, Align::Right);
    m_pen.finish(target);
}

void WindowFrontend::drawOverlay(sf::RenderTarget& target, const FrameContents& contents) {
    contents.inspector->draw(target, m_pen, m_renderer);
    m_pen.begin(sizeOf(target));
    if (contents.isMenuHidden)
        m_pen.text("Paused", m_pen.size() - Vec2{8, 20}, ink::gold, Align::Right);
    else if (contents.menu)
        drawMenu(m_pen, *contents.menu);
    m_pen.finish(target);
    m_pen.begin(sizeOf(target), Inspector::page);
    if (!contents.errors->empty()) drawProblems(m_pen, *contents.errors);
    m_pen.finish(target);
}

/// Prints the first frame's costs, and then the mean of each second's.
void WindowFrontend::reportCosts() {
    const auto now = Session::Clock::now();
    m_costs.add(m_renderer.loaded().scene, m_renderer.plan());
    if (now < m_nextReport) return;
    std::cout << toString(std::exchange(m_costs, {})) << '\n' << std::flush;
    m_nextReport = now + std::chrono::seconds(1);
}

}  // namespace duskhorn
