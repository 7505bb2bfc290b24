// Wooded spits on the lake's near shore. Their tiny trees give the spires their scale.
#include "kit/foliage.hpp"
#include "plains/subjects.hpp"

namespace art {
namespace {

constexpr Ramp groveRamp{0x303868, 0x364272, 0x3e507c, 0x4a6284, 0x62788c, 0x8a9094};

struct Spit {
    double x;
    double reach;
};

void paintSpit(Foliage& foliage, Random& random, Spit spit) {
    const double reach = spit.reach * 1.2;
    const auto bank = [&](double x) { return 273 - 9 * smoothstep(reach, 0, std::abs(x - spit.x)); };
    for (int i = 0; i < spit.reach / 22; ++i) {
        const double x = spit.x + random(-0.75, 0.75) * spit.reach;
        foliage.distantTree({x, bank(x)}, random(12, 27));
    }
    for (const double drop : {0.0, 4.0, 8.0, 12.0})
        for (double x = spit.x - reach; x < spit.x + reach; x += random(4, 9)) {
            const Vec at{x, bank(x) + drop + random(-2, 1)};
            foliage.clump(at, {random(5, 9), random(2.5, 4.5)}, 2.2 - drop * 0.12);
        }
}

}  // namespace

Pictures paintGroves() {
    Canvas canvas({0, 215, 1920, 276});
    Random random(61);
    Foliage foliage(canvas, random, groveRamp);
    for (const Spit spit :
         {Spit{30, 120}, {262, 40}, {620, 84}, {860, 70}, {1210, 140}, {1440, 36}, {1660, 66}})
        paintSpit(foliage, random, spit);
    canvas.removeOrphans();
    return {{"plains/groves", croppedRows(canvas)}};
}

}  // namespace art
