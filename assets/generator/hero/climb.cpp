// The hero on a ladder, seen from behind. His right limbs are posed as usual, and mirrored for his left.
#include "hero/anatomy.hpp"
#include "kit/curve.hpp"

namespace art::hero {
namespace {

constexpr int frames = 8;

/// Pixels by which a gripping hand or foot moves down each frame. hero.json gives the game the same number.
constexpr double stride = 5;

/// How far a limb is above its lowest: it holds on for half of the cycle, and reaches up in the other.
double raised(int frame) { return stride * std::abs(wrap(frame, frames) - frames / 2); }

Arm armReaching(Vec shoulder, Vec fist) {
    const Vec elbow = elbowBetween(shoulder, fist, upperArmLength, forearmLength + handLength);
    const double swing = headingOf(elbow - shoulder) + 90;
    return {swing, headingOf(fist - elbow) + 90 - swing};
}

void addLimbs(Figure& figure, const Trunk& trunk, int frame, double side) {
    const Frame mirror{{}, {side, 0, 0}};
    const Vec shoulder = trunk.chest(-0.5, 4.8, side * 9.8);
    const Vec rightShoulder{side * shoulder.x, shoulder.y, shoulder.z};
    Figure arm;
    addArm(arm, rightShoulder, armReaching(rightShoulder, {15, 68 + raised(frame)}), {0.1, 0});
    figure.add(arm, mirror);

    // The knee points at the ladder, and a little outward.
    const double lift = raised(frame + frames / 2);
    Figure leg;
    addLeg(leg, {0, trunk.hips.origin.y}, {4, lift + 0.1, 4 + lift, 0}, {1, 0.3});
    figure.add(leg, mirror.at(side * trunk.hips.origin.x + 4.4, 0).turned(-48));
}

Figure climbingAt(int frame) {
    const double phase = 1.0 * frame / frames;
    const double stretch = wave(phase + 0.25);  // 1 when his right hand is highest.
    const Frame hips{snapped({stretch, 41})};
    const Frame belly = hips.pitched(3 * stretch).at(0, 8.5);
    const Frame ribs = belly.pitched(6 * stretch).at(0, 9);
    const Trunk trunk{hips, hips.turned(-90), belly.turned(-90), ribs.turned(-90), {snapped(ribs(0, 15))}};

    Figure figure;
    addTorso(figure, trunk);
    figure.shade(ribs(0, 6), hips(0, 4), -2);  // The spine.
    addLimbs(figure, trunk, frame, 1);
    addLimbs(figure, trunk, frame + frames / 2, -1);
    addHead(figure, trunk.skull, Face::Back);
    addTrappingsFromBehind(figure, trunk, phase);
    return figure;
}

}  // namespace

std::vector<Figure> climb() {
    std::vector<Figure> figures;
    figures.reserve(frames);
    for (int frame = 0; frame < frames; ++frame) figures.push_back(climbingAt(frame));
    return figures;
}

}  // namespace art::hero
