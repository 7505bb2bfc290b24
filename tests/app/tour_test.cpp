// `tour` and `bench`, in a real window.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/live_game.hpp"

namespace duskhorn {
namespace {

TEST(TourCommand, WrapGoesOnPastTheLevelsEndAndReportsItsCosts) {
    const Sandbox box;
    box.write("red.png", flat({1, 1}, red));
    // The red lies wholly outside the level.
    box.write("level.json", R"({"view": [160, 100], "size": [200, 100], "background": [
        {"image": "red.png", "parallax": 1, "position": [200, 0], "scale": [10000, 100]}]})");
    LiveGame game(box, {"tour", "level.json", "--path", "wrap", "--scale", "1", "--layers-only", "-v"});
    EXPECT_TRUE(shows([](const Picture& picture) { return alike(picture, flat({160, 100}, red)); }));
    const Outcome outcome = game.quit();
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, testing::ContainsRegex("layer +pixels +pieces +draw calls"));
}

TEST(BenchCommand, CountsWhatItsFramesDraw) {
    const Sandbox box;
    box.write("level.json", R"({"view": [160, 100], "background": [
        {"image": "block.png", "parallax": 0.5, "repeat": "xy"}, {"image": "block.png", "parallax": 1, "repeat": "xy"}]})");
    const auto bench = [&](const std::string& overdraw) {
        return nlohmann::json::parse(runDuskhorn(box, {"bench", "level.json", "--frames=5", "--scale=2",
                                                       "--layers-only", "--json", "--overdraw", overdraw})
                                         .out);
    };
    const auto runs = bench("runs");
    EXPECT_EQ(runs["frames"], 5);
    EXPECT_EQ(runs["width"], 320);
    EXPECT_EQ(runs["overdraw"], 1);
    EXPECT_EQ(runs["quads"], 1);
    EXPECT_EQ(runs["draw_calls"], 1);
    EXPECT_LE(runs["median_ms"], runs["p99_ms"]);
    EXPECT_EQ(bench("off")["overdraw"], 3);
}

}  // namespace
}  // namespace duskhorn
