// Checks where a level puts its actors, and where its doors lead.
#include <map>
#include <set>

#include <fmt/format.h>

#include "base/message.hpp"
#include "json/document.hpp"
#include "sim/load/check.hpp"
#include "sim/space/space.hpp"
#include "view/camera.hpp"

namespace duskhorn {
namespace {

void checkPlaceInDepth(std::string_view what, Vec2 position, const ActorSpec& actor, const Ground& ground,
                       const Node& node) {
    const Rect area = ground.area;
    const bool walks = (actor.role() == Role::Hero || actor.role() == Role::Enemy) && !actor.behaviour->flies;
    if (!ground.isInArea(position))
        node.error(fmt::format("{} is outside the ground; give it a position from {},{} to {},{}", what,
                               formatNumber(area.x.begin), formatNumber(area.y.begin),
                               formatNumber(area.x.end), formatNumber(area.y.end)));
    else if (walks && ground.isBlocked(position))
        node.error(fmt::format(
            "{} is on a closed cell, a solid or the base of a prop; it needs {} x {} of open ground", what,
            formatNumber(ground.base.x), formatNumber(ground.base.y)));
}

void checkPlace(std::string_view what, Vec2 feet, const ActorSpec& actor, const Playfield& playfield,
                const Node& node) {
    if (playfield.ground.hasDepth()) {
        checkPlaceInDepth(what, feet, actor, playfield.ground, node);
        if (playfield.ground.isInArea(feet) && rectAt({}, playfield.world).nearestTo(feet) != feet)
            node.error(fmt::format(R"({} falls at {},{}, outside the level; give the level a larger "size")",
                                   what, formatNumber(feet.x), formatNumber(feet.y)));
        return;
    }
    if (feet.x < 0 || feet.x > playfield.world.x)
        node.error(
            fmt::format("{} is outside the level; give it an x from 0 to {}", what, playfield.world.x));
    if (feet.y > playfield.floor)
        node.error(fmt::format("{} is under the floor; give it a y of {} or less", what, playfield.floor));
    if (actor.role() == Role::Hero) feet.x = insideWorld(playfield, actor, feet.x);
    const Rect body = rectAt(feet - Vec2{actor.width / 2, actor.height}, {actor.width, actor.height});
    if (actor.role() != Role::Hazard && playfield.terrain.overlaps(Block::Solid, body))
        node.error(fmt::format("{} is inside a wall; a body of {} x {} needs room above its feet at {},{}",
                               what, actor.width, actor.height, formatNumber(feet.x), formatNumber(feet.y)));
}

/// The camera could not follow the hero past the level's edge.
void checkGroundFits(const Playfield& playfield, const Node& node) {
    const Rect ground = playfield.ground.projection.boxInWorld(playfield.ground.area);
    const Rect level = rectAt({}, playfield.world);
    if (hull(level, shrunk(ground)) == level) return;
    node.warn(fmt::format(
        R"(the ground lies from {},{} to {},{}, past the level's edge; move it, or give the level a "size" of at least [{}, {}])",
        formatNumber(ground.x.begin), formatNumber(ground.y.begin), formatNumber(ground.x.end),
        formatNumber(ground.y.end), formatNumber(ground.x.end - std::min(0.0, ground.x.begin)),
        formatNumber(ground.y.end - std::min(0.0, ground.y.begin))));
}

/// The camera stops at the level's edge, and on side ground nothing else keeps the hero inside it.
void checkHeroIsSeen(const Playfield& playfield, const Node& node) {
    const Interval shown = requiredSpan({.view = playfield.view.y, .world = playfield.world.y});
    const auto start = node.find("start");
    if (start && playfield.start.y - playfield.hero.height >= shown.end)
        start->error(fmt::format(
            R"("start" is below the level, where the hero cannot be seen; give it a y of {} or less, or the level a larger "size")",
            formatNumber(playfield.world.y)));
    const auto floor = node.find("floor");
    if (floor && (playfield.floor - playfield.hero.height / 2 > shown.end || playfield.floor < shown.begin))
        floor->warn(fmt::format(
            R"(the hero cannot be seen on this floor; give it a y from 0 to {}, or the level a larger "size")",
            formatNumber(playfield.world.y)));
}

void checkDoors(const Playfield& playfield, Diagnostics& diagnostics) {
    std::set<std::string_view> names;
    std::map<std::filesystem::path, std::optional<std::vector<std::string>>> levels;
    for (const Door& door : playfield.doors) {
        if (diagnostics.full()) return;
        const Node node(door.location, "", diagnostics);
        checkPlace(quote(door.name), door.position, playfield.hero, playfield, *node.find("position"));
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
            std::vector<std::string_view> known;
            for (const std::string& name : *level->second) known.emplace_back(name);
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
    const auto playfield = Node(*top, "", ignored).find("action");
    for (const std::string_view key : {"doors", "checkpoints"})
        if (const auto list = playfield ? playfield->find(key) : std::nullopt)
            list->forEachItem([&](const Node& door) {
                if (const auto name = door.find("name")) names.push_back(name->text());
            });
    return names;
}

void checkPlayfield(const Playfield& playfield, const Node& node) {
    (playfield.ground.hasDepth() ? checkGroundFits : checkHeroIsSeen)(playfield, node);
    if (const auto start = node.find("start"))
        checkPlace(R"("start")", playfield.start, playfield.hero, playfield, *start);
    else if (node.find("solids") || node.find("terrain") || playfield.ground.hasDepth())
        checkPlace(R"(the usual "start")", playfield.start, playfield.hero, playfield, node);

    const auto checkSpawns = [&](const std::vector<Spawn>& spawns) {
        for (const Spawn& spawn : spawns)
            if (!node.diagnostics().full())
                checkPlace("this actor",
                           spawn.position - Vec2{0, playfield.ground.hasDepth() ? 0 : spawn.height},
                           playfield.spec(spawn.kind), playfield, {spawn.location, "", node.diagnostics()});
    };
    checkSpawns(playfield.spawns);
    for (const Wave& wave : playfield.waves) checkSpawns(wave.enemies);

    checkDoors(playfield, node.diagnostics());
}

}  // namespace duskhorn
