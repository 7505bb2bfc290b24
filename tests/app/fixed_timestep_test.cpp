#include "app/modes/fixed_timestep.hpp"

#include <gtest/gtest.h>

#include "support/sim_fixture.hpp"

namespace duskhorn {
namespace {

using namespace std::chrono_literals;

/// Plays `seconds` in frames of whole nanoseconds, as a real clock gives them, and returns each frame.
std::vector<RenderState> playAt(SimFixture& sim, int framesPerSecond, int seconds,
                                const std::function<Input()>& input) {
    const auto timeOf = [&](int frame) { return std::chrono::nanoseconds(1s) * frame / framesPerSecond; };
    FixedTimestep timestep;
    World before = sim.world;
    std::vector<RenderState> frames;
    for (int frame = 0; frame < framesPerSecond * seconds; ++frame) {
        timestep.add(timeOf(frame + 1) - timeOf(frame));
        while (timestep.takeTick()) {
            before = sim.world;
            sim.play(1, input());
        }
        frames.push_back(interpolate(before, sim.world, timestep.share(), sim.playfield));
    }
    return frames;
}

Input scripted(std::int64_t tick) {
    return {.left = tick % 100 > 70,
            .right = tick % 100 < 60,
            .jump = tick % 45 < 12,
            .jumpPressed = tick % 45 == 0};
}

TEST(FixedTimestep, TheSameInputEndsInTheSameStateAtAnyFrameRate) {
    SimFixture reference;
    while (reference.world.tick < 300) reference.play(1, scripted(reference.world.tick));
    ASSERT_NE(reference.hero().ground.x, 1000);

    for (const int rate : {30, 50, 60, 144}) {
        SimFixture sim;
        playAt(sim, rate, 5, [&] { return scripted(sim.world.tick); });
        EXPECT_EQ(sim.world, reference.world) << rate;
    }
}

TEST(FixedTimestep, ASteadyRunMovesInEvenStepsAtAnyFrameRate) {
    for (const int rate : {30, 50, 60, 144}) {
        SimFixture sim;
        const auto frames = playAt(sim, rate, 2, [] { return goRight; });
        for (std::size_t i = frames.size() / 2; i < frames.size(); ++i)
            ASSERT_NEAR(frames[i].camera.x - frames[i - 1].camera.x, 252.0 / rate, 1e-5) << rate;
    }
}

TEST(FixedTimestep, CatchesUpAtMostAFifthOfASecond) {
    FixedTimestep timestep;
    int ticks = 0;
    timestep.add(1h);
    while (timestep.takeTick()) ++ticks;
    EXPECT_EQ(ticks, 12);
}

}  // namespace
}  // namespace duskhorn
