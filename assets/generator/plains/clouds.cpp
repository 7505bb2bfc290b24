// Five bands of cloud, from the zenith to the horizon.
#include "kit/weather.hpp"
#include "plains/setting.hpp"
#include "plains/subjects.hpp"

namespace art {
namespace {

using namespace weather;

Canvas paintBand(int width, int seed, const CloudStyle& style, const std::vector<Cloud>& clouds) {
    return paintCloudBand({0, 0, width, plains::shoreY}, seed, style, clouds);
}

constexpr Vec fromBelow{-0.55, 0.83};
constexpr Vec fromBeside{-0.8, -0.6};

constexpr CloudStyle zenith{
    {0x222152, 0x312a60, 0x463472, 0x624280, 0x8a528c, 0xb86a94}, fromBelow, 11, 1.3, 0.3};
constexpr CloudStyle high{
    {0x3c326c, 0x503c7a, 0x6c4886, 0x92568e, 0xbe6c94, 0xe68e9c}, fromBelow, 10, 1.4, 0.5};
constexpr CloudStyle middle{
    {0x5e4080, 0x784a88, 0x9a588e, 0xc26c92, 0xe88e98, 0xfcb4a4}, fromBelow, 6, 1.9, 1.4};
constexpr CloudStyle low{{0x985490, 0xae5f90, 0xcc7290, 0xe88e94, 0xfcb49e}, fromBelow, 5, 2.4, 2.2};
constexpr CloudStyle horizon{
    {0xba7098, 0xd88496, 0xec9c96, 0xf9b89e, 0xffd4ac, 0xffeac4}, fromBeside, 13, 1.25, 2.2};

}  // namespace

Pictures paintClouds() {
    return {
        {"plains/clouds_1",
         paintBand(1760, 15, zenith,
                   {{170, 32, 230, 34}, {700, 34, 190, 36}, {1130, 30, 240, 30}, {1480, 36, 150, 28}})},
        {"plains/clouds_2",
         paintBand(1520, 24, high, {{20, 90, 190, 30}, {630, 80, 170, 32}, {1060, 86, 220, 34}})},
        {"plains/clouds_3",
         paintBand(1280, 33, middle, {{170, 132, 190, 16}, {490, 128, 160, 13}, {930, 124, 220, 19}})},
        {"plains/clouds_4",
         paintBand(960, 42, low, {{470, 166, 250, 10}, {760, 158, 200, 12}, {60, 160, 200, 10}})},
        {"plains/clouds_5",
         paintBand(960, 51, horizon, {{222, 224, 240, 74}, {640, 226, 220, 44}, {850, 220, 200, 56}})},
    };
}

}  // namespace art
