// What an actor's JSON says: its sheet, its clips and how it moves.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "level/node.hpp"
#include "view/geometry.hpp"

namespace duskhorn {

/// The latest actor format that this program reads.
constexpr int actorFormat = 1;

struct Clip {
    std::vector<int> frames;  ///< Cells of the sheet, counted from 0 in reading order.
    double fps = 10;          ///< For the clips that play by time.
    double stride = 8;        ///< For the run: pixels of ground that each frame covers.
    Place place{};
};

/// Only `idle` is needed; it stands in for any that is missing.
struct Clips {
    Clip idle;
    Clip run;
    Clip turn;
    Clip crouch;
    Clip jump;
    Clip land;

    std::array<const Clip*, 6> all() const { return {&idle, &run, &turn, &crouch, &jump, &land}; }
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
};

struct ActorSpec {
    FileRef image;  ///< The sheet: equal cells, facing right.
    Size cell{1, 1};
    Vec2 origin;  ///< The point between the feet, in a cell.
    double width = 0;
    double height = 0;  ///< Of the standing body, whose middle the camera follows.
    Clips clips;
    Tuning tuning;
};

ActorSpec readActorSpec(const Place& top, Diagnostics& diagnostics);

}  // namespace duskhorn
