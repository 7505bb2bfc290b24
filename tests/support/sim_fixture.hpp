// A level for testing the rules, made without any file.
#pragma once

#include <ostream>
#include <stdexcept>

#include "sim/render_state.hpp"

namespace duskhorn {

inline std::ostream& operator<<(std::ostream& out, const Pose& pose) { return out << pose.name(); }

/// 2,000 px of floor at y = 300, and a hero 20 wide with the stock tuning, starting at x = 1,000.
/// Each clip's cells begin at its own ten: idle 0, run 10, turn 20, crouch 30, jump 40, land 50.
struct SimFixture {
    SimFixture() {
        playfield.view = {640, 360};
        playfield.world = {2000, 360};
        playfield.floor = 300;
        playfield.start = {1000, 300};
        playfield.hero.width = 20;
        playfield.hero.height = 80;
        playfield.hero.clips = {
            {poses::idle, {{0, 1}, 2}},    {poses::run, {.frames = {10, 11, 12, 13}, .stride = 7}},
            {poses::turn, {{20, 21}, 30}}, {poses::crouch, {{30, 31, 32}, 30}},
            {poses::jump, {{40, 41, 42}}}, {poses::land, {{50}, 10}}};
        world = startWorld(playfield);
    }

    void play(int ticks, Input input = {}) {
        for (int i = 0; i < ticks; ++i) step(world, playfield, input);
    }

    /// Returns the number of ticks that it took. If it never happens, this throws, which fails the test.
    template <class Condition>
    int playUntil(Condition done, Input input = {}) {
        constexpr int mostTicks = 1'000;
        for (int ticks = 0; ticks < mostTicks; ++ticks) {
            if (done()) return ticks;
            step(world, playfield, input);
        }
        throw std::runtime_error("what the test waits for never happened");
    }

    const Actor& hero() const { return world.hero; }
    bool inAir() const { return world.hero.pose == poses::jump; }
    int cell() const { return interpolate(world, world, 1, playfield).hero.cell; }

    Playfield playfield;
    World world;
};

/// Every box of one kind in the level.
inline std::vector<Rect> boxesOf(Block block, const Playfield& playfield) {
    std::vector<Rect> boxes;
    playfield.terrain.forEach(block, rectAt({}, playfield.world),
                              [&](const Rect& box) { boxes.push_back(box); });
    std::ranges::sort(boxes, {}, [](const Rect& box) { return box.x.begin; });
    return boxes;
}

constexpr Input goLeft{.left = true};
constexpr Input goRight{.right = true};
constexpr Input goDown{.down = true};
constexpr Input goUp{.up = true};
constexpr Input pressUp{.up = true, .upPressed = true};
constexpr Input punch{.attackPressed = true};
constexpr Input punchLow{.down = true, .attackPressed = true};
constexpr Input pressJump{.jump = true, .jumpPressed = true};
constexpr Input holdJump{.jump = true};

}  // namespace duskhorn
