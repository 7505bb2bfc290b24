// Faults in an action whose keys are each sound: a start inside a wall, a door to nowhere.
#pragma once

#include "sim/playfield.hpp"

namespace duskhorn {

/// The names of another level's doors and checkpoints; nothing if it cannot be parsed. Its own faults
/// are reported when it is loaded itself.
std::optional<std::vector<std::string>> arrivalsOf(const std::filesystem::path& level);

/// `node` is where the action was read from.
void checkPlayfield(const Playfield& playfield, const Node& node);

}  // namespace duskhorn
