#include "parallax/scenery.hpp"

#include <SFML/Graphics/RectangleShape.hpp>
#include <gmock/gmock.h>

#include "support/render_fixture.hpp"

namespace duskhorn {
namespace {

constexpr std::string_view level = R"({"view": [160, 90], "size": [1000, 90], "clear": "#00f",
    "background": [{"image": "hill.png", "parallax": 0.3, "repeat": "x", "drift": [2, 0]},
                   {"image": "hill.png", "parallax": 0.7, "repeat": "x", "position": [0, 30]}],
    "foreground": [{"image": "hill.png", "parallax": 1.5, "repeat": "x", "position": [0, 60]},
                   {"image": "hill.png", "parallax": 2, "repeat": "x", "position": [0, 70], "blend": "multiply"}]})";

struct Library : testing::Test {
    Library() {
        box.write("hill.png", paint({50, 60}, [noise = pattern({50, 60})](int x, int y) {
                      return y < x % 17 ? transparent : noise.at(x, y);
                  }));
    }

    /// Everything begins magenta, which the level does not have.
    sf::RenderTarget& target(Size size) {
        sf::RenderTarget& opened = film.open(size);
        opened.clear(sf::Color::Magenta);
        opened.setView(opened.getDefaultView());
        return opened;
    }

    static constexpr Color magenta{255, 0, 255};
    Sandbox box;
    OffscreenTarget film;
};

TEST_F(Library, DrawsWhatTheGameDoes) {
    RenderFixture fixture(box, level);
    Scenery scenery(box / "level.json");
    for (const int scale : {1, 3}) {
        sf::RenderTarget& window = target(scenery.viewSize() * scale);
        scenery.drawBackground(window, {333.3, 45}, 7);
        scenery.drawForeground(window, {333.3, 45}, 7);
        EXPECT_TRUE(alike(film.capture(), fixture.layers({333.3, 45}, 7, scale)));
    }
}

TEST_F(Library, TheBackgroundAloneFillsTheViewportAtAnySizeAndTheViewIsLeftAsItWas) {
    box.write("level.json", level);
    Scenery scenery(box / "level.json");
    for (const Size size : {Size{320, 90}, {500, 211}, {100, 30}}) {
        sf::RenderTarget& window = target(size);
        sf::View view({12, 34}, {56, 78});
        view.setViewport({{0.5, 0}, {0.5, 1}});
        window.setView(view);
        scenery.drawBackground(window, {200.7, 45});
        EXPECT_EQ(boxOf(film.capture(), magenta), rectAt({}, toVec2(size) * Vec2{0.5, 1}));
        scenery.drawForeground(window, {200.7, 45});
        EXPECT_EQ(boxOf(film.capture(), magenta), rectAt({}, toVec2(size) * Vec2{0.5, 1}));
        EXPECT_EQ(window.getView().getCenter(), view.getCenter());
        EXPECT_EQ(window.getView().getViewport(), view.getViewport());
    }
}

TEST_F(Library, TheMainViewShowsTheWorldEvenFarFromHome) {
    box.write("level.json",
              R"({"view": [160, 90], "size": [100000, 90], "action": {"anything": "is left unread"}})");
    const Scenery scenery(box / "level.json");
    EXPECT_EQ(scenery.cameraFor({-5, 0}), (Vec2{80, 45}));
    sf::RenderTarget& window = target({320, 180});
    window.setView(scenery.mainView(window, {70'000.4, 45}));
    sf::RectangleShape square({10, 10});
    square.setPosition({70'000, 20});
    window.draw(square);
    EXPECT_EQ(boxOf(film.capture(), white), rectAt({159, 40}, {20, 20}));
}

TEST_F(Library, ThrowsEveryErrorWithItsPlace) {
    box.write("level.json", R"({"clear": 1, "background": [{"image": "hil.png", "parallax": 1}]})");
    EXPECT_THAT(
        [&] { return Scenery(box / "level.json"); },
        testing::ThrowsMessage<std::runtime_error>(testing::AllOf(
            testing::HasSubstr("level.json:1:11: error"), testing::HasSubstr(R"(did you mean "hill.png")"))));
}

}  // namespace
}  // namespace duskhorn
