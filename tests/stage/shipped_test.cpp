// The levels and the hero that come with the game.
#include <set>

#include <gmock/gmock.h>

#include "app/data.hpp"
#include "bot/routes.hpp"
#include "stage/loaded_level.hpp"
#include "support/pictures.hpp"
#include "support/sim_fixture.hpp"

namespace duskhorn {
namespace {

LoadedLevel loadCleanly(const std::filesystem::path& level) {
    Diagnostics diagnostics;
    auto loaded = loadLevel(level, stockHero(), diagnostics);
    for (const Diagnostic& diagnostic : diagnostics.list()) ADD_FAILURE() << toString(diagnostic);
    return std::move(loaded).value();
}

TEST(StockHero, APlantedFootMovesBackByTheStrideEachFrame) {
    const ActorSpec hero = loadCleanly(firstLevel()).playfield.hero;
    const Picture sheet = decodePicture(hero.image.path());
    const int columns = sheet.size.width / hero.cell.width;
    // The front of whatever touches the ground. The heel lifts, but the toes stay.
    const auto toe = [&](int cell) -> std::optional<int> {
        const int y = cell / columns * hero.cell.height + static_cast<int>(hero.origin.y) - 1;
        for (int x = hero.cell.width - 1; x >= 0; --x)
            if (sheet.at(cell % columns * hero.cell.width + x, y).a > 0) return x;
        return std::nullopt;
    };

    const std::vector<int>& frames = hero.clips[poses::run].frames;
    std::vector<double> steps;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const auto now = toe(frames[i]);
        const auto next = toe(frames[(i + 1) % frames.size()]);
        if (now && next) steps.push_back(*now - *next);
    }
    EXPECT_GE(steps.size(), frames.size() / 3);
    // A toe that rolls off the ground may gain or lose a pixel of outline.
    EXPECT_THAT(steps, testing::Each(testing::DoubleNear(hero.clips[poses::run].stride, 1)));
}

TEST(Plains, HaveAtLeastThirteenDifferentCoefficients) {
    const Scene scene = loadCleanly(firstLevel()).scene;
    std::set<double> coefficients;
    for (const auto* list : {&scene.background, &scene.foreground})
        for (const SceneLayer& layer : *list) coefficients.insert(layer.motion.parallax.x);
    EXPECT_GE(coefficients.size(), 13);
}

TEST(ShippedLevels, EveryPlatformCanBeReached) {
    for (const char* const level : {"plains.json", "citadel.json", "examples/planets.json"}) {
        const Playfield playfield = loadCleanly(dataFolder() / "levels" / level).playfield;
        Routes routes(playfield, playfield.start);
        const std::vector<Rect> platforms = boxesOf(Block::Platform, playfield);
        ASSERT_FALSE(platforms.empty());
        for (const Rect& platform : platforms)
            EXPECT_TRUE(routes.aimAt(platform.middle(), platform.size() / 2)) << level << platform;
    }
}

}  // namespace
}  // namespace duskhorn
