#include "sim/load/check_playfield.hpp"

#include <map>
#include <set>

#include <fmt/format.h>

#include "base/message.hpp"
#include "json/document.hpp"
#include "sim/space/physics.hpp"
#include "view/camera.hpp"

namespace duskhorn {
namespace {

void checkPlaceInDepth(std::string_view what, Vec2 place, const ActorSpec& actor, const Ground& ground,
                       const Node& node) {
    const Rect area = ground.area;
    const bool walks = actor.behaviour == Behaviour::Hero ||
                       (isEnemy(actor.behaviour) && actor.behaviour != Behaviour::Swoop);
    if (!ground.isInArea(place))
        node.error(fmt::format("{} is outside the ground; give it a position from {},{} to {},{}", what,
                               tidy(area.x.begin), tidy(area.y.begin), tidy(area.x.end), tidy(area.y.end)));
    else if (walks && ground.isBlocked(place))
        node.error(fmt::format(
            "{} is on a closed cell, a solid or the base of a prop; it needs {} x {} of open ground", what,
            tidy(ground.base.x), tidy(ground.base.y)));
}

void checkPlace(std::string_view what, Vec2 feet, const ActorSpec& actor, const Action& action,
                const Node& node) {
    if (action.ground.hasDepth()) {
        checkPlaceInDepth(what, feet, actor, action.ground, node);
        if (action.ground.isInArea(feet) && rectAt({}, action.world).nearestTo(feet) != feet)
            node.error(fmt::format(R"({} falls at {},{}, outside the level; give the level a larger "size")",
                                   what, tidy(feet.x), tidy(feet.y)));
        return;
    }
    if (feet.x < 0 || feet.x > action.world.x)
        node.error(fmt::format("{} is outside the level; give it an x from 0 to {}", what, action.world.x));
    if (feet.y > action.floor)
        node.error(fmt::format("{} is under the floor; give it a y of {} or less", what, action.floor));
    if (actor.behaviour == Behaviour::Hero) feet.x = insideWorld(action, actor, feet.x);
    const Rect body = rectAt(feet - Vec2{actor.width / 2, actor.height}, {actor.width, actor.height});
    if (!isHazard(actor.behaviour) && action.terrain.overlaps(Block::Solid, body))
        node.error(fmt::format("{} is inside a wall; a body of {} x {} needs room above its feet at {},{}",
                               what, actor.width, actor.height, tidy(feet.x), tidy(feet.y)));
}

/// The camera could not follow him past the level's edge.
void checkGroundFits(const Action& action, const Node& node) {
    const Rect ground = action.ground.projection.boxInWorld(action.ground.area);
    const Rect level = rectAt({}, action.world);
    if (hull(level, shrunk(ground)) == level) return;
    node.warn(fmt::format(
        R"(the ground lies from {},{} to {},{}, past the level's edge; move it, or give the level a "size" of at least [{}, {}])",
        tidy(ground.x.begin), tidy(ground.y.begin), tidy(ground.x.end), tidy(ground.y.end),
        tidy(ground.x.end - std::min(0.0, ground.x.begin)),
        tidy(ground.y.end - std::min(0.0, ground.y.begin))));
}

/// The camera stops at the level's edge, and on side ground nothing else keeps him inside it.
void checkHeroIsSeen(const Action& action, const Node& node) {
    const Interval shown = requiredSpan({.view = action.view.y, .world = action.world.y});
    const auto start = node.find("start");
    if (start && action.start.y - action.hero.height >= shown.end)
        start->error(fmt::format(
            R"("start" is below the level, where the hero cannot be seen; give it a y of {} or less, or the level a larger "size")",
            tidy(action.world.y)));
    const auto floor = node.find("floor");
    if (floor && (action.floor - action.hero.height / 2 > shown.end || action.floor < shown.begin))
        floor->warn(fmt::format(
            R"(the hero cannot be seen on this floor; give it a y from 0 to {}, or the level a larger "size")",
            tidy(action.world.y)));
}

void checkDoors(const Action& action, Diagnostics& diagnostics) {
    std::set<std::string_view> names;
    std::map<std::filesystem::path, std::optional<std::vector<std::string>>> levels;
    for (const Door& door : action.doors) {
        if (diagnostics.full()) return;
        const Node node(door.place, "", diagnostics);
        checkPlace(quote(door.name), door.position, action.hero, action, *node.find("position"));
        if (door.name.empty()) node.find("name")->expected("some text");
        if (!names.insert(door.name).second)
            node.error(fmt::format("another door or checkpoint is called {}; give each its own name",
                                   quote(door.name)));
        if (!door.to || !door.to->isReadable("level", diagnostics)) continue;

        const auto [level, isNew] = levels.try_emplace(door.to->path());
        if (isNew) level->second = arrivalsOf(door.to->path());
        if (isNew && level->second) std::ranges::sort(*level->second);
        if (!level->second) {
            node.find("to")->error(
                fmt::format("{} is not valid JSON; check that level", quote(door.to->written)));
        } else if (!door.at.empty() && !std::ranges::binary_search(*level->second, door.at)) {
            const std::vector<std::string_view> known(level->second->begin(), level->second->end());
            node.find("at")->error(fmt::format("{} has no door or checkpoint called {}; {}",
                                               quote(door.to->written), quote(door.at),
                                               suggest(door.at, known)));
        }
    }
}

}  // namespace

std::optional<std::vector<std::string>> arrivalsOf(const std::filesystem::path& level) {
    Diagnostics ignored;
    const auto top = loadDocument(level, ignored);
    if (!top) return std::nullopt;
    std::vector<std::string> names;
    const auto action = Node(*top, "", ignored).find("action");
    for (const std::string_view key : {"doors", "checkpoints"})
        if (const auto list = action ? action->find(key) : std::nullopt)
            list->forEachItem([&](const Node& door) {
                if (const auto name = door.find("name")) names.push_back(name->text());
            });
    return names;
}

void checkAction(const Action& action, const Node& node) {
    (action.ground.hasDepth() ? checkGroundFits : checkHeroIsSeen)(action, node);
    if (const auto start = node.find("start"))
        checkPlace(R"("start")", action.start, action.hero, action, *start);
    else if (node.find("solids") || node.find("terrain") || action.ground.hasDepth())
        checkPlace(R"(the usual "start")", action.start, action.hero, action, node);

    const auto checkSpawns = [&](const std::vector<Spawn>& spawns) {
        for (const Spawn& spawn : spawns)
            if (!node.diagnostics().full())
                checkPlace("this actor",
                           spawn.position - Vec2{0, action.ground.hasDepth() ? 0 : spawn.height},
                           action.spec(spawn.kind), action, {spawn.place, "", node.diagnostics()});
    };
    checkSpawns(action.spawns);
    for (const Wave& wave : action.waves) checkSpawns(wave.enemies);

    checkDoors(action, node.diagnostics());
}

}  // namespace duskhorn
