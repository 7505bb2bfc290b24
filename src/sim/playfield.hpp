// A level's `action`: the ground, the hero and the things that stand in the world with him.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "level/level.hpp"
#include "sim/actor_spec.hpp"
#include "sim/space/ground.hpp"

namespace duskhorn {

enum class Facing : std::int8_t { Left = -1, Right = 1 };

/// The kind of the hero, where others have an index into `Playfield::kinds`.
constexpr int heroKind = -1;

struct Prop {
    FileRef image;
    Vec2 position;  ///< The middle of its bottom edge.
    Vec2 base{};    ///< The ground that it takes up, in that ground's lengths.
    Color tint = white;
    bool fades = false;
};

/// An enemy, a hazard or a pickup, where it begins.
struct Spawn {
    FileRef actor;
    int kind = 0;
    Vec2 position;  ///< Its feet, if it has no height.
    double height = 0;
    double delay = 0;    ///< In a wave: seconds after the wave begins.
    bool final = false;  ///< Its death wins the game.
    JsonLocation location{};
};

/// Enemies that come when the hero first enters an area, and hunt him down.
struct Wave {
    Rect area;
    std::vector<Spawn> enemies;
    std::optional<FileRef> music{};  ///< In place of the level's, while any of them lives.
};

/// A door or a checkpoint: a place where the hero can arrive, or begin again.
struct Door {
    std::string name;
    Vec2 position;                ///< The hero's feet there.
    std::optional<FileRef> to{};  ///< The level that it leads to. A checkpoint has none.
    std::string at{};             ///< The door in that level; its start unless given.
    std::string key{};            ///< The name of the key that it needs, if any.
    std::string label{};
    JsonLocation location{};
};

/// Words that show while the hero is in an area.
struct Sign {
    Rect area;
    std::string text;
    JsonLocation location{};
};

/// With these defaults, the camera is the middle of the hero.
struct CameraSettings {
    Vec2 deadZone;  ///< Pixels that the hero may move each way before it follows.
    Vec2 easing;    ///< Seconds in which it makes up most of the rest.
};

/// Every position is in the world. On ground with depth, every area is in that ground's lengths.
struct Playfield {
    Vec2 view;
    Vec2 world;
    Ground ground;
    double floor = 0;  ///< A y, on side ground.
    Vec2 start;        ///< The hero's feet.
    ActorSpec hero;
    std::vector<ActorSpec> kinds;  ///< Every other actor that the level can bring in.
    Terrain terrain;               ///< Empty on ground with depth.
    std::vector<Prop> props;
    std::vector<Spawn> spawns;
    std::vector<Wave> waves;
    std::vector<Door> doors;  ///< Checkpoints too.
    std::vector<Sign> signs;
    CameraSettings camera;
    std::optional<FileRef> music;
    JsonLocation location{};  ///< Empty if the level has no `action`.

    const ActorSpec& spec(int kind) const { return kind == heroKind ? hero : kinds[toIndex(kind)]; }

    const Door* findDoor(std::string_view name) const {
        const auto door = std::ranges::find(doors, name, &Door::name);
        return door == doors.end() ? nullptr : &*door;
    }
};

}  // namespace duskhorn
