#include "sim/world.hpp"

#include "sim/behaviours/enemies.hpp"
#include "sim/combat.hpp"
#include "sim/hero.hpp"
#include "sim/space/physics.hpp"
#include "sim/space/walls.hpp"

namespace duskhorn {
namespace {

/// How near he must stand to a door, or pass a checkpoint, in pixels each way.
Vec2 doorReach(const Action& action) { return action.ground.hasDepth() ? Vec2{32, 16} : Vec2{40, 40}; }

bool isAt(const Door& door, const World& world, const Action& action) {
    const Projection& projection = action.ground.projection;
    if (action.ground.kind == GroundKind::Isometric)
        return cellAt(projection.toGround(door.position)) == cellAt(projection.toGround(world.hero.ground));
    return rectAround(door.position, doorReach(action) * 2).touches(rectAt(world.hero.feet(), {}));
}

/// A checkpoint counts even if he jumps over it, or passes at another depth of a plane.
bool passes(const Door& door, const World& world, const Action& action) {
    if (action.ground.kind == GroundKind::Isometric) return isAt(door, world, action);
    const double headroom = action.hero.tuning.jumpHeight + action.hero.height;
    const Vec2 offset = world.hero.feet() - door.position;
    return std::abs(offset.x) <= doorReach(action).x &&
           (action.ground.hasDepth() || (offset.y <= 1 && offset.y >= -headroom));
}

/// Of the doors that pass `test` and that no wall keeps him from, the one that is nearest to him.
template <class Test>
const Door* nearestDoor(const World& world, const Action& action, Test test) {
    const auto distance = [&](const Door* door) { return groundLength(door->position - world.hero.feet()); };
    const Door* nearest = nullptr;
    for (const Door& door : action.doors)
        if (test(door) && (!nearest || distance(&door) < distance(nearest)) &&
            canReach(world.hero, door.position, action))
            nearest = &door;
    return nearest;
}

Actor actorAt(Vec2 feet, double depth, const Action& action) {
    return {.ground = {feet.x, depth},
            .height = depth - feet.y,
            .band = bandAt(depth, action.ground.bands),
            .home = depth - feet.y};
}

void addSpawn(World& world, const Action& action, const Spawn& spawn, int wave) {
    Actor& actor = addActor(world, action, spawn.kind, spawn.position - Vec2{0, spawn.height},
                            action.depthAt(spawn.position));
    actor.final = spawn.final;
    actor.wave = wave;
}

void runWaves(World& world, const Action& action) {
    for (std::size_t i = 0; i < action.waves.size(); ++i) {
        std::int64_t& ticks = world.waveTicks[i];
        if (ticks < 0 && !isHeroIn(action.waves[i].area, world, action)) continue;
        ++ticks;
        for (const Spawn& spawn : action.waves[i].enemies)
            if (toTicks(spawn.delay) == ticks) addSpawn(world, action, spawn, static_cast<int>(i));
    }
}

void passCheckpoints(World& world, const Action& action) {
    const Door* const door =
        nearestDoor(world, action, [&](const Door& it) { return passes(it, world, action); });
    if (!world.hero.isAlive() || !door || door->name == world.checkpoint) return;
    world.checkpoint = door->name;
    world.events.push_back({Event::Kind::Checkpoint, door->position.x});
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
    World world{.hero = actorAt(feet, action.depthAt(feet), action),
                .waveTicks = std::vector<std::int64_t>(action.waves.size(), -1),
                .keys = std::move(keys)};
    world.hero.health = fullHealth(world, action);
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
    world.knocks = input.upPressed;
    rememberPresses(world, action, input);
    if (world.freeze > 0) {
        --world.freeze;
        return;
    }

    const Vec2 feetBefore = world.hero.feet();
    age(world.hero);
    // Where Up walks, it is already down as he reaches a door.
    if (action.ground.hasDepth() && input.up && !doorAtHand(world, action)) world.knocks = true;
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

int fullHealth(const World& world, const Action& action) {
    int health = action.hero.health;
    for (const auto& [key, more] : action.hero.charms) health += world.keys.contains(key) ? more : 0;
    return health;
}

bool isHeroIn(const Rect& area, const World& world, const Action& action) {
    if (!action.ground.hasDepth()) return area.overlaps(standingBox(world.hero, action.hero));
    return area.touches(rectAt(action.ground.projection.toGround(world.hero.ground), {}));
}

const Door* doorAtHand(const World& world, const Action& action) {
    if (!world.hero.grounded || !world.hero.isAlive()) return nullptr;
    return nearestDoor(world, action, [&](const Door& it) { return it.to && isAt(it, world, action); });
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

Actor& addActor(World& world, const Action& action, int kind, Vec2 feet, double depth) {
    Actor& actor = world.actors.emplace_back(actorAt(feet, depth, action));
    actor.facing = world.hero.ground.x < feet.x ? Facing::Left : Facing::Right;
    actor.kind = kind;
    actor.id = world.nextId++;
    actor.health = action.spec(kind).health;
    return actor;
}

}  // namespace duskhorn
