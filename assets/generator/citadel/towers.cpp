// What rises out of the chasm: a far strip of outworks and viaducts, and near towers for a level to scatter.
#include "citadel/setting.hpp"
#include "citadel/subjects.hpp"
#include "citadel/works.hpp"
#include "kit/ironwork.hpp"
#include "kit/weather.hpp"

namespace art::citadel {
namespace {

using namespace building;

void sculptViaduct(Relief& stone, int left, int bays, int top) {
    constexpr int span = 30;
    Relief bridge(stone.area());
    sculptRampart(bridge, {left, top, left + bays * span, stone.area().bottom}, -4, 3);
    for (int bay = 0; bay < bays; ++bay)
        cutArch(bridge, {left + (bay + 0.5) * span, top + 30.0, 11, 7}, {3, -3, 0.3, false});
    for (const auto [x, y] : bridge.area())
        if (bridge.solid(x, y)) stone.put(x, y, bridge.at(x, y));
}

Canvas paintOutworks(Random& random) {
    const Area extent{0, 110, 1800, 270};
    Relief stone(extent);
    for (const Tower tower : {Tower{60, 176, 10, 0, 36},
                              {84, 204, 6, 4, 20},
                              {220, 190, 9, 0, 0},
                              {700, 164, 11, 0, 44},
                              {676, 200, 7, 4, 22},
                              {830, 194, 8, 0, 28},
                              {1130, 186, 10, 0, 0},
                              {1156, 204, 6, 4, 24},
                              {1400, 178, 9, 0, 34},
                              {1560, 196, 8, 0, 26}})
        sculptTower(stone, random, tower, 0.8);
    sculptViaduct(stone, 66, 5, 212);
    sculptViaduct(stone, 706, 4, 208);
    sculptViaduct(stone, 1406, 5, 214);
    Relief rock(extent);
    for (const double x : {250.0, 420.0, 640.0, 880.0, 1100.0, 1200.0, 1370.0, 1690.0})
        for (int i = 0; i < 3; ++i)
            sculptCrag(rock, random, {x + random(-26, 26), random(204, 240), random(0, 6)}, random(10, 20));
    erode(rock, 5, 0.8);
    Canvas canvas = lightBuilding(stone, paletteAt(0.2));
    canvas.draw(lightBuilding(rock, paletteAt(0.2)));
    weather::addMist(canvas, {middleMist, 222, 272});
    return croppedRows(canvas);
}

void sculptSentinel(Relief& stone, Random& random) {
    sculptTower(stone, random, {0, 84, 23, 0, 76}, 1);
    sculptTower(stone, random, {-29, 150, 9, 14, 36}, 1);
    sculptButtress(stone, {96, 138, 2}, 8, 5);
    sculptFlyer(stone, {92, 212, 0}, {20, 164, 0}, 6, 5);
}

void sculptStump(Relief& stone, Random& random) {
    sculptTower(stone, random, {0, 126, 28, 0}, 0.6);
    sculptButtress(stone, {-34, 176, 12}, 7, 5);
    sculptRampart(stone, {20, 222, 84, stone.area().bottom}, 0, 5);
    sculptTower(stone, random, {90, 186, 13, 2}, 0);
}

/// The ribs of a hall whose walls have fallen.
void sculptRibs(Relief& stone, Random& /*random*/) {
    for (const Vec top : {Vec{-104, 142}, {-30, 76}, {56, 92}, {124, 160}})
        sculptButtress(stone, top, top.y < 100 ? 9 : 7, 5);
    sculptFlyer(stone, {-100, 214, -2}, {-34, 168, -2}, 6, 5);
    sculptFlyer(stone, {120, 228, -2}, {60, 186, -2}, 6, 5);
    sculptFlyer(stone, {-26, 196, -2}, {13, 146, -2}, 5, 5);
    sculptFlyer(stone, {52, 196, -2}, {13, 146, -2}, 5, 5);
}

void sculptTwins(Relief& stone, Random& random) {
    sculptTower(stone, random, {-70, 104, 17, 0, 60}, 0.9);
    sculptTower(stone, random, {70, 126, 16, 0, 54}, 0.9);
    sculptChain(stone, {-56, 134, 2}, {56, 154, 2}, 26, 7, 0);
    sculptBanner(stone, {-70, 186, 18}, 9, 58);
}

void sculptBastion(Relief& stone, Random& random) {
    sculptRampart(stone, {-70, 160, 70, stone.area().bottom}, 0, 5);
    for (const double x : {-38.0, 0.0, 38.0}) cutWindow(stone, {x, 204, 6, 8}, 230, 0.8);
    for (const double x : {-19.0, 19.0}) sculptButtress(stone, {x, 172, 4}, 4, 5);
    sculptTower(stone, random, {-72, 138, 14, 2, 46}, 0.5);
    sculptTower(stone, random, {72, 128, 14, 2}, 0.5);
    sculptTower(stone, random, {14, 100, 19, -24, 70}, 1);
}

}  // namespace

Pictures paintTowers() {
    Random random(110);
    Pictures pictures{{"citadel/outworks", paintOutworks(random)}};
    for (const auto& [name, sculpt] : {std::pair{"sentinel", &sculptSentinel},
                                       {"stump", &sculptStump},
                                       {"ribs", &sculptRibs},
                                       {"twins", &sculptTwins},
                                       {"bastion", &sculptBastion}}) {
        Relief stone({-200, 0, 200, farEdgeY + 2});
        sculpt(stone, random);
        darken(stone, 0.35);
        Canvas canvas = lightBuilding(stone, paletteAt(0.03));
        weather::addMist(canvas, {nearMist, 222, 300});
        pictures.push_back({std::string("citadel/towers/") + name, cropped(canvas)});
    }
    return pictures;
}

}  // namespace art::citadel
