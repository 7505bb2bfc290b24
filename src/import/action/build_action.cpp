#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "base/message.hpp"
#include "base/paths.hpp"
#include "import/action/action.hpp"
#include "import/action/free_space_finder.hpp"

namespace duskhorn::import {
namespace {

namespace fs = std::filesystem;

struct ActorDefaults {
    ActorRole role;
    std::string_view description;
    std::string_view actor;  ///< The actor for a marker that names none.
};

ActorDefaults defaultsFor(GameClass type) {
    if (type == GameClass::Enemy) return {ActorRole::Enemy, "an enemy", "hound"};
    return type == GameClass::Hazard ? ActorDefaults{ActorRole::Hazard, "a hazard", "spikes"}
                                     : ActorDefaults{ActorRole::Pickup, "a pickup", "potion"};
}

std::vector<Rect> allSolids(const Gameplay& gameplay) {
    std::vector<Rect> solids = gameplay.boxes.solid;
    for (const TileTerrain& terrain : gameplay.tileTerrains) solids.append_range(terrain.boxes.solid);
    return solids;
}

/// With nothing solid, the floor is under the lowest of those who walk.
double chooseFloor(const Gameplay& gameplay, double bottom, bool hasSolids) {
    if (hasSolids || !gameplay.tileTerrains.empty()) return bottom;
    std::optional<double> lowest;
    for (const Marker& marker : gameplay.markers)
        if (marker.tags.type != GameClass::Sign && marker.tags.type != GameClass::Pickup)
            lowest = std::max(lowest.value_or(0), marker.feet().y);
    for (const auto* boxes : {&gameplay.boxes.platform, &gameplay.boxes.ladder})
        for (const Rect& box : *boxes) lowest = std::max(lowest.value_or(0), box.y.end);
    return std::clamp(std::max(lowest.value_or(0), gameplay.hasStart ? 0 : bottom - defaultView.y / 6), 0.0,
                      bottom);
}

class ActionBuilder {
public:
    ActionBuilder(const Gameplay& gameplay, const std::vector<Rect>& solids, Vec2 worldSize,
                  ImportContext& context)
        : m_gameplay(&gameplay),
          m_context(&context),
          m_rules(&context.request.rules),
          m_worldWidth(worldSize.x),
          m_action{.start = {},
                   .floor = chooseFloor(gameplay, worldSize.y, !solids.empty()),
                   .boxes = gameplay.boxes},
          m_freeSpace(solids, worldSize.x, m_action.floor) {}

    ImportedAction build() {
        addTerrain();
        for (const Marker& marker : m_gameplay->markers) add(marker);
        linkDoors(m_action.doors, m_doorMarkers, *m_gameplay, m_context->request);
        if (!m_hasStart) {
            m_action.start =
                m_freeSpace.findGround(std::min(defaultView.x, m_worldWidth) / 2, m_rules->heroBody);
            note(fmt::format(R"(Nothing has the class "start", so the hero begins at {},{}.)",
                             formatNumber(m_action.start.x), formatNumber(m_action.start.y)));
        }
        note(fmt::format("The floor, which stops any fall, is at y = {}.", formatNumber(m_action.floor)));
        if (m_guessedActors)
            note(
                R"(Where no "actor" is named, an enemy is a hound, a hazard is spikes, and a pickup is a potion.)");
        return std::move(m_action);
    }

private:
    void note(std::string text) const { m_context->notes.push_back(std::move(text)); }

    /// A level takes terrain from one tile layer, so that is the one that saves the most boxes.
    void addTerrain() {
        const auto boxesSaved = [](const TileTerrain& it) {
            return it.byNumber ? it.boxes.solid.size() + it.boxes.platform.size() + it.boxes.ladder.size()
                               : 0;
        };
        const auto best = std::ranges::max_element(m_gameplay->tileTerrains, {}, boxesSaved);
        for (const TileTerrain& terrain : m_gameplay->tileTerrains) {
            if (&terrain == &*best && terrain.byNumber) {
                m_action.terrain = terrain.byNumber;
                continue;
            }
            for (const GameClass type : {GameClass::Solid, GameClass::Platform, GameClass::Ladder})
                ofClass(m_action.boxes, type).append_range(ofClass(terrain.boxes, type));
        }
    }

    /// A marker that is sunk a little into the ground is no news.
    Vec2 fitFeet(const Marker& marker, Vec2 body) const {
        constexpr double tolerance = 4;
        const Vec2 feet = m_freeSpace.fit(marker.feet(), body);
        if (std::hypot(feet.x - marker.feet().x, feet.y - marker.feet().y) > tolerance)
            m_gameplay->warn(marker,
                             "moved these, which were outside the level, or had no room among the solids");
        return requireInRange(limits::position, feet, "its position", marker.location);
    }

    void add(const Marker& marker) {
        switch (marker.tags.type) {
            case GameClass::Start:
                if (std::exchange(m_hasStart, true))
                    return m_gameplay->warn(marker, "left out each start but the first");
                m_action.start = fitFeet(marker, m_rules->heroBody);
                return;
            case GameClass::Door: return addDoor(marker, "door");
            case GameClass::Checkpoint: return addDoor(marker, "checkpoint");
            case GameClass::Sign: return addSign(marker);
            default: return addActor(marker);
        }
    }

    void addDoor(const Marker& marker, const std::string& defaultName) {
        const std::string name = m_doorNames.unique(marker.name.empty() ? defaultName : marker.name);
        if (!marker.name.empty() && name != marker.name)
            m_gameplay->warn(marker, "numbered doors and checkpoints that share a name");
        m_action.doors.push_back({name, fitFeet(marker, m_rules->heroBody)});
        m_doorMarkers.push_back(&marker);
    }

    void addSign(const Marker& marker) {
        const std::string text = m_gameplay->textOf(marker, GameProperty::Text);
        if (text.empty()) return m_gameplay->warn(marker, R"(left out signs that have no "text" property)");
        const bool isPoint = marker.area.x.length() < 1 || marker.area.y.length() < 1;
        const Vec2 body = m_rules->heroBody;
        const Rect area = isPoint ? rectAt(marker.feet() - Vec2{body.x / 2, body.y}, body) : marker.area;
        requireInRange(limits::position, area.topLeft(), "its position", marker.location);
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

    fs::path chooseActor(const Marker& marker, const ActorDefaults& defaults) {
        const auto suits = [&](const fs::path& file) {
            return factsOf(file) && factsOf(file)->role == defaults.role;
        };
        if (const std::string named = m_gameplay->textOf(marker, GameProperty::Actor); !named.empty()) {
            const PropertyValue& property = *marker.tags.find(GameProperty::Actor);
            fs::path file = toPath(named).has_extension() ? property.path() : stockActor(named);
            if (suits(file)) return file;
            property.valueLocation().fail(
                fmt::format("{} is not {}: {}", quote(named), defaults.description,
                            whyUnreadable(file).value_or("it is an actor of another kind, or has errors") +
                                suggestFile(file.parent_path(), file.filename())));
        }
        if (!marker.name.empty() && suits(stockActor(marker.name))) return stockActor(marker.name);
        m_guessedActors = true;
        return stockActor(defaults.actor);
    }

    void addActor(const Marker& marker) {
        const ActorDefaults defaults = defaultsFor(marker.tags.type);
        const fs::path file = chooseActor(marker, defaults);
        const auto& facts = factsOf(file);
        if (!facts) return m_gameplay->warn(marker, "left out actors, since the game's own cannot be read");
        m_context->sources.insert(file);
        const PropertyValue* const isFinal = marker.tags.find(GameProperty::Final);
        // A hazard may be sunk in a wall.
        const Vec2 feet = defaults.role == ActorRole::Hazard ? m_freeSpace.clampToLevel(marker.feet())
                                                             : fitFeet(marker, facts->body);
        m_action.actors.push_back(
            {defaults.role, file, requireInRange(limits::position, feet, "its position", marker.location),
             defaults.role == ActorRole::Enemy && isFinal != nullptr && isFinal->flag()});
    }

    const Gameplay* m_gameplay;
    ImportContext* m_context;
    const Rules* m_rules;
    double m_worldWidth;
    ImportedAction m_action;
    FreeSpaceFinder m_freeSpace;
    UniqueNames m_doorNames;
    std::vector<const Marker*> m_doorMarkers;  ///< One for each of the action's doors.
    std::map<fs::path, std::optional<ActorFacts>> m_actors;
    bool m_hasStart = false;
    bool m_guessedActors = false;
};

}  // namespace

std::optional<ImportedAction> buildAction(const Gameplay& gameplay, Vec2 worldSize, ImportContext& context) {
    if (!gameplay.markers.empty() || !gameplay.tileTerrains.empty() ||
        gameplay.boxes != decltype(gameplay.boxes){})
        return ActionBuilder(gameplay, allSolids(gameplay), worldSize, context).build();
    context.notes.emplace_back(
        R"(Nothing has one of the game's classes, such as "start" or "solid", so the hero walks on a flat floor.)");
    return std::nullopt;
}

}  // namespace duskhorn::import
