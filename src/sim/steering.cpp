#include "sim/steering.hpp"

#include "sim/space/space.hpp"

namespace duskhorn {
namespace {

// ---- Side ground.

void steerInAir(Actor& hero, const Tuning& tuning, int direction) {
    if (direction != 0 && hero.pose != poses::kick) hero.facing = static_cast<Facing>(direction);
    hero.speed = approach(hero.speed, direction * tuning.runSpeed, tuning.airAcceleration);
}

/// The hero brakes before he turns or crouches, and does both on the spot, so his feet never skid.
void steerFromSide(World& world, const Playfield& playfield, Input input) {
    Actor& hero = world.hero;
    const Tuning& tuning = playfield.hero.tuning;
    const auto direction = static_cast<int>(input.way().x);
    if (!hero.grounded) return steerInAir(hero, tuning, direction);

    const bool reversing = direction != 0 && static_cast<Facing>(direction) != hero.facing;
    if (reversing && hero.speed == 0) {
        hero.facing = static_cast<Facing>(direction);
        if (!input.down) {
            hero.pose = poses::turn;
            hero.poseTicks = 0;
        }
    }
    const bool turning = hero.pose == poses::turn && !hasPlayed(hero, playfield.hero);
    const double target = reversing || turning || input.down ? 0 : direction * tuning.runSpeed;
    const bool speedingUp = target != 0 && target * hero.speed >= 0;
    hero.speed = approach(hero.speed, target, speedingUp ? tuning.acceleration : tuning.braking);
}

constexpr Steering fromSide{
    .walksInDepth = false,
    .steer = steerFromSide,
    .punchesLow = [](const World&, const Playfield&, Input input) { return input.down; },
    .strideOf = [](Vec2 move, const Actor& hero) { return move.x * hero.direction(); },
};

// ---- Ground with depth.

void head(Actor& hero, Vec2 move) {
    hero.heading = move * Vec2{1, 1 / foreshortening} / groundLength(move);
    if (std::abs(move.x) > contactEpsilon) hero.facing = move.x < 0 ? Facing::Left : Facing::Right;
}

/// The hero goes straight for each cell's middle, so that he cannot drift into a corner.
void followPath(World& world, const Playfield& playfield, double pace) {
    Actor& hero = world.hero;
    const auto toNext = [&] {
        return playfield.ground.projection.toWorld(world.path.back().middle()) - hero.ground;
    };
    const double step = pace * tickSeconds;
    while (!world.path.empty() && groundLength(toNext()) < (world.path.size() > 1 ? step : contactEpsilon))
        world.path.pop_back();
    hero.speed = hero.depthSpeed = 0;
    if (world.path.empty()) {
        world.wantsDoor = true;
        return;
    }
    const Vec2 move = toNext() * std::min(1.0, step / groundLength(toNext()));
    head(hero, move);
    hero.speed = move.x * ticksPerSecond;
    hero.depthSpeed = move.y * ticksPerSecond;
    if (playfield.ground.slide(hero.ground, move, {.sidesteps = true}) == hero.ground) world.path.clear();
}

/// Any key takes over from a path.
void steerInDepth(World& world, const Playfield& playfield, Input input) {
    Actor& hero = world.hero;
    const Tuning& tuning = playfield.hero.tuning;
    const double pace = tuning.runSpeed * scaleOf(hero, playfield.hero);
    const Vec2 keys = input.way() * Vec2{1, foreshortening};
    if (keys != Vec2{}) world.path.clear();
    if (!world.path.empty()) return followPath(world, playfield, pace);

    if (keys != Vec2{} && hero.pose != poses::kick) head(hero, keys);
    const Vec2 target = keys == Vec2{} ? keys : keys * (pace / groundLength(keys));
    const double onGround = keys == Vec2{} ? tuning.braking : tuning.acceleration;
    const double rate = hero.grounded ? onGround : tuning.airAcceleration;
    hero.speed = approach(hero.speed, target.x, rate);
    hero.depthSpeed = approach(hero.depthSpeed, target.y, rate * foreshortening);
}

/// Down walks on this ground, so the hero punches low by himself if the nearest enemy ahead calls for it.
bool facesLowEnemy(const World& world, const Playfield& playfield, Input /*input*/) {
    const Actor& hero = world.hero;
    const auto& punch = playfield.hero.clips[poses::punch].strike;
    if (!punch) return false;
    double nearest = 2 * playfield.hero.height;
    bool isLow = false;
    for (const Actor& other : world.actors) {
        const ActorSpec& spec = playfield.spec(other.kind);
        const double distance = groundLength(other.ground - hero.ground);
        const bool isAhead = (other.ground.x - hero.ground.x) * hero.direction() > 0;
        if (spec.role() != Role::Enemy || !other.isAlive() || !isAhead || distance > nearest) continue;
        nearest = distance;
        isLow =
            bodyBox(other, spec).y.begin - other.ground.y >= punch->box.y.end * scaleOf(hero, playfield.hero);
    }
    return isLow;
}

constexpr Steering inDepth{
    .walksInDepth = true,
    .steer = steerInDepth,
    .punchesLow = facesLowEnemy,
    .strideOf = [](Vec2 move, const Actor&) { return groundLength(move); },
};

}  // namespace

const Steering& steeringOn(const Ground& ground) { return ground.hasDepth() ? inDepth : fromSide; }

void setOutFor(GridCell cell, World& world, const Playfield& playfield) {
    auto path = pathTo(cell, world.hero, playfield);
    if (!path) return;
    if (path->empty())
        world.events.push_back({Event::Kind::Locked, world.hero.ground.x});
    else
        world.path = std::move(*path);
}

}  // namespace duskhorn
