// What the hero can stand on. As with the plains' ruins, the platform is the picture's first row.
#include "citadel/setting.hpp"
#include "citadel/subjects.hpp"

namespace art::citadel {
namespace {

using namespace building;

struct Perch {
    const char* name;
    int half;
    int height;
    int arches;
    bool open;  ///< Whether the arches go right through.
};

constexpr std::array perches{Perch{"tomb", 54, 48, 4, false}, Perch{"pier", 34, 76, 2, false},
                             Perch{"gallery", 106, 120, 3, true}, Perch{"high_pier", 38, 148, 2, false}};

void sculptArches(Relief& stone, const Perch& perch, double reach) {
    const double bay = 2 * (reach - 4) / perch.arches;
    const double half = bay / 2 - (perch.open ? 9 : 5);
    for (int i = 0; i < perch.arches; ++i) {
        const Arch arch{(i + 0.5) * bay - reach + 4, stone.area().top + 22 + half * 1.6, half, half * 0.6};
        cutArch(stone, arch, {perch.open ? 8.0 : 4.0, 4.5, 0.7});
        for (const auto [x, y] : arch.downTo(floorY))
            if (!perch.open) stone.put(x, y, {-4, brickTone(x, y, 6) * 0.6 - 0.3});
    }
}

Canvas paintPerch(Random& random, const Perch& perch) {
    const int top = floorY - perch.height;
    const int reach = perch.half - 8;
    Relief stone({-perch.half - 8, top, perch.half + 8, floorY});
    layCourses(stone, random, {-reach, top + 6, reach, floorY}, 0, 10, 0);
    sculptArches(stone, perch, reach);

    const int piers = perch.open ? perch.arches + 1 : 1;
    const double base = perch.open ? 26 : 2 * reach + 8;
    for (int i = 0; i < piers; ++i) {
        const double x = perch.open ? mix(7 - reach, reach - 7, 1.0 * i / perch.arches) : 0;
        sculptBlock(stone, random, {{x - base / 2, floorY - 8, 8}, {base, 11}, 0.6, 0.2});
    }
    const int corbels = perch.half / 7;
    for (int i = 0; i <= corbels; ++i)
        stone.blob({mix(-reach, reach, 1.0 * i / corbels), top + 7.0, 7}, {3.6, 8, 4}, 0.6);
    const int slabs = perch.half / 22;
    const double size = 2.0 * perch.half / slabs;
    for (int i = 0; i < slabs; ++i)
        sculptBlock(stone, random, {{i * size - perch.half - 1, top - 2.0, 12}, {size + 2, 10}, 0.3, 1.2});

    Canvas canvas = lightBuilding(stone, {paleSlate});
    canvas.outline(paleSlate(0), Canvas::Corners::Round);
    for (const auto [x, y] : Area{-perch.half, top, perch.half, top + 2})
        canvas.set(x, y, paleSlate(7.3 - (y - top) * 1.2 - hash(x / 3, y, 25)));
    return croppedAboutCentre(canvas);
}

}  // namespace

Pictures paintPerches() {
    Random random(130);
    Pictures pictures;
    for (const Perch& perch : perches)
        pictures.push_back({std::string("citadel/perches/") + perch.name, paintPerch(random, perch)});
    return pictures;
}

}  // namespace art::citadel
