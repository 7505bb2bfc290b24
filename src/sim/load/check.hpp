// Faults that no single key shows: a start inside a wall, a door to nowhere, a lock with no key.
#pragma once

#include <functional>
#include <span>

#include "json/node.hpp"
#include "sim/playfield.hpp"
#include "sim/world.hpp"

namespace duskhorn {

/// The names of another level's doors and checkpoints; nothing if it cannot be parsed. Its own faults
/// are reported when it is loaded itself.
std::optional<std::vector<std::string>> arrivalsOf(const std::filesystem::path& level);

/// `node` is where the action was read from.
void checkPlayfield(const Playfield& playfield, const Node& node);

/// What one level has to do with the others.
struct LevelLinks {
    struct Exit {
        Door door;
        std::size_t level = 0;  ///< That it leads to.
    };

    std::vector<Exit> exits;
    KeySet keys;           ///< That lie in it.
    bool isFirst = false;  ///< A game may begin here.
};

KeySet keysIn(const Playfield& playfield);

/// Warns of each such door, among the findings of its own level.
void checkKeys(std::span<const LevelLinks> levels,
               const std::function<Diagnostics&(std::size_t)>& findingsOf);

}  // namespace duskhorn
