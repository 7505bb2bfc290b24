// The state of play in one level, and the tick that moves it on. The same input always gives the same
// state: there is no clock, device or chance in here.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "sim/actor.hpp"
#include "sim/camera.hpp"

namespace duskhorn {

/// What the player is asking for during one tick.
struct Input {
    bool left = false;
    bool right = false;
    bool down = false;
    bool jump = false;         ///< Held.
    bool jumpPressed = false;  ///< Went down since the last tick, as with `upPressed` and `attackPressed`.
    bool up = false;
    bool upPressed = false;
    bool attackPressed = false;
    std::optional<GridCell> click{};  ///< A cell of isometric ground to walk to.

    /// −1, 0 or 1 on each axis, as on the screen.
    Vec2 way() const {
        return {(right ? 1.0 : 0.0) - (left ? 1.0 : 0.0), (down ? 1.0 : 0.0) - (up ? 1.0 : 0.0)};
    }

    friend bool operator==(Input, Input) = default;
};

/// Something to hear, or to save the game for.
struct Event {
    enum class Kind : std::uint8_t { Sound, Hit, Potion, Key, Checkpoint, Door, Locked, Won };

    Kind kind = Kind::Sound;
    double x = 0;
    const FileRef* sound = nullptr;  ///< A clip's, in the level's action.

    friend bool operator==(const Event&, const Event&) = default;
};

using KeySet = std::set<std::string, std::less<>>;

struct World {
    std::int64_t tick = 0;
    Actor hero;
    std::vector<Actor> actors{};
    int nextId = 1;
    std::vector<std::int64_t> waveTicks{};  ///< For each wave, since it began; −1 until then.
    KeySet keys{};
    std::string checkpoint{};      ///< The door or checkpoint where the hero would respawn; else the start.
    std::vector<GridCell> path{};  ///< What is left of the way to a click, the next cell last.
    bool wantsDoor = false;        ///< On the last tick, the player asked to go through any door at hand.
    Camera camera{};
    int hitStopTicks = 0;  ///< Left, for which a hit holds everything still.
    bool won = false;
    std::vector<Event> events{};  ///< Of the last tick.

    friend bool operator==(const World&, const World&) = default;
};

/// The hero at rest with his feet exactly here, and the level's actors as they begin. Keys that he
/// holds are not there to be found.
World worldWithHeroAt(const Playfield& playfield, Vec2 feet, KeySet keys = {});

/// The level's first state.
World startWorld(const Playfield& playfield);

/// One sixtieth of a second.
void step(World& world, const Playfield& playfield, Input input);

/// The most health that the hero can have, with the charms that he holds.
int fullHealth(const World& world, const Playfield& playfield);

/// The door that Up would take the hero through, or try to.
const Door* doorAtHand(const World& world, const Playfield& playfield);

/// Changes an actor's pose, unless it has that one already, and plays its clip's sound.
void setPose(Actor& actor, Pose pose, World& world, const Playfield& playfield, std::int64_t ticks = 0);

/// A new actor, facing the hero. References to others are good only until the next call.
Actor& addActor(World& world, const Playfield& playfield, int kind, Vec2 feet, double depth);

}  // namespace duskhorn
