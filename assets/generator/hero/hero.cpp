// The hero's sheets: every pose built, inked and laid out in the order that hero.json names.
#include "hero/anatomy.hpp"
#include "hero/subjects.hpp"
#include "kit/ink.hpp"
#include "kit/random.hpp"

namespace art {
namespace {

using namespace hero;

/// About the point between his feet, with a spare row under the ground.
constexpr Area cell{-64, -103, 64, 1};

/// Limbs move in the plane of the screen; only the torso turns.
Trunk trunkOf(const Pose& pose, const Band& band) {
    const Spine& spine = pose.spine;
    const Frame base{band.snap(pose.hip)};
    const Frame hips = base.pitched(-spine.lean * 0.6);
    const Frame belly = base.pitched(-spine.lean).at(0, 8.5).turned(10 + spine.twist * 0.8);
    const Frame ribs = Frame{belly.origin}.pitched(-spine.hunch).at(0.3, 9);
    const Vec neck = inProfile(pose.face) ? Vec{2, 6, 2} + pose.nod.shift : Vec{-1, 6, 4};
    return {hips, hips.turned(18 + spine.twist * 0.15), belly, ribs.turned(spine.twist),
            Frame{band.snap(ribs(2, 9) + neck)}.pitched(pose.nod.tilt)};
}

/// A bow wave round the fist or foot, drawn out into streaks behind it.
void paintSmear(Canvas& canvas, const Smear& smear, double scale) {
    const Frame blow = Frame{smear.tip}.pitched(smear.heading);
    for (const auto [x, y] : areaAround(Vec{smear.tip.x - 14, -smear.tip.y} * scale, Vec{22, 26} * scale)) {
        const Vec offset = Vec{x + 0.5, -y - 0.5} * (1 / scale) - blow.origin;
        const double aside = std::abs(dot(offset, blow.y));
        const double behind = 4 - aside * aside * 0.16 - dot(offset, blow.x);
        const double depth =
            smear.strength * (aside < 5 ? 4.5 : 4.5 + 16 * hash(floorInt(dot(offset, blow.y)), 0, 5));
        if (canvas.painted(x, y) || aside > 9.5 || behind < 0 || behind > depth) continue;
        canvas.set(x, y, spirit.ramp(4.4 + 2 * smear.strength - 2.4 * behind / depth));
    }
}

Canvas paintPose(const Band& band, const Pose& pose) {
    const Trunk trunk = trunkOf(pose, band);
    Figure figure;
    addBody(figure, trunk, pose);
    addHead(figure, trunk.skull, pose.face);
    addTrappings(figure, trunk, pose);
    Canvas canvas = inked(figure, cell, {.grounded = true, .band = band});
    if (pose.smear.strength > 0) paintSmear(canvas, pose.smear, band.scale);
    return canvas;
}

std::vector<Canvas> paintFrames(const Band& band) {
    std::vector<Canvas> frames;
    for (const Clip& clip :
         {idle(), run(), turn(), crouch(), jump(), land(), punch(), lowPunch(), kick(), hurt(), die()})
        for (const Pose& pose : clip) frames.push_back(paintPose(band, pose));
    for (const std::vector<Figure>& clip :
         {climb(), idleInDepth(Way::Toward, band), runInDepth(Way::Toward, band),
          idleInDepth(Way::Away, band), runInDepth(Way::Away, band)})
        for (const Figure& figure : clip)
            frames.push_back(inked(figure, cell, {.grounded = true, .band = band}));
    return frames;
}

}  // namespace

Pictures paintHero() { return sheetsInBands("hero/hero", paintFrames); }

}  // namespace art
