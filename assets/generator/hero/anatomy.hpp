// The parts that the horned beast-man is built from, and what they are made of.
#pragma once

#include "hero/poses.hpp"
#include "kit/figure.hpp"

namespace art::hero {

// Warm and bright, where the scenery behind him is violet and teal.
inline constexpr Material hide{
    {0x200d1e, 0x451c2b, 0x74332e, 0xa65a2e, 0xd18a3a, 0xeeb95c, 0xffe7a0}, rgb(0x5f8894), 0.2};
inline constexpr Material hair{
    {0x0d0818, 0x160c20, 0x26122c, 0x421a36, 0x6c2a40, 0x9c4650, 0xcc7460}, rgb(0x3f6486), 0.3};
inline constexpr Material ivory{
    {0x241426, 0x4a3444, 0x77595c, 0xa88a78, 0xd2ba96, 0xefe1b8, 0xfffbe6}, rgb(0x8fbcc0), 0.2};
inline constexpr Material cloth{
    {0x1c081c, 0x3c0c2a, 0x681232, 0x9a1c36, 0xc9333a, 0xe85f48, 0xff9668}, {}, 0};
inline constexpr Material steel{
    {0x0c1022, 0x18233e, 0x24425e, 0x336c80, 0x56a3a6, 0x9cdcd0, 0xf0fff4}, {}, 0.6};
inline constexpr Material gold{
    {0x200d1e, 0x5c3020, 0x96581e, 0xcc8e24, 0xf2c440, 0xffe880, 0xfffbe6}, {}, 0.6};
inline constexpr Material spirit{
    {0x0a2030, 0x0e4050, 0x107078, 0x18a8a0, 0x48e0c0, 0xa0ffe0, 0xf0fff4}, {}, 0};

/// Limbs on his far side are a step darker, which parts them from the near ones.
constexpr double farTone = -1;

/// The frames along the spine, for one pose.
struct Trunk {
    Frame hips;  ///< The pelvis before it turns toward the viewer.
    Frame pelvis;
    Frame belly;
    Frame chest;
    Frame skull;  ///< Upright and on whole pixels, so that the face is the same drawing in every frame.
};

void addBody(Figure& figure, const Trunk& trunk, const Pose& pose);
void addHead(Figure& figure, const Frame& skull, Face face);

/// Mane, tail and loincloth: all that the wind moves.
void addTrappings(Figure& figure, const Trunk& trunk, const Pose& pose);

}  // namespace art::hero
