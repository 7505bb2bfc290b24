// Mane, tail and loincloth: chains that carry a travelling wave.
#include "hero/anatomy.hpp"
#include "kit/curve.hpp"
#include "kit/random.hpp"

namespace art::hero {
namespace {

struct Lock {
    Vec root;
    double restHeading;
    double blownHeading;
    double size;
};

/// Swings a chain round the upright through `pivot`, by way of the side away from the viewer.
std::vector<Vec> whirled(std::vector<Vec> chain, Vec pivot, double degrees) {
    const Frame turned = Frame{pivot}.turned(degrees);
    for (Vec& joint : chain) joint = turned(joint.x - pivot.x, joint.y - pivot.y, joint.z - pivot.z);
    return chain;
}

/// Each lock is a part with its own contour; as one mass, the mane is a blob.
void addLock(Figure& figure, const std::vector<Vec>& path, double tone = 0.2) {
    const Vec sheen{0, 0.8};
    figure.part(hair, 0, tone);
    figure.tube(path, {2.2, 2.3, 1.4, 0.25}, 7);
    for (int link = 0; link < 3; ++link)
        figure.pencil(clampedAt(path, link) + sheen, clampedAt(path, link + 1) + sheen, hair, 4);
}

void addMane(Figure& figure, const Trunk& trunk, const Wind& wind) {
    const Frame& skull = trunk.skull;
    const std::vector<Lock> locks{
        {skull(-4, 2, 0), 180, 176, 20},        {skull(-5, 0, 1), 196, 178, 22},
        {trunk.chest(-3, 10, 0), 205, 180, 21}, {trunk.chest(-5, 6, 0), 220, 186, 16},
        {skull(-4, 2, 3), 200, 186, 13},        {skull(-5, -2, 4), 218, 192, 14},
        {skull(-4, -3, 5), 240, 210, 8}};
    for (int i = 0; const Lock& lock : locks) {
        const Sway sway{
            .rootHeading = mix(lock.restHeading, lock.blownHeading, wind.strength) - wind.lift / 2,
            .tipHeading = mix(lock.restHeading + 42, lock.blownHeading - 14, wind.strength) - wind.lift,
            .swing = 9 + 15 * wind.strength,
            .phase = wind.phase + 0.4 * hash(i, 0, 1) - 0.2,
            .waves = 0.9};
        // The short locks by the cheek lead the turn, so that the face stays framed on both sides.
        const double whirl = wind.whirl * (lock.size < 15 ? 0.15 : 1);
        const std::vector<Vec> path = whirled(trail(lock.root, lock.size, sway), skull.origin, whirl);
        addLock(figure, path);
        ++i;
    }
}

std::vector<Vec> tailPath(const Frame& pelvis, const Wind& wind) {
    const Sway sway{.rootHeading = mix(262, 200, wind.strength) - wind.lift,
                    .tipHeading = mix(118, 146, wind.strength) - wind.lift,
                    .swing = 12 + 14 * wind.strength,
                    .phase = wind.phase + 0.25,
                    .waves = 1};
    return whirled(trail(pelvis(-6.5, 2) + Vec{0, 0, 3.5}, 35, sway, 9), pelvis.origin, wind.whirl);
}

/// `path` has nine links.
void addTail(Figure& figure, const std::vector<Vec>& path) {
    const Frame tip = bone(path[7], path[9]);
    figure.part(hide, 0, -0.4);
    figure.tube({path.begin(), path.begin() + 8}, {1.8, 1.1, 0.9}, 10);
    figure.use(hair, 1.2);
    figure.tube({path[6], path[7], path[8], path[9], tip(11, -1.5)}, {0.9, 2, 1.3, 0.25}, 6);
    figure.cone(tip(0, 0.5), tip(5.5, 3.6), 1.3, 0.2);
    figure.pencil(tip(-1, -0.5), tip(4, -0.5), hair, 4);
}

/// A broad panel hanging from the belt; a length for each pleat gives the ragged hem.
void addFlap(Figure& figure, Vec left, Vec right, const std::vector<double>& pleats, const Sway& sway) {
    for (int i = 0; i < countOf(pleats); ++i) {
        const double t = i / (countOf(pleats) - 1.0);
        const Sway own{sway.rootHeading + 16 * (t - 0.5), sway.tipHeading, sway.swing, sway.phase + t * 0.12};
        figure.muscle().tube(trail(mix(left, right, t), clampedAt(pleats, i), own), {1.5, 1.7, 1.6, 0.7}, 5);
    }
}

void addLoincloth(Figure& figure, const Frame& hips, const Pose& pose) {
    const Wind& wind = pose.wind;
    const double kneePush = std::clamp(pose.nearLeg.x + pose.nearLeg.y - pose.hip.x, -10.0, 25.0);
    figure.part(cloth, 0, 0.4);
    figure.egg(hips.at(0, 1.2), {6.4, 3.8, 10.4});
    addFlap(figure, hips(0.2, 2, 9.2), hips(5.6, 2, 7.8), {5.5, 9.5, 13, 10.5},
            {mix(276, 262, wind.strength) + kneePush * 0.7, mix(272, 225, wind.strength) + kneePush * 0.5,
             4 + 12 * wind.strength, wind.phase});
    addFlap(figure, hips(-5.4, 1.5, 2), hips(-3, -0.5, 6), {13, 17, 14, 9},
            {mix(255, 228, wind.strength) - wind.lift / 2, mix(268, 205, wind.strength) - wind.lift,
             4 + 18 * wind.strength, wind.phase - 0.3});

    figure.part(hair, 0, 0.4);
    figure.egg(hips.at(0, 3.8).pitched(-6), {6.2, 1.5, 12});  // Belt.
    figure.use(gold);
    figure.egg(hips.at(inProfile(pose.face) ? 3.2 : 1, 3.2, 11), {1.9, 1.9, 1.9});
}

/// Bends a chain out of its plane, by `pixels` at the tip.
std::vector<Vec> fanned(std::vector<Vec> chain, double pixels) {
    const double step = pixels / (countOf(chain) - 1);
    for (std::size_t i = 0; i < chain.size(); ++i) chain[i].z += step * static_cast<double>(i);
    return chain;
}

/// Few and long, since a lock that points at the viewer is only a speck. The outer ones flare round the face.
void addManeInTheRound(Figure& figure, const Frame& skull, const Wind& wind, bool fromBehind) {
    const std::vector<Vec> roots{{-4.5, 2.5, 0}, {-3, 2.5, 3},    {-3, 2.5, -3},
                                 {-5, -2, 1.6},  {-5, -2, -1.6},  {-2, 0, 4.8},
                                 {-2, 0, -4.8},  {-1, -3.5, 4.6}, {-1, -3.5, -4.6}};
    const double blown = wind.strength * (fromBehind ? 0.55 : 1);
    for (int i = 0; const Vec root : roots) {
        const Sway sway{.rootHeading = mix(fromBehind ? 232 : 214, 190, blown) - root.y * 7,
                        .tipHeading = mix(266, 186, blown) - root.y * 4,
                        .swing = 9 + 13 * wind.strength,
                        .phase = wind.phase + 0.3 * hash(i++, 0, 1),
                        .waves = 0.9};
        // Seen from ahead, his left side's locks must flare the more to show past his cheek.
        const double flare = fromBehind ? root.z * 1.2 - 1 : root.z * 2.8 - 4;
        const std::vector<Vec> lock = trail(skull(root.x, root.y, root.z), 20 - std::abs(root.z) * 1.2, sway);
        addLock(figure, fanned(lock, flare + 2 * wind.strength * wave(sway.phase)), fromBehind ? -0.6 : 0.5);
    }
}

void addLoinclothInTheRound(Figure& figure, const Frame& pelvis, const Pose& pose) {
    const Wind& wind = pose.wind;
    const double kneePush = std::max({pose.nearLeg.x + pose.nearLeg.y, pose.farLeg.x + pose.farLeg.y, 0.0});
    figure.part(cloth, 0, 0);
    figure.egg(pelvis.at(0, 0.8), {6.8, 4.4, 9.8});
    addFlap(figure, pelvis(5.4, 2, 4), pelvis(5.4, 2, -4), {7, 11.5, 15, 12, 8},
            {284 + kneePush * 0.7, 272, 4 + 10 * wind.strength, wind.phase});
    addFlap(figure, pelvis(-5.4, 2, 4.6), pelvis(-5.4, 2, -4.6), {9, 14, 17, 13, 9},
            {mix(258, 238, wind.strength), mix(268, 222, wind.strength), 4 + 18 * wind.strength,
             wind.phase - 0.3});
    figure.part(hair, 0, -0.6);
    figure.egg(pelvis.at(0, 3.8), {7, 1.6, 7.8});  // Belt.
    figure.use(gold);
    figure.ball(pelvis(7, 3.4), 1.9).lighter(1.2);
}

}  // namespace

void addTrappings(Figure& figure, const Trunk& trunk, const Pose& pose) {
    addMane(figure, trunk, pose.wind);
    addTail(figure, tailPath(trunk.pelvis, pose.wind));
    addLoincloth(figure, trunk.hips, pose);
}

void addTrappingsInTheRound(Figure& figure, const Trunk& trunk, const Pose& pose) {
    const Wind& wind = pose.wind;
    const bool fromBehind = pose.face == Face::Away;
    addManeInTheRound(figure, trunk.skull, wind, fromBehind);
    addLoinclothInTheRound(figure, trunk.pelvis, pose);

    // Straight behind him it would be hidden or seen end on, so it sweeps out to the left of the screen.
    const Sway sway{mix(256, 228, wind.strength), mix(110, 130, wind.strength), 12 + 14 * wind.strength,
                    wind.phase + 0.25, 1};
    const Vec root = trunk.pelvis(-6.5, 2);
    addTail(figure, whirled(trail(root, 33, sway, 9), root, fromBehind ? 20 : -24));
}

void addTrappingsFromBehind(Figure& figure, const Trunk& trunk, double phase) {
    for (const Vec root : {Vec{-4, 0, 4},
                           {4, 0, 4},
                           {-2.2, -1, 8},
                           {2.2, -1, 8},
                           {0, -3, 10},
                           {-1.6, 3.5, 12},
                           {1.6, 3.5, 12}})
        addLock(figure, trail(trunk.skull(root.x, root.y, root.z), 11 - root.y * 0.8,
                              {270 + root.x * 9, 270 - root.x, 10, phase + root.z * 0.02}));
    const Frame& hips = trunk.hips;
    figure.part(cloth, 0, 0.4);
    figure.egg(hips.at(0, 1.2), {7.4, 3.8, 7});
    addFlap(figure, hips(-5, 2, 7), hips(5, 2, 7), {8, 13, 16, 12, 9}, {270, 270, 8, phase});
    figure.part(hair, 0, 0.4);
    figure.egg(hips.at(0, 3.8), {6.8, 1.5, 11});
    addTail(figure, trail(hips(0, 1, 12), 30, {265, 235, 30, phase, 0.8}, 9));
}

}  // namespace art::hero
