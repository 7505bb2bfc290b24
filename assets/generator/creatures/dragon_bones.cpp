// The dragon from the neck back. Each bone is a part, so that each can fall on its own.
#include "creatures/dragon.hpp"
#include "kit/random.hpp"

namespace art::creatures::dragon {
namespace {

/// Duller than the living wyvern's, so that the bones stand out against it.
constexpr Material shroud{{0x140818, 0x2c0e26, 0x48142e, 0x6a1c34, 0x8e2a3a, 0xb44242, 0xd86a50}, {}, 0};

/// Darker than the skull, which is where the eye should go.
constexpr double toneOfBones(double side) { return side > 0 ? -0.1 : -1.3; }

/// On a path from head to tail, y points to the belly.
Frame along(const std::vector<Vec>& path, double u) {
    return bone(curveAt(path, u), curveAt(path, u + 0.01));
}

/// The same curve with its points evenly spaced, so that vertebrae leave no gaps.
std::vector<Vec> evened(const std::vector<Vec>& curve) {
    std::vector<Vec> path{curve.front()};
    for (const double u : ages(400))
        if (length(curveAt(curve, u) - path.back()) > 4) path.push_back(curveAt(curve, u));
    return path;
}

void addVertebra(Figure& figure, const Frame& at, double size, double spine) {
    figure.part(ivory, 1, -0.3);
    figure.egg(at, Vec{5, 6.4, 6.4} * size);
    for (const double end : {-3.2, 3.2}) figure.muscle().egg(at.at(end * size, 0), Vec{1.9, 8, 8} * size);
    figure.plain().tube({at(0, -6 * size), at(1, -7 * size - spine / 2), at(spine * 0.4, -7 * size - spine)},
                        {3.4 * size, 2.1 * size, 0.4}, 3);
}

void addNeck(Figure& figure, const Pose& pose, double decay) {
    constexpr int vertebrae = 10;
    const std::vector<Vec> path =
        evened({Frame{pose.head}.pitched(pose.tilt)(-16, -2), pose.nape, pose.throat, pose.shoulders});
    figure.part(pose.fire > 1.2 ? ember : cloth, 0, pose.fire > 1.2 ? 2.5 * (pose.fire - 2) : -0.5);
    const double gullet = pose.fire > 1.2 ? 4 * (pose.fire - 1) : 0;
    std::vector<Vec> cord;
    for (const double u : phases(8)) cord.push_back(along(path, u * 1.1)(0, 3 + gullet));
    if (decay < 1) figure.tube(cord, {4.5 + gullet * 0.7, 5.5 + gullet * 0.7}, 10);
    for (int i = 0; i < vertebrae; ++i) {
        const double u = (i + 0.5) / vertebrae;
        const double size = mix(0.85, 1.1, u);
        const Frame at = along(path, u);
        addVertebra(figure, at, size, 12 + 5 * hash(i, 0, 14));
        figure.part(ivory, 1, 0.3);
        figure.ball(at(0, -1.5, 8 * size), 2.7 * size);
        figure.tube({at(0, -1, 9 * size), at(1, 6, 12), at(4, 11 + 3 * u, 12), at(10, 13 + 6 * u, 10)},
                    {2, 1.7, 1.3, 0.4}, 4);
    }
}

void addRibcage(Figure& figure, const std::vector<Vec>& back, const Pose& pose) {
    constexpr int ribs = 7;
    std::vector<Vec> keel;
    for (int i = 0; i < ribs; ++i) {
        const double u = 0.1 * i;
        const Vec top = curveAt(back, u);
        const auto depth = curveAt<double>({54, 68, 64, 46, 24}, i / (ribs - 1.0));
        const Frame rib = Frame{top}.pitched(24 - 3.5 * i);
        keel.push_back(rib(4, -depth));
        for (const double side : {1.0, -1.0}) {
            const double lead = side > 0 ? 0 : 5;
            figure.part(ivory, 0, side > 0 ? 0.3 : -2.4);
            figure.tube({rib(0, 0, side * 6), rib(lead - 8, -depth * 0.25, side * 17),
                         rib(lead - 11, -depth * 0.56, side * 20), rib(lead - 6, -depth * 0.85, side * 14),
                         rib(4, -depth, side * 4)},
                        {2.2, 2.6, 2.4, 1.9, 1}, 8);
        }
    }
    figure.part(ivory, 1, -0.3);
    figure.tube({keel[0] + Vec{6, 12}, keel[0], keel[1], keel[2], keel[3]}, {1, 4, 3.6, 2.6, 0.6}, 8);
    if (pose.fire <= 0) return;
    const double beat = 7 + 4 * pose.fire + wave(2 * pose.phase);
    figure.part(ember, 3, pose.fire - 1.4);
    figure.egg(Frame{mix(curveAt(back, 0.27), keel[3], 0.55)}.at(-4, 0).pitched(20),
               {beat * 1.25, beat * 1.1, beat * 0.8});
}

void addLongBone(Figure& figure, Vec from, Vec to, double radius, double tone) {
    const Frame shaft = bone(from, to);
    const double size = length(to - from);
    figure.part(ivory, 2.5, tone);
    figure.tube({from, shaft(size / 2, radius * 0.3), to}, {radius * 1.2, radius * 0.72, radius * 1.05}, 4);
    for (const double y : {-0.65, 0.65}) {
        figure.ball(shaft(1, y * radius), radius * 1.1);
        figure.ball(shaft(size - 2, y * radius), radius);
    }
    figure.shade(shaft(size * 0.25, -radius * 0.2), shaft(size * 0.6, 0), -1);
}

void addTalons(Figure& figure, const Frame& wrist, double size, double tone) {
    for (int i = 0; i < 3; ++i) {
        const Vec knuckle = wrist(size * (1.1 - 0.42 * i), 5 - i * 1.5, 7 * i - 3);
        figure.part(ivory, 1, tone + 0.3);
        figure.cone(wrist.origin, knuckle, 3.2, 2.2);
        figure.ball(knuckle, 3.6);
        figure.part(chitin, 0, tone + 0.2);
        const double forward = headingOf(wrist.x);
        addThorn(figure, knuckle + wrist.x * 3, 17 - 2 * i, 2.8, forward + 4, forward - 96);
    }
}

void addLegs(Figure& figure, Vec shoulders, Vec pelvis, double claw, double side) {
    const double tone = toneOfBones(side);
    const double lead = side > 0 ? 0 : 26;
    const double raised = side > 0 ? claw : 0;
    const Vec shoulder = shoulders + Vec{6 + lead * 0.3, -22, side * 26};
    const Vec wrist{18 + lead + raised * 0.5, 7 + raised, side * 30};
    const Vec elbow = elbowBetween(shoulder, wrist, 42, 44);
    figure.part(ivory, 2, tone);
    figure.egg(bone(shoulder, shoulders + Vec{-14, 0, side * 20}).at(14, 0),
               {17, 7, 2.6});  // The shoulder blade.
    addLongBone(figure, shoulder, elbow, 4.6, tone);
    addThorn(figure, elbow, 17, 3.2, 200, 150);
    addLongBone(figure, elbow + Vec{1, -3}, wrist, 3.8, tone);
    addTalons(figure, Frame{wrist}.pitched(raised * 0.6), 22, tone);

    const Vec hip = pelvis + Vec{0, -6, side * 15};
    const Vec ankle{-96 + lead * 0.8, 6, side * 22};
    const Vec hock = ankle + Vec{-18, 17};
    const Vec knee = kneeBetween(hip, hock, 38, 38);
    addLongBone(figure, hip, knee, 4.8, tone - 0.2);
    addLongBone(figure, knee - Vec{2, 3, 2}, hock, 3.5, tone - 0.3);
    addLongBone(figure, hock, ankle, 2.8, tone - 0.3);
    addTalons(figure, {ankle}, 15, tone - 0.3);
}

void addWing(Figure& figure, Vec shoulders, double spread, double decay, double side) {
    const Frame root = Frame{shoulders + Vec{-20, 4, side > 0 ? 9.0 : -22}}.pitched(side > 0 ? 0 : -14);
    const Vec elbow = root.pitched(mix(146, 124, spread))(44, 0);
    const Frame wrist =
        Frame{elbow, root.x, root.y}.pitched(mix(66, 88, spread)).at(52, 0).pitched(-mix(66, 88, spread));
    const std::array tips{wrist.pitched(mix(188, 177, spread))(108, 0),
                          wrist.pitched(mix(205, 199, spread))(106, 0),
                          wrist.pitched(mix(222, 220, spread))(96, 0), root(-44, -12, -6)};
    figure.part(shroud, 0, side > 0 ? 0.3 : -1);
    if (decay < 1) {
        for (std::size_t i = 0; i < 3; ++i)
            addWebbing(figure, wrist(0, 0, -2), tips[i] - Vec{0, 0, 2}, tips[i + 1] - Vec{0, 0, 2}, 0.24);
        figure.facet(wrist(0, 0, -2), tips[3], elbow - Vec{0, 0, 2}).lighter(-0.8);
        for (std::size_t i = 0; i < 15; ++i) {  // Rents, which widen as it decays.
            Random random(static_cast<int>(i) + (side > 0 ? 40 : 60));
            const Vec edge = mix(tips[i % 3], tips[i % 3 + 1], random(0.25, 0.75));
            const double out = i < 9 ? random(0.72, 0.84) : random(0.35, 0.62);
            figure.hollow(bone(wrist.origin, edge).at(length(edge - wrist.origin) * out, 0, -2),
                          Vec{i < 9 ? 13.0 : 7, random(1.6, 3.2), 8} + Vec{18, 12} * decay, shroud);
        }
    }
    const double tone = toneOfBones(side);
    addLongBone(figure, root.origin, elbow, 3.6, tone);
    addLongBone(figure, elbow, wrist.origin, 2.9, tone);
    addThorn(figure, wrist.origin, 16, 3, 70, -10);
    for (std::size_t i = 0; i < 3; ++i) {
        const Vec knuckle = bone(wrist.origin, tips[i])(50, -3);
        figure.part(ivory, 1, tone);
        figure.cone(wrist.origin, knuckle, 2, 1.3);
        figure.ball(knuckle, 2.3);
        figure.part(ivory, 0, tone);
        figure.cone(knuckle, mix(knuckle, tips[i], 1.08), 1.5, 0.6);
    }
}

void addTail(Figure& figure, Vec pelvis, double phase, double decay) {
    const std::vector<Vec> tail = evened({pelvis,
                                          pelvis + Vec{-22, -14},
                                          {-134, 38},
                                          {-150, 48},
                                          {-149 + wave(phase), 70},
                                          {-138 + 2 * wave(phase - 0.2), 88}});
    figure.part(cloth, 0, -0.5);
    if (decay < 1) figure.tube(tail, {4, 1.6}, 10);
    for (const double u : phases(14))
        addVertebra(figure, along(tail, u + 0.06), mix(0.78, 0.4, u), 9 - 6 * u);
    figure.part(chitin, 0);
    addThorn(figure, tail.back(), 22, 3.8, 60, 10);
}

}  // namespace

Figure skeletonOf(const Pose& pose, double decay) {
    const Vec pelvis{-94 + pose.shoulders.x * 0.3, 66};
    const std::vector<Vec> back{pose.shoulders, mix(pose.shoulders, pelvis, 0.35) + Vec{0, 12},
                                mix(pose.shoulders, pelvis, 0.7) + Vec{0, 11}, pelvis};
    Figure figure;
    addNeck(figure, pose, decay);
    figure.part(cloth, 0, -0.5);
    if (decay < 1) figure.tube(back, {5, 4}, 6);
    for (const double u : phases(9))
        addVertebra(figure, along(back, u + 0.04), mix(1.05, 0.85, u), 17 - 6 * u);
    addRibcage(figure, back, pose);
    figure.part(ivory, 3, -0.4);
    figure.egg(Frame{pelvis}.at(2, -2, 8).pitched(32), {17, 9, 5});
    figure.hollow(Frame{pelvis}.at(8, 3, 13).pitched(32), {5, 3, 4}, gloom);
    addTail(figure, pelvis, pose.phase, decay);
    for (const double side : {1.0, -1.0}) {
        addLegs(figure, pose.shoulders, pelvis, pose.claw, side);
        addWing(figure, pose.shoulders, pose.wings, decay, side);
    }
    return figure;
}

}  // namespace art::creatures::dragon
