#include "view/projection.hpp"

#include <random>

#include <gtest/gtest.h>

#include "support/printers.hpp"
#include "view/box_index.hpp"
#include "view/fit.hpp"

namespace duskhorn {
namespace {

constexpr Projection diamonds = diamondCells({100, 10}, {80, 40});

TEST(Projection, ColumnsRunDownToTheRightAndRowsDownToTheLeft) {
    EXPECT_EQ(diamonds.toWorld({0, 0}), (Vec2{100, 30}));
    EXPECT_EQ(diamonds.toWorld({1, 0}), (Vec2{140, 50}));
    EXPECT_EQ(diamonds.toWorld({0, 1}), (Vec2{60, 50}));
    EXPECT_EQ(squareCells({100, 10}, {80, 40}).toWorld({1, 2}), (Vec2{220, 110}));
    EXPECT_EQ(Projection().toWorld({1.5, -2}), (Vec2{1.5, -2}));
}

TEST(Projection, IsUndoneByItsInverse) {
    std::mt19937 random(1);
    std::uniform_real_distribution position(-4'000.0, 4'000.0);
    for (int i = 0; i < 1'000; ++i) {
        const Vec2 ground{position(random), position(random)};
        const Vec2 error = diamonds.toGround(diamonds.toWorld(ground)) - ground;
        EXPECT_LT(std::hypot(error.x, error.y), 1e-9) << ground;
    }
}

TEST(Projection, APointBelongsToItsDiamondAndNotToItsBoundingBox) {
    const auto cellOf = [](Vec2 world) { return cellAt(diamonds.toGround(world)); };
    EXPECT_EQ(cellOf({139, 30}), (GridCell{0, 0}));
    EXPECT_EQ(cellOf({100, 11}), (GridCell{0, 0}));
    EXPECT_EQ(cellOf({135, 45}), (GridCell{1, 0}));
    EXPECT_EQ(cellOf({65, 15}), (GridCell{-1, 0}));
}

TEST(Picking, AWindowsPixelIsTracedBackThroughTheBars) {
    constexpr Size view{320, 200};
    // 1,728 wide, behind bars of 96; in retro, 1,600 x 1,000 behind 160 and 40.
    const Fit smooth = fitView(view, {1920, 1080}, Pixels::Smooth);
    EXPECT_NEAR(pointInView({96 + 540, 270}, view, smooth)->x, 100, 0.1);
    EXPECT_NEAR(pointInView({96 + 540, 270}, view, smooth)->y, 50, 0.1);
    EXPECT_EQ(pointInView({95, 270}, view, smooth), std::nullopt);
    EXPECT_NEAR(pointInView({160 + 502, 40 + 252}, view, fitView(view, {1920, 1080}, Pixels::Retro))->y, 50.5,
                1e-9);
}

constexpr std::array edges{300.0, 260.0};

TEST(Bands, CountTheEdgesInFront) {
    EXPECT_EQ(bandAt(300, edges), 0);
    EXPECT_EQ(bandAt(299, edges), 1);
    EXPECT_EQ(bandAt(100, edges), 2);
}

TEST(Bands, ChangeOnlyWellPastAnEdge) {
    for (const double depth : {298.0, 300.0, 302.0}) {
        EXPECT_EQ(bandAfter(0, depth, edges), 0);
        EXPECT_EQ(bandAfter(1, depth, edges), 1);
    }
    EXPECT_EQ(bandAfter(0, 296, edges), 1);
    EXPECT_EQ(bandAfter(1, 304, edges), 0);
    EXPECT_EQ(bandAfter(0, 100, edges), 2);
}

TEST(BoxIndex, FindsWhatALookAtEveryBoxWould) {
    std::mt19937 random(2);
    const auto any = [&](unsigned most) {
        return Vec2{static_cast<double>(random() % most), static_cast<double>(random() % most)};
    };
    const auto anyBox = [&] {
        const Vec2 corner = any(500);
        return rectAt(corner, any(random() % 20 == 0 ? 400 : 30));
    };
    std::vector<std::size_t> found;
    for (const std::size_t count : {0U, 1U, 2U, 3U, 300U}) {
        std::vector<Rect> boxes(count);
        std::ranges::generate(boxes, anyBox);
        const BoxIndex index(boxes);
        for (int i = 0; i < 200; ++i) {
            const Rect area = anyBox();
            std::vector<std::size_t> expected;
            for (std::size_t box = 0; box < count; ++box)
                if (boxes[box].touches(area)) expected.push_back(box);
            index.find(area, found);
            ASSERT_EQ(found, expected) << area;
        }
    }
}

}  // namespace
}  // namespace duskhorn
