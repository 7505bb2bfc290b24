// The keys of a level's `action`.
#include <fmt/format.h>

#include "json/fields.hpp"
#include "sim/load/actor_loader.hpp"
#include "sim/load/check.hpp"
#include "sim/load/read.hpp"

namespace duskhorn {
namespace {

/// The action as written, before the defaults that depend on one another.
struct RawPlayfield : Playfield {
    std::optional<Vec2> givenStart;
    std::optional<double> givenFloor;
    std::optional<Rect> givenArea;
    std::vector<Rect> solids;
    std::optional<FileRef> heroFile;
    std::vector<Spawn> enemies;
    std::vector<Spawn> hazards;
    std::vector<Spawn> pickups;
};

template <class T>
constexpr Field<T> position{"position", [](auto& n, auto& it) { it.position = n.pair(limits::position); },
                            Need::Required};

template <class T>
constexpr Field<T> area{"area", [](auto& n, auto& it) { it.area = n.box(); }, Need::Required};

constexpr auto propFields = std::to_array<Field<Prop>>({
    {"image", [](auto& n, auto& prop) { prop.image = n.file(); }, Need::Required},
    position<Prop>,
    {"fade", [](auto& n, auto& prop) { prop.fades = n.boolean(); }},
    {"tint", [](auto& n, auto& prop) { prop.tint = n.color(); }},
    {"base", [](auto& n, auto& prop) { prop.base = n.pair(limits::length); }},
});

constexpr Field<Spawn> actorField{"actor", [](auto& n, auto& spawn) { spawn.actor = n.file(); },
                                  Need::Required};
constexpr Field<Spawn> isFinal{"final", [](auto& n, auto& spawn) { spawn.final = n.boolean(); }};
constexpr Field<Spawn> delay{"delay", [](auto& n, auto& spawn) { spawn.delay = n.number({0, 3'600}); }};
constexpr Field<Spawn> height{"height",
                              [](auto& n, auto& spawn) { spawn.height = n.number(limits::length); }};
constexpr std::array thingFields{actorField, position<Spawn>, height};
constexpr std::array enemyFields{actorField, position<Spawn>, height, isFinal};
constexpr std::array raiderFields{actorField, position<Spawn>, height, isFinal, delay};

constexpr auto waveFields = std::to_array<Field<Wave>>({
    area<Wave>,
    {"enemies", [](auto& n, auto& wave) { wave.enemies = readObjects(n, raiderFields); }, Need::Required},
    {"music", [](auto& n, auto& wave) { wave.music = n.file(); }},
});

constexpr Field<Door> doorName{"name", [](auto& n, auto& door) { door.name = n.text(); }, Need::Required};
constexpr std::array checkpointFields{doorName, position<Door>};
constexpr auto doorFields = std::to_array<Field<Door>>({
    doorName,
    position<Door>,
    {"to", [](auto& n, auto& door) { door.to = n.file(); }, Need::Required},
    {"at", [](auto& n, auto& door) { door.at = n.text(); }},
    {"key", [](auto& n, auto& door) { door.key = n.text(); }},
    {"label", [](auto& n, auto& door) { door.label = n.text(); }},
});

constexpr std::array signFields{
    area<Sign>, Field<Sign>{"text", [](auto& n, auto& sign) { sign.text = n.text(); }, Need::Required}};

constexpr auto cameraFields = std::to_array<Field<CameraSettings>>({
    {"dead_zone",
     [](auto& n, auto& camera) { camera.deadZone = n.numberOrPair({0, limits::viewSide.most}); }},
    {"easing", [](auto& n, auto& camera) { camera.easing = n.numberOrPair({0, 10}); }},
});

constexpr auto grounds = std::to_array<Named<GroundKind>>(
    {{GroundKind::Side, "side"}, {GroundKind::Plane, "plane"}, {GroundKind::Isometric, "isometric"}});

constexpr auto actionFields = std::to_array<Field<RawPlayfield>>({
    {"ground", [](auto& n, auto& playfield) { playfield.ground.kind = n.oneOf(grounds); }},
    {"area", [](auto& n, auto& playfield) { playfield.givenArea = n.box(); }},
    {"bands", [](auto& n, auto& playfield) { playfield.ground.bands = readBands(n); }},
    {"grid", [](auto&, auto&) {}},  // Read afterwards, when the kind of ground is known.
    {"floor", [](auto& n, auto& playfield) { playfield.givenFloor = n.number(limits::position); }},
    {"start", [](auto& n, auto& playfield) { playfield.givenStart = n.pair(limits::position); }},
    {"hero", [](auto& n, auto& playfield) { playfield.heroFile = n.file(); }},
    {"props", [](auto& n, auto& playfield) { playfield.props = readObjects(n, propFields); }},
    {"platforms",
     [](auto& n, auto& playfield) { playfield.terrain.setBoxes(Block::Platform, readPlatforms(n)); }},
    {"solids", [](auto& n, auto& playfield) { playfield.solids = readBoxes(n); }},
    {"ladders", [](auto& n, auto& playfield) { playfield.terrain.setBoxes(Block::Ladder, readBoxes(n)); }},
    {"terrain", [](auto&, auto&) {}},  // Read afterwards, with the level's layers at hand.
    {"enemies", [](auto& n, auto& playfield) { playfield.enemies = readObjects(n, enemyFields); }},
    {"hazards", [](auto& n, auto& playfield) { playfield.hazards = readObjects(n, thingFields); }},
    {"pickups", [](auto& n, auto& playfield) { playfield.pickups = readObjects(n, thingFields); }},
    {"waves", [](auto& n, auto& playfield) { playfield.waves = readObjects(n, waveFields); }},
    {"doors", [](auto& n, auto& playfield) { playfield.doors.append_range(readObjects(n, doorFields)); }},
    {"checkpoints",
     [](auto& n, auto& playfield) { playfield.doors.append_range(readObjects(n, checkpointFields)); }},
    {"signs", [](auto& n, auto& playfield) { playfield.signs = readObjects(n, signFields); }},
    {"camera", [](auto& n, auto& playfield) { playfield.camera = readObject(n, cameraFields); }},
    {"music", [](auto& n, auto& playfield) { playfield.music = n.file(); }},
});

void placeFloorAndStart(RawPlayfield& playfield) {
    // A start lower than the usual floor takes the floor down with it.
    const double usualFloor =
        std::max({0.0, playfield.world.y - playfield.view.y / 6, playfield.givenStart.value_or(Vec2{}).y});
    playfield.floor = playfield.givenFloor.value_or(usualFloor);
    const double usualX =
        playfield.view.x / 2 < playfield.world.x ? playfield.view.x / 2 : playfield.world.x / 2;
    playfield.start = playfield.givenStart.value_or(Vec2{usualX, playfield.floor});
}

/// Keys that are valid, but not on this kind of ground.
void checkSuitsGround(const Ground& ground, const Node& node) {
    const auto refuse = [&](std::initializer_list<std::string_view> keys, std::string_view kinds) {
        for (const std::string_view key : keys)
            if (const auto stray = node.find(key))
                stray->error(
                    fmt::format(R"("{}" belongs to {} ground; remove it, or change "ground")", key, kinds));
    };
    if (ground.hasDepth())
        refuse({"platforms", "ladders", "terrain"}, R"("side")");
    else
        refuse({"area", "bands", "grid"}, R"("plane" or "isometric")");
    if (const auto props = node.find("props"); props && !ground.hasDepth())
        props->forEachItem([](const Node& prop) {
            if (const auto base = prop.find("base"))
                base->warn(R"("base" does nothing on side ground; use "solids", or remove it)");
        });
    if (ground.kind == GroundKind::Isometric && !node.find("grid")) reportMissingKey(node, "grid");
    if (ground.hasDepth() && node.find("floor") && node.find("start"))
        node.find("floor")->warn(R"(on this ground "floor" only places the usual start; remove it)");
}

/// Sets the obstacles, and takes every position from the ground's lengths to the world.
void layOutDepth(RawPlayfield& playfield) {
    Ground& ground = playfield.ground;
    const bool isDiamond = ground.kind == GroundKind::Isometric;
    const Rect everywhere = ground.grid ? ground.area : rectAt({}, playfield.world);
    ground.area = playfield.givenArea.value_or(everywhere);
    constexpr double mostOfCell = 0.8;
    const double side = std::min(mostOfCell, playfield.hero.width / (2 * ground.projection.across.x));
    ground.base = isDiamond ? Vec2{side, side} : Vec2{1, foreshortening} * playfield.hero.width;
    for (const Prop& prop : playfield.props)
        if (prop.base != Vec2{})
            playfield.solids.push_back(
                rectAround(prop.position - Vec2{0, isDiamond ? 0 : prop.base.y / 2}, prop.base));
    ground.obstacles.setBoxes(Block::Solid, playfield.solids);
    ground.walls.setBoxes(Block::Solid, playfield.solids);

    const Vec2 usualStart =
        isDiamond ? cellAt(ground.area.middle()).middle() : ground.area.nearestTo(playfield.start);
    playfield.start = ground.projection.toWorld(playfield.givenStart.value_or(usualStart));
    const auto project = [&](auto& list) {
        for (auto& it : list) it.position = ground.projection.toWorld(it.position);
    };
    project(playfield.props);
    project(playfield.spawns);
    project(playfield.doors);
    for (Wave& wave : playfield.waves) project(wave.enemies);
}

void castActors(RawPlayfield& playfield, const std::filesystem::path& stockHero, Diagnostics& diagnostics) {
    ActorLoader loader(diagnostics);
    playfield.hero = loader.loadHero(playfield.heroFile, stockHero);
    const auto cast = [&](std::vector<Spawn>& spawns, Role role) {
        for (Spawn& spawn : spawns) spawn.kind = loader.add(spawn.actor, role).value_or(heroKind);
    };
    cast(playfield.enemies, Role::Enemy);
    cast(playfield.hazards, Role::Hazard);
    cast(playfield.pickups, Role::Pickup);
    for (Wave& wave : playfield.waves) cast(wave.enemies, Role::Enemy);
    for (const auto* list : {&playfield.hazards, &playfield.pickups, &playfield.enemies})
        playfield.spawns.append_range(*list);
    playfield.kinds = loader.takeKinds();
}

}  // namespace

Playfield readPlayfield(const Level& level, const std::filesystem::path& stockHero,
                        Diagnostics& diagnostics) {
    const Node node(level.action.value_or(level.location), "action", diagnostics);
    RawPlayfield playfield = level.action ? readObject(node, actionFields) : RawPlayfield{};
    playfield.view = toVec2(level.view);
    playfield.world = level.size;
    if (const auto terrain = level.action ? node.find("terrain") : std::nullopt) {
        playfield.terrain.setTiles(readTileTerrain(*terrain, level));
        playfield.givenFloor =
            playfield.givenFloor.value_or(std::max(level.size.y, playfield.givenStart.value_or(Vec2{}).y));
    }
    if (const auto grid = level.action ? node.find("grid") : std::nullopt)
        readGrid(*grid, level.size, playfield.ground);
    if (level.action && node.hasNoErrors()) checkSuitsGround(playfield.ground, node);
    placeFloorAndStart(playfield);
    castActors(playfield, stockHero, diagnostics);
    if (playfield.ground.hasDepth())
        layOutDepth(playfield);
    else
        playfield.terrain.setBoxes(Block::Solid, playfield.solids);
    if (node.hasNoErrors()) checkPlayfield(playfield, node);
    return std::move(static_cast<Playfield&>(playfield));
}

bool hasSameRules(const Playfield& a, const Playfield& b) {
    const auto isSameActor = [](const ActorSpec& x, const ActorSpec& y) {
        return isSameValue(x.location, y.location);
    };
    return a.view == b.view && a.world == b.world && isSameValue(a.location, b.location) &&
           isSameValue(a.terrain.tiles().layer, b.terrain.tiles().layer) && isSameActor(a.hero, b.hero) &&
           std::ranges::equal(a.kinds, b.kinds, isSameActor);
}

}  // namespace duskhorn
