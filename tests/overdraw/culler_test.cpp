#include "overdraw/culler.hpp"

#include <random>

#include <gmock/gmock.h>

#include "support/pictures.hpp"

namespace duskhorn {
namespace {

constexpr Size screen{640, 360};  // Cells of 8 × 4.

Patch solid(IntRect box, std::uint32_t texture = 0) {
    return {.box = box, .fill = Fill::Opaque, .texture = texture, .hides = true};
}
Patch misty(IntRect box, std::uint32_t texture = 0) {
    return {.box = box, .texture = texture, .hides = true};
}

AlphaMap opacityOf(const Picture& picture) {
    return {picture.size, std::as_bytes(std::span(picture.pixels))};
}

class Planning : public testing::Test {
protected:
    Planning() { culler.begin(screen, Overdraw::Runs); }

    std::vector<Piece> plan(const std::vector<Patch>& patches) {
        const auto pieces = culler.cullLayer(patches);
        return {pieces.begin(), pieces.end()};
    }

    std::int64_t pixelsLeftBehind() {
        std::int64_t sum = 0;
        for (const Piece& piece : plan({solid(toIntRect(screen))})) sum += piece.box.area();
        return sum;
    }

    OcclusionCuller culler;
};

TEST(AlphaMap, TellsTheFillOfAnyBoxFromTheRealAlpha) {
    const AlphaMap alphaMap = opacityOf(paint({200, 3}, [](int x, int y) {
        if (x == 130 && y == 2) return Color{0, 0, 0, 254};
        return x < 70 ? transparent : red;
    }));
    EXPECT_EQ(alphaMap.fillOf({{0, 70}, {0, 3}}), Fill::Empty);
    EXPECT_EQ(alphaMap.fillOf({{0, 71}, {0, 3}}), Fill::Partial);
    EXPECT_EQ(alphaMap.fillOf({{70, 200}, {0, 2}}), Fill::Opaque);
    EXPECT_EQ(alphaMap.fillOf({{70, 200}, {0, 3}}), Fill::Partial);
    EXPECT_EQ(alphaMap.fillOf({{-200, -130}, {-9, 9}}), Fill::Empty);  // It repeats.
}

TEST(Cells, FindRunsAcrossTheirTwoWords) {
    for (const IntRange run : {IntRange{0, 1}, {3, 64}, {60, 70}, {64, 65}, {100, 126}}) {
        const Cells cells = Cells::of(run) | Cells::of(127);
        EXPECT_EQ(cells.firstRun().span(), run);
        EXPECT_EQ(cells.count(), run.length() + 1);
    }
    EXPECT_EQ(Cells::of({0, 128}).firstRun().span(), (IntRange{0, 128}));
}

TEST(Joining, CoversWhatIsNeededOnceAndNothingThatIsNotAllowed) {
    std::mt19937 random(1);
    const auto someCells = [&] {
        const auto begin = static_cast<int>(random() % 120);
        return Cells::of({begin, std::min(Cells::most, begin + static_cast<int>(random() % 60))});
    };
    for (int round = 0; round < 300; ++round) {
        std::vector<JoinRow> rows(12);
        for (JoinRow& row : rows) {
            row.needed = someCells();
            row.needed |= someCells();
            row.allowed = row.needed | someCells();
            row.cheap = (row.allowed - row.needed) & someCells();
        }
        std::vector<JoinRow> left = rows;
        std::vector<IntRect> boxes;
        joinCells(rows, round % 30, boxes);
        for (const IntRect& box : boxes) {
            for (int y = box.y.begin; y < box.y.end; ++y) {
                ASSERT_TRUE((Cells::of(box.x) - left[toIndex(y)].allowed).none());
                left[toIndex(y)].allowed -= Cells::of(box.x);
            }
        }
        for (const JoinRow& row : left) ASSERT_TRUE((row.needed & row.allowed).none());
    }
}

TEST_F(Planning, AnOpaquePatchIsOnePieceAndEndsTheSearch) {
    const auto pieces = plan({solid({{0, 640}, {100, 360}})});
    ASSERT_EQ(pieces.size(), 1);
    EXPECT_TRUE(pieces[0].opaque);
    EXPECT_FALSE(culler.allHidden());
    EXPECT_EQ(pixelsLeftBehind(), 640 * 100);
    EXPECT_TRUE(culler.allHidden());
}

TEST_F(Planning, APartialPatchIsBlendedAndPassesTheSearchOn) {
    EXPECT_FALSE(plan({misty(toIntRect(screen))}).at(0).opaque);
    EXPECT_EQ(pixelsLeftBehind(), 640 * 360);
}

TEST_F(Planning, APatchThatMayNotHideHidesNothing) {
    EXPECT_FALSE(plan({{.box = toIntRect(screen), .fill = Fill::Opaque}}).at(0).opaque);
    EXPECT_EQ(pixelsLeftBehind(), 640 * 360);
}

TEST_F(Planning, APictureIsSplitIntoItsEmptyPartialAndOpaqueBands) {
    const AlphaMap alphaMap = opacityOf(paint(screen, [](int, int y) {
        if (y < 120) return transparent;
        return y < 160 ? Color{9, 9, 9, 99} : red;
    }));
    const auto pieces = plan({{.box = toIntRect(screen), .alphaMap = &alphaMap, .hides = true}});
    ASSERT_EQ(pieces.size(), 2);
    EXPECT_EQ(pieces[0].box, (IntRect{{0, 640}, {160, 360}}));
    EXPECT_TRUE(pieces[0].opaque);
    EXPECT_EQ(pieces[1].box, (IntRect{{0, 640}, {120, 160}}));
    EXPECT_EQ(pixelsLeftBehind(), 640 * 160);
}

TEST_F(Planning, TilesOffTheGridHideBetweenThem) {
    std::vector<Patch> tiles;
    for (int y = -3; y < 360; y += 15)
        for (int x = -5; x < 640; x += 15)
            tiles.push_back(solid(overlap({{x, x + 15}, {y, y + 15}}, toIntRect(screen))));
    EXPECT_THAT(plan(tiles), testing::Each(testing::Field(&Piece::opaque, true)));
    EXPECT_TRUE(culler.allHidden());
}

TEST_F(Planning, WithoutJoiningEachCellIsAPiece) {
    culler.begin(screen, Overdraw::Cells);
    EXPECT_EQ(plan({solid({{0, 80}, {0, 40}})}).size(), 10 * 10);
}

TEST_F(Planning, TexturesAreGatheredUnlessThatWouldChangeThePicture) {
    const auto order = [&](const std::vector<Patch>& patches) {
        std::vector<std::uint32_t> indices;
        for (const Piece& piece : plan(patches)) indices.push_back(piece.patch);
        return indices;
    };
    EXPECT_THAT(order({misty({{0, 50}, {0, 90}}, 1), misty({{100, 150}, {0, 70}}, 2),
                       misty({{200, 250}, {0, 50}}, 1)}),
                testing::ElementsAre(0, 2, 1));
    EXPECT_THAT(order({misty({{0, 50}, {0, 90}}, 1), misty({{40, 150}, {0, 70}}, 2),
                       misty({{140, 250}, {0, 50}}, 1)}),
                testing::ElementsAre(0, 1, 2));
}

}  // namespace
}  // namespace duskhorn
