// The three ways of drawing give the very same pixels.
#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderWindow.hpp>
#include <fmt/format.h>

#include "app/data.hpp"
#include "scene/frame/cost.hpp"
#include "support/random_level.hpp"
#include "support/render_fixture.hpp"

namespace duskhorn {
namespace {

/// A driver may take quicker paths for a window than for a texture, so these tests draw in one.
class Overdraws : public testing::Test {
protected:
    struct Drawn {
        Picture picture;
        Cost cost;
    };

    Overdraws() { RandomLevel::writePictures(box); }

    /// In the window's top-left corner.
    Drawn draw(RenderFixture& fixture, const Frame& frame, int scale) {
        const Size size = fixture.loaded.scene.view * scale;
        if (sizeOf(window) != size)
            window.create({static_cast<unsigned>(size.width), static_cast<unsigned>(size.height)}, "");
        window.setPosition({0, 0});
        window.clear(sf::Color::Magenta);  // So that a hole shows.
        fixture.renderer.draw(window, scale, frame);

        sf::Texture copy;
        copy.create(window.getSize().x, window.getSize().y);
        copy.update(window);
        CostTable costs;
        costs.add(fixture.loaded.scene, fixture.renderer.plan());
        return {pictureFromBytes(size, copy.copyToImage().getPixelsPtr()), costs.total()};
    }

    Sandbox box;
    sf::RenderWindow window;
};

TEST_F(Overdraws, AgreeOnRandomScenesCamerasAndScalesAndRunsDrawLeast) {
    Cost off;
    Cost cells;
    Cost runs;
    for (unsigned seed = 1; seed <= 90; ++seed) {
        RandomLevel dice(seed, /*awkward=*/true);
        const std::string json = dice.level();
        RenderFixture plain(box, json, Overdraw::Off);
        RenderFixture byCells(box, json, Overdraw::Cells);
        RenderFixture byRuns(box, json, Overdraw::Runs);
        const int scale = dice.whole(1, 4);
        for (const double far : {0, 0, 60'000, 9'000'000}) {
            const Vec2 camera{far + dice.whole(0, 2'000) / 7.0, dice.whole(0, 700) / 7.0};
            const Frame frame{{camera, dice.whole(0, 40) / 8.0, {.feet = camera}}};
            SCOPED_TRACE(
                fmt::format("seed {}, camera {},{}, scale {}: {}", seed, camera.x, camera.y, scale, json));
            const Drawn expected = draw(plain, frame, scale);
            const Drawn ofCells = draw(byCells, frame, scale);
            const Drawn ofRuns = draw(byRuns, frame, scale);
            ASSERT_TRUE(alike(ofCells.picture, expected.picture));
            ASSERT_TRUE(alike(ofRuns.picture, expected.picture));
            EXPECT_LE(ofRuns.cost.pixels, expected.cost.pixels);
            EXPECT_LE(ofRuns.cost.quads, ofCells.cost.quads);
            off += expected.cost;
            cells += ofCells.cost;
            runs += ofRuns.cost;
        }
    }
    EXPECT_LT(runs.pixels, 0.7 * off.pixels);
    EXPECT_LT(runs.quads, 0.5 * cells.quads);
}

TEST_F(Overdraws, AgreeOnTheShippedLevels) {
    std::filesystem::create_directory_symlink(dataFolder() / "assets", box / "assets");
    std::filesystem::copy(dataFolder() / "levels", box.folder());  // For the doors.
    for (const std::string name : {"plains.json", "caverns.json", "citadel.json", "examples/planets.json"}) {
        std::string json = readFile(dataFolder() / "levels" / name);
        for (std::size_t at = 0; (at = json.find("../")) != std::string::npos;) json.erase(at, 3);
        RenderFixture plain(box, json, Overdraw::Off);
        RenderFixture byRuns(box, json);
        for (const int scale : {1, 3}) {
            const Frame frame{plain.withHeroAt({1234.5, 300})};
            EXPECT_TRUE(alike(draw(byRuns, frame, scale).picture, draw(plain, frame, scale).picture)) << name;
        }
    }
}

TEST_F(Overdraws, ALargeSpriteOrTileStaysUntilItHasLeftTheScreen) {
    box.write("big.png", flat({160, 160}, red));
    for (const std::string art : {R"("sprites": [{"image": "big.png", "position": [0, 20]}])",
                                  R"("position": [0, 164], "tiles": {"size": [16, 16], "rows": [[1]],
                                                "tilesets": [{"image": "big.png", "size": [160, 160]}]})"}) {
        RenderFixture fixture(
            box, fmt::format(R"({{"view": [320, 200], "background": [{{"parallax": 0.25, {}}}]}})", art));
        for (const int left : {160, 100, 17, 15, 1})
            EXPECT_EQ(boxOf(fixture.layers({160.0 + 4 * (160 - left), 100}), red),
                      (Rect{{0, 1.0 * left}, {20, 180}}));
        EXPECT_EQ(boxOf(fixture.layers({160 + 4 * 160, 100}), red), std::nullopt);
    }
}

TEST_F(Overdraws, TilesShowNoSeamsAndNoneOfTheirNeighbours) {
    box.write("atlas.png",
              paint({48, 48}, [](int x, int y) { return x / 16 == 1 && y / 16 == 1 ? green : red; }));
    for (const double zoom : {1.0, 1.37}) {
        RenderFixture fixture(
            box,
            fmt::format(R"({{"view": [80, 50], "background": [{{"parallax": 0.7, "repeat": "xy", "scale": {},
            "tiles": {{"size": [16, 16], "tilesets": [{{"image": "atlas.png"}}], "rows": [[5, 5]]}}}}]}})",
                        zoom));
        for (const int scale : {1, 3})
            for (int step = 0; step < 32; ++step)
                ASSERT_TRUE(alike(draw(fixture, {{Vec2{1, 1} * (step / 16.0), 0, {}}, false}, scale).picture,
                                  flat(Size{80, 50} * scale, green)));
    }
}

TEST_F(Overdraws, TiledsFlipBitsAndTheLegendsTurnsAgree) {
    const std::array quarters{red, green, blue, white};  // A B over C D.
    box.write("quarters.png", paint({2, 2}, [&](int x, int y) { return quarters[toIndex(y * 2 + x)]; }));
    RenderFixture fixture(box, R"({"view": [14, 2], "background": [{"parallax": 0, "tiles": {
        "size": [2, 2], "tilesets": [{"image": "quarters.png"}],
        "legend": {"8": {"tile": 1, "rotation": 90}, "9": {"tile": 1, "rotation": -90, "flip": "x"}},
        "rows": [[2147483649, 1073741825, 536870913, 2684354561, 268435457, 8, 9]]}}]})");
    const std::array<std::string_view, 2> letters{"BACDACCAABCAAC", "DCABBDDBCDDBBD"};
    EXPECT_TRUE(alike(fixture.layers({7, 1}), paint({14, 2}, [&](int x, int y) {
                          return quarters[toIndex(letters[toIndex(y)][toIndex(x)] - 'A')];
                      })));
}

}  // namespace
}  // namespace duskhorn
