// The levels and the hero that come with the game.
#include <set>

#include <gmock/gmock.h>

#include "app/data.hpp"
#include "render/stage.hpp"
#include "support/field.hpp"
#include "support/pictures.hpp"

namespace duskhorn {
namespace {

Stage loadCleanly(const std::filesystem::path& level) {
    Diagnostics diagnostics;
    auto stage = loadStage(level, stockHero(), diagnostics);
    for (const Diagnostic& diagnostic : diagnostics.list()) ADD_FAILURE() << toString(diagnostic);
    return std::move(stage).value();
}

TEST(ShippedLevels, LoadWithoutAWord) {
    int count = 0;
    for (const auto& file : std::filesystem::recursive_directory_iterator(dataFolder() / "levels")) {
        if (file.path().extension() != ".json") continue;
        EXPECT_FALSE(loadCleanly(file.path()).scene.background.empty()) << file;
        ++count;
    }
    EXPECT_GE(count, 2);
}

TEST(StockHero, APlantedFootMovesBackByTheStrideEachFrame) {
    const ActorSpec hero = loadCleanly(firstLevel()).action.hero;
    const Picture sheet = decodePicture(hero.image.path());
    const int columns = sheet.size.width / hero.cell.width;
    // The front of whatever touches the ground. The heel lifts, but the toes stay.
    const auto toe = [&](int cell) -> std::optional<int> {
        const int y = cell / columns * hero.cell.height + static_cast<int>(hero.origin.y) - 1;
        for (int x = hero.cell.width - 1; x >= 0; --x)
            if (sheet.at(cell % columns * hero.cell.width + x, y).a > 0) return x;
        return std::nullopt;
    };

    const std::vector<int>& frames = hero.clips.run.frames;
    std::vector<double> steps;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const auto now = toe(frames[i]);
        const auto next = toe(frames[(i + 1) % frames.size()]);
        if (now && next) steps.push_back(*now - *next);
    }
    EXPECT_GE(steps.size(), frames.size() / 3);
    // A toe that rolls off the ground may gain or lose a pixel of outline.
    EXPECT_THAT(steps, testing::Each(testing::DoubleNear(hero.clips.run.stride, 1)));
}

TEST(Plains, HaveAtLeastThirteenDifferentCoefficients) {
    const Scene scene = loadCleanly(firstLevel()).scene;
    std::set<double> coefficients;
    for (const auto* list : {&scene.background, &scene.foreground})
        for (const SceneLayer& layer : *list) coefficients.insert(layer.motion.parallax.x);
    EXPECT_GE(coefficients.size(), 13);
}

TEST(Plains, CanBeRunFromEndToEnd) {
    Field field;
    field.action = loadCleanly(firstLevel()).action;
    field.world = startWorld(field.action);
    field.play(60 * ticksPerSecond, goRight);
    EXPECT_EQ(field.hero().ground.x, field.action.world.x - field.action.hero.width / 2);
}

TEST(Plains, EveryPlatformCanBeReachedFromALowerOneOrTheFloor) {
    Field field;
    field.action = loadCleanly(firstLevel()).action;
    const auto reaches = [&](Vec2 takeOff, Input run, const Platform& goal) {
        field.world = worldWithHeroAt(field.action, takeOff);
        field.world.hero.speed = run == Input{} ? 0 : field.action.hero.tuning.runSpeed * (run.left ? -1 : 1);
        run.jump = true;
        field.play(1, {run.left, run.right, false, true, true});
        field.playUntil([&] { return !field.inAir(); }, run);
        return field.hero().feet().y == goal.position.y;
    };
    ASSERT_FALSE(field.action.platforms.empty());
    for (const Platform& goal : field.action.platforms) {
        bool reached = reaches({goal.position.x, field.action.floor}, {}, goal);
        for (const Platform& from : field.action.platforms) {
            if (from.position.y <= goal.position.y) continue;
            for (int along = 0; along <= from.width; along += 4)
                for (const Input run : {goLeft, goRight})
                    reached = reached || reaches(from.position + Vec2{along * 1.0, 0}, run, goal);
        }
        EXPECT_TRUE(reached) << goal.position;
    }
}

}  // namespace
}  // namespace duskhorn
