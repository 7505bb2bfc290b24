#include "view/placement.hpp"

#include <gtest/gtest.h>

#include "support/printers.hpp"

namespace duskhorn {
namespace {

/// A 320 × 200 view with the default origin.
Viewpoint cameraAt(double x, double y = 100) {
    return {.camera = {x, y}, .view = {320, 200}, .origin = {160, 100}};
}

Motion layer(double parallax, Vec2 position = {}) {
    return {.parallax = {parallax, parallax}, .position = position};
}

TEST(Placement, AViewIsCentredAtParallaxTimesTheCamera) {
    EXPECT_EQ(layerCenter({1000, 300}, {0.5, 0.25}), (Vec2{500, 75}));
    EXPECT_EQ(layerCenter({1000, 300}, {0, -2}), (Vec2{0, -600}));
}

TEST(Placement, AtTheOriginEveryLayerLiesAtItsPosition) {
    for (const double parallax : {-1.0, 0.0, 0.25, 1.0, 3.0})
        EXPECT_EQ(onScreen(layer(parallax, {40, 30}), cameraAt(160)), (Vec2{40, 30}));
}

TEST(Placement, ALayerMovesByItsShareOfTheCamerasMove) {
    const Viewpoint hundredOn = cameraAt(260);
    EXPECT_EQ(onScreen(layer(0), hundredOn).x, 0);
    EXPECT_EQ(onScreen(layer(0.25), hundredOn).x, -25);
    EXPECT_EQ(onScreen(layer(1), hundredOn).x, -100);
    EXPECT_EQ(onScreen(layer(2), hundredOn).x, -200);
    EXPECT_EQ(onScreen(layer(-0.5), hundredOn).x, 50);
}

TEST(Placement, EachAxisHasItsOwnCoefficient) {
    EXPECT_EQ(onScreen({.parallax = {0.5, 0.25}}, cameraAt(260, 200)), (Vec2{-50, -25}));
}

TEST(Placement, DriftIsInPixelsASecond) {
    Viewpoint at = cameraAt(160);
    at.seconds = 2.5;
    EXPECT_EQ(onScreen({.parallax = {0, 0}, .drift = {-4, 2}}, at), (Vec2{-10, 5}));
}

TEST(Placement, ACaveComposedFromItsFloorLinesUpThere) {
    const Viewpoint floor{.camera = {320, 900}, .view = {640, 360}, .origin = {320, 900}};
    EXPECT_EQ(onScreen(layer(0.25, {0, 720}), floor), (Vec2{0, 0}));
}

TEST(Placement, AnOriginOfZeroLeavesTheArtAtItsPositionInItsView) {
    const Viewpoint classic{.camera = {500, 300}, .view = {320, 200}, .origin = {0, 0}};
    EXPECT_EQ(artTopLeft(layer(0.5, {40, 30}), classic), (Vec2{40, 30}));
}

TEST(Placement, AMarkerAtTheOriginIsMidScreenWhenTheCameraIsThere) {
    const Viewpoint at{.camera = {320, 128}, .view = {320, 200}, .origin = {320, 128}};
    EXPECT_EQ(onScreen(layer(0.25, {320, 0}), at).x, 160);
}

TEST(Rounding, AHalfGoesRightOnBothSidesOfZero) {
    EXPECT_EQ(toOutputPixels({2.5, -2.5}, 1), (Vec2{3, -2}));
    EXPECT_EQ(toOutputPixels({2.49, -2.51}, 1), (Vec2{2, -3}));
}

TEST(Rounding, LayersMoveInOutputPixels) {
    Viewpoint at = cameraAt(163);  // A layer at 0.1 has moved 0.3 view pixels.
    EXPECT_EQ(place(layer(0.1), at).pixel.x, 0);
    at.scale = 3;
    EXPECT_EQ(place(layer(0.1), at).pixel.x, -1);
}

TEST(Rounding, GoesIntoTheView) {
    // The art belongs at -0.25 and is drawn at 0, so the view looks a quarter pixel left of 40.25.
    EXPECT_EQ(place(layer(0.25), cameraAt(161)).center.x, 40);
}

TEST(Rounding, ASlowLayerNeverStepsBack) {
    double last = 0;
    for (int quarter = 0; quarter <= 160; ++quarter) {
        const double x = place(layer(0.3), cameraAt(160 + quarter / 4.0)).pixel.x;
        EXPECT_LE(x, last);
        last = x;
    }
    EXPECT_EQ(last, -12);  // 0.3 × 40
}

TEST(Rounding, WhatMovesWithTheCameraStaysOnOnePixelOfAnOddView) {
    for (int step = 0; step < 2000; ++step) {
        const Vec2 camera{160.3 + step * 0.1, 100.7 + step * 0.3};
        const Viewpoint at{.camera = camera, .view = {321, 201}, .origin = {160.5, 100.5}};
        ASSERT_EQ(place({.position = camera - Vec2{64, 63}}, at).pixel, (Vec2{97, 38}));
    }
}

TEST(FarAway, WholeStepsComeOffTheCentreTowardZero) {
    EXPECT_EQ(place(layer(1), cameraAt(65'535)).center.x, 65'535);
    EXPECT_EQ(place(layer(1), cameraAt(3 * 65'536 + 7)).center.x, 7);
    EXPECT_EQ(place(layer(1), cameraAt(-3 * 65'536 - 7)).center.x, -7);
}

TEST(FarAway, TheSameStepsComeOffTheArt) {
    const Viewpoint at = cameraAt(3 * 65'536 + 7);
    const Placement placed = place(layer(1, {3 * 65'536 + 20, 0}), at);
    EXPECT_EQ(toViewCoordinates(placed.pixel, placed.center, at), (Vec2{20, 0}));
}

}  // namespace
}  // namespace duskhorn
