// What is drawn in front of what, and what fades. The hero is a green block of 10 x 20 unless he is `wide`.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/render_fixture.hpp"

namespace duskhorn {
namespace {

struct Depth : testing::Test {
    Depth() {
        box.write("red.png", flat({40, 60}, red));
        box.write("blue.png", flat({40, 60}, blue));
        box.write("wide.png", flat({40, 40}, green));
        box.write("wide.json",
                  R"({"image": "wide.png", "cell": [40, 40], "clips": {"idle": {"frames": [0]}}})");
    }

    /// The camera stands still, so the screen is the world.
    static std::string level(std::string_view playfield, std::string_view foreground = "") {
        return fmt::format(
            R"({{"view": [320, 200], "size": [320, 200], "clear": "#fff", "action": {{{}}}, "foreground": [{}]}})",
            playfield, foreground);
    }

    /// A red prop over x = 140 to 180 and y = 90 to 150.
    static std::string fading(std::string_view image = "red.png") {
        return level(fmt::format(
            R"("ground": "plane", "hero": "wide.json", "props": [{{"image": "{}", "position": [160, 150], "fade": true}}])",
            image));
    }

    Sandbox box;
};

/// 35% of red, over white and over green.
constexpr Color fadedRed{255, 166, 166};
constexpr Color fadedOverHero{89, 166, 0};

TEST_F(Depth, LowerIsInFrontAndAJumpChangesNothing) {
    RenderFixture fixture(
        box, level(R"("ground": "plane", "props": [{"image": "red.png", "position": [160, 150]}])"));
    EXPECT_EQ(fixture.frame({160, 149}).at(160, 140), red);
    EXPECT_EQ(fixture.frame({160, 150}).at(160, 140), green);

    RenderState jumping = fixture.withHeroAt({160, 155});
    jumping.hero.feet.y = 120;
    EXPECT_EQ(fixture.screen.capture({320, 200}, {jumping}).at(160, 110), green);
}

TEST_F(Depth, TiesKeepTheOrderOfTheFileAndATintMultiplies) {
    RenderFixture fixture(box,
                          level(R"("ground": "plane", "props": [{"image": "red.png", "position": [170, 150]},
        {"image": "blue.png", "position": [160, 150], "tint": "#888"}, {"image": "red.png", "position": [150, 149]}])"));
    EXPECT_EQ(fixture.frame({20, 50}).at(160, 120), (Color{0, 0, 136}));
}

TEST_F(Depth, AnActorsShadowLiesOnTheGroundUnderHim) {
    RenderFixture fixture(box, level(R"("floor": 150)"));
    const Picture frame = fixture.frame({160, 100});
    EXPECT_LT(frame.at(160, 150).r, 200);
    EXPECT_EQ(frame.at(160, 101), white);
}

TEST_F(Depth, HePassesBehindOneWallAndInFrontOfTheNext) {
    const auto tiles = [](std::string_view image, int height, std::string_view rows) {
        return fmt::format(
            R"({{"size": [40, 20], "tilesets": [{{"image": "{}", "size": [40, {}]}}], "legend": {{"#": 1}}, "rows": [{}]}})",
            image, height, rows);
    };
    RenderFixture fixture(
        box,
        level(fmt::format(
            R"("ground": "plane", "start": [20, 130], "grid": {{"position": [0, 100], "floor": {}, "walls": {}}})",
            tiles("blue.png", 20, R"("#", "#", "#")"), tiles("red.png", 36, R"("#", ".", "#")"))));
    const Picture frame = fixture.frame({20, 130});
    EXPECT_EQ(frame.at(20, 112), green);
    EXPECT_EQ(frame.at(20, 126), red);
    EXPECT_EQ(frame.at(2, 122), blue);
}

TEST_F(Depth, WhatHidesHimSettlesAtThirtyFivePercent) {
    const Picture frame = RenderFixture(box, fading()).frame({160, 140});
    EXPECT_EQ(frame.at(160, 95), fadedRed);
    EXPECT_EQ(frame.at(160, 120), fadedOverHero);
}

TEST_F(Depth, NothingFadesBehindHimOrForAGrazingTouch) {
    RenderFixture fixture(box, fading());
    EXPECT_EQ(fixture.frame({160, 160}).at(160, 95), red);
    EXPECT_EQ(fixture.frame({128, 140}).at(160, 95), red);  // By 8 px.
    EXPECT_EQ(fixture.frame({129, 140}).at(160, 95), fadedRed);
}

TEST_F(Depth, TheAirInAPictureHidesNothing) {
    box.write("crown.png", paint({40, 60}, [](int, int y) { return y < 10 ? red : transparent; }));
    EXPECT_EQ(RenderFixture(box, fading("crown.png")).frame({160, 145}).at(160, 95), red);
}

TEST_F(Depth, AFadeEasesInAndOutOverAQuarterOfASecond) {
    RenderFixture fixture(box, fading());
    const auto whiteness = [&](double x, double seconds) {
        RenderState state = fixture.withHeroAt({x, 140});
        state.seconds = seconds;
        return int{fixture.screen.capture({320, 200}, {state}).at(160, 95).g};
    };
    const std::vector seen{whiteness(50, 0), whiteness(160, 0.125), whiteness(160, 0.25),
                           whiteness(50, 0.375), whiteness(50, 0.5)};
    EXPECT_THAT(seen, testing::ElementsAre(0, 83, 166, 83, 0));
}

TEST_F(Depth, OneCopyOfAForegroundSpriteFadesAndThenCullsNothing) {
    const std::string json = level(
        R"("hero": "wide.json", "floor": 140)",
        R"({"parallax": 1.5, "repeat": "x", "period": 100, "sprites": [{"image": "red.png", "position": [40, 90], "fade": true}]})");
    const Picture frame = RenderFixture(box, json).frame({160, 140}, 2);
    EXPECT_EQ(frame.at(320, 240), fadedOverHero);
    EXPECT_EQ(frame.at(120, 240), red);
    EXPECT_TRUE(alike(frame, RenderFixture(box, json, Overdraw::Off).frame({160, 140}, 2)));
}

TEST_F(Depth, TheCursorsHalvesLieBehindAndInFrontOfHimAndItShowsThroughWalls) {
    RenderFixture fixture(
        box, level(R"("ground": "isometric", "start": [0, 0], "grid": {"position": [160, 100], "fade": [1],
        "floor": {"size": [40, 20], "tilesets": [{"image": "blue.png"}], "legend": {"#": 1}, "rows": ["##", "##"]},
        "walls": {"size": [40, 20], "tilesets": [{"image": "red.png", "size": [40, 60]}], "legend": {"#": 1}, "rows": ["..", ".#"]}})"));
    RenderState state = fixture.withHeroAt({160, 110});
    state.cursor = {0, 0};
    std::vector<SortedSprite> list;
    fixture.loaded.actionSprites.arrange(state, fixture.loaded.playfield, rectAt({}, {320, 200}), list);
    std::vector<Rank> ranks;
    for (const SortedSprite& sorted : std::span(list).subspan(3)) ranks.push_back(sorted.rank);
    EXPECT_THAT(ranks, testing::ElementsAre(Rank::Floor, Rank::Shadow, Rank::Cursor, Rank::Hero, Rank::Cursor,
                                            Rank::Wall, Rank::Cursor));

    state.body.reset();
    EXPECT_GT(fixture.screen.capture({320, 200}, {state}).at(160, 115).g, 100);  // The front post, over red.
}

TEST_F(Depth, OnlyThePropsNearTheViewAreSorted) {
    std::string props = R"({"image": "red.png", "position": [0, 0]})";
    for (int i = 1; i < 10'000; ++i)
        props +=
            fmt::format(R"(, {{"image": "red.png", "position": [{}, {}]}})", i % 100 * 100, i / 100 * 100);
    const RenderFixture fixture(box, level(R"("ground": "plane", "props": [)" + props + "]"));
    std::vector<SortedSprite> list;
    fixture.loaded.actionSprites.arrange(fixture.withHeroAt({0, 0}), fixture.loaded.playfield,
                                         rectAt({5'050, 5'010}, {300, 200}), list);
    EXPECT_EQ(list.size(), 6);
}

}  // namespace
}  // namespace duskhorn
