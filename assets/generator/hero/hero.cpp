// The hero's sheet: every pose built, inked and laid out in the order that hero.json names.
#include "hero/anatomy.hpp"
#include "hero/subjects.hpp"
#include "kit/ink.hpp"

namespace art {
namespace {

using namespace hero;

/// About the point between his feet, with a spare row under the ground.
constexpr Area cell{-64, -103, 64, 1};
constexpr int columns = 8;

/// Limbs move in the plane of the screen; only the torso turns.
Trunk trunkOf(const Pose& pose) {
    const Spine& spine = pose.spine;
    const Frame base{snapped(pose.hip)};
    const Frame hips = base.pitched(-spine.lean * 0.6);
    const Frame belly = base.pitched(-spine.lean).at(0, 8.5).turned(10 + spine.twist * 0.8);
    const Frame ribs = Frame{belly.origin}.pitched(-spine.hunch).at(0.3, 9);
    const Vec neck = pose.face == Face::Profile ? Vec{2, 6, 2} : Vec{-1, 6, 4};
    return {hips,
            hips.turned(18 + spine.twist * 0.15),
            belly,
            ribs.turned(spine.twist),
            {snapped(ribs(2, 9) + neck)}};
}

Canvas paintPose(const Pose& pose) {
    const Trunk trunk = trunkOf(pose);
    Figure figure;
    addBody(figure, trunk, pose);
    addHead(figure, trunk.skull, pose.face);
    addTrappings(figure, trunk, pose);
    return inked(figure, cell);
}

}  // namespace

Pictures paintHero() {
    std::vector<Canvas> frames;
    for (const Clip& clip : {idle(), run(), turn(), crouch(), jump(), land()})
        for (const Pose& pose : clip) frames.push_back(paintPose(pose));
    return {{"hero/hero", sheetOf(frames, columns)}};
}

}  // namespace art
