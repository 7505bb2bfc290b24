#include "app/modes/game.hpp"

namespace duskhorn {

Game::Game(LiveLevel& level, Setup setup)
    : m_level(&level),
      m_setup(std::move(setup)),
      m_campaign(m_setup.progress, level.playfield()),
      m_hud(m_setup.keyLabels) {
    m_hud.announce(level.loaded().name, m_setup.showsKeys);
    if (m_setup.isBackdrop) m_campaign.shieldHero();
}

std::shared_ptr<const Playfield> Game::enter(const std::filesystem::path& level) {
    if (!m_level->open(level)) return nullptr;
    m_hud.announce(m_level->loaded().name, false);
    return m_level->playfield();
}

bool Game::reload() {
    const bool hasChanged = m_campaign.reload(m_level->playfield());
    if (hasChanged) m_hud.dropCaptions();
    return hasChanged;
}

void Game::advance(std::chrono::nanoseconds elapsed) {
    m_timestep.advance(elapsed, [this] { tick(); });
}

void Game::tick() {
    if (m_campaign.isOver()) return;
    m_campaign.step(m_setup.input());
    if (const auto level = m_campaign.wantedLevel()) m_campaign.enterLevel(enter(*level));
    const World& world = m_campaign.world();
    const Playfield& playfield = m_campaign.playfield();
    const double middle = world.camera.center(world.hero, playfield).x;
    for (const Event& event : world.events) {
        if (m_setup.mixer) m_setup.mixer->play(event, (event.x - middle) / playfield.view.x);
        if (m_setup.save && (event.kind == Event::Kind::Checkpoint || event.kind == Event::Kind::Key))
            m_setup.save(m_campaign.progress());
    }
    if (m_hud.tick(m_campaign) && m_setup.mixer) m_setup.mixer->play(UiSound::Heartbeat);
}

RenderState Game::state(bool glides) const {
    return interpolate(m_campaign.before(), m_campaign.world(), glides ? m_timestep.share() : 1,
                       m_campaign.playfield());
}

}  // namespace duskhorn
