#include "view/fit.hpp"

#include <gtest/gtest.h>

#include "support/printers.hpp"

namespace duskhorn {
namespace {

constexpr Size view{640, 360};

TEST(Fit, AWholeMultipleIsDrawnAsItIs) {
    EXPECT_EQ(fitView(view, {1920, 1080}, Pixels::Smooth), (Fit{3, {1920, 1080}, {0, 0}}));
}

TEST(Fit, AnyOtherSizeIsDrawnAtTheNextWholeScale) {
    EXPECT_EQ(fitView(view, {1600, 900}, Pixels::Smooth), (Fit{3, {1600, 900}, {0, 0}}));
}

TEST(Fit, BarsKeepTheShape) {
    EXPECT_EQ(fitView(view, {1920, 1200}, Pixels::Smooth), (Fit{3, {1920, 1080}, {0, 60}}));
    EXPECT_EQ(fitView(view, {2560, 1080}, Pixels::Smooth), (Fit{3, {1920, 1080}, {320, 0}}));
}

TEST(Fit, RetroDrawsAtOneAndEnlargesByAWholeNumber) {
    EXPECT_EQ(fitView(view, {1600, 900}, Pixels::Retro), (Fit{1, {1280, 720}, {160, 90}}));
}

TEST(Fit, ASmallWindowShrinksThePictureEitherWay) {
    for (const Pixels pixels : {Pixels::Smooth, Pixels::Retro})
        EXPECT_EQ(fitView(view, {320, 400}, pixels), (Fit{1, {320, 180}, {0, 110}}));
}

TEST(OpeningSize, IsTheLargestWholeScaleThatLeavesRoomForATitleBar) {
    EXPECT_EQ(openingSize(view, {1366, 768}), (Size{1280, 720}));
    EXPECT_EQ(openingSize(view, {1920, 1080}), (Size{1280, 720}));
    EXPECT_EQ(openingSize(view, {3840, 2160}), (Size{3200, 1800}));
}

TEST(OpeningSize, ShrinksAViewLargerThanTheDesktop) {
    EXPECT_EQ(openingSize({3840, 2160}, {1280, 1024}), (Size{1280, 720}));
}

}  // namespace
}  // namespace duskhorn
