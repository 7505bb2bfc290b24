// What stands on the paving, each at the sizes of the bands where the level puts it, with its shadow apart.
#include "court/growth.hpp"
#include "court/paving.hpp"
#include "court/setting.hpp"
#include "court/stonework.hpp"
#include "court/subjects.hpp"
#include "kit/masonry.hpp"

namespace art::court {
namespace {

/// A prop stands on the last row, about x = 0.
constexpr int footY = 240;
constexpr Area extent{-180, 0, 180, footY};

/// Paler than the wall and inked all round, so that what blocks the way stands out from the floor.
Canvas lightProp(const Relief& stone) {
    constexpr Ramp pale{0x141834, 0x282c50, 0x404264, 0x625a76, 0x8a7884, 0xb49a90, 0xd8bc9c, 0xf8e4bc};
    Canvas canvas = building::lightBuilding(stone, {pale});
    addMoss(canvas, footY, 0.8);
    canvas.outline(sandstone(0), Canvas::Corners::Round);
    return canvas;
}

Canvas withWeeds(Canvas canvas, Random& random, double reach) {
    Foliage grass(canvas, random, leafRamp);
    for (double x = -reach; x < reach; x += random(8, 24)) grass.tuft({x, footY - 1}, random(3, 6), 3.4);
    return canvas;
}

void sculptPlinth(Relief& stone, Random& random, double scale) {
    sculptSlab(stone, random, {{-21 * scale, footY - 8, 14}, {42 * scale, 10}, 0.8, 0.9}, 3);
}

Canvas paintColumn(Random& random, double scale) {
    Relief stone(extent);
    const double top = footY - 158 * scale;
    sculptPillar(stone, random, {0, top, footY - 8, 12 * scale});
    sculptSlab(stone, random, {{-15 * scale, top - 10 * scale, 6}, {27 * scale, 11 * scale}, 1.4, 0.5}, 3);
    sculptPlinth(stone, random, scale);
    Canvas canvas = lightProp(stone);
    paintIvy(canvas, random, leafRamp, {6, top - 20}, 12);
    paintIvy(canvas, random, leafRamp, {-3, footY - 52 * scale}, 8);
    return withWeeds(canvas, random, 20 * scale);
}

Canvas paintStump(Random& random, double scale) {
    Relief stone(extent);
    sculptStump(stone, random, {0, footY - 56 * scale, footY - 8, 12 * scale});
    sculptPlinth(stone, random, scale);
    return withWeeds(lightProp(stone), random, 20 * scale);
}

Canvas paintLowWall(Random& random, double scale) {
    Relief stone(extent);
    const double course = std::round(10 * scale);
    for (const Vec row : {Vec{-48, 48, 1}, {-38, 14, 2}}) {
        for (double x = row.x; x < row.y - 1;) {
            const double size = row.y - x < 30 ? row.y - x : random(15, 22);
            sculptSlab(stone, random,
                       {{x * scale, footY - row.z * course - (row.z - 1), 9 - row.z * 2},
                        {size * scale + 1, course + 2},
                        0.6,
                        0.1},
                       roundInt(5 * scale));
            x += size;
        }
    }
    return withWeeds(lightProp(stone), random, 46 * scale);
}

/// A piece of shaft on its side. Its left end faces the moon, and shows the dowel's hole.
void sculptDrum(Relief& stone, Knot end, double size) {
    for (const auto [x, y] : areaAround(end.centre(), {size + end.radius, end.radius})) {
        const double v = (y + 0.5 - end.y) / end.radius;
        if (std::abs(v) >= 1) continue;
        const double round = std::sqrt(1 - v * v);
        const double bulge = end.radius * 0.6 * round;
        const double along = x + 0.5 - end.x;
        const double fromAxis = length({along / (end.radius * 0.6), v});
        if (fromAxis < 1)
            stone.put(x, y, {end.z + 4 + along * 0.5, fromAxis < 0.27 ? -2.4 : 1.2});
        else if (along > 0 && along < size + bulge)
            stone.put(x, y,
                      {end.z + end.radius * 0.6 * round, std::cos(std::asin(v) * 12) < -0.4 ? -0.9 : 0.5});
    }
}

Canvas paintDrums(Random& random, double scale) {
    Relief stone(extent);
    sculptDrum(stone, {4 * scale, footY - 15 * scale, 11 * scale}, 24 * scale);
    sculptDrum(stone, {-28 * scale, footY - 11 * scale, 11.5 * scale, 12}, 23 * scale);
    sculptSlab(stone, random, {{14 * scale, footY - 5, 18}, {11 * scale, 7}, 1.4, 0.6}, 2);
    return withWeeds(lightProp(stone), random, 32 * scale);
}

/// The tone of a basin's lobed side, `across` from −1 to 1, and `down` pixels under its rim.
double basinSide(double across, double down) {
    const double lobes = std::cos(std::asin(across) * 18) < -0.55 && down > 3 ? -1.3 : 0;
    return 0.3 - across * 1.5 + lobes - (down > 2 && down < 5 ? 1.2 : 0);
}

/// A round basin seen from above: its lobed side, its lip, and the dry floor within.
void sculptBasin(Relief& stone, Knot rim, double height, double taper) {
    constexpr double flattening = 0.26;
    constexpr Noise noise{281};
    for (double down = std::round(height); down >= 0; --down) {
        const double radius =
            rim.radius * (1 - taper * std::pow(down / height, 2)) - (down > 2 && down < height - 2 ? 2 : 0);
        for (const auto [x, y] : areaAround({0, rim.y + down}, {radius, radius * flattening})) {
            const Vec p{(x + 0.5) / radius, (y + 0.5 - rim.y - down) / (radius * flattening)};
            if (length(p) >= 1) continue;

            const double inner =
                length(p + Vec{0, -0.4}) > 0.86 ? p.x * 0.8 - 1.4 : noise(x, y, {5, 2}) * 0.7 - 0.6;
            const double top = length(p) > 0.83 ? 2.1 - p.x * 0.7 : inner;
            stone.set(x, y, {rim.z, down > 0 ? basinSide(p.x, down) : top});
        }
    }
}

Canvas paintFountain(Random& random, double scale) {
    Relief stone(extent);
    const auto knot = [scale](double up, double radius) {
        return Knot{0, footY - up * scale, radius * scale};
    };
    sculptBasin(stone, knot(31, 58), 16 * scale, 0);
    sculptTurned(stone, {knot(62, 6), knot(54, 4.5), knot(42, 9), knot(34, 6), knot(28, 12)}, 3, 0.8);
    sculptBasin(stone, knot(72, 31), 12 * scale, 0.7);
    sculptTurned(stone, {knot(92, 3), knot(84, 3), knot(77, 5.5), knot(71, 4)}, 0, 0.8);
    sculptBasin(stone, knot(98, 16), 7 * scale, 0.7);
    sculptTurned(stone, {knot(116, 0.5), knot(108, 4.5), knot(102, 2), knot(97, 3)}, 0, 0.8);
    Canvas canvas = lightProp(stone);
    paintWisteria(canvas, random, {20 * scale, footY - 70 * scale}, 10);
    paintIvy(canvas, random, leafRamp, {-38 * scale, footY - 22 * scale}, 10);
    return withWeeds(canvas, random, 16 * scale);
}

Canvas paintTree(Random& random, double scale) {
    Canvas canvas(extent);
    paintBlossomTree(canvas, random, footY - 2, {-scale, scale});
    return withWeeds(canvas, random, 28 * scale);
}

/// The prop's outline laid on the floor as the wall's is, with the dark that gathers round its foot.
Canvas shadowOf(const Canvas& prop) {
    Canvas shadow({-200, -20, 260, 90});
    for (const auto [x, y] : prop.area()) {
        if (!prop.painted(x, y)) continue;
        const double up = footY - y;
        const Colour shade = withOpacity(rgb(0x080c28), 0.4);
        shadow.set(Vec{x + up * slant / 2, up / 3 - 3}, shade);
        if (up < 12) shadow.line({x - 3.0, 2 - up}, {x + 6.0, 2 - up}, shade);
    }
    return cropped(shadow);
}

struct Design {
    const char* name;
    Canvas (*paint)(Random&, double);
    double scale;
};

constexpr double front = 1;
constexpr double middle = 0.87;
constexpr double back = 0.75;

constexpr std::array designs{
    Design{"column_front", paintColumn, front},       Design{"column_middle", paintColumn, middle},
    Design{"column_back", paintColumn, back},         Design{"stump_front", paintStump, front},
    Design{"stump_middle", paintStump, middle},       Design{"stump_back", paintStump, back},
    Design{"wall_front", paintLowWall, front},        Design{"wall_middle", paintLowWall, middle},
    Design{"wall_back", paintLowWall, back},          Design{"drums_front", paintDrums, front},
    Design{"drums_middle", paintDrums, middle},       Design{"drums_back", paintDrums, back},
    Design{"fountain_middle", paintFountain, middle}, Design{"tree_front", paintTree, front}};

}  // namespace

Pictures paintProps() {
    Pictures pictures;
    for (int seed = 282; const Design& design : designs) {
        Random random(seed++);
        const Canvas prop = croppedAboutCentre(design.paint(random, design.scale));
        const std::string name = std::string("court/props/") + design.name;
        pictures.push_back({name, prop});
        pictures.push_back({name + "_shade", shadowOf(prop)});
    }
    return pictures;
}

}  // namespace art::court
