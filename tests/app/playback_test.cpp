#include "app/playback.hpp"

#include <gtest/gtest.h>

#include "support/field.hpp"

namespace duskhorn {
namespace {

using namespace std::chrono_literals;

/// Plays `seconds` in frames of whole nanoseconds, as a real clock gives them, and returns each frame.
std::vector<Moment> playAt(Playback& playback, int framesPerSecond, int seconds,
                           const std::function<Input()>& input) {
    const auto timeOf = [&](int frame) { return std::chrono::nanoseconds(1s) * frame / framesPerSecond; };
    std::vector<Moment> frames;
    for (int frame = 0; frame < framesPerSecond * seconds; ++frame) {
        playback.advance(timeOf(frame + 1) - timeOf(frame), input);
        frames.push_back(playback.moment());
    }
    return frames;
}

Input scripted(std::int64_t tick) {
    return {.left = tick % 100 > 70,
            .right = tick % 100 < 60,
            .jump = tick % 45 < 12,
            .jumpPressed = tick % 45 == 0};
}

TEST(Playback, TheSameInputEndsInTheSameStateAtAnyFrameRate) {
    Field reference;
    while (reference.world.tick < 300) reference.play(1, scripted(reference.world.tick));
    ASSERT_NE(reference.hero().ground.x, 1000);

    for (const int rate : {30, 50, 60, 144}) {
        Playback playback(reference.action);
        playAt(playback, rate, 5, [&] { return scripted(playback.world().tick); });
        EXPECT_EQ(playback.world(), reference.world) << rate;
    }
}

TEST(Playback, ASteadyRunMovesInEvenStepsAtAnyFrameRate) {
    const Field field;
    for (const int rate : {30, 50, 60, 144}) {
        Playback playback(field.action);
        const auto frames = playAt(playback, rate, 2, [] { return goRight; });
        for (std::size_t i = frames.size() / 2; i < frames.size(); ++i)
            ASSERT_NEAR(frames[i].camera.x - frames[i - 1].camera.x, 252.0 / rate, 1e-5) << rate;
    }
}

TEST(Playback, CatchesUpAtMostAFifthOfASecond) {
    const Field field;
    Playback playback(field.action);
    playback.advance(1h, [] { return Input{}; });
    EXPECT_EQ(playback.world().tick, 12);
    playback.advance(0s, [] { return Input{}; });
    EXPECT_EQ(playback.world().tick, 12);
}

}  // namespace
}  // namespace duskhorn
