#include "import/write_action.hpp"

#include "import/json_text.hpp"

namespace duskhorn::import {
namespace {

using namespace json;

std::string terrain(const DraftTerrain& draft) {
    const auto& [solid, platform, ladder] = draft.tiles;
    return Parts()
        .set("layer", text(draft.layer))
        .setIf(!solid.empty(), "solid", numbers(solid))
        .setIf(!platform.empty(), "platforms", numbers(platform))
        .setIf(!ladder.empty(), "ladders", numbers(ladder))
        .line();
}

std::string platform(const Rect& rect) {
    return Parts().set("position", pair(rect.topLeft())).set("width", number(rect.x.length())).line();
}

std::string sign(const DraftSign& draft) {
    return Parts().set("area", box(draft.area)).set("text", text(draft.text)).line();
}

Parts actors(const DraftAction& draft, Calling calling, LevelPaths& paths) {
    Parts list;
    for (const DraftActor& actor : draft.actors)
        if (actor.calling == calling)
            list.add(Parts()
                         .set("actor", paths.of(actor.file))
                         .set("position", pair(actor.position))
                         .setIf(actor.final, "final", "true")
                         .line());
    return list;
}

}  // namespace

std::string writeAction(const DraftAction& draft, LevelPaths& paths) {
    Parts doors;
    Parts checkpoints;
    for (const DraftDoor& door : draft.doors) {
        Parts parts;
        parts.set("name", text(door.name)).set("position", pair(door.position));
        if (!door.to.empty())
            parts.set("to", paths.of(door.to))
                .setIf(!door.at.empty(), "at", text(door.at))
                .setIf(!door.key.empty(), "key", text(door.key))
                .setIf(!door.label.empty(), "label", text(door.label));
        (door.to.empty() ? checkpoints : doors).add(parts.line());
    }

    Parts parts;
    parts.set("start", pair(draft.start)).set("floor", number(draft.floor));
    if (draft.terrain) parts.set("terrain", terrain(*draft.terrain));
    return parts.setList("solids", each(draft.boxes.solid, box), 2)
        .setList("platforms", each(draft.boxes.platform, platform), 2)
        .setList("ladders", each(draft.boxes.ladder, box), 2)
        .setList("enemies", actors(draft, Calling::Enemy, paths), 2)
        .setList("hazards", actors(draft, Calling::Hazard, paths), 2)
        .setList("pickups", actors(draft, Calling::Pickup, paths), 2)
        .setList("doors", doors, 2)
        .setList("checkpoints", checkpoints, 2)
        .setList("signs", each(draft.signs, sign), 2)
        .lines("{}", 1);
}

}  // namespace duskhorn::import
