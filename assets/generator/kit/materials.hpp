// What the hero and the creatures are both made of.
#pragma once

#include "kit/figure.hpp"

namespace art {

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

/// Limbs on the far side are a step darker, which parts them from the near ones.
constexpr double farTone = -1;

}  // namespace art
