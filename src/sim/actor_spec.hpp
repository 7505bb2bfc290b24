// What an actor's JSON says: its sheet, its clips and how it moves.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "json/location.hpp"
#include "view/geometry.hpp"

namespace duskhorn {

enum class Behaviour : std::uint8_t {
    Hero,
    Charge,   ///< Runs at the hero along the ground.
    Swoop,    ///< Hovers, and flies at his head.
    Leap,     ///< Jumps to where he stands.
    Throw,    ///< Lobs its missile at him.
    Dragon,   ///< Bites, breathes its missile and roars down its debris, in turn.
    Thrust,   ///< Strikes at a steady beat.
    Fall,     ///< Drops when he comes near.
    Missile,  ///< Flies until it hits something.
    Potion,
    Key,
    Effect,  ///< Plays its `die` clip, and is gone.
};

/// What a blow hurts with, and when.
struct Strike {
    Rect box;
    int from = 0;  ///< Places in the clip's list of frames, both included.
    int to = 0;
};

/// Boxes are measured from the origin of an actor who faces right.
struct Clip {
    std::vector<int> frames;  ///< Cells of the sheet, counted from 0 in reading order.
    double fps = 10;          ///< For the clips that play by time.
    double stride = 8;        ///< For those that play by distance: pixels that each frame covers.
    std::optional<Rect> body{};
    std::optional<Strike> strike{};
    std::optional<FileRef> sound{};  ///< As it starts; in a run or a climb, twice in each cycle.
    JsonLocation location{};

    double seconds() const { return static_cast<double>(frames.size()) / fps; }
};

/// The first frame of `idle` stands in for any that is missing.
struct Clips {
    Clip idle{};
    Clip run{};
    Clip turn{};
    Clip crouch{};
    Clip jump{};
    Clip land{};
    Clip climb{};
    Clip punch{};
    Clip lowPunch{};
    Clip kick{};
    Clip hurt{};
    Clip die{};
    Clip warn{};
    Clip attack{};
    Clip stunned{};
    Clip recover{};
    Clip breathWarn{};
    Clip breath{};
    Clip roarWarn{};
    Clip roar{};
    Clip idleToward{};
    Clip runToward{};
    Clip idleAway{};
    Clip runAway{};

    auto all() const {
        return std::array{&idle,     &run,    &turn,       &crouch,    &jump,       &land,
                          &climb,    &punch,  &lowPunch,   &kick,      &hurt,       &die,
                          &warn,     &attack, &stunned,    &recover,   &breathWarn, &breath,
                          &roarWarn, &roar,   &idleToward, &runToward, &idleAway,   &runAway};
    }
};

/// In pixels and seconds.
struct Tuning {
    double runSpeed = 252;
    double acceleration = 1'800;
    double braking = 3'000;  ///< Harder than setting off, so that he stops where the player meant.
    double airAcceleration = 1'200;
    double jumpHeight = 84;  ///< With the button held to the top.
    double gravity = 1'600;
    double shortHopGravity = 4'800;  ///< While he rises with the button let go.
    double fallSpeed = 720;
    double lateJump = 0.1;   ///< A jump still counts this long after running off a ledge.
    double earlyJump = 0.1;  ///< A press this long before landing is kept.
    double climbSpeed = 120;
    double knockback = 170;  ///< How fast a blow throws it back.
    double safeTime = 1.2;   ///< For which the hero cannot be hurt again.
    double sight = 280;      ///< How near the hero must come, sideways.
    double rest = 0.8;       ///< Between attacks.
};

/// A picture of equal cells, facing right.
struct SpriteSheet {
    FileRef image;
    Size cell{1, 1};
    Vec2 origin;       ///< The point between the feet, in a cell.
    double scale = 1;  ///< At which it was painted.
};

struct ActorSpec : SpriteSheet {
    std::vector<SpriteSheet> smaller;  ///< For each depth band after the nearest.
    double width = 0;
    double height = 0;  ///< Of the standing body, whose middle the camera follows.
    Clips clips;
    Tuning tuning;

    Behaviour behaviour = Behaviour::Hero;
    std::string name;
    int health = 1;  ///< For a potion, how much it gives back.
    int damage = 1;
    Vec2 mouth;  ///< Where its missiles start.

    /// Other actors that it makes, as they are named and then as indices into the level's kinds.
    struct SpawnedActor {
        std::optional<FileRef> file;
        std::optional<int> kind;
    };
    SpawnedActor missile;
    SpawnedActor debris;
    SpawnedActor spark;

    std::map<std::string, int> charms;  ///< The health that each of these keys adds, while he holds it.
    JsonLocation location{};

    /// Where it has no sheet for a band, it keeps its smallest.
    std::size_t sheetNumber(int band) const { return std::min(toIndex(band), smaller.size()); }
    const SpriteSheet& sheet(std::size_t number) const { return number == 0 ? *this : smaller[number - 1]; }
};

/// Whether blows can kill it, and a level lists it under "enemies".
constexpr bool isEnemy(Behaviour behaviour) {
    return behaviour >= Behaviour::Charge && behaviour <= Behaviour::Dragon;
}
constexpr bool isHazard(Behaviour behaviour) {
    return behaviour == Behaviour::Thrust || behaviour == Behaviour::Fall;
}
constexpr bool isPickup(Behaviour behaviour) {
    return behaviour == Behaviour::Potion || behaviour == Behaviour::Key;
}

/// The least time by which a threat should be announced, in seconds.
constexpr double fairWarning = 0.4;

}  // namespace duskhorn
