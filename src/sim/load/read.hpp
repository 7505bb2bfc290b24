// From the JSON of a level's `action`, and of an actor, to plain values.
#pragma once

#include "json/node.hpp"
#include "level/level.hpp"
#include "sim/playfield.hpp"

namespace duskhorn {

/// `stockHero` is the actor's JSON for a level that names none.
Playfield readPlayfield(const Level& level, const std::filesystem::path& stockHero, Diagnostics& diagnostics);

/// Whether both were read from the same values, so that a game in one can go on in the other.
bool hasSameRules(const Playfield& a, const Playfield& b);

/// The latest actor format that this program reads.
constexpr int actorFormat = 1;

ActorSpec readActorSpec(const JsonLocation& top, Diagnostics& diagnostics);

// The rest read one part each of the two above.

Clips readClips(const Node& node);

std::vector<double> readBands(const Node& list);

/// Gives `ground`, whose kind is known, the grid with its projection, area and closed cells.
void readGrid(const Node& node, Vec2 world, Ground& ground);

std::vector<Rect> readBoxes(const Node& list);
std::vector<Rect> readPlatforms(const Node& list);
Terrain::Tiles readTileTerrain(const Node& node, const Level& level);

}  // namespace duskhorn
