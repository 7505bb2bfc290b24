// The views that the renderer really hands to SFML.
#include <SFML/Graphics/RectangleShape.hpp>
#include <gmock/gmock.h>

#include "support/render_fixture.hpp"

namespace duskhorn {
namespace {

using testing::ElementsAre;

/// SFML activates a target before each clear and draw. This one notes its view then, and declines,
/// so that it is asked again every time.
class ViewRecorder : public sf::RenderTarget {
public:
    sf::Vector2u getSize() const override { return {320, 200}; }

    bool setActive(bool /*active*/) override {
        centers.push_back({getView().getCenter().x, getView().getCenter().y});
        sizes.push_back({getView().getSize().x, getView().getSize().y});
        return false;
    }

    std::vector<Vec2> centers;
    std::vector<Vec2> sizes;
};

class Views : public testing::Test {
protected:
    /// The centre of the view of each draw call, in order.
    std::vector<Vec2> centersWithCameraAt(Vec2 camera, int scale = 1) {
        const sf::RectangleShape hud({10, 10});
        ViewRecorder recorder;
        const ActorSnapshot hero{.feet = camera};
        fixture.renderer.draw(
            recorder, scale,
            {.state = {camera, 0, hero}, .hud = [&](sf::RenderTarget& target) { target.draw(hud); }});
        recorder.centers.erase(recorder.centers.begin());  // The clear.
        recorder.sizes.erase(recorder.sizes.begin());
        EXPECT_THAT(recorder.sizes, testing::Each(Vec2{320, 200}));
        return recorder.centers;
    }

    Sandbox box;
    RenderFixture fixture{box, R"({"view": [320, 200],
        "background": [{"image": "block.png", "repeat": "xy", "parallax": 0},
                       {"image": "block.png", "repeat": "xy", "parallax": [0.5, 0.25]},
                       {"image": "block.png", "repeat": "xy", "parallax": -0.25}],
        "foreground": [{"image": "block.png", "repeat": "xy", "parallax": 2},
                       {"image": "block.png", "repeat": "xy", "parallax": 1.5}]})",
                          Overdraw::Off};
};

TEST_F(Views, BackgroundThenActionThenForegroundThenHud) {
    EXPECT_THAT(centersWithCameraAt({1000, 400}),
                ElementsAre(Vec2{0, 0}, Vec2{500, 100}, Vec2{-250, -100},  // parallax × camera
                            Vec2{1000, 400},                               // the main view
                            Vec2{2000, 800}, Vec2{1500, 600},              // parallax × camera
                            Vec2{160, 100}));                              // the screen
}

TEST_F(Views, TakeUpEachLayersRoundingToAnOutputPixel) {
    EXPECT_EQ(centersWithCameraAt({1000.8, 400})[1].x, 500);  // 500.4
    EXPECT_EQ(centersWithCameraAt({1000.8, 400}, 2)[1].x, 500.5);
}

TEST_F(Views, StayNearZeroFarFromHome) {
    const auto centers = centersWithCameraAt({128 * 65'536 + 1000, 400});
    EXPECT_EQ(centers, centersWithCameraAt({1000, 400}));
}

TEST_F(Views, FollowALayersAppearanceFromFrameToFrame) {
    fixture.loaded.scene.background[1].appearance.visible = false;
    EXPECT_THAT(centersWithCameraAt({1000, 400}), testing::Not(testing::Contains(Vec2{500, 100})));
    fixture.loaded.scene.foreground[1].appearance.tint = {0, 128, 0};
    EXPECT_EQ(fixture.layers({1000, 400}).at(5, 5), (Color{0, 128, 0}));
}

TEST_F(Views, AShakeMovesThePictureAndNoViewsCentre) {
    RenderFixture still(
        box,
        R"({"view": [320, 200], "background": [{"image": "block.png", "parallax": 0.5, "position": [50, 50]}]})");
    const Frame frame{.state = {.camera = {160, 100}, .hero = {}, .shake = {3, 2}}, .showAction = false};
    EXPECT_EQ(boxOf(still.screen.capture({640, 400}, frame), green), rectAt({106, 104}, {20, 40}));
    EXPECT_EQ(still.renderer.plan().background[0].center, (Vec2{80, 50}));
}

TEST_F(Views, ATintFollowsTheCameraAndAPulseTheTime) {
    RenderFixture changing(box, R"({"view": [8, 8], "background": [{"gradient": [[0, "#fff"]], "parallax": 0,
        "tint": [[100, "#f00"], [200, "#00f"]], "pulse": [[0, 1], [1, 0], [2, 1]]}]})");
    EXPECT_EQ(changing.layers({0, 4}).at(0, 0), red);
    EXPECT_EQ(changing.layers({150, 4}, 4).at(0, 0), (Color{128, 0, 128}));
    EXPECT_EQ(changing.layers({999, 4}, 6.5).at(0, 0), (Color{0, 0, 128}));
}

}  // namespace
}  // namespace duskhorn
