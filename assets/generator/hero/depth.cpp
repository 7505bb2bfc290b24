// The hero heading toward the viewer or away: posed in the round, then turned and seen from a little above.
#include "hero/anatomy.hpp"

namespace art::hero {
namespace {

/// Degrees from profile.
constexpr double turnedBy = 60;

/// Degrees by which the viewer looks down, so that a foot that is nearer is also lower.
constexpr double lookingDown = 12;

/// What a side view has no need of.
struct Carriage {
    double lift = 0;      ///< Pixels that keep the nearest foot above the bottom of the cell.
    double sway = 0;      ///< Of the hips, in pixels toward his right.
    double splay = 0;     ///< Degrees by which each leg turns out.
    double straddle = 0;  ///< Degrees by which each leg leans out.
};

/// Facing along x, with his right side toward z. His weight rolls over the planted foot.
Trunk trunkOf(const Pose& pose, double sway) {
    const Spine& spine = pose.spine;
    const Frame hips = Frame{pose.hip + Vec{0, 0, sway}}.pitched(-spine.lean * 0.6);
    const Frame belly = Frame{hips.origin}.pitched(-spine.lean).at(0, 8.5);
    const Frame ribs = Frame{belly.origin}.pitched(-spine.hunch).rolled(sway * 2.5).at(0.3, 9);
    return {hips,
            hips.turned(-spine.twist * 0.3).rolled(-sway * 3),
            belly.turned(spine.twist * 0.4),
            ribs.turned(spine.twist),
            {ribs(2, 9) + Vec{1, 6}}};
}

void addTurnedLeg(Figure& figure, const Frame& view, Vec hip, Leg leg, const Carriage& carriage, Side side) {
    Figure piece;
    const Frame toes = addLeg(piece, {0, hip.y}, leg, side);
    piece.use(ivory, 1.2);
    addClaw(piece, toes, -1.6);
    const Frame socket = view.at(hip.x, hip.y, hip.z).rolled(-side.z * carriage.straddle);
    figure.add(piece, socket.turned(side.z * carriage.splay).at(0, -hip.y));
}

/// The joints are turned rather than the arm, so that its lines and its fist still face the viewer.
void addTurnedArm(Figure& figure, const Frame& view, Vec shoulder, Arm arm, Side side) {
    const Vec elbow = shoulder + unit(heading(arm.swing - 90) + Vec{0, 0, side.z * 0.5}) * upperArmLength;
    const Vec wrist =
        elbow + unit(heading(arm.swing + arm.bend - 90) + Vec{0, 0, side.z * 0.12}) * forearmLength;
    const auto seen = [&](Vec p) { return view(p.x, p.y, p.z); };
    const double fist = headingOf(seen(wrist) - seen(elbow)) + 90;
    addArm(figure, {seen(shoulder), seen(elbow), seen(wrist), fist}, {0, side.tone});
}

Figure figureOf(Pose pose, const Carriage& carriage, Way way, const Band& band) {
    const bool toward = way == Way::Toward;
    pose.face = toward ? Face::Toward : Face::Away;
    const Frame view = Frame{{0, carriage.lift}}.rolled(lookingDown).turned(toward ? turnedBy : -turnedBy);
    const Trunk own = trunkOf(pose, carriage.sway);
    const Trunk seen{view.holding(own.hips),
                     view.holding(own.pelvis),
                     view.holding(own.belly),
                     view.holding(own.chest),
                     {band.snap(view.holding(own.skull).origin)}};

    Figure figure;
    addTorso(figure, seen);
    if (!toward) figure.shade(seen.chest(-6.5, 4), seen.pelvis(-4.4, 4), -2);  // The spine.
    for (const Side side : {Side{1, 0.2}, Side{-1, 0}}) {
        const bool right = side.z > 0;
        addTurnedLeg(figure, view, own.pelvis(0, 0, side.z * 4.4), right ? pose.nearLeg : pose.farLeg,
                     carriage, side);
        addTurnedArm(figure, view, own.chest(-0.5, 4.8, side.z * 10), right ? pose.nearArm : pose.farArm,
                     side);
    }
    addHead(figure, seen.skull, pose.face);
    Figure trappings;
    addTrappingsInTheRound(trappings, own, pose);
    figure.add(trappings, view);
    return figure;
}

}  // namespace

std::vector<Figure> idleInDepth(Way way, const Band& band) {
    std::vector<Figure> figures;
    for (Pose pose : idle()) {
        // He stands square, with his feet apart rather than one behind the other.
        pose.hip.y -= 1;
        pose.spine = {pose.spine.lean - 4, pose.spine.hunch - 4, 0};
        pose.nearLeg = {-2, 0, 16, 0};
        pose.farLeg = {1, 0, 20, 0};
        pose.nearArm.swing += 14;
        pose.farArm = {pose.farArm.swing - 22, pose.farArm.bend - 10};
        figures.push_back(figureOf(pose, {.lift = 1.5, .splay = 14, .straddle = 12}, way, band));
    }
    return figures;
}

std::vector<Figure> runInDepth(Way way, const Band& band) {
    // Leaning at the viewer, his head would hide his chest.
    const double lean = way == Way::Toward ? 0.5 : 0.95;
    const Clip poses = run();
    std::vector<Figure> figures;
    for (double frame = 0; Pose pose : poses) {
        const double t = frame++ / static_cast<double>(poses.size());
        pose.spine = {pose.spine.lean * lean, pose.spine.hunch * lean, 15 * wave(t + 0.37)};
        figures.push_back(
            figureOf(pose, {.lift = 4, .sway = 1.4 * wave(t + 0.2), .splay = 8, .straddle = 2}, way, band));
    }
    return figures;
}

}  // namespace art::hero
