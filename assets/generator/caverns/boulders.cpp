// Heaps of stone three cells square. Laid over the rock and behind it, they hide its grid.
#include "caverns/setting.hpp"
#include "caverns/stone.hpp"
#include "caverns/subjects.hpp"

namespace art::caverns {
namespace {

constexpr int variants = 6;

struct Heap {
    Vec spread;  ///< How far the last stone lies from the first.
    Vec radii;   ///< Of the first stone; the others are smaller.
    int stones = 0;
    double brightness = 1;
    double haze = 0;
};

/// A row of the sheet for each: under a floor, deeper, deepest, on a wall, on a roof, and behind the rock.
constexpr std::array<Heap, 6> heaps{{{{28, 19}, {40, 31}, 5, 0.86},
                                     {{26, 24}, {42, 33}, 5, 0.6},
                                     {{26, 26}, {44, 34}, 4, 0.38},
                                     {{8, 26}, {23, 33}, 4, 0.95},
                                     {{28, 9}, {36, 25}, 4, 0.85},
                                     {{30, 30}, {32, 38}, 11, 0.7, 0.5}}};

Canvas heapTile(const Heap& heap, int seed) {
    Random random(seed);
    Relief rock({-48, -48, 48, 48});
    for (int i = 0; i < heap.stones; ++i) {
        const double out = std::sqrt(i / (heap.stones - 1.0));
        const Vec at = heading(i * 137.5 + seed * 50) * out;
        const Vec centre{at.x * heap.spread.x, at.y * heap.spread.y, random(0, 6) * out};
        const Vec shape{heap.radii.x * random(0.85, 1.1), heap.radii.y * random(0.8, 1.1)};
        sculptCrag(rock, random.seed(), centre, shape * mix(1, 0.46, out), -0.4 * at.y);
    }
    const Ramp ramp = rockRamp.hazed(rgb(0x161c3a), heap.haze);
    Canvas canvas(rock.area());
    for (const auto [x, y] : rock.area()) {
        if (!rock.solid(x, y)) continue;
        canvas.set(x, y, ramp(rock.solid(x, y + 1) ? stoneTone(rock, x, y) * heap.brightness : 0));
    }
    canvas.removeOrphans();
    return canvas;
}

}  // namespace

Pictures paintBoulders() {
    std::vector<Canvas> tiles;
    for (const Heap& heap : heaps)
        for (int i = 0; i < variants; ++i) tiles.push_back(heapTile(heap, 300 + countOf(tiles)));
    return {{"caverns/boulders", sheetOf(tiles, variants)}};
}

}  // namespace art::caverns
