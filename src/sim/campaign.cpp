#include "sim/campaign.hpp"

#include <utility>

#include "sim/space/physics.hpp"

namespace duskhorn {
namespace {

constexpr int fadeTicks = 30;

/// For which he lies dead, once his clip has played, before the picture fades.
constexpr int stillTicks = 30;

}  // namespace

Journey::Journey(Progress progress, std::shared_ptr<const Action> first, LevelSource levels)
    : m_progress(std::move(progress)), m_action(std::move(first)), m_levels(std::move(levels)) {
    arrive();
}

void Journey::step(Input input) {
    m_before = m_world;
    const Actor& hero = m_world.hero;
    const bool isDead = !hero.isAlive() && hero.poseTicks > duration(m_action->hero.clips.die) + stillTicks;
    if (m_door || isDead || m_world.won) return fadeOut();

    m_fade = std::max(0, m_fade - 1);
    ++m_progress.ticks;
    duskhorn::step(m_world, *m_action, input);
    m_progress.checkpoint = m_world.checkpoint;
    m_progress.keys = m_world.keys;
    if (const Door* door = m_world.knocks ? doorAtHand(m_world, *m_action) : nullptr) tryDoor(*door);
}

void Journey::tryDoor(const Door& door) {
    const bool opens = door.key.empty() || m_world.keys.contains(door.key);
    m_world.events.push_back({opens ? Event::Kind::Door : Event::Kind::Locked, door.position.x});
    if (opens) m_door = door;
}

void Journey::fadeOut() {
    m_world.events.clear();
    m_world.shake = 0;
    ++m_world.tick;
    m_fade = std::min(fadeTicks, m_fade + 1);
    if (m_fade < fadeTicks || m_world.won) return;

    const auto door = std::exchange(m_door, std::nullopt);
    if (!door) {
        ++m_progress.deaths;
        return arrive();
    }
    const std::filesystem::path level = door->to->path();
    auto next = m_levels(level);
    if (!next) return;  // He stays where he is, and the door can be tried again.
    const int health = m_world.hero.health;
    m_action = std::move(next);
    m_progress.level = level;
    m_progress.checkpoint = door->at;
    arrive();
    m_world.hero.health = std::min(health, m_world.hero.health);
    m_world.events.push_back({Event::Kind::Checkpoint, m_world.hero.ground.x});
}

void Journey::arrive() {
    const Door* const door = m_action->findDoor(m_progress.checkpoint);
    const Vec2 feet = door ? door->position : m_action->start;
    m_world =
        worldWithHeroAt(*m_action, {insideWorld(*m_action, m_action->hero, feet.x), feet.y}, m_progress.keys);
    m_world.checkpoint = m_progress.checkpoint;
    m_before = m_world;
}

bool Journey::reload(std::shared_ptr<const Action> action) {
    m_world.events.clear();  // They point into the old action.
    const auto earlier = std::exchange(m_action, std::move(action));
    if (hasSameRules(*earlier, *m_action)) return false;

    const World old = m_world;
    const Vec2 feet{
        insideWorld(*m_action, m_action->hero, old.hero.ground.x),
        m_action->ground.hasDepth() ? old.hero.ground.y : std::min(old.hero.feet().y, m_action->floor)};
    m_world = worldWithHeroAt(*m_action, feet, old.keys);
    if (isInWall(m_world.hero, *m_action)) {
        arrive();
    } else {
        Actor hero = old.hero;
        hero.ground = m_world.hero.ground;
        hero.height = m_world.hero.height;
        hero.health = std::min(hero.health, m_world.hero.health);
        hero.band = bandAfter(hero.band, hero.ground.y, m_action->ground.bands);
        if (!m_action->ground.hasDepth()) {
            hero.nearing = 0;
            hero.heading = {};
        }
        m_world.hero = hero;
        m_world.checkpoint = old.checkpoint;
        m_world.cameraLag = old.cameraLag;
    }
    m_world.tick = old.tick;
    m_world.won = old.won;
    m_before = m_world;
    return true;
}

double Journey::darkness() const { return static_cast<double>(m_fade) / fadeTicks; }

const FileRef* Journey::music() const {
    if (m_world.won) return nullptr;
    for (const Actor& actor : m_world.actors)
        if (actor.wave >= 0)
            if (const auto& music = m_action->waves[toIndex(actor.wave)].music) return &*music;
    return m_action->music ? &*m_action->music : nullptr;
}

}  // namespace duskhorn
