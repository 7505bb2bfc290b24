#include "app/game.hpp"

namespace duskhorn {

Game::Game(LiveLevel& level, Setup setup)
    : m_level(&level),
      m_setup(std::move(setup)),
      m_journey(m_setup.progress, level.action(), [this](const auto& path) { return enter(path); }),
      m_hud(m_setup.keyNames) {
    m_hud.announce(level.stage().name, m_setup.showsKeys);
    if (m_setup.isBackdrop) m_journey.shieldHero();
}

std::shared_ptr<const Action> Game::enter(const std::filesystem::path& level) {
    if (!m_level->open(level)) return nullptr;
    m_hud.announce(m_level->stage().name, false);
    return m_level->action();
}

bool Game::reload() {
    const bool hasChanged = m_journey.reload(m_level->action());
    if (hasChanged) m_hud.dropCaptions();
    return hasChanged;
}

void Game::advance(std::chrono::nanoseconds elapsed) {
    m_playback.advance(elapsed, [this] { tick(); });
}

void Game::tick() {
    if (m_journey.isOver()) return;
    m_journey.step(m_setup.input());
    const World& world = m_journey.world();
    const Action& action = m_journey.action();
    const double middle = cameraOf(world.hero, world.cameraLag, action).x;
    for (const Event& event : world.events) {
        if (m_setup.mixer) m_setup.mixer->play(event, (event.x - middle) / action.view.x);
        if (m_setup.save && (event.kind == Event::Kind::Checkpoint || event.kind == Event::Kind::Key))
            m_setup.save(m_journey.progress());
    }
    if (m_hud.tick(m_journey) && m_setup.mixer) m_setup.mixer->playStock("heartbeat");
}

Moment Game::moment(bool glides) const {
    return momentBetween(m_journey.before(), m_journey.world(), glides ? m_playback.share() : 1,
                         m_journey.action());
}

}  // namespace duskhorn
