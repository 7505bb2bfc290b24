#include "sim/stroll.hpp"

#include "sim/space/path.hpp"
#include "sim/space/physics.hpp"

namespace duskhorn {
namespace {

void head(Actor& hero, Vec2 move) {
    hero.heading = move * Vec2{1, 1 / foreshortening} / groundLength(move);
    if (std::abs(move.x) > contactEpsilon) hero.facing = move.x < 0 ? Facing::Left : Facing::Right;
}

/// He goes straight for each cell's middle, so that he cannot drift into a corner.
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

}  // namespace

void setOutFor(GridCell cell, World& world, const Playfield& playfield) {
    const Ground& ground = playfield.ground;
    if (ground.kind != GroundKind::Isometric) return;
    auto path = findPath(cellAt(ground.projection.toGround(world.hero.ground)), cell, ground);
    if (path.empty())
        world.events.push_back({Event::Kind::Locked, world.hero.ground.x});
    else
        world.path = std::move(path);
}

void stroll(World& world, const Playfield& playfield, Input input) {
    Actor& hero = world.hero;
    const Tuning& tuning = playfield.hero.tuning;
    const double pace = tuning.runSpeed * scaleOf(hero, playfield.hero);
    const Vec2 keys = input.way() * Vec2{1, foreshortening};
    if (keys != Vec2{}) world.path.clear();
    if (!world.path.empty()) return followPath(world, playfield, pace);

    if (keys != Vec2{} && hero.pose != Pose::Kick) head(hero, keys);
    const Vec2 target = keys == Vec2{} ? keys : keys * (pace / groundLength(keys));
    const double onGround = keys == Vec2{} ? tuning.braking : tuning.acceleration;
    const double rate = hero.grounded ? onGround : tuning.airAcceleration;
    hero.speed = approach(hero.speed, target.x, rate);
    hero.depthSpeed = approach(hero.depthSpeed, target.y, rate * foreshortening);
}

bool facesLowEnemy(const World& world, const Playfield& playfield) {
    const Actor& hero = world.hero;
    const auto& punch = playfield.hero.clips.punch.strike;
    if (!punch) return false;
    double nearest = 2 * playfield.hero.height;
    bool isLow = false;
    for (const Actor& other : world.actors) {
        const ActorSpec& spec = playfield.spec(other.kind);
        const double distance = groundLength(other.ground - hero.ground);
        const bool isAhead = (other.ground.x - hero.ground.x) * hero.direction() > 0;
        if (!isEnemy(spec.behaviour) || !other.isAlive() || !isAhead || distance > nearest) continue;
        nearest = distance;
        isLow =
            bodyBox(other, spec).y.begin - other.ground.y >= punch->box.y.end * scaleOf(hero, playfield.hero);
    }
    return isLow;
}

}  // namespace duskhorn
