// Finds the locked doors that can never open, among levels that lead to one another.
#include <map>

#include <fmt/format.h>

#include "base/message.hpp"
#include "sim/load/check.hpp"

namespace duskhorn {
namespace {

/// The levels that the hero can get to, and the keys that he can have.
struct Reached {
    std::vector<bool> levels;
    KeySet keys;
};

Reached explore(std::span<const LevelLinks> levels) {
    Reached reached{std::vector<bool>(levels.size()), {}};
    std::vector<std::size_t> open;
    std::multimap<std::string_view, std::size_t> locked;
    for (std::size_t i = 0; i < levels.size(); ++i)
        if (levels[i].isFirst) open.push_back(i);
    while (!open.empty()) {
        const std::size_t level = open.back();
        open.pop_back();
        if (reached.levels[level]) continue;
        reached.levels[level] = true;
        for (const std::string& key : levels[level].keys) {
            reached.keys.insert(key);
            while (const auto behind = locked.extract(key)) open.push_back(behind.mapped());
        }
        for (const auto& [door, behind] : levels[level].exits) {
            if (door.key.empty() || reached.keys.contains(door.key))
                open.push_back(behind);
            else
                locked.emplace(door.key, behind);
        }
    }
    return reached;
}

std::string whyMissing(const std::string& key, const KeySet& all) {
    if (all.contains(key))
        return fmt::format("this door never opens: the key {} lies only behind locked doors", quote(key));
    const std::vector<std::string_view> names(all.begin(), all.end());
    const auto near = nearest(key, names);
    return fmt::format("this door never opens: no key called {} lies in these levels; {}", quote(key),
                       near ? fmt::format("did you mean {}?", quote(*near))
                            : "add one, or check this together with the earlier level that has it");
}

}  // namespace

KeySet keysIn(const Playfield& playfield) {
    KeySet keys;
    for (const Spawn& spawn : playfield.spawns)
        if (const ActorSpec& spec = playfield.spec(spawn.kind); spec.behaviour->isKey) keys.insert(spec.name);
    return keys;
}

void checkKeys(std::span<const LevelLinks> levels,
               const std::function<Diagnostics&(std::size_t)>& findingsOf) {
    const Reached reached = explore(levels);
    KeySet all;
    for (const LevelLinks& level : levels) all.insert(level.keys.begin(), level.keys.end());
    for (std::size_t i = 0; i < levels.size(); ++i) {
        Diagnostics& diagnostics = findingsOf(i);
        for (const auto& [door, behind] : levels[i].exits) {
            // Past a door that is stuck, the keys that lie there are not to blame.
            const bool opens =
                door.key.empty() || (reached.levels[i] ? reached.keys : all).contains(door.key);
            if (!opens && diagnostics.warningCount() < Diagnostics::mostKept)
                Node(door.location, "", diagnostics).find("key")->warn(whyMissing(door.key, all));
        }
    }
}

}  // namespace duskhorn
