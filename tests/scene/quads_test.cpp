#include <fmt/format.h>

#include "scene/frame/plan.hpp"
#include "support/sandbox.hpp"

namespace duskhorn {
namespace {

/// The quads of one layer of 10 × 20 blocks, in a view of 320 × 200.
std::vector<Quad> quadsOf(std::string_view keys, Vec2 camera = {160, 100}) {
    const Scene scene =
        Sandbox().load(fmt::format(R"({{"view": [320, 200], "background": [{{{}}}]}})", keys)).scene;
    return FramePlanner().plan(scene, scene.viewpoint(camera, 0, 1), {}, Overdraw::Off).background[0].quads;
}

TEST(Quads, StayWhereTheyAreInTheirViewAsTheCameraMoves) {
    for (const double x : {160.0, 200.0, 240.0}) {
        const auto quads =
            quadsOf(R"("image": "block.png", "parallax": 0.5, "position": [200, 60])", {x, 100});
        ASSERT_EQ(quads.size(), 1);
        EXPECT_EQ(quads[0].corners, corners(rectAt({120, 10}, {10, 20})));  // position − 0.5 × (160, 100)
    }
}

TEST(Quads, AreNotMadeForWhatIsOffScreen) {
    EXPECT_TRUE(quadsOf(R"("image": "block.png", "parallax": 1, "position": [320, 0])").empty());
    EXPECT_TRUE(
        quadsOf(R"("image": "block.png", "parallax": 1, "position": [0, -20], "repeat": "x")").empty());
}

TEST(Quads, OneCoversTheScreenWithAPictureThatRepeatsEdgeToEdge) {
    const auto quads = quadsOf(R"("image": "block.png", "parallax": 1, "repeat": "xy")");
    ASSERT_EQ(quads.size(), 1);
    EXPECT_EQ(quads[0].corners, corners(rectAt({0, 0}, {320, 200})));
}

TEST(Quads, APeriodGivesOneForEachCopy) {
    EXPECT_EQ(quadsOf(R"("image": "block.png", "parallax": 1, "repeat": "xy", "period": 100)").size(), 4 * 2);
}

TEST(Quads, SpritesRepeatWithTheirDistanceFromTheLayersCorner) {
    const auto quads =
        quadsOf(R"("sprites": [{"image": "block.png", "position": [140, 0]}], "parallax": 1, "repeat": "x")");
    ASSERT_EQ(quads.size(), 2);
    EXPECT_EQ(quads[1].corners[0].x, 290);
}

}  // namespace
}  // namespace duskhorn
