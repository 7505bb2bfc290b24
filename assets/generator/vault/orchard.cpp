// Silver trees whose leaves shine, hung with strings of light.
#include "kit/foliage.hpp"
#include "plains/wood.hpp"
#include "vault/setting.hpp"
#include "vault/subjects.hpp"

namespace art {
namespace vault {
namespace {

const plains::Skeleton sapling{{{{0, 0, 7.5}, {-4, -22, 5.5}, {3, -46, 5}, {0, -72, 3.6}, {5, -104, 2}},
                                {{2, -42, 4}, {-14, -58, 3.2}, {-28, -66, 2.4}, {-35, -82, 1.4}},
                                {{2, -52, 3.6}, {18, -64, 3}, {32, -72, 2.2}, {37, -88, 1.4}}},
                               {{{-33, -82}, {24, 17}}, {{35, -89}, {23, 17}}, {{1, -106}, {33, 23}}}};

Canvas tree(const Ramp& leaf, Vec scale, int seed) {
    Canvas canvas({-72, -140, 72, 20});
    Random random(seed);
    const plains::Skeleton skeleton = plains::placed(sapling, scale, 2);
    Foliage leaves(canvas, random, leaf);
    for (const plains::Crown& crown : skeleton.crowns)
        leaves.canopy(crown.base + Vec{0, 5}, crown.radii * 0.9, {7, 5}, 0.4);
    plains::paintWood(canvas, random, marble, skeleton);
    for (const plains::Crown& crown : skeleton.crowns) {
        for (int i = 0; i < 5; ++i) {
            const Vec top = crown.base + Vec{random(-0.9, 0.9) * crown.radii.x, 3};
            const Vec bead = top + Vec{0, random(8, 28)};
            canvas.line(top, bead, leaf(3));
            for (const auto [x, y] : areaAround(bead, {0.5, 1})) canvas.set(x, y, leaf(6.6));
        }
        leaves.canopy(crown.base, crown.radii, {7, 4.6}, 2.7);
    }
    Foliage grass(canvas, random, moss);
    for (int i = 0; i < 7; ++i) grass.tuft({random(-18, 18), random(4, 8)}, 6, 3.4, 1.8);
    for (int i = 0; i < 12; ++i) {
        const Vec petal = onScreen({random(-18, 18), random(-4, 18)});
        canvas.line(petal, petal + Vec{1}, leaf(5));
    }
    return canvas;
}

}  // namespace
}  // namespace vault

Pictures paintVaultOrchard() {
    using namespace vault;
    return {{"vault/trees", sheetOf({tree(spirit, {1, 1}, 1), tree(blossom, {-1, 1}, 2),
                                     tree(spirit, {-0.8, 0.8}, 3), tree(blossom, {0.8, 0.78}, 4)},
                                    4)}};
}

}  // namespace art
