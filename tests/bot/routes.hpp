// Everywhere that the hero can get to in a level, found by trying his real moves with no one else there.
#pragma once

#include <array>
#include <functional>
#include <map>
#include <tuple>

#include "sim/world.hpp"

namespace duskhorn {

/// A move holds its buttons for this many ticks.
constexpr int moveTicks = 6;

constexpr auto travelMoves = std::to_array<Input>({{.right = true},
                                                   {.left = true},
                                                   {},
                                                   {.right = true, .jump = true},
                                                   {.left = true, .jump = true},
                                                   {.jump = true},
                                                   {.up = true},
                                                   {.down = true}});

/// On ground with depth there is nothing to jump onto.
constexpr auto strollMoves = std::to_array<Input>({{.right = true},
                                                   {.left = true},
                                                   {},
                                                   {.up = true},
                                                   {.down = true},
                                                   {.right = true, .up = true},
                                                   {.right = true, .down = true},
                                                   {.left = true, .up = true},
                                                   {.left = true, .down = true}});

inline std::span<const Input> movesOn(const Ground& ground) {
    return ground.hasDepth() ? std::span<const Input>(strollMoves) : travelMoves;
}

/// The input on one tick of a move, with presses only where they begin something.
Input inputOf(Input move, int tick, const Actor& hero);

/// Places and speeds that are near enough alike count as one.
using Situation = std::tuple<int, int, int, int, std::string_view, Facing>;

Situation situationOf(const Actor& hero);

class Routes {
public:
    Routes(Playfield playfield, Vec2 start);

    /// Measures every way to wherever he stands within `reach` of `goal`. False if there is none.
    bool aimAt(Vec2 goal, Vec2 reach);

    /// In moves; very many if he is nowhere known, or cannot get there.
    int distance(const Actor& hero) const;

    /// Places where he can stand, and from which the goal is out of reach.
    std::vector<Vec2> deadEnds() const;

private:
    static constexpr int far = 1'000'000;

    struct Stop {
        Actor hero;
        std::vector<std::size_t> comesFrom{};
        int distance = far;
    };

    std::vector<Stop> m_stops;
    std::map<Situation, std::size_t> m_index;
};

}  // namespace duskhorn
