// The trees: each a picture of its own, painted about its foot at x = 0, for a level to scatter.
#include "plains/meadow.hpp"
#include "plains/setting.hpp"
#include "plains/species.hpp"
#include "plains/subjects.hpp"

namespace art {
namespace {

using namespace plains;

// Knots are {x, y, radius, z}; crowns are {base, radii}.
const Skeleton elder{
    {{{0, 0, 21},
      {5, -32, 16},
      {-4, -68, 14},
      {-16, -102, 13},
      {-8, -136, 11},
      {14, -166, 8},
      {22, -198, 5},
      {14, -226, 2.5}},
     {{-12, -104, 9}, {-36, -128, 7}, {-52, -158, 5}, {-48, -190, 2.5}},
     {{-6, -132, 8, 3}, {22, -140, 6, 5}, {52, -140, 4.5}, {76, -156, 3}, {88, -170, 2}},
     {{12, -166, 6}, {40, -182, 4}, {58, -206, 2}},
     {{0, -58, 7}, {22, -78, 4.5}, {30, -96, 2.6}, {46, -106, 0.8}}},
    {{{8, -232}, {58, 24}}, {{66, -212}, {36, 15}}, {{-52, -198}, {46, 19}}, {{90, -172}, {34, 14}}}};

const Skeleton leaner{
    {{{0, 0, 16}, {-5, -28, 12}, {8, -58, 10}, {34, -82, 9}, {44, -112, 7}, {34, -142, 4.5}, {40, -170, 2}},
     {{34, -84, 6}, {64, -92, 4.5}, {90, -108, 3}, {100, -128, 2}},
     {{6, -56, 6}, {-12, -84, 4.5}, {-14, -108, 3}, {-28, -128, 2}}},
    {{{42, -174}, {54, 21}}, {{102, -132}, {34, 14}}, {{-28, -132}, {32, 14}}}};

const Skeleton twins{{{{0, 0, 22},
                       {2, -30, 17},
                       {14, -62, 12},
                       {38, -92, 10},
                       {44, -128, 8},
                       {30, -160, 5.5},
                       {36, -196, 2.5}},
                      {{-4, -30, 12, 2},
                       {-22, -64, 10, 3},
                       {-24, -98, 8},
                       {-44, -126, 6.5},
                       {-68, -140, 4.5},
                       {-74, -166, 2.5}},
                      {{38, -94, 6}, {68, -104, 4.5}, {90, -120, 3}, {96, -138, 2}},
                      {{-24, -98, 5}, {-10, -126, 3.5}, {-16, -146, 2}, {-8, -160, 0.7}}},
                     {{{34, -204}, {56, 24}}, {{-76, -172}, {48, 20}}, {{98, -144}, {32, 14}}}};

const Skeleton snag{
    {{{0, 0, 17}, {4, -30, 12}, {-6, -62, 10}, {-2, -94, 8}, {16, -120, 5.5}, {14, -148, 3}, {26, -176, 0.7}},
     {{-5, -66, 6}, {-30, -84, 4.5}, {-40, -112, 3}, {-60, -126, 1.8}, {-64, -146, 0.6}},
     {{4, -102, 4.5}, {34, -108, 3.2}, {54, -122, 2.2}, {76, -128, 0.6}},
     {{-38, -106, 2.4}, {-26, -126, 1.6}, {-30, -144, 0.6}},
     {{15, -138, 2.6}, {-2, -154, 1.6}, {-4, -170, 0.6}},
     {{48, -117, 2}, {50, -136, 1.4}, {60, -150, 0.6}}},
    {}};

const Skeleton beech{
    {{{0, 0, 15}, {-3, -34, 11}, {3, -70, 10}, {-2, -104, 8}, {6, -140, 6}, {0, -186, 3}},
     {{1, -72, 7}, {-22, -96, 5.5}, {-46, -110, 4}, {-58, -136, 2}},
     {{1, -88, 6.5}, {26, -108, 5}, {48, -118, 3.5}, {60, -144, 2}},
     {{2, -124, 5}, {-20, -146, 3.5}, {-32, -170, 2}}},
    {{{4, -188}, {48, 42}}, {{58, -146}, {38, 34}}, {{-56, -138}, {40, 38}}, {{-6, -150}, {30, 24}}}};

const Skeleton willow{
    {{{0, 0, 19}, {-8, -30, 14}, {-4, -62, 12}, {12, -94, 10}, {14, -130, 8}, {2, -166, 5}, {4, -204, 2.5}},
     {{-2, -68, 8}, {-26, -104, 6}, {-44, -140, 4}, {-60, -168, 2}},
     {{12, -98, 7}, {40, -124, 5}, {56, -146, 3.5}, {68, -164, 2}}},
    {{{4, -204}, {50, 30}}, {{68, -164}, {32, 26}}, {{-60, -170}, {36, 28}}}};

const Skeleton fir{
    {{{0, 0, 11}, {2, -54, 7.5}, {-1, -108, 6}, {2, -162, 4.5}, {1, -216, 2.5}, {3, -270, 0.8}}}, {}};

// These two stand in front of the hero. They branch above his head, so only the trunk can hide him.
const Skeleton giant{{{{0, 0, 27},
                       {-6, -60, 21},
                       {6, -120, 19},
                       {16, -180, 18},
                       {2, -240, 16},
                       {-12, -300, 12},
                       {-4, -370, 6}},
                      {{14, -196, 13}, {48, -246, 10}, {92, -268, 7.5}, {130, -298, 4}},
                      {{4, -232, 11, 3}, {-40, -262, 9, 4}, {-84, -272, 6}, {-116, -306, 3}},
                      {{8, -140, 9}, {-22, -172, 6}, {-32, -200, 3.4}, {-52, -214, 0.8}}},
                     {{{4, -352}, {96, 40}}, {{132, -306}, {68, 29}}, {{-116, -316}, {72, 30}}}};

const Skeleton patriarch{{{{0, 0, 25},
                           {7, -64, 20},
                           {-2, -128, 18},
                           {-14, -190, 17},
                           {-4, -250, 14},
                           {10, -310, 10},
                           {4, -370, 5}},
                          {{-12, -186, 13}, {-48, -232, 10}, {-84, -254, 7}, {-104, -296, 3}},
                          {{-8, -214, 12, 3}, {34, -250, 9, 4}, {76, -266, 6.5}, {104, -310, 3}}},
                         {{{2, -338}, {80, 56}}, {{108, -308}, {62, 50}}, {{-104, -292}, {58, 48}}}};

struct Design {
    const char* name;
    Species species;
    const Skeleton& skeleton;
    Vec scale;  ///< A negative x mirrors the skeleton; the light stays on the left.
    int seed;
};

const std::vector<Design> nearTrees{
    {"elder", paintUmbrella, elder, {1, 1}, 3},  {"leaner", paintUmbrella, leaner, {1, 1}, 5},
    {"twins", paintUmbrella, twins, {1, 1}, 12}, {"snag", paintUmbrella, snag, {1, 1}, 17},
    {"beech", paintBeech, beech, {1, 1}, 14},    {"young_beech", paintBeech, beech, {-0.7, 0.76}, 9},
    {"willow", paintWillow, willow, {1, 1}, 6},  {"young_willow", paintWillow, willow, {-0.85, 0.86}, 19},
    {"fir", paintFir, fir, {1, 1}, 7},           {"young_fir", paintFir, fir, {-0.8, 0.74}, 8}};

const std::vector<Design> farTrees{{"far_elder", paintUmbrella, elder, {-0.36, 0.34}, 21},
                                   {"far_leaner", paintUmbrella, leaner, {0.36, 0.34}, 22},
                                   {"far_beech", paintBeech, beech, {0.32, 0.32}, 23},
                                   {"far_willow", paintWillow, willow, {0.34, 0.32}, 24},
                                   {"far_fir", paintFir, fir, {0.34, 0.34}, 25},
                                   {"far_young_fir", paintFir, fir, {-0.25, 0.24}, 26}};

const std::vector<Design> frontTrees{{"front_elder", paintUmbrella, giant, {1, 0.95}, 31},
                                     {"front_beech", paintBeech, patriarch, {1, 0.95}, 32}};

constexpr Area extent{-200, 0, 200, floorY + 12};

Canvas paintNearTree(const Design& design) {
    Canvas canvas(extent);
    Random random(design.seed);
    const Skeleton tree = placed(design.skeleton, design.scale, floorY);
    design.species(canvas, random, tree, {});
    paintShade(canvas, random, tree.limbs.front().front().radius * 3.2);
    return cropped(canvas);
}

/// Rooted just behind the crest of the second strip of grass, which hides the foot.
Canvas paintFarTree(const Design& design) {
    Canvas canvas(extent);
    Random random(design.seed);
    design.species(canvas, random, placed(design.skeleton, design.scale, 286), {design.scale.y, 0.42});
    canvas.removeOrphans();
    return cropped(canvas);
}

/// Rooted behind the foreground's grass, and cut off by the top of the view.
Canvas paintFrontTree(const Design& design) {
    Canvas canvas({-260, 0, 260, viewHeight});
    Random random(design.seed);
    design.species(canvas, random, placed(design.skeleton, design.scale, viewHeight - 14), {.scale = 1.8});
    return cropped(canvas);
}

}  // namespace

Pictures paintTrees() {
    const std::string folder = "plains/trees/";
    Pictures pictures;
    for (const Design& design : nearTrees) pictures.push_back({folder + design.name, paintNearTree(design)});
    for (const Design& design : farTrees) pictures.push_back({folder + design.name, paintFarTree(design)});
    for (const Design& design : frontTrees)
        pictures.push_back({folder + design.name, paintFrontTree(design)});
    return pictures;
}

}  // namespace art
