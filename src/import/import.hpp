// Making a level from a folder of pictures or a Tiled map. `convert` only reads, and `save` writes.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/color.hpp"
#include "json/diagnostics.hpp"
#include "view/geometry.hpp"

namespace duskhorn::import {

/// The lists of a level's action that hold actors.
enum class ActorRole : std::uint8_t { Enemy, Hazard, Pickup };

struct ActorFacts {
    ActorRole role = ActorRole::Enemy;
    Vec2 body;
};

/// What a level must agree with. The rules live in `sim`, so they are handed in. With these defaults
/// there are no actors and no other levels.
struct Rules {
    using Path = std::filesystem::path;
    using Names = std::vector<std::string>;

    Path schema = "level.schema.json";
    Path creatures = "creatures";  ///< The folder of the actors that a map may ask for by name.
    Vec2 heroBody{1, 1};
    /// Nothing unless the file is a sound actor with one of the callings.
    std::function<std::optional<ActorFacts>(const Path&)> actorAt = [](const Path&) { return std::nullopt; };
    /// The doors and checkpoints of a level; nothing if it cannot be read.
    std::function<std::optional<Names>(const Path&)> arrivalsOf = [](const Path&) { return std::nullopt; };
};

struct Request {
    std::filesystem::path source;
    std::filesystem::path level = "level.json";  ///< Where it is to go, since its paths start there.
    Rules rules{};
};

/// A picture to write beside the level: the original with one colour made see-through.
struct ColorKeyCopy {
    std::filesystem::path original;
    Color key;
    std::filesystem::path path;
};

struct Conversion {
    std::filesystem::path level;
    std::string text;
    std::vector<ColorKeyCopy> copies;
    std::set<std::filesystem::path> sources;  ///< Every file that the source is made of or names.
    std::vector<std::string> notes;           ///< What was guessed, safe on a terminal.
};

/// A level that loads, or nothing and an error. What cannot be carried over is a warning.
std::optional<Conversion> convert(const Request& request, Diagnostics& diagnostics);

enum class Existing : std::uint8_t { Keep, Replace };

/// Throws if `save` is sure to refuse the level's name, so that no work need be done first.
void checkLevelTarget(const Request& request, Existing existing);

/// Writes the copies and then the level, each whole, and never over a source. If it throws, it has
/// left no new file.
void save(const Conversion& conversion, Existing existing);

std::string playCommand(const std::filesystem::path& program, const std::filesystem::path& level);

}  // namespace duskhorn::import
