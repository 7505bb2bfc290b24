// The world at an instant between two ticks: all that a frame needs to know of it.
#pragma once

#include "sim/world.hpp"

namespace duskhorn {

/// An actor as it is to be drawn.
struct ActorSnapshot {
    Vec2 feet;
    double depth = 0;
    int cell = 0;  ///< Of its sheet.
    Facing facing = Facing::Right;
    int kind = heroKind;
    Color shade = white;  ///< Premultiplied.
    bool flashing = false;
    int band = 0;
};

struct RenderState {
    Vec2 camera;
    double seconds = 0;
    ActorSnapshot hero;
    std::vector<ActorSnapshot> others{};  ///< In the order in which they came.
    Vec2 shake{};                         ///< Of the finished picture, in view pixels.
    std::optional<Rect> body{};           ///< The hero's, unless he is not to be seen.
    std::optional<GridCell> cursor{};     ///< The cell under the mouse.
};

/// `share` runs from 0, at `before`, to 1, at the tick after it.
RenderState interpolate(const World& before, const World& after, double share, const Playfield& playfield);

}  // namespace duskhorn
