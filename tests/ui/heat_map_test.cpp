#include "ui/inspector/heat_map.hpp"

#include "support/sandbox.hpp"

namespace duskhorn {
namespace {

TEST(HeatMap, CountsHowOftenEachPixelIsDrawn) {
    const Scene scene = Sandbox()
                            .load(R"({"view": [40, 20], "background": [
        {"image": "block.png", "parallax": 0.5}, {"image": "block.png", "parallax": 1, "position": [5, 0]}]})")
                            .scene;
    const Picture map =
        heatMap(FramePlanner().plan(scene, scene.viewpoint({20, 10}, 0, 3), {}, Overdraw::Off));
    EXPECT_EQ(boxOf(map, heatColors[2]), rectAt({5, 0}, {5, 20}));
    EXPECT_EQ(boxOf(map, heatColors[0]), rectAt({15, 0}, {25, 20}));
}

}  // namespace
}  // namespace duskhorn
