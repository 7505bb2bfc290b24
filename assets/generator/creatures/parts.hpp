// What several creatures are made of, and the parts that they have in common.
#pragma once

#include "kit/curve.hpp"
#include "kit/materials.hpp"

namespace art::creatures {

inline constexpr Material membrane{
    {0x1c081c, 0x4c142e, 0x7c1e38, 0xb03240, 0xdc5446, 0xf48450, 0xffbc74}, {}, 0};
inline constexpr Material chitin{
    {0x080a18, 0x182040, 0x2c3e64, 0x4a6a90, 0x7aa0bc, 0xb0d4dc, 0xeafcf4}, rgb(0x68c0c8), 0.25};
inline constexpr Material ember{
    {0x42122e, 0x8a1820, 0xcc3018, 0xf86818, 0xffa828, 0xffe050, 0xffffd0}, {}, 0, true};

/// The inside of a socket or a hood.
inline constexpr Material gloom{
    {0x0d0818, 0x0d0818, 0x160c20, 0x160c20, 0x26122c, 0x26122c, 0x421a36}, {}, 0};

/// The times of a loop's frames, from 0 up to but not including 1.
std::vector<double> phases(int frames);

/// The times of the frames of something that happens once, from just after 0 to 1.
std::vector<double> ages(int frames);

enum class Eyes : unsigned char { Open, Blazing, Dead };

/// A face from its rows. The letters are: o and O the eye, w and W teeth, r and R the mouth, a to d armour.
Drawing faceOf(const std::vector<std::string_view>& rows, Eyes eyes);

/// The tone of a limb on the near (1) or far (-1) side.
constexpr double toneOfSide(double side) { return side > 0 ? 0.3 : farTone; }

/// Skin stretched between two bones, scalloped at the edge and brightest where it is thinnest.
void addWebbing(Figure& figure, Vec hub, Vec fromTip, Vec toTip, double scallop);

/// A claw or a spine that curves from one heading to another.
void addThorn(Figure& figure, Vec root, double size, double radius, double fromHeading, double toHeading);

/// How a figure falls to pieces.
struct Collapse {
    double burst = 0;  ///< Pixels that a part may be thrown, sideways and up.
    double heap = 0;   ///< The height of the pile at x = 0.
    double width = 1;  ///< From there to where the pile ends.
    double lag = 0;    ///< The share of the time over which the parts let go.
};

/// Every part falls on its own and comes to lie flat on the ground, as `age` runs from 0 to 1.
Figure collapsed(const Figure& whole, const Collapse& how, double age);

}  // namespace art::creatures
