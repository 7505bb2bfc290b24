// A level's `action`: the ground, the hero and the things that stand in the world with him.
#pragma once

#include <filesystem>
#include <vector>

#include "level/level.hpp"
#include "sim/actor_spec.hpp"

namespace duskhorn {

struct Prop {
    FileRef image;
    Vec2 position;  ///< The middle of its bottom edge.
};

/// A ledge that bears from above and lets everything pass from below or the side. It is never drawn.
struct Platform {
    Vec2 position;  ///< Its left end.
    double width = 0;
};

struct Action {
    Vec2 view;
    Vec2 world;
    double floor = 0;  ///< A y.
    Vec2 start;        ///< The hero's feet.
    ActorSpec hero;
    std::vector<Prop> props;
    std::vector<Platform> platforms;
};

/// `stockHero` is the actor's JSON for a level that names none.
Action readAction(const Level& level, const std::filesystem::path& stockHero, Diagnostics& diagnostics);

}  // namespace duskhorn
