#include "import/convert_action.hpp"

#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "import/room.hpp"
#include "level/document.hpp"
#include "level/message.hpp"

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

std::optional<Element> propertyOf(const Marker& marker, Property property) {
    const auto found = marker.meaning.properties.find(property);
    return found == marker.meaning.properties.end() ? std::nullopt : std::optional(found->second);
}

std::string textOf(const Marker& marker, Property property) {
    const auto element = propertyOf(marker, property);
    return element ? element->value() : "";
}

std::string labelOf(const Marker& marker) {
    if (!marker.name.empty()) return marker.name;
    return fmt::format("{} at {},{}", classNames[static_cast<std::size_t>(marker.meaning.type)],
                       tidy(marker.feet().x), tidy(marker.feet().y));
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
          m_action{.start = {}, .floor = chooseFloor(work, !solids.empty()), .boxes = work.boxes},
          m_room(solids, work.draft.size->x, m_action.floor) {}

    DraftAction make() {
        addTerrain();
        for (const Marker& marker : m_work->markers) add(marker);
        for (const auto& [index, marker] : m_doors) link(m_action.doors[index], *marker);
        if (!m_hasStart) {
            m_action.start =
                m_room.findFooting(std::min(usualView.x, m_work->draft.size->x) / 2, m_rules->heroBody);
            note(fmt::format(R"(Nothing has the class "start", so the hero begins at {},{}.)",
                             tidy(m_action.start.x), tidy(m_action.start.y)));
        }
        note(fmt::format("The floor, which stops any fall, is at y = {}.", tidy(m_action.floor)));
        if (m_guessedActors)
            note(
                R"(Where no "actor" is named, an enemy is a hound, a hazard is spikes, and a pickup is a potion.)");
        return std::move(m_action);
    }

private:
    void note(std::string text) const { m_work->job.notes.push_back(std::move(text)); }

    void lose(const Marker& marker, std::string_view reason) const {
        m_work->losses.add(marker.element, reason, labelOf(marker));
    }

    /// A level takes terrain from one tile layer, so that is the one that saves the most boxes.
    void addTerrain() {
        const auto worth = [](const TileTerrain& it) {
            return it.byNumber ? it.boxes.solid.size() + it.boxes.platform.size() + it.boxes.ladder.size()
                               : 0;
        };
        const auto best = std::ranges::max_element(m_work->terrains, {}, worth);
        for (const TileTerrain& terrain : m_work->terrains) {
            if (&terrain == &*best && terrain.byNumber) {
                m_action.terrain = terrain.byNumber;
                continue;
            }
            for (const Class type : {Class::Solid, Class::Platform, Class::Ladder})
                append(ofClass(m_action.boxes, type), ofClass(terrain.boxes, type));
        }
    }

    /// A marker that is sunk a little into the ground is no news.
    Vec2 stand(const Marker& marker, Vec2 body) const {
        constexpr double unnoticed = 4;
        const Vec2 feet = m_room.fit(marker.feet(), body);
        if (std::hypot(feet.x - marker.feet().x, feet.y - marker.feet().y) > unnoticed)
            lose(marker, "moved these, which were outside the level, or had no room among the solids");
        return within(limits::position, feet, "its position", marker.element);
    }

    void add(const Marker& marker) {
        switch (marker.meaning.type) {
            case Class::Start:
                if (std::exchange(m_hasStart, true)) return lose(marker, "left out each start but the first");
                m_action.start = stand(marker, m_rules->heroBody);
                return;
            case Class::Door:
                m_doors.emplace_back(m_action.doors.size(), &marker);
                return addDoor(marker, "door");
            case Class::Checkpoint: return addDoor(marker, "checkpoint");
            case Class::Sign: return addSign(marker);
            default: return addActor(marker);
        }
    }

    void addDoor(const Marker& marker, const std::string& usualName) {
        const std::string name = m_namer.unique(marker.name.empty() ? usualName : marker.name);
        if (!marker.name.empty() && name != marker.name)
            lose(marker, "numbered doors and checkpoints that share a name");
        m_action.doors.push_back({name, stand(marker, m_rules->heroBody)});
        m_arrivals[m_work->job.request.level].insert(name);
    }

    void addSign(const Marker& marker) {
        const std::string text = textOf(marker, Property::Text);
        if (text.empty()) return lose(marker, R"(left out signs that have no "text" property)");
        const bool isPoint = marker.area.x.length() < 1 || marker.area.y.length() < 1;
        const Vec2 body = m_rules->heroBody;
        const Rect area = isPoint ? rectAt(marker.feet() - Vec2{body.x / 2, body.y}, body) : marker.area;
        within(limits::position, area.topLeft(), "its position", marker.element);
        m_action.signs.push_back({area, text});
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
        if (const std::string named = textOf(marker, Property::Actor); !named.empty()) {
            const Element property = *propertyOf(marker, Property::Actor);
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
        if (!facts) return lose(marker, "left out actors, since the game's own cannot be read");
        m_work->job.sources.insert(file);
        const auto isFinal = propertyOf(marker, Property::Final);
        // A hazard may be sunk in a wall.
        const Vec2 feet =
            stock.calling == Calling::Hazard ? m_room.hold(marker.feet()) : stand(marker, facts->body);
        m_action.actors.push_back(
            {stock.calling, file, within(limits::position, feet, "its position", marker.element),
             stock.calling == Calling::Enemy && isFinal && isFinal->flag("value", false)});
    }

    /// A map stands for the level of the same name beside this one.
    fs::path levelOf(const Element& to) {
        const Request& request = m_work->job.request;
        const fs::path file = to.path("value");
        const auto [known, isNew] = m_levels.try_emplace(file);
        if (!isNew) return known->second;
        std::error_code error;
        Diagnostics ignored;
        const auto top =
            lowerCase(file.extension().string()) == ".json" ? loadDocument(file, ignored) : std::nullopt;
        const bool isLevel = top && !Node(*top, "", ignored).find("layers");
        const fs::path level = isLevel ? file : request.level.parent_path() / file.stem().concat(".json");
        const bool isThis = fs::equivalent(file, request.source, error) || level == request.level ||
                            fs::equivalent(level, request.level, error);
        const bool isMap = !isLevel && fs::equivalent(level, file, error);
        if (!isThis && !isMap)
            if (const auto names = m_rules->arrivalsOf(level))
                m_arrivals[level] = {names->begin(), names->end()};
        return known->second = isThis ? request.level : level;
    }

    /// A door that cannot lead anywhere yet is a checkpoint, so that other levels can lead to it.
    void link(DraftDoor& door, const Marker& marker) {
        const std::string at = textOf(marker, Property::At);
        const bool leadsAway = !textOf(marker, Property::To).empty();
        if (!leadsAway && at.empty())
            return lose(marker, R"(made checkpoints of doors with no "to" or "at" property)");
        const fs::path level =
            leadsAway ? levelOf(*propertyOf(marker, Property::To)) : m_work->job.request.level;
        const auto names = m_arrivals.find(level);
        if (names == m_arrivals.end())
            return lose(
                marker,
                "made checkpoints of doors whose level is not there yet; import that beside this one, "
                "and then this again with --force");
        if (!at.empty() && !names->second.contains(at))
            return lose(marker,
                        R"(made checkpoints of doors whose "at" names no door or checkpoint of their level)");
        door = {door.name,
                door.position,
                level,
                at,
                textOf(marker, Property::Key),
                textOf(marker, Property::Label)};
    }

    MapJob* m_work;
    const Rules* m_rules;
    DraftAction m_action;
    Room m_room;
    Namer m_namer;
    std::vector<std::pair<std::size_t, const Marker*>> m_doors;  ///< With their indices in the action.
    std::map<fs::path, std::optional<ActorFacts>> m_actors;
    std::map<fs::path, fs::path> m_levels;                 ///< By what a door's "to" names.
    std::map<fs::path, std::set<std::string>> m_arrivals;  ///< Of the levels that exist.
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
