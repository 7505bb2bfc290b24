#include "import/write_action.hpp"

#include "import/json_text.hpp"

namespace duskhorn::import {
namespace {

using namespace json;

std::string terrain(const ImportedTerrain& value) {
    const auto& [solid, platform, ladder] = value.tiles;
    return Builder()
        .set("layer", text(value.layer))
        .setIf(!solid.empty(), "solid", numbers(solid))
        .setIf(!platform.empty(), "platforms", numbers(platform))
        .setIf(!ladder.empty(), "ladders", numbers(ladder))
        .line();
}

std::string platform(const Rect& rect) {
    return Builder().set("position", pair(rect.topLeft())).set("width", number(rect.x.length())).line();
}

std::string sign(const ImportedSign& value) {
    return Builder().set("area", box(value.area)).set("text", text(value.text)).line();
}

Builder actors(const ImportedAction& value, ActorRole role, LevelPaths& paths) {
    Builder list;
    for (const ImportedActor& actor : value.actors)
        if (actor.role == role)
            list.add(Builder()
                         .set("actor", paths.of(actor.file))
                         .set("position", pair(actor.position))
                         .setIf(actor.final, "final", "true")
                         .line());
    return list;
}

}  // namespace

std::string writeAction(const ImportedAction& value, LevelPaths& paths) {
    Builder doors;
    Builder checkpoints;
    for (const ImportedDoor& door : value.doors) {
        Builder parts;
        parts.set("name", text(door.name)).set("position", pair(door.position));
        if (!door.to.empty())
            parts.set("to", paths.of(door.to))
                .setIf(!door.at.empty(), "at", text(door.at))
                .setIf(!door.key.empty(), "key", text(door.key))
                .setIf(!door.label.empty(), "label", text(door.label));
        (door.to.empty() ? checkpoints : doors).add(parts.line());
    }

    Builder parts;
    parts.set("start", pair(value.start)).set("floor", number(value.floor));
    if (value.terrain) parts.set("terrain", terrain(*value.terrain));
    return parts.setList("solids", each(value.boxes.solid, box), 2)
        .setList("platforms", each(value.boxes.platform, platform), 2)
        .setList("ladders", each(value.boxes.ladder, box), 2)
        .setList("enemies", actors(value, ActorRole::Enemy, paths), 2)
        .setList("hazards", actors(value, ActorRole::Hazard, paths), 2)
        .setList("pickups", actors(value, ActorRole::Pickup, paths), 2)
        .setList("doors", doors, 2)
        .setList("checkpoints", checkpoints, 2)
        .setList("signs", each(value.signs, sign), 2)
        .lines("{}", 1);
}

}  // namespace duskhorn::import
