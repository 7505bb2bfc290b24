// What whole frames cost, counted from their plans. Nothing here is timed.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "app/data.hpp"
#include "scene/frame/cost.hpp"
#include "scene/overrides.hpp"
#include "support/sandbox.hpp"

namespace duskhorn {
namespace {

class Plans : public testing::Test {
protected:
    Plans() {
        box.write("wall.png", flat({32, 32}, red));
        box.write("hills.png",
                  paint({64, 64}, [](int x, int y) { return y > 20 + x / 8 ? blue : transparent; }));
    }

    const FramePlan& plan(const Scene& scene, Vec2 camera = {320, 180}, int scale = 1) {
        return planner.plan(scene, scene.viewpoint(camera, 0, scale), {}, Overdraw::Runs);
    }

    /// Pixels drawn of a sky, behind a foreground with these keys.
    std::int64_t skyBehind(std::string_view keys) {
        return plan(box.load(fmt::format(R"({{"background": [{{"gradient": [[0, "#123"]], "parallax": 0}}],
            "foreground": [{{"parallax": 1, "repeat": "xy", {}}}]}})",
                                         keys))
                        .scene)
            .background[0]
            .pixels;
    }

    Scene tileMap(Size size) {
        const std::vector rows(toIndex(size.height), '"' + std::string(toIndex(size.width), '#') + '"');
        return box
            .load(fmt::format(R"({{"background": [{{"parallax": 1, "tiles": {{"size": [16, 16],
            "tilesets": [{{"image": "wall.png"}}], "legend": {{"#": 1}}, "rows": [{}]}}}}]}})",
                              fmt::join(rows, ",")))
            .scene;
    }

    Sandbox box;
    FramePlanner planner;
};

TEST_F(Plans, OpaqueForegroundHidesTheBackgroundAndTheClearColour) {
    EXPECT_EQ(skyBehind(R"("image": "wall.png", "tint": "#808")"), 0);
    EXPECT_EQ(planner.latest().clear.pixels, 0);
    EXPECT_EQ(skyBehind(R"("image": "wall.png", "parallax_bottom": 2, "ripple": 3)"), 0);
}

TEST_F(Plans, TranslucentLayersAndRotatedSpritesHideNothing) {
    for (const std::string keys : {R"("opacity": 0.99)", R"("tint": "#fffffffe")", R"("blend": "add")",
                                   R"("blend": "multiply")", R"("visible": false)"})
        EXPECT_EQ(skyBehind(R"("image": "wall.png", )" + keys), 640 * 360) << keys;
    EXPECT_EQ(skyBehind(R"("sprites": [{"image": "wall.png", "rotation": 90}])"), 640 * 360);
}

TEST_F(Plans, TheActionHidesNothing) {
    const Scene scene =
        box.load(R"({"background": [{"image": "wall.png", "parallax": 0, "repeat": "xy"}]})").scene;
    const WorldSprite wall{{PictureId{0}, rectAt({}, {32, 32}), rectAt({}, {640, 360})}, {}};
    const FramePlan& planned =
        planner.plan(scene, scene.viewpoint({320, 180}, 0, 1), {&wall, 1}, Overdraw::Runs);
    EXPECT_EQ(planned.action.pixels, 640 * 360);
    EXPECT_EQ(planned.background[0].pixels, 640 * 360);
}

TEST_F(Plans, AHugeMapTakesTheQuadsOfASmallOne) {
    EXPECT_EQ(plan(tileMap({40, 23})).background[0].quads.size(), 40 * 23);
    EXPECT_EQ(plan(tileMap({1000, 1000}), {8320, 8180}).background[0].quads.size(), 40 * 23);
}

TEST_F(Plans, ALayerOfOneTextureTakesTwoDrawCallsEvenWithLineScroll) {
    const Scene scene = box.load(R"({"background": [
        {"image": "hills.png", "parallax": 0.2, "parallax_bottom": 1, "ripple": 2, "repeat": "x"},
        {"parallax": 1, "sprites": [{"image": "hills.png", "position": [400, 100], "scale": 2},
                                    {"image": "hills.png", "position": [430, 110], "scale": 2}]}]})")
                            .scene;
    for (const LayerPlan& layer : plan(scene, {500, 180}, 3).background)
        EXPECT_EQ(costOf(layer).drawCalls, 2);
}

TEST_F(Plans, TheSameFrameAgainUsesTheSameMemory) {
    const Scene scene = tileMap({50, 30});
    const Quad* const first = plan(scene).background[0].quads.data();
    EXPECT_EQ(plan(scene).background[0].quads.data(), first);
}

TEST_F(Plans, ThePlainsKeepTheirOverdrawLowWithFourTimesTheLayers) {
    Diagnostics diagnostics;
    Scene scene = loadLevel(firstLevel(), stockHero(), diagnostics).value().scene;
    const auto overdraw = [&] {
        CostTable costs;
        for (int x = 320; x < 9000; x += 700) costs.add(scene, plan(scene, {1.0 * x, 180}, 3));
        return costs.overdraw();
    };
    EXPECT_LT(overdraw(), 1.6);
    applyOverrides(scene, {.layers = 4 * static_cast<int>(scene.layerCount())});
    EXPECT_LT(overdraw(), 2.4);
}

class Variations : public Plans {
protected:
    std::vector<std::pair<std::string, double>> layersWith(const SceneOverrides& overrides) {
        applyOverrides(scene, overrides);
        std::vector<std::pair<std::string, double>> layers;
        for (std::size_t i = 0; i < scene.layerCount(); ++i)
            if (scene.layer(i).appearance.visible)
                layers.emplace_back(scene.layer(i).name, scene.layer(i).motion.parallax.x);
        return layers;
    }

    Scene scene = box.load(R"({"background": [{"image": "wall.png", "parallax": 0.5}],
                               "foreground": [{"image": "hills.png", "parallax": 2}]})")
                      .scene;
};

using testing::ElementsAre;
using testing::Pair;

TEST_F(Variations, FewerLayersDropTheNearest) {
    EXPECT_THAT(layersWith({.layers = 1}), ElementsAre(Pair("wall", 0.5)));
}

TEST_F(Variations, MoreLayersAreSlowerCopiesBehindTheirOriginals) {
    EXPECT_THAT(layersWith({.layers = 4}), ElementsAre(Pair("wall #2", 0.375), Pair("wall", 0.5),
                                                       Pair("hills #2", 1.5), Pair("hills", 2)));
}

TEST_F(Variations, AHiddenLayersCopiesAreHiddenToo) {
    EXPECT_THAT(layersWith({.layers = 3, .hidden = {"wall"}}), ElementsAre(Pair("hills", 2)));
}

TEST_F(Variations, AnUnknownNameIsRefusedWithTheNearOne) {
    EXPECT_THAT([&] { applyOverrides(scene, {.hidden = {"hils"}}); },
                testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr(R"(did you mean "hills"?)")));
}

TEST_F(Variations, AlphaSparesWhatIsWhollyOpaque) {
    applyOverrides(scene, {.alpha = 0.25});
    EXPECT_EQ(scene.layer(0).content->sprites[0].shade, white);
    EXPECT_EQ(scene.layer(1).content->sprites[0].shade, (Color{64, 64, 64, 64}));
}

}  // namespace
}  // namespace duskhorn
