// The real `shot` command against the plain painter.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "app/data.hpp"
#include "support/plain_painter.hpp"
#include "support/process.hpp"
#include "support/random_level.hpp"

namespace duskhorn {
namespace {

/// The card rounds to eight bits after each layer; the plain painter rounds once.
constexpr int blendRounding = 4;

class Shot : public testing::Test {
protected:
    Shot() { RandomLevel::writePictures(box); }

    Picture shoot(const std::string& level, std::vector<std::string> options) {
        options.insert(options.begin(), {"shot", level, "-o", "out.png"});
        const Outcome outcome = runDuskhorn(box, options);
        if (outcome.status != 0) throw std::runtime_error(outcome.err);
        return decodePicture(box / "out.png");
    }

    testing::AssertionResult matchesPlainPainter(const std::filesystem::path& level, Vec2 camera,
                                                 double seconds, int scale) {
        const std::vector<std::string> options{fmt::format("--camera={},{}", camera.x, camera.y),
                                               fmt::format("--time={}", seconds),
                                               fmt::format("--scale={}", scale), "--layers-only"};
        return alike(shoot(level, options), paintPlainly(level, camera, seconds, scale), blendRounding)
               << fmt::format(" with {}", fmt::join(options, " "));
    }

    Sandbox box;
};

TEST_F(Shot, MatchesThePlainPainterOnRandomLevels) {
    for (unsigned seed = 1; seed <= 80; ++seed) {
        RandomLevel dice(seed);
        const std::string json = dice.level();
        box.write("level.json", json);
        const double far = seed % 5 == 0 ? 9'000'000 : 0;
        const Vec2 camera{far + dice.whole(0, 800) / 8.0, dice.whole(0, 500) / 8.0};
        const double seconds = dice.whole(0, 20) / 4.0;
        EXPECT_TRUE(matchesPlainPainter(box / "level.json", camera, seconds, dice.whole(1, 3))) << json;
    }
}

TEST_F(Shot, MatchesThePlainPainterOnThePlains) {
    EXPECT_TRUE(matchesPlainPainter(firstLevel(), {4321.5, 180}, 12.25, 1));
}

TEST_F(Shot, MatchesThePlainPainterOnThePlanets) {
    EXPECT_TRUE(matchesPlainPainter(dataFolder() / "levels/examples/planets.json", {900, 500}, 1.3, 1));
}

TEST_F(Shot, TakesTheOptionsThatVaryAScene) {
    box.write("red.png", flat({4, 4}, red));
    box.write("ring.png", paint({4, 4}, [](int x, int) { return x == 0 ? transparent : blue; }));
    box.write("level.json", R"({"view": [4, 4], "background": [{"image": "red.png", "parallax": 0}],
                                "foreground": [{"image": "ring.png", "parallax": 0}]})");
    const auto colorWith = [&](const std::string& option) {
        return shoot("level.json", {"--layers-only", option}).at(2, 2);
    };
    EXPECT_EQ(colorWith("--overdraw=off"), blue);
    EXPECT_EQ(colorWith("--hide=ring"), red);
    EXPECT_EQ(colorWith("--layers=1"), red);
    EXPECT_EQ(colorWith("--layers=0"), black);
    EXPECT_EQ(colorWith("--alpha=0.2"), (Color{204, 0, 51}));
}

TEST_F(Shot, ListsEachLayersCostIfAsked) {
    box.write("level.json", R"({"view": [96, 64], "background": [
        {"name": "hidden", "image": "soft.png", "parallax": 0}, {"image": "solid.png", "parallax": 0, "repeat": "xy"}]})");
    EXPECT_THAT(runDuskhorn(box, {"shot", "level.json", "-o", "out.png", "--layers-only", "-v"}).out,
                testing::ContainsRegex("hidden +0 +0 +0.0\nsolid +6144 +1 +1.0\n.*overdraw 1.00"));
}

TEST_F(Shot, MatchesThePlainPainterOnQuarterTurns) {
    box.write("level.json", R"({"view": [96, 64], "background": [{"parallax": 0.5, "sprites": [
        {"image": "solid.png", "position": [2, 8], "rotation": 90},
        {"image": "solid.png", "position": [30, 8], "rotation": 180, "flip": "x"},
        {"image": "soft.png", "position": [60, 30], "rotation": -90, "source": [3, 2, 20, 9], "scale": 2}]}]})");
    for (const int scale : {1, 3}) EXPECT_TRUE(matchesPlainPainter(box / "level.json", {51, 33}, 0, scale));
}

TEST_F(Shot, TurnsSpritesClockwiseAboutTheirMiddle) {
    box.write("bar.png", flat({40, 4}, red));
    box.write("level.json", R"({"view": [64, 64], "background": [{"parallax": 0, "sprites": [
        {"image": "bar.png", "position": [12, 30], "rotation": 45}]}]})");
    const Picture shot = shoot("level.json", {"--layers-only"});
    for (const int along : {20, 32, 44}) EXPECT_EQ(shot.at(along, along), red);
    EXPECT_EQ(shot.at(44, 20), black);
    EXPECT_EQ(shot.at(14, 32), black);
}

TEST_F(Shot, MatchesThePlainPainterOnAGradientTallerThanAnyTexture) {
    box.write("level.json", R"({"view": [8, 64], "background": [{"parallax": 1,
        "gradient": [[0, "#000"], [20470, "#f00"], [20490, "#0ff"], [40000, "#00f"]]}]})");
    for (const double y : {0, 20'480, 40'000})
        EXPECT_TRUE(matchesPlainPainter(box / "level.json", {0, y}, 0, 2));
}

TEST_F(Shot, FollowsTheHeroUnlessGivenACamera) {
    box.write("level.json",
              R"({"view": [320, 200], "size": [2000, 1000], "action": {"hero": "block.json"}})");
    EXPECT_EQ(boxOf(shoot("level.json", {"--player=700,500"}), green), rectAt({155, 90}, {10, 20}));
    EXPECT_EQ(boxOf(shoot("level.json", {"--player=-50,-40", "--camera=-60,-70"}), green),
              rectAt({165, 110}, {10, 20}));
    EXPECT_EQ(boxOf(shoot("level.json", {"--layers-only"}), green), std::nullopt);
}

TEST_F(Shot, AnEmptyLevelHasTheStockHeroOnTheFloor) {
    box.write("level.json", "{}");
    const Picture shot = shoot("level.json", {});
    const Picture ink = paint(shot.size, [&](int x, int y) { return shot.at(x, y) == black ? black : red; });
    ASSERT_EQ(shot.size, (Size{640, 360}));
    EXPECT_NEAR(boxOf(ink, red).value().y.end, 300, 1);
    EXPECT_TRUE(boxOf(ink, red).value().x.overlaps({319, 321}));
}

TEST_F(Shot, RetroIsScaleOneEnlarged) {
    box.write(
        "level.json",
        R"({"view": [96, 64], "background": [{"image": "solid.png", "parallax": 0.1, "repeat": "xy"}]})");
    const Picture small = shoot("level.json", {"--camera=52,32", "--layers-only"});
    const Picture enlarged = paint({288, 192}, [&](int x, int y) { return small.at(x / 3, y / 3); });
    EXPECT_TRUE(alike(shoot("level.json", {"--camera=52,32", "--layers-only", "--scale=3", "--pixels=retro"}),
                      enlarged));
    EXPECT_FALSE(alike(shoot("level.json", {"--camera=52,32", "--layers-only", "--scale=3"}), enlarged));
}

TEST_F(Shot, SaysWhyItCannotWrite) {
    box.write("level.json", R"({"clear": "#000"})");
    const Outcome outcome = runDuskhorn(box, {"shot", "level.json", "-o", "nowhere/out.png"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.err, "duskhorn: error: cannot write \"nowhere/out.png\": its folder does not exist\n");
}

TEST_F(Shot, MatchesThePlainExampleOfTheManual) {
    const std::filesystem::path level = dataFolder() / "levels/examples/plain.json";
    // Both ends of the level, and a camera at which most layers lie between two pixels.
    for (const std::string x : {"320", "2717", "6080"}) {
        ASSERT_EQ(Process({PLAIN_EXAMPLE, level, x, "plain.png"}, box / "").finish().status, 0);
        EXPECT_TRUE(alike(decodePicture(box / "plain.png"),
                          shoot(level, {"--camera=" + x + ",180", "--layers-only"}), blendRounding))
            << x;
    }
}

}  // namespace
}  // namespace duskhorn
