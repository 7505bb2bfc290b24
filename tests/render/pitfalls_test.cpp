// The faults of placement that parallax programs keep having, each looked for in real pixels.
#include <random>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/data.hpp"
#include "support/render_fixture.hpp"

namespace duskhorn {
namespace {

class Pitfall : public testing::Test {
protected:
    Pitfall() {
        box.write("pattern.png", pattern({64, 200}));
        box.write("marker.png", flat({8, 8}, red));
    }

    RenderFixture withLayer(std::string_view layer, std::string_view more = "") {
        return {box, fmt::format(R"({{"view": [320, 200], {} "background": [{}]}})", more, layer)};
    }

    Sandbox box;
};

TEST_F(Pitfall, ARepeatNeverRunsOut) {
    for (const int width : {1, 48, 333}) {
        box.write("strip.png", flat({width, 4}, red));
        for (const int view : {320, 1000}) {
            RenderFixture fixture(box, fmt::format(R"({{"view": [{}, 4], "background": [
                {{"image": "strip.png", "parallax": [0.7, 0], "repeat": "x"}}]}})",
                                                   view));
            for (const double x : {-1e7, -5000.5, -0.25, 0.0, 47.5, 160.0, 93'622.9, 1e7})
                EXPECT_TRUE(alike(fixture.layers({x, 2}, 0, 3), flat({view * 3, 12}, red)))
                    << width << " at " << x;
        }
    }
}

TEST_F(Pitfall, LeftOfZeroAndFarAwayAreLikeAnywhereElse) {
    RenderFixture fixture = withLayer(R"({"image": "pattern.png", "parallax": 0.5, "repeat": "x"})");
    for (const int scale : {1, 3, 6}) {
        EXPECT_TRUE(alike(fixture.layers({-2, 100}, 0, scale), fixture.layers({126, 100}, 0, scale)));
        EXPECT_TRUE(alike(fixture.layers({8'388'610, 100}, 0, scale), fixture.layers({2, 100}, 0, scale)));
        EXPECT_TRUE(
            alike(fixture.layers({131'071.25, 100}, 0, scale), fixture.layers({-0.75, 100}, 0, scale)));
    }
    EXPECT_FALSE(alike(fixture.layers({2, 100}), fixture.layers({4, 100})));
}

TEST_F(Pitfall, DriftIsExactADayLater) {
    RenderFixture fixture =
        withLayer(R"({"image": "pattern.png", "parallax": 0.5, "repeat": "x", "drift": [32, 0]})");
    EXPECT_TRUE(alike(fixture.layers({160, 100}, 86'400), fixture.layers({160, 100}, 0)));
    EXPECT_FALSE(alike(fixture.layers({160, 100}, 86'401), fixture.layers({160, 100}, 0)));
}

TEST_F(Pitfall, ASlowLayerNeverStepsBack) {
    RenderFixture fixture = withLayer(R"({"image": "marker.png", "parallax": 0.3, "position": [100, 50]})");
    double last = 100;
    for (int quarter = 0; quarter <= 160; ++quarter) {
        const Rect marker = boxOf(fixture.layers({160 + quarter / 4.0, 100}), red).value();
        ASSERT_LE(marker.x.begin, last);
        ASSERT_EQ(marker.size(), (Vec2{8, 8}));
        last = marker.x.begin;
    }
    EXPECT_EQ(last, 88);
}

TEST_F(Pitfall, TheHeroDoesNotShake) {
    box.write("block.png", pattern({10, 20}));
    for (const std::string_view view : {"[320, 200]", "[321, 201]"}) {
        RenderFixture fixture(box, fmt::format(R"({{"view": {}, "size": [100000, 1000]}})", view));
        for (const int scale : {1, 3}) {
            const Picture first = fixture.frame({500, 500}, scale);
            for (int step = 1; step <= 12; ++step) {
                ASSERT_TRUE(alike(fixture.frame({500 + step * 0.5, 500}, scale), first));
                ASSERT_TRUE(alike(fixture.frame({65'535 + step * 0.13, 500 - step * 0.7}, scale), first));
            }
        }
    }
}

TEST_F(Pitfall, NoLinesShowBetweenTiles) {
    box.write("atlas.png",
              paint({48, 48}, [](int x, int y) { return x / 16 == 1 && y / 16 == 1 ? green : red; }));
    for (const double artScale : {1.0, 1.5, 0.37}) {
        RenderFixture fixture = withLayer(fmt::format(R"({{"parallax": 1, "repeat": "xy", "scale": {},
            "sprites": [{{"image": "atlas.png", "source": [16, 16, 16, 16]}}]}})",
                                                      artScale));
        for (const int scale : {1, 3}) {
            const Picture allGreen = flat({320 * scale, 200 * scale}, green);
            for (int step = 0; step <= 16; ++step)
                ASSERT_TRUE(alike(fixture.layers({160 + step / 16.0, 100 + step / 16.0}, 0, scale), allGreen))
                    << artScale;
        }
    }
}

TEST_F(Pitfall, AStripsBottomRowDoesNotShowOnTop) {
    box.write("strip.png", paint({32, 16}, [](int, int y) { return y < 8 ? transparent : red; }));
    RenderFixture fixture =
        withLayer(R"({"image": "strip.png", "parallax": 1, "position": [0, 50.5], "repeat": "x"})");
    EXPECT_EQ(boxOf(fixture.layers({160, 100}), red), (Rect{{0, 320}, {59, 67}}));
    EXPECT_EQ(boxOf(fixture.layers({160, 100}, 0, 3), red), (Rect{{0, 960}, {176, 200}}));
}

TEST_F(Pitfall, ALevelSmallerThanTheViewStaysCentred) {
    RenderFixture fixture = withLayer(R"({"image": "marker.png", "parallax": 1})", R"("size": [200, 100],)");
    for (const double x : {20, 100, 200}) {
        EXPECT_EQ(fixture.withHeroAt({x, 66}).camera, (Vec2{100, 50}));
        EXPECT_EQ(boxOf(fixture.frame({x, 66}), red).value().topLeft(), (Vec2{60, 50}));
    }
}

TEST_F(Pitfall, ALayerAndAPropAtOneSpotArriveTogether) {
    box.write("prop.png", flat({8, 8}, blue));
    RenderFixture fixture =
        withLayer(R"({"image": "marker.png", "parallax": 1, "position": [2000.3, 42]})",
                  R"("action": {"props": [{"image": "prop.png", "position": [2004.3, 50]}]},)");
    for (const double x : {2000.0, 1900.2, 2100.8}) {
        fixture.frame({160, 160}, 3);
        const Picture arrived = fixture.frame({x, 160}, 3);
        EXPECT_EQ(boxOf(arrived, red), std::nullopt);  // The prop hides the layer exactly.
        EXPECT_EQ(boxOf(arrived, blue).value().size(), (Vec2{24, 24}));
    }
}

TEST_F(Pitfall, LayersStandStillWhileTheCameraIsHeld) {
    RenderFixture fixture = withLayer(R"({"image": "marker.png", "parallax": 0.5, "position": [100, 10]})");
    for (const double x : {5, 80, 160}) EXPECT_EQ(boxOf(fixture.frame({x, 160}), red).value().x.begin, 100);
    EXPECT_EQ(boxOf(fixture.frame({180, 160}), red).value().x.begin, 90);
}

TEST_F(Pitfall, LayersDoNotDriftApart) {
    RenderFixture fixture = withLayer(R"({"image": "pattern.png", "parallax": 0.37, "repeat": "xy"},
                                 {"image": "marker.png", "parallax": 1.9, "repeat": "xy", "period": 50})");
    const Picture first = fixture.layers({160, 100});
    struct Nowhere : sf::RenderTarget {
        sf::Vector2u getSize() const override { return {320, 200}; }
        bool setActive(bool /*active*/) override { return false; }
    } nowhere;
    std::mt19937 random(1);
    std::uniform_real_distribution anywhere(-1e6, 1e6);
    for (int move = 0; move < 100'000; ++move)
        fixture.renderer.draw(nowhere, 1, {.state = {{anywhere(random), anywhere(random)}, 0, {}}});
    EXPECT_TRUE(alike(fixture.layers({160, 100}), first));
}

TEST_F(Pitfall, ASpriteIsDrawnUntilItsLastColumnLeaves) {
    box.write("wide.png", flat({160, 8}, red));
    RenderFixture fixture = withLayer(R"({"parallax": 0.25, "sprites": [{"image": "wide.png"}]})");
    EXPECT_EQ(boxOf(fixture.layers({160 + 4 * 159, 100}), red).value().x, (Interval{0, 1}));
    EXPECT_EQ(boxOf(fixture.layers({160 + 4 * 160, 100}), red), std::nullopt);
    EXPECT_EQ(boxOf(fixture.layers({160 - 4 * 319, 100}), red).value().x, (Interval{319, 320}));
}

TEST_F(Pitfall, PropsOnOneBaselineKeepTheirFileOrderBehindTheHero) {
    const auto shade = [](int i) { return Color{static_cast<std::uint8_t>(50 + i * 5), 0, 0}; };
    std::vector<std::string> props;
    for (int i = 0; i < 40; ++i) {
        box.write(fmt::format("{}.png", i), flat({100, 40}, shade(i)));
        props.push_back(fmt::format(R"({{"image": "{}.png", "position": [{}, 160]}})", i, 100 + 2 * i));
    }
    RenderFixture fixture(box, fmt::format(R"({{"view": [320, 200], "size": [320, 200],
        "action": {{"floor": 160, "props": [{}]}}}})",
                                           fmt::join(props, ",")));
    for (int x = 40; x < 240; x += 25) {
        const Picture seen = fixture.frame({x * 1.0, 160});
        for (int i = 0; i < 40; ++i) ASSERT_EQ(seen.at(50 + 2 * i, 125), shade(i));
        ASSERT_EQ(seen.at(x, 150), green);
    }
}

TEST_F(Pitfall, APropBelowTheFloorStaysInFrontOfHimWhateverHisHeight) {
    box.write("post.png", flat({20, 100}, blue));
    RenderFixture fixture(
        box,
        R"({"view": [320, 200], "action": {"floor": 160, "props": [{"image": "post.png", "position": [100, 161]}]}})");
    for (const double y : {160, 100}) EXPECT_EQ(boxOf(fixture.frame({100, y}), green), std::nullopt);
}

TEST_F(Pitfall, TheBandsOfThePlainsMeet) {
    Diagnostics diagnostics;
    LoadedLevel plains = loadLevel(firstLevel(), stockHero(), diagnostics).value();
    plains.scene.clear = green;
    Renderer renderer(plains);
    Screen screen(renderer, Pixels::Smooth);
    const auto frameAt = [&](int x) {
        return screen.capture(plains.scene.view, {.state = {{x * 1.0, 180}, 0, {}}, .showAction = false});
    };
    EXPECT_EQ(boxOf(frameAt(320), green), std::nullopt);

    // The sky runs on behind everything, and would hide a gap in the land.
    plains.scene.background.front().appearance.visible = false;
    constexpr double shore = 256;
    for (int x = 320; x <= 9280; x += 160) EXPECT_LE(boxOf(frameAt(x), green).value().y.end, shore) << x;
}

TEST_F(Pitfall, AResizedScreenEqualsAFreshOne) {
    constexpr std::string_view layer = R"({"image": "pattern.png", "parallax": 0.3, "repeat": "x"})";
    RenderFixture resized = withLayer(layer);
    const Frame frame{resized.withHeroAt({777, 160})};
    for (const Size size : {Size{640, 400}, {1920, 1080}, {333, 777}, {100, 40}, {1, 1}, {640, 400}})
        EXPECT_TRUE(alike(resized.screen.capture(size, frame), withLayer(layer).screen.capture(size, frame)));
}

}  // namespace
}  // namespace duskhorn
