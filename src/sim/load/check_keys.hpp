// Finds the locked doors that can never open, among levels that lead to one another.
#pragma once

#include <functional>
#include <span>

#include "sim/world.hpp"

namespace duskhorn {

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
