// What an actor's JSON says: its sheet, its clips and how it moves.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "json/location.hpp"
#include "sim/behaviour.hpp"
#include "view/geometry.hpp"

namespace duskhorn {

/// In pixels and seconds.
struct Tuning {
    double runSpeed = 252;
    double acceleration = 1'800;
    double braking = 3'000;  ///< Harder than setting off, so that the hero stops where the player meant.
    double airAcceleration = 1'200;
    double jumpHeight = 84;  ///< With the button held to the top.
    double gravity = 1'600;
    double shortHopGravity = 4'800;  ///< While the hero rises with the button let go.
    double fallSpeed = 720;
    double lateJump = 0.1;   ///< A jump still counts this long after running off a ledge.
    double earlyJump = 0.1;  ///< A press this long before landing is kept.
    double climbSpeed = 120;
    double knockback = 170;  ///< How fast a hit throws it back.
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

    const Behaviour* behaviour = &heroBehaviour;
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

    std::map<std::string, int> charms;  ///< The health that each of these keys adds, while the hero holds it.
    JsonLocation location{};

    Role role() const { return behaviour->role; }

    /// Where it has no sheet for a band, it keeps its smallest.
    std::size_t sheetNumber(int band) const { return std::min(toIndex(band), smaller.size()); }
    const SpriteSheet& sheet(std::size_t number) const { return number == 0 ? *this : smaller[number - 1]; }
};

/// The least time by which a threat should be announced, in seconds.
constexpr double fairWarning = 0.4;

}  // namespace duskhorn
