#include "import/convert_action.hpp"

#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "base/message.hpp"
#include "base/paths.hpp"
#include "import/link_doors.hpp"
#include "import/room.hpp"

namespace duskhorn::import {
namespace {

namespace fs = std::filesystem;

struct Stock {
    Calling calling;
    std::string_view wanted;
    std::string_view usual;  ///< The actor for a marker that names none.
};

Stock stockOf(Class type) {
    if (type == Class::Enemy) return {Calling::Enemy, "an enemy", "hound"};
    return type == Class::Hazard ? Stock{Calling::Hazard, "a hazard", "spikes"}
                                 : Stock{Calling::Pickup, "a pickup", "potion"};
}

void append(std::vector<Rect>& list, const std::vector<Rect>& more) {
    list.insert(list.end(), more.begin(), more.end());
}

std::vector<Rect> allSolids(const MapJob& work) {
    std::vector<Rect> solids = work.boxes.solid;
    for (const TileTerrain& terrain : work.terrains) append(solids, terrain.boxes.solid);
    return solids;
}

/// With nothing solid, the floor is under the lowest of those who walk.
double chooseFloor(const MapJob& work, bool hasSolids) {
    const double bottom = work.draft.size->y;
    if (hasSolids || !work.terrains.empty()) return bottom;
    std::optional<double> lowest;
    for (const Marker& marker : work.markers)
        if (marker.meaning.type != Class::Sign && marker.meaning.type != Class::Pickup)
            lowest = std::max(lowest.value_or(0), marker.feet().y);
    for (const auto* boxes : {&work.boxes.platform, &work.boxes.ladder})
        for (const Rect& box : *boxes) lowest = std::max(lowest.value_or(0), box.y.end);
    return std::clamp(std::max(lowest.value_or(0), work.hasStart ? 0 : bottom - usualView.y / 6), 0.0,
                      bottom);
}

class ActionMaker {
public:
    ActionMaker(MapJob& work, const std::vector<Rect>& solids)
        : m_work(&work),
          m_rules(&work.job.request.rules),
          m_playfield{.start = {}, .floor = chooseFloor(work, !solids.empty()), .boxes = work.boxes},
          m_room(solids, work.draft.size->x, m_playfield.floor) {}

    DraftAction make() {
        addTerrain();
        for (const Marker& marker : m_work->markers) add(marker);
        linkDoors(m_playfield.doors, m_doorMarkers, *m_work);
        if (!m_hasStart) {
            m_playfield.start =
                m_room.findFooting(std::min(usualView.x, m_work->draft.size->x) / 2, m_rules->heroBody);
            note(fmt::format(R"(Nothing has the class "start", so the hero begins at {},{}.)",
                             formatNumber(m_playfield.start.x), formatNumber(m_playfield.start.y)));
        }
        note(fmt::format("The floor, which stops any fall, is at y = {}.", formatNumber(m_playfield.floor)));
        if (m_guessedActors)
            note(
                R"(Where no "actor" is named, an enemy is a hound, a hazard is spikes, and a pickup is a potion.)");
        return std::move(m_playfield);
    }

private:
    void note(std::string text) const { m_work->job.notes.push_back(std::move(text)); }

    /// A level takes terrain from one tile layer, so that is the one that saves the most boxes.
    void addTerrain() {
        const auto worth = [](const TileTerrain& it) {
            return it.byNumber ? it.boxes.solid.size() + it.boxes.platform.size() + it.boxes.ladder.size()
                               : 0;
        };
        const auto best = std::ranges::max_element(m_work->terrains, {}, worth);
        for (const TileTerrain& terrain : m_work->terrains) {
            if (&terrain == &*best && terrain.byNumber) {
                m_playfield.terrain = terrain.byNumber;
                continue;
            }
            for (const Class type : {Class::Solid, Class::Platform, Class::Ladder})
                append(ofClass(m_playfield.boxes, type), ofClass(terrain.boxes, type));
        }
    }

    /// A marker that is sunk a little into the ground is no news.
    Vec2 stand(const Marker& marker, Vec2 body) const {
        constexpr double unnoticed = 4;
        const Vec2 feet = m_room.fit(marker.feet(), body);
        if (std::hypot(feet.x - marker.feet().x, feet.y - marker.feet().y) > unnoticed)
            m_work->lose(marker,
                         "moved these, which were outside the level, or had no room among the solids");
        return within(limits::position, feet, "its position", marker.element);
    }

    void add(const Marker& marker) {
        switch (marker.meaning.type) {
            case Class::Start:
                if (std::exchange(m_hasStart, true))
                    return m_work->lose(marker, "left out each start but the first");
                m_playfield.start = stand(marker, m_rules->heroBody);
                return;
            case Class::Door: return addDoor(marker, "door");
            case Class::Checkpoint: return addDoor(marker, "checkpoint");
            case Class::Sign: return addSign(marker);
            default: return addActor(marker);
        }
    }

    void addDoor(const Marker& marker, const std::string& usualName) {
        const std::string name = m_namer.unique(marker.name.empty() ? usualName : marker.name);
        if (!marker.name.empty() && name != marker.name)
            m_work->lose(marker, "numbered doors and checkpoints that share a name");
        m_playfield.doors.push_back({name, stand(marker, m_rules->heroBody)});
        m_doorMarkers.push_back(&marker);
    }

    void addSign(const Marker& marker) {
        const std::string text = m_work->textOf(marker, Property::Text);
        if (text.empty()) return m_work->lose(marker, R"(left out signs that have no "text" property)");
        const bool isPoint = marker.area.x.length() < 1 || marker.area.y.length() < 1;
        const Vec2 body = m_rules->heroBody;
        const Rect area = isPoint ? rectAt(marker.feet() - Vec2{body.x / 2, body.y}, body) : marker.area;
        within(limits::position, area.topLeft(), "its position", marker.element);
        m_playfield.signs.push_back({area, text});
    }

    const std::optional<ActorFacts>& factsOf(const fs::path& file) {
        const auto [known, isNew] = m_actors.try_emplace(file);
        if (isNew && !whyUnreadable(file)) known->second = m_rules->actorAt(file);
        return known->second;
    }

    fs::path stockActor(std::string_view name) const {
        return m_rules->creatures / (lowerCase(name) + ".json");
    }

    fs::path chooseActor(const Marker& marker, const Stock& stock) {
        const auto suits = [&](const fs::path& file) {
            return factsOf(file) && factsOf(file)->calling == stock.calling;
        };
        if (const std::string named = m_work->textOf(marker, Property::Actor); !named.empty()) {
            const Element property = *marker.find(Property::Actor);
            fs::path file = toPath(named).has_extension() ? property.path("value") : stockActor(named);
            if (suits(file)) return file;
            property.refuse(
                fmt::format("{} is not {}: {}", quote(named), stock.wanted,
                            whyUnreadable(file).value_or("it is an actor of another kind, or has errors") +
                                suggestFile(file.parent_path(), file.filename())),
                "value");
        }
        if (!marker.name.empty() && suits(stockActor(marker.name))) return stockActor(marker.name);
        m_guessedActors = true;
        return stockActor(stock.usual);
    }

    void addActor(const Marker& marker) {
        const Stock stock = stockOf(marker.meaning.type);
        const fs::path file = chooseActor(marker, stock);
        const auto& facts = factsOf(file);
        if (!facts) return m_work->lose(marker, "left out actors, since the game's own cannot be read");
        m_work->job.sources.insert(file);
        const auto isFinal = marker.find(Property::Final);
        // A hazard may be sunk in a wall.
        const Vec2 feet =
            stock.calling == Calling::Hazard ? m_room.hold(marker.feet()) : stand(marker, facts->body);
        m_playfield.actors.push_back(
            {stock.calling, file, within(limits::position, feet, "its position", marker.element),
             stock.calling == Calling::Enemy && isFinal && isFinal->flag("value", false)});
    }

    MapJob* m_work;
    const Rules* m_rules;
    DraftAction m_playfield;
    Room m_room;
    Namer m_namer;
    std::vector<const Marker*> m_doorMarkers;  ///< One for each of the action's doors.
    std::map<fs::path, std::optional<ActorFacts>> m_actors;
    bool m_hasStart = false;
    bool m_guessedActors = false;
};

}  // namespace

std::optional<DraftAction> convertAction(MapJob& work) {
    if (!work.markers.empty() || !work.terrains.empty() || work.boxes != decltype(work.boxes){})
        return ActionMaker(work, allSolids(work)).make();
    work.job.notes.emplace_back(
        R"(Nothing has one of the game's classes, such as "start" or "solid", so the hero walks on a flat floor.)");
    return std::nullopt;
}

}  // namespace duskhorn::import
