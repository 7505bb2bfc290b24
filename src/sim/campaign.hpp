// The game across its levels: doors, deaths and the ending. Like a world, it has no clock or device.
#pragma once

#include <limits>
#include <memory>

#include "sim/world.hpp"

namespace duskhorn {

/// Where a game stands at its last checkpoint.
struct Progress {
    std::filesystem::path level;
    std::string checkpoint{};  ///< The level's start, if it has none of this name.
    KeySet keys{};
    std::int64_t ticks = 0;  ///< Played in all.
    int deaths = 0;

    friend bool operator==(const Progress&, const Progress&) = default;
};

class Campaign {
public:
    /// `first` is the action of `progress.level`.
    Campaign(Progress progress, std::shared_ptr<const Playfield> first);

    /// One sixtieth of a second. Not to be called while a level is wanted.
    void step(Input input);

    /// The level behind the door that the hero has gone through, once the picture has faded out. A tick loads
    /// nothing, so the caller must answer with `enterLevel` before the next.
    std::optional<std::filesystem::path> wantedLevel() const;

    /// `next` is null if it cannot be loaded. The hero then stays where he is, and can try the door again.
    void enterLevel(std::shared_ptr<const Playfield> next);

    /// Takes up a level that has been loaded again. If its rules are the same, the game goes on untouched. If
    /// not, the hero stays put, unless that is now inside a wall, the others begin again, and this is true.
    bool reload(std::shared_ptr<const Playfield> playfield);

    /// From now on nothing can hurt the hero: for when no one is playing.
    void shieldHero() { m_world.hero.invulnerableTicks = std::numeric_limits<int>::max(); }

    const Playfield& playfield() const { return *m_playfield; }
    const World& world() const { return m_world; }
    /// The world a tick ago; the same as now, after anything that is not to be seen as a move.
    const World& before() const { return m_before; }
    const Progress& progress() const { return m_progress; }

    /// From 0 to 1: how far the picture has faded out.
    double darkness() const;
    /// Won, and faded out.
    bool isOver() const { return m_world.won && darkness() == 1; }

    /// What should be playing: a wave's music while it lasts, or else the level's.
    const FileRef* music() const;

private:
    void arrive();
    void tryDoor(const Door& door);
    void fadeOut();

    Progress m_progress;
    std::shared_ptr<const Playfield> m_playfield;
    World m_before;
    World m_world;
    std::optional<Door> m_door;  ///< The one that the hero is going through.
    int m_fade = 0;              ///< In ticks.
};

}  // namespace duskhorn
