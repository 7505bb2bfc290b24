#include "sim/world.hpp"

#include "sim/combat.hpp"
#include "sim/enemies.hpp"
#include "sim/hero.hpp"
#include "sim/physics.hpp"

namespace duskhorn {
namespace {

/// How near he must stand to a door, or pass a checkpoint, in pixels to either side.
constexpr double doorReach = 40;

void addSpawn(World& world, const Action& action, const Spawn& spawn, int wave) {
    Actor& actor = addActor(world, action, spawn.kind, spawn.position);
    actor.final = spawn.final;
    actor.wave = wave;
}

void runWaves(World& world, const Action& action) {
    const Rect hero = standingBox(world.hero, action.hero);
    for (std::size_t i = 0; i < action.waves.size(); ++i) {
        std::int64_t& ticks = world.waveTicks[i];
        if (ticks < 0 && !action.waves[i].area.overlaps(hero)) continue;
        ++ticks;
        for (const Spawn& spawn : action.waves[i].enemies)
            if (toTicks(spawn.delay) == ticks) addSpawn(world, action, spawn, static_cast<int>(i));
    }
}

/// A checkpoint counts even if he jumps over it.
void passCheckpoints(World& world, const Action& action) {
    const double headroom = action.hero.tuning.jumpHeight + action.hero.height;
    for (const Door& door : action.doors) {
        const Vec2 offset = world.hero.feet() - door.position;
        if (std::abs(offset.x) > doorReach || offset.y > 1 || offset.y < -headroom) continue;
        if (!world.hero.isAlive() || door.name == world.checkpoint) continue;
        world.checkpoint = door.name;
        world.events.push_back({Event::Kind::Checkpoint, door.position.x});
        return;
    }
}

double lagAfter(double lag, double moved, double deadZone, double easing, double view) {
    lag -= moved;
    const double beyond = lag - std::clamp(lag, -deadZone, deadZone);
    lag -= beyond * tickSeconds / (easing + tickSeconds);
    return std::clamp(lag, -view / 3, view / 3);  // However he falls, he stays on the screen.
}

void followHero(World& world, const Action& action, Vec2 feetBefore) {
    const Vec2 moved = world.hero.feet() - feetBefore;
    const auto [deadZone, easing] = action.camera;
    const auto follow = [&](double Vec2::* axis) {
        const bool isLocked = deadZone.*axis == 0 && easing.*axis == 0;
        return isLocked ? 0
                        : lagAfter(world.cameraLag.*axis, moved.*axis, deadZone.*axis, easing.*axis,
                                   action.view.*axis);
    };
    world.cameraLag = {follow(&Vec2::x), follow(&Vec2::y)};
}

void age(Actor& actor) {
    ++actor.poseTicks;
    actor.safe = std::max(0, actor.safe - 1);
    actor.flash = std::max(0, actor.flash - 1);
}

}  // namespace

World worldWithHeroAt(const Action& action, Vec2 feet, Keys keys) {
    World world{.hero = {.ground = {feet.x, action.floor},
                         .height = action.floor - feet.y,
                         .health = action.hero.health},
                .waveTicks = std::vector<std::int64_t>(action.waves.size(), -1),
                .keys = std::move(keys)};
    for (const Spawn& spawn : action.spawns) {
        const ActorSpec& spec = action.spec(spawn.kind);
        if (spec.behaviour != Behaviour::Key || !world.keys.contains(spec.name))
            addSpawn(world, action, spawn, -1);
    }
    return world;
}

World startWorld(const Action& action) {
    return worldWithHeroAt(action, {insideWorld(action, action.hero, action.start.x), action.start.y});
}

void step(World& world, const Action& action, Input input) {
    ++world.tick;
    world.events.clear();
    world.shake = std::max(0, world.shake - 1);
    rememberPresses(world.hero, action.hero.tuning, input);
    if (world.freeze > 0) {
        --world.freeze;
        return;
    }

    const Vec2 feetBefore = world.hero.feet();
    age(world.hero);
    moveHero(world, action, input);
    runWaves(world, action);
    // By index, since one may add others. They take their first turn on the next tick.
    const std::size_t count = world.actors.size();
    for (std::size_t i = 0; i < count; ++i) {
        age(world.actors[i]);
        act(i, world, action);
    }
    exchangeBlows(world, action);
    std::erase_if(world.actors, [](const Actor& actor) { return actor.pose == Pose::Gone; });
    passCheckpoints(world, action);
    followHero(world, action, feetBefore);  // Last, or the camera trails by a tick.
}

const Door* doorAtHand(const World& world, const Action& action) {
    if (!world.hero.grounded || !world.hero.isAlive()) return nullptr;
    const auto door = std::ranges::find_if(action.doors, [&](const Door& it) {
        const Vec2 offset = world.hero.feet() - it.position;
        return it.to && std::abs(offset.x) <= doorReach && std::abs(offset.y) <= doorReach;
    });
    return door == action.doors.end() ? nullptr : &*door;
}

void enter(Actor& actor, Pose pose, World& world, const Action& action, std::int64_t ticks) {
    if (actor.pose == pose) return;
    actor.pose = pose;
    actor.poseTicks = ticks;
    actor.stride = 0;
    // A run and a climb sound their steps, and a jump its take-off, not every fall.
    if (pose == Pose::Run || pose == Pose::Climb || pose == Pose::Air || pose == Pose::StandUp) return;
    if (const auto& sound = clipOf(actor, action.spec(actor.kind)).sound; sound && pose != Pose::Gone)
        world.events.push_back({Event::Kind::Sound, actor.ground.x, &*sound});
}

Actor& addActor(World& world, const Action& action, int kind, Vec2 feet) {
    const double height = action.floor - feet.y;
    return world.actors.emplace_back(
        Actor{.ground = {feet.x, action.floor},
              .height = height,
              .facing = world.hero.ground.x < feet.x ? Facing::Left : Facing::Right,
              .kind = kind,
              .id = world.nextId++,
              .health = action.spec(kind).health,
              .home = height});
}

}  // namespace duskhorn
