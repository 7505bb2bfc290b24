#include "app/modes/game.hpp"

namespace duskhorn {
namespace {

std::shared_ptr<const Playfield> playfieldOf(const std::shared_ptr<const LoadedLevel>& level) {
    return {level, level ? &level->playfield : nullptr};
}

}  // namespace

Game::Game(std::unique_ptr<Mode> mode, Progress progress, const std::shared_ptr<const LoadedLevel>& level,
           Mixer* mixer)
    : m_mode(std::move(mode)),
      m_mixer(m_mode->traits().isBehindMenu ? nullptr : mixer),
      m_campaign(std::move(progress), playfieldOf(level)) {
    m_hud.announce(level->name, m_mode->traits().isPlayed);
    if (m_mode->traits().isBackdrop) m_campaign.shieldHero();
}

void Game::advance(std::chrono::nanoseconds elapsed, const std::function<Input()>& player) {
    m_timestep.add(elapsed);
    while (!m_campaign.wantedLevel() && m_timestep.takeTick()) tick(player());
}

void Game::tick(Input player) {
    if (m_campaign.isOver()) return;
    m_campaign.step(m_mode->nextInput(player));
    if (!m_campaign.wantedLevel()) finishTick();
}

void Game::enterLevel(const std::shared_ptr<const LoadedLevel>& level) {
    if (level) m_hud.announce(level->name, false);
    m_campaign.enterLevel(playfieldOf(level));
    finishTick();
}

void Game::finishTick() {
    const World& world = m_campaign.world();
    const Playfield& playfield = m_campaign.playfield();
    const double middle = world.camera.center(world.hero, playfield).x;
    for (const Event& event : world.events) {
        if (m_mixer) m_mixer->play(event, (event.x - middle) / playfield.view.x);
        if (event.kind == Event::Kind::Checkpoint || event.kind == Event::Kind::Key)
            m_mode->onProgress(m_campaign.progress());
    }
    if (m_hud.tick(m_campaign) && m_mixer) m_mixer->play(UiSound::Heartbeat);
}

void Game::reload(const std::shared_ptr<const LoadedLevel>& level) {
    if (!m_campaign.reload(playfieldOf(level))) return;
    m_hud.dropCaptions();
    m_mode->onRulesChanged();
}

RenderState Game::state(bool interpolates) const {
    RenderState state = interpolate(m_campaign.before(), m_campaign.world(),
                                    interpolates ? m_timestep.share() : 1, m_campaign.playfield());
    m_mode->adjust(state, m_campaign.playfield());
    return state;
}

}  // namespace duskhorn
