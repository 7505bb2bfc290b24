#include "sim/campaign.hpp"

#include <cassert>
#include <utility>

#include "sim/load/read.hpp"
#include "sim/space/space.hpp"

namespace duskhorn {
namespace {

constexpr int fadeTicks = 30;

/// For which the hero lies dead, once his clip has played, before the picture fades.
constexpr int stillTicks = 30;

}  // namespace

Campaign::Campaign(Progress progress, std::shared_ptr<const Playfield> first)
    : m_progress(std::move(progress)), m_playfield(std::move(first)) {
    arrive();
}

void Campaign::step(Input input) {
    assert(!wantedLevel());
    m_before = m_world;
    const Actor& hero = m_world.hero;
    const bool isDead =
        !hero.isAlive() && hero.poseTicks > duration(m_playfield->hero.clips[poses::die]) + stillTicks;
    if (m_door || isDead || m_world.won) return fadeOut();

    m_fade = std::max(0, m_fade - 1);
    ++m_progress.ticks;
    duskhorn::step(m_world, *m_playfield, input);
    m_progress.checkpoint = m_world.checkpoint;
    m_progress.keys = m_world.keys;
    if (const Door* door = m_world.wantsDoor ? doorAtHand(m_world, *m_playfield) : nullptr) tryDoor(*door);
}

void Campaign::tryDoor(const Door& door) {
    const bool opens = door.key.empty() || m_world.keys.contains(door.key);
    m_world.events.push_back({opens ? Event::Kind::Door : Event::Kind::Locked, door.position.x});
    if (opens) m_door = door;
}

void Campaign::fadeOut() {
    m_world.events.clear();
    m_world.camera.stopShaking();
    ++m_world.tick;
    m_fade = std::min(fadeTicks, m_fade + 1);
    if (m_fade < fadeTicks || m_world.won || m_door) return;
    ++m_progress.deaths;
    arrive();
}

std::optional<std::filesystem::path> Campaign::wantedLevel() const {
    return m_door && m_fade == fadeTicks && !m_world.won ? std::optional(m_door->to->path()) : std::nullopt;
}

void Campaign::enterLevel(std::shared_ptr<const Playfield> next) {
    const Door door = std::exchange(m_door, std::nullopt).value();
    if (!next) return;
    const int health = m_world.hero.health;
    m_playfield = std::move(next);
    m_progress.level = door.to->path();
    m_progress.checkpoint = door.at;
    arrive();
    m_world.hero.health = std::min(health, m_world.hero.health);
    m_world.events.push_back({Event::Kind::Checkpoint, m_world.hero.ground.x});
}

void Campaign::arrive() {
    const Door* const door = m_playfield->findDoor(m_progress.checkpoint);
    const Vec2 feet = door ? door->position : m_playfield->start;
    m_world = worldWithHeroAt(*m_playfield, {insideWorld(*m_playfield, m_playfield->hero, feet.x), feet.y},
                              m_progress.keys);
    m_world.checkpoint = m_progress.checkpoint;
    m_before = m_world;
}

bool Campaign::reload(std::shared_ptr<const Playfield> playfield) {
    m_world.events.clear();  // They point into the old action.
    const auto earlier = std::exchange(m_playfield, std::move(playfield));
    if (hasSameRules(*earlier, *m_playfield)) return false;

    const World old = m_world;
    Actor hero = old.hero;
    carryOver(hero, *m_playfield);
    m_world = worldWithHeroAt(*m_playfield, hero.feet(), old.keys);
    if (isInWall(m_world.hero, *m_playfield)) {
        arrive();
    } else {
        hero.health = std::min(hero.health, m_world.hero.health);
        m_world.hero = hero;
        m_world.checkpoint = old.checkpoint;
        m_world.camera = old.camera;
        m_world.camera.stopShaking();
    }
    m_world.tick = old.tick;
    m_world.won = old.won;
    m_before = m_world;
    return true;
}

double Campaign::darkness() const { return static_cast<double>(m_fade) / fadeTicks; }

const FileRef* Campaign::music() const {
    if (m_world.won) return nullptr;
    for (const Actor& actor : m_world.actors)
        if (actor.wave >= 0)
            if (const auto& music = m_playfield->waves[toIndex(actor.wave)].music) return &*music;
    return m_playfield->music ? &*m_playfield->music : nullptr;
}

}  // namespace duskhorn
