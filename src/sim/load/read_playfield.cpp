#include <fmt/format.h>

#include "json/fields.hpp"
#include "sim/load/actor_loader.hpp"
#include "sim/load/check_playfield.hpp"
#include "sim/load/read_ground.hpp"
#include "sim/load/read_terrain.hpp"
#include "sim/playfield.hpp"

namespace duskhorn {
namespace {

/// The action as written, before the defaults that depend on one another.
struct Draft : Action {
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
constexpr Key<T> position{"position", [](auto& n, auto& it) { it.position = n.pair(limits::position); },
                          Need::Required};

template <class T>
constexpr Key<T> area{"area", [](auto& n, auto& it) { it.area = n.box(); }, Need::Required};

constexpr auto propKeys = std::to_array<Key<Prop>>({
    {"image", [](auto& n, auto& prop) { prop.image = n.file(); }, Need::Required},
    position<Prop>,
    {"fade", [](auto& n, auto& prop) { prop.fades = n.boolean(); }},
    {"tint", [](auto& n, auto& prop) { prop.tint = n.color(); }},
    {"base", [](auto& n, auto& prop) { prop.base = n.pair(limits::length); }},
});

constexpr Key<Spawn> actor{"actor", [](auto& n, auto& spawn) { spawn.actor = n.file(); }, Need::Required};
constexpr Key<Spawn> isFinal{"final", [](auto& n, auto& spawn) { spawn.final = n.boolean(); }};
constexpr Key<Spawn> delay{"delay", [](auto& n, auto& spawn) { spawn.delay = n.number({0, 3'600}); }};
constexpr Key<Spawn> height{"height", [](auto& n, auto& spawn) { spawn.height = n.number(limits::length); }};
constexpr std::array thingKeys{actor, position<Spawn>, height};
constexpr std::array enemyKeys{actor, position<Spawn>, height, isFinal};
constexpr std::array raiderKeys{actor, position<Spawn>, height, isFinal, delay};

constexpr auto waveKeys = std::to_array<Key<Wave>>({
    area<Wave>,
    {"enemies", [](auto& n, auto& wave) { wave.enemies = readObjects(n, raiderKeys); }, Need::Required},
    {"music", [](auto& n, auto& wave) { wave.music = n.file(); }},
});

constexpr Key<Door> doorName{"name", [](auto& n, auto& door) { door.name = n.text(); }, Need::Required};
constexpr std::array checkpointKeys{doorName, position<Door>};
constexpr auto doorKeys = std::to_array<Key<Door>>({
    doorName,
    position<Door>,
    {"to", [](auto& n, auto& door) { door.to = n.file(); }, Need::Required},
    {"at", [](auto& n, auto& door) { door.at = n.text(); }},
    {"key", [](auto& n, auto& door) { door.key = n.text(); }},
    {"label", [](auto& n, auto& door) { door.label = n.text(); }},
});

constexpr std::array signKeys{
    area<Sign>, Key<Sign>{"text", [](auto& n, auto& sign) { sign.text = n.text(); }, Need::Required}};

constexpr auto cameraKeys = std::to_array<Key<CameraRule>>({
    {"dead_zone",
     [](auto& n, auto& camera) { camera.deadZone = n.numberOrPair({0, limits::viewSide.most}); }},
    {"easing", [](auto& n, auto& camera) { camera.easing = n.numberOrPair({0, 10}); }},
});

template <class T>
void append(std::vector<T>& list, const std::vector<T>& more) {
    list.insert(list.end(), more.begin(), more.end());
}

constexpr std::array<std::string_view, 3> grounds{"side", "plane", "isometric"};

constexpr auto actionKeys = std::to_array<Key<Draft>>({
    {"ground", [](auto& n, auto& action) { action.ground.kind = static_cast<GroundKind>(n.word(grounds)); }},
    {"area", [](auto& n, auto& action) { action.givenArea = n.box(); }},
    {"bands", [](auto& n, auto& action) { action.ground.bands = readBands(n); }},
    {"grid", [](auto&, auto&) {}},  // Read afterwards, when the kind of ground is known.
    {"floor", [](auto& n, auto& action) { action.givenFloor = n.number(limits::position); }},
    {"start", [](auto& n, auto& action) { action.givenStart = n.pair(limits::position); }},
    {"hero", [](auto& n, auto& action) { action.heroFile = n.file(); }},
    {"props", [](auto& n, auto& action) { action.props = readObjects(n, propKeys); }},
    {"platforms", [](auto& n, auto& action) { action.terrain.setBoxes(Block::Platform, readPlatforms(n)); }},
    {"solids", [](auto& n, auto& action) { action.solids = readBoxes(n); }},
    {"ladders", [](auto& n, auto& action) { action.terrain.setBoxes(Block::Ladder, readBoxes(n)); }},
    {"terrain", [](auto&, auto&) {}},  // Read afterwards, with the level's layers at hand.
    {"enemies", [](auto& n, auto& action) { action.enemies = readObjects(n, enemyKeys); }},
    {"hazards", [](auto& n, auto& action) { action.hazards = readObjects(n, thingKeys); }},
    {"pickups", [](auto& n, auto& action) { action.pickups = readObjects(n, thingKeys); }},
    {"waves", [](auto& n, auto& action) { action.waves = readObjects(n, waveKeys); }},
    {"doors", [](auto& n, auto& action) { append(action.doors, readObjects(n, doorKeys)); }},
    {"checkpoints", [](auto& n, auto& action) { append(action.doors, readObjects(n, checkpointKeys)); }},
    {"signs", [](auto& n, auto& action) { action.signs = readObjects(n, signKeys); }},
    {"camera", [](auto& n, auto& action) { action.camera = readObject(n, cameraKeys); }},
    {"music", [](auto& n, auto& action) { action.music = n.file(); }},
});

void placeFloorAndStart(Draft& action) {
    // A start lower than the usual floor takes the floor down with it.
    const double usualFloor =
        std::max({0.0, action.world.y - action.view.y / 6, action.givenStart.value_or(Vec2{}).y});
    action.floor = action.givenFloor.value_or(usualFloor);
    const double usualX = action.view.x / 2 < action.world.x ? action.view.x / 2 : action.world.x / 2;
    action.start = action.givenStart.value_or(Vec2{usualX, action.floor});
}

/// Keys that are sound, but not on this kind of ground.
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
void layOutDepth(Draft& action) {
    Ground& ground = action.ground;
    const bool isDiamond = ground.kind == GroundKind::Isometric;
    const Rect everywhere = ground.grid ? ground.area : rectAt({}, action.world);
    ground.area = action.givenArea.value_or(everywhere);
    constexpr double mostOfCell = 0.8;
    const double side = std::min(mostOfCell, action.hero.width / (2 * ground.projection.across.x));
    ground.base = isDiamond ? Vec2{side, side} : Vec2{1, foreshortening} * action.hero.width;
    for (const Prop& prop : action.props)
        if (prop.base != Vec2{})
            action.solids.push_back(
                rectAround(prop.position - Vec2{0, isDiamond ? 0 : prop.base.y / 2}, prop.base));
    ground.obstacles.setBoxes(Block::Solid, action.solids);
    ground.walls.setBoxes(Block::Solid, action.solids);

    const Vec2 usualStart =
        isDiamond ? cellAt(ground.area.middle()).middle() : ground.area.nearestTo(action.start);
    action.start = ground.projection.toWorld(action.givenStart.value_or(usualStart));
    const auto project = [&](auto& list) {
        for (auto& it : list) it.position = ground.projection.toWorld(it.position);
    };
    project(action.props);
    project(action.spawns);
    project(action.doors);
    for (Wave& wave : action.waves) project(wave.enemies);
}

void castActors(Draft& action, const std::filesystem::path& stockHero, Diagnostics& diagnostics) {
    Roster roster(diagnostics);
    action.hero = roster.loadHero(action.heroFile, stockHero);
    const auto cast = [&](std::vector<Spawn>& spawns, Role role) {
        for (Spawn& spawn : spawns) spawn.kind = roster.add(spawn.actor, role).value_or(heroKind);
    };
    cast(action.enemies, Role::Enemy);
    cast(action.hazards, Role::Hazard);
    cast(action.pickups, Role::Pickup);
    for (Wave& wave : action.waves) cast(wave.enemies, Role::Enemy);
    for (const auto* list : {&action.hazards, &action.pickups, &action.enemies}) append(action.spawns, *list);
    action.kinds = roster.takeKinds();
}

}  // namespace

Action readAction(const Level& level, const std::filesystem::path& stockHero, Diagnostics& diagnostics) {
    const Node node(level.action.value_or(level.place), "action", diagnostics);
    Draft action = level.action ? readObject(node, actionKeys) : Draft{};
    action.view = toVec2(level.view);
    action.world = level.size;
    if (const auto terrain = level.action ? node.find("terrain") : std::nullopt) {
        action.terrain.setTiles(readTileTerrain(*terrain, level));
        action.givenFloor =
            action.givenFloor.value_or(std::max(level.size.y, action.givenStart.value_or(Vec2{}).y));
    }
    if (const auto grid = level.action ? node.find("grid") : std::nullopt)
        readGrid(*grid, level.size, action.ground);
    if (level.action && node.allSound()) checkSuitsGround(action.ground, node);
    placeFloorAndStart(action);
    castActors(action, stockHero, diagnostics);
    if (action.ground.hasDepth())
        layOutDepth(action);
    else
        action.terrain.setBoxes(Block::Solid, action.solids);
    if (node.allSound()) checkAction(action, node);
    return std::move(static_cast<Action&>(action));
}

bool hasSameRules(const Action& a, const Action& b) {
    const auto isSameActor = [](const ActorSpec& x, const ActorSpec& y) {
        return isSameValue(x.place, y.place);
    };
    return a.view == b.view && a.world == b.world && isSameValue(a.place, b.place) &&
           isSameValue(a.terrain.tiles().layer, b.terrain.tiles().layer) && isSameActor(a.hero, b.hero) &&
           std::ranges::equal(a.kinds, b.kinds, isSameActor);
}

}  // namespace duskhorn
