#include "sim/world.hpp"

#include "sim/space/space.hpp"
#include "sim/tick.hpp"

namespace duskhorn {
namespace {

/// Of the doors that pass `test` and that no wall keeps the hero from, the one that is nearest to him.
template <class Test>
const Door* nearestDoor(const World& world, const Playfield& playfield, Test test) {
    const auto distance = [&](const Door* door) { return groundLength(door->position - world.hero.feet()); };
    const Door* nearest = nullptr;
    for (const Door& door : playfield.doors)
        if (test(door) && (!nearest || distance(&door) < distance(nearest)) &&
            canReach(world.hero, door.position, playfield))
            nearest = &door;
    return nearest;
}

Actor actorAt(Vec2 feet, double depth, const Playfield& playfield) {
    return {.ground = {feet.x, depth},
            .height = depth - feet.y,
            .band = bandAt(depth, playfield.ground.bands),
            .homeHeight = depth - feet.y};
}

void addSpawn(World& world, const Playfield& playfield, const Spawn& spawn, int wave) {
    Actor& actor = addActor(world, playfield, spawn.kind, spawn.position - Vec2{0, spawn.height},
                            depthAt(spawn.position, playfield));
    actor.final = spawn.final;
    actor.wave = wave;
}

void runWaves(World& world, const Playfield& playfield) {
    for (std::size_t i = 0; i < playfield.waves.size(); ++i) {
        std::int64_t& ticks = world.waveTicks[i];
        if (ticks < 0 && !isIn(playfield.waves[i].area, world.hero, playfield)) continue;
        ++ticks;
        for (const Spawn& spawn : playfield.waves[i].enemies)
            if (toTicks(spawn.delay) == ticks) addSpawn(world, playfield, spawn, static_cast<int>(i));
    }
}

void passCheckpoints(World& world, const Playfield& playfield) {
    const Door* const door = nearestDoor(
        world, playfield, [&](const Door& it) { return isPassing(it.position, world.hero, playfield); });
    if (!world.hero.isAlive() || !door || door->name == world.checkpoint) return;
    world.checkpoint = door->name;
    world.events.push_back({Event::Kind::Checkpoint, door->position.x});
}

void age(Actor& actor) {
    ++actor.poseTicks;
    actor.invulnerableTicks = std::max(0, actor.invulnerableTicks - 1);
    actor.flashTicks = std::max(0, actor.flashTicks - 1);
}

}  // namespace

World worldWithHeroAt(const Playfield& playfield, Vec2 feet, KeySet keys) {
    World world{.hero = actorAt(feet, depthAt(feet, playfield), playfield),
                .waveTicks = std::vector<std::int64_t>(playfield.waves.size(), -1),
                .keys = std::move(keys)};
    world.hero.health = fullHealth(world, playfield);
    for (const Spawn& spawn : playfield.spawns) {
        const ActorSpec& spec = playfield.spec(spawn.kind);
        if (!spec.behaviour->isKey || !world.keys.contains(spec.name)) addSpawn(world, playfield, spawn, -1);
    }
    return world;
}

World startWorld(const Playfield& playfield) {
    return worldWithHeroAt(playfield,
                           {insideWorld(playfield, playfield.hero, playfield.start.x), playfield.start.y});
}

void step(World& world, const Playfield& playfield, Input input) {
    ++world.tick;
    world.events.clear();
    world.camera.calmDown();
    world.wantsDoor = input.upPressed;
    bufferPresses(world, playfield, input);
    if (world.hitStopTicks > 0) {
        --world.hitStopTicks;
        return;
    }

    const Vec2 feetBefore = world.hero.feet();
    age(world.hero);
    moveHero(world, playfield, input);
    runWaves(world, playfield);
    // By index, since one may add others. They take their first turn on the next tick.
    const std::size_t count = world.actors.size();
    for (std::size_t i = 0; i < count; ++i) {
        age(world.actors[i]);
        updateActor(i, world, playfield);
    }
    resolveCombat(world, playfield);
    std::erase_if(world.actors, [](const Actor& actor) { return actor.pose == poses::gone; });
    passCheckpoints(world, playfield);
    world.camera.follow(world.hero.feet() - feetBefore, playfield);  // Last, or the camera trails by a tick.
}

int fullHealth(const World& world, const Playfield& playfield) {
    int health = playfield.hero.health;
    for (const auto& [key, more] : playfield.hero.charms) health += world.keys.contains(key) ? more : 0;
    return health;
}

const Door* doorAtHand(const World& world, const Playfield& playfield) {
    if (!world.hero.grounded || !world.hero.isAlive()) return nullptr;
    return nearestDoor(world, playfield,
                       [&](const Door& it) { return it.to && isAt(it.position, world.hero, playfield); });
}

void setPose(Actor& actor, Pose pose, World& world, const Playfield& playfield, std::int64_t ticks) {
    if (actor.pose == pose) return;
    actor.pose = pose;
    actor.poseTicks = ticks;
    actor.stride = 0;
    // A run and a climb play their sound at each step, and a jump at its take-off, not at every fall.
    const Timing timing = pose.timing();
    if (timing == Timing::ByDistance || timing == Timing::ByArc || timing == Timing::Backward) return;
    if (const auto& sound = clipOf(actor, playfield.spec(actor.kind)).sound)
        world.events.push_back({Event::Kind::Sound, actor.ground.x, &*sound});
}

Actor& addActor(World& world, const Playfield& playfield, int kind, Vec2 feet, double depth) {
    Actor& actor = world.actors.emplace_back(actorAt(feet, depth, playfield));
    actor.facing = world.hero.ground.x < feet.x ? Facing::Left : Facing::Right;
    actor.kind = kind;
    actor.id = world.nextId++;
    actor.health = playfield.spec(kind).health;
    return actor;
}

}  // namespace duskhorn
