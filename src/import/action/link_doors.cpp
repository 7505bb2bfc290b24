#include "base/message.hpp"
#include "import/action/action.hpp"
#include "json/document.hpp"
#include "json/node.hpp"

namespace duskhorn::import {
namespace {

namespace fs = std::filesystem;

class DoorLinker {
public:
    DoorLinker(const Gameplay& gameplay, const Request& request)
        : m_gameplay(&gameplay), m_request(&request) {}

    void addArrival(const std::string& name, ObjectId id) {
        m_arrivals[m_request->level].insert(name);
        if (id != 0) m_names.emplace(id, name);
    }

    void link(ImportedDoor& door, const Marker& marker) {
        // An object is in this map, so a "to" that refers to one says where in it to arrive.
        const auto toObject = marker.objectOf(GameProperty::To);
        const bool leadsAway = !toObject && !m_gameplay->textOf(marker, GameProperty::To).empty();
        const std::string at =
            arrivalOf(marker, toObject.value_or(0) == 0 ? GameProperty::At : GameProperty::To);
        if (!leadsAway && at.empty())
            return m_gameplay->warn(marker, R"(made checkpoints of doors with no "to" or "at" property)");
        const fs::path level =
            leadsAway ? levelOf(marker.tags.find(GameProperty::To)->path()) : m_request->level;
        const auto names = m_arrivals.find(level);
        if (names == m_arrivals.end())
            return m_gameplay->warn(
                marker,
                "made checkpoints of doors whose level is not there yet; import that beside this one, "
                "and then this again with --force");
        if (!at.empty() && !names->second.contains(at))
            return m_gameplay->warn(
                marker, R"(made checkpoints of doors whose "at" names no door or checkpoint of their level)");
        door.to = level;
        door.at = at;
        door.key = m_gameplay->textOf(marker, GameProperty::Key);
        door.label = m_gameplay->textOf(marker, GameProperty::Label);
    }

private:
    /// A door that had no name in the map, or shared one, has another in the level.
    std::string arrivalOf(const Marker& marker, GameProperty property) const {
        const auto named = m_names.find(marker.objectOf(property).value_or(0));
        return named == m_names.end() ? m_gameplay->textOf(marker, property) : named->second;
    }

    /// A map stands for the level of the same name beside this one.
    fs::path levelOf(const fs::path& file) {
        const Request& request = *m_request;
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
            if (const auto names = request.rules.arrivalsOf(level))
                m_arrivals[level] = {names->begin(), names->end()};
        return known->second = isThis ? request.level : level;
    }

    const Gameplay* m_gameplay;
    const Request* m_request;
    std::map<ObjectId, std::string> m_names;               ///< Of this level's doors and checkpoints.
    std::map<fs::path, fs::path> m_levels;                 ///< By what a door's "to" names.
    std::map<fs::path, std::set<std::string>> m_arrivals;  ///< Of the levels that exist.
};

}  // namespace

void linkDoors(std::vector<ImportedDoor>& doors, const std::vector<const Marker*>& markers,
               const Gameplay& gameplay, const Request& request) {
    DoorLinker linker(gameplay, request);
    for (std::size_t i = 0; i < doors.size(); ++i) linker.addArrival(doors[i].name, markers[i]->id);
    for (std::size_t i = 0; i < doors.size(); ++i)
        if (markers[i]->tags.type == GameClass::Door) linker.link(doors[i], *markers[i]);
}

}  // namespace duskhorn::import
