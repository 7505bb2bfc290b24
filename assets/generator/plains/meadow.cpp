#include "plains/meadow.hpp"

#include "kit/foliage.hpp"
#include "kit/rock.hpp"
#include "plains/setting.hpp"

namespace art::plains {
namespace {

/// The lowest of a few planes, so that it breaks in facets.
void sculptSlab(Relief& rock, Random& random, Vec foot, Vec size) {
    const Noise noise{5};
    const double lean = random(0.1, 0.4);
    const double keel = random(-0.3, 0.1);
    const double slant = random(0.3, 0.6);
    for (const auto [x, y] : areaAround(foot, size * 3)) {
        const double v = (foot.y - y) / size.y;
        const double u = (x - foot.x) / size.x - lean * v + 0.1 * noise(x, y, {5, 4});
        const double z = std::min({(1 + u - v * 0.45) * 1.5, (1 - u - v * 0.4) * 1.6,
                                   0.8 - (u - keel) * 0.2 - v * 0.2, (1 - v + u * slant) * 2});
        if (z > 0) rock.put(x, y, {foot.z + z * size.x});
    }
}

}  // namespace

void paintBoulder(Canvas& canvas, Random& random, const Ramp& ramp, Vec foot, Vec size) {
    Area area = areaAround(foot, {size.x * 5, size.y * 2});
    area.bottom = floorInt(foot.y) + 2;
    Relief rock(area);
    for (const Knot part : Path{{0, 0, 1},
                                {random(0.7, 1), 0, random(0.4, 0.6), 5},
                                {random(-1.1, -0.8), 0, random(0.25, 0.4), 5}})
        sculptSlab(rock, random, foot + Vec{part.x * size.x, 0, part.z}, size * part.radius);
    erode(rock, 2, 0.55);
    for (const auto [x, y] : area) {
        if (!rock.solid(x, y)) continue;
        const Vec normal = rock.normal(x, y);
        const double lit = 2.8 * smoothstep(0.3, 0.9, dot(normal, toSun)) - normal.y - normal.x * 0.6;
        const double dark = 1.3 * smoothstep(foot.y - size.y / 2, foot.y, y) + 2 * rock.cavity(x, y, 1);
        const double rim = rock.solid(x - 1, y) && rock.solid(x, y - 1) ? 0 : 1;
        canvas.set(x, y, ramp(2.6 + lit - dark + rim));
    }
}

void paintBloom(Canvas& canvas, const Ramp& petals, Vec at, double stalkHeight) {
    canvas.line(at, at + Vec{1}, petals(1));
    if (stalkHeight < 6) return;
    canvas.line(at + Vec{0, 1}, at + Vec{1, 1}, petals(0));
    canvas.set(at, petals(2));
    if (stalkHeight < 11) return;
    canvas.set(at + Vec{-1}, petals(1));
    canvas.set(at + Vec{0, -1}, petals(2));
}

void paintTussock(Canvas& canvas, Random& random, Vec root, double height) {
    constexpr int blades = 16;
    constexpr int seeding = 4;
    Foliage grass(canvas, random, grassRamp);
    for (int i = 0; i < blades; ++i) {
        const double fan = random(-1, 1);
        const double tone = 1 + std::floor(i / 5.0);
        const Vec foot = root + Vec{fan * height * 0.2};
        const Foliage::Blade blade{height * random(0.55, 1) * (1 - 0.3 * std::abs(fan)), 0.2 + fan * 0.5,
                                   1.4 + height * 0.07, tone, tone + 1};
        grass.blade(foot, blade);
        if (i < blades - seeding) continue;
        for (double t = 0.86; t < 1.08; t += 1 / blade.height) {
            const Vec at = foot + Vec{blade.lean * t * t, -t} * blade.height;
            canvas.set(at, stoneRamp(t > 0.95 ? 7 : 6));
            canvas.set(at + Vec{1}, stoneRamp(5));
        }
    }
    for (const double side : {-0.16, 0.16, 0.0})  // Hides the straight line of roots.
        grass.tuft(root + Vec{side * height, 3}, height * 0.28, 1);
}

void paintShade(Canvas& canvas, Random& random, double reach) {
    Foliage grass(canvas, random, grassRamp);
    for (double down = 2; down < 9; down += 1.5) {
        const double right = reach + 44 - std::abs(down - 5) * 8;  // Long, as the sun is low on the left.
        for (double x = down * 5 - reach - 14; x < right; x += random(2, 5)) {
            const double height = down < 4 && x < reach ? 3 + 8 * std::pow(random(), 2.5) : random(2, 5);
            const double tone = 2.1 + 1.4 * smoothstep(reach * 0.4, reach + 40, std::abs(x - 10)) +
                                down * 0.06 + random(-0.3, 0.3);
            grass.tuft({x, floorY + down}, height, tone, random.chance(0.3) ? 1 : 0);
        }
    }
}

void paintFooting(Canvas& canvas, Random& random, double reach, double doorway) {
    for (double x = -reach; x < reach; x += random(14, 46))
        if (std::abs(x) > doorway + 10) paintTussock(canvas, random, {x, floorY + 1}, random(10, 22));
    paintShade(canvas, random, reach);
}

}  // namespace art::plains
