// The parts that the horned beast-man is built from, and what they are made of.
#pragma once

#include "hero/poses.hpp"
#include "kit/band.hpp"
#include "kit/materials.hpp"

namespace art::hero {

// Warm and bright, where the scenery behind him is violet and teal.
inline constexpr Material hide{
    {0x200d1e, 0x451c2b, 0x74332e, 0xa65a2e, 0xd18a3a, 0xeeb95c, 0xffe7a0}, rgb(0x5f8894), 0.2};
inline constexpr Material hair{
    {0x0d0818, 0x160c20, 0x26122c, 0x421a36, 0x6c2a40, 0x9c4650, 0xcc7460}, rgb(0x3f6486), 0.3};

/// The frames along the spine, for one pose.
struct Trunk {
    Frame hips;  ///< The pelvis before it turns toward the viewer.
    Frame pelvis;
    Frame belly;
    Frame chest;
    Frame skull;  ///< On whole pixels and nearly always upright, so that the face is the same drawing.
};

struct Side {
    double z;  ///< 1 toward the viewer, -1 away.
    double tone;
};

struct ArmJoints {
    Vec shoulder;
    Vec elbow;
    Vec wrist;
    double fist = 0;  ///< The way that it points on the screen, in degrees forward from hanging.
};

constexpr double upperArmLength = 13;
constexpr double forearmLength = 12;

/// From the wrist to the middle of the fist.
constexpr double handLength = 3;

void addTorso(Figure& figure, const Trunk& trunk);

/// Returns the frame of the toes.
Frame addLeg(Figure& figure, Vec hip, Leg leg, Side side);

/// `spread` is toward the viewer from the middle of the paw.
void addClaw(Figure& figure, const Frame& toes, double spread);
void addArm(Figure& figure, const ArmJoints& joints, Side side);
void addArm(Figure& figure, Vec shoulder, Arm arm, Side side);
void addBody(Figure& figure, const Trunk& trunk, const Pose& pose);
void addHead(Figure& figure, const Frame& skull, Face face);

/// Mane, tail and loincloth: all that the wind moves.
void addTrappings(Figure& figure, const Trunk& trunk, const Pose& pose);

/// The same for his back, turned to the viewer. `phase` runs from 0 to 1.
void addTrappingsFromBehind(Figure& figure, const Trunk& trunk, double phase);

/// The same in the round, to be turned to any side. `trunk` faces along x.
void addTrappingsInTheRound(Figure& figure, const Trunk& trunk, const Pose& pose);

/// On a ladder, from behind.
std::vector<Figure> climb();

/// He heads to the right as well, but mostly in depth.
enum class Way : unsigned char { Toward, Away };

std::vector<Figure> idleInDepth(Way way, const Band& band);

/// In step with `run`, frame for frame.
std::vector<Figure> runInDepth(Way way, const Band& band);

}  // namespace art::hero
