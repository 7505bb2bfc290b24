#include "citadel/works.hpp"

#include "citadel/setting.hpp"

namespace art::citadel {

using namespace building;

void sculptRampart(Relief& stone, Area area, double z, int course) {
    const int pitch = course * 3 - 2;
    for (const auto [x, y] : area) {
        const double aside = std::abs(wrap(x - area.left, pitch) - (pitch - 1) / 2.0);
        const int down = y - area.top;
        if (down < course * 2 && (aside > pitch * 0.32 || down < aside * 1.5)) continue;
        const bool corbel = down < course * 4 && (down < course * 3 || aside < pitch * 0.2);
        stone.put(x, y, {z + (corbel ? course * 0.6 : 0), brickTone(x, y, course) - 0.3});
    }
}

void sculptButtress(Relief& stone, Vec top, double half, int course) {
    const double pinnacle = half * 5;
    for (const auto [x, y] :
         Area{floorInt(top.x - half * 2), floorInt(top.y), floorInt(top.x + half * 2), stone.area().bottom}) {
        const double down = y - top.y;
        const double stages = std::max(0.0, down - pinnacle) / (half * 5);
        const double steps =
            std::min(std::floor(stages) + smoothstep(0.85, 1, stages - std::floor(stages)), 3.0);
        const double barb = std::fmod(down / (half * 0.9), 1.0) < 0.25 && down > half ? half * 0.16 : 0;
        const double width =
            down < pinnacle ? 0.6 + half * down / pinnacle + barb : half * (0.8 + 0.2 * steps);
        const double aside = x + 0.5 - top.x;
        if (std::abs(aside) > width) continue;
        // It stands corner on, so one face takes the light and the other does not.
        stone.put(x, y,
                  {top.z + width - std::abs(aside + width * 0.2) * 0.6, brickTone(x, y, course) * 0.8 - 0.2});
    }
}

void sculptFlyer(Relief& stone, Vec low, Vec high, double thickness, int course) {
    for (const auto [x, y] :
         areaAround(mix(low, high, 0.5), {std::abs(high.x - low.x) / 2, low.y - high.y + thickness * 3})) {
        const double t = saturate((x - low.x) / (high.x - low.x));
        const double back = mix(mix(low.y, high.y, 0.72), high.y, t) - thickness * 2.2;
        const double belly = mix(low.y, high.y, std::sqrt(t * (2 - t)));
        if (y < back || y > belly) continue;
        const bool moulding = y < back + thickness * 0.5 || y > belly - thickness * 0.7;
        stone.put(x, y, {low.z + (moulding ? 2 : 0), brickTone(x, y, course) + (moulding ? 0.3 : -0.5)});
    }
}

void sculptBanner(Relief& stone, Vec top, double half, double drop) {
    constexpr Noise rags{21};
    for (const auto [x, y] : areaAround(top + Vec{0, drop / 2}, {half + drop * 0.4, drop / 2})) {
        const double t = (y - top.y) / drop;
        const double aside = x - top.x + t * t * drop * 0.22 + t * 2 * wave(t * 1.7);
        if (std::abs(aside) > half ||
            t > 0.7 + 0.2 * std::abs(aside) / half + 0.14 * rags(aside, top.x, {2.5}))
            continue;
        const double hem = std::abs(std::abs(aside) - half * 0.72) < 0.7 ? 1.6 : 0;
        stone.put(x, y,
                  {top.z + 1.3 * wave(aside / (half * 1.1) + t * 0.7) * saturate(t * 3), 0.6 + hem, cloth});
    }
    sculptRod(stone, {{top.x - half - 3, top.y, 1.3, top.z + 1}, {top.x + half + 3, top.y, 1.3, top.z + 1}},
              0, iron);
}

void sculptCrag(Relief& rock, Random& random, Vec top, double half) {
    const double height = rock.area().bottom - top.y;
    const auto knot = [&](double down, double girth) {
        return Knot{top.x + half * random(-0.14, 0.14), top.y + height * down, half * girth, top.z};
    };
    sculptSpire(rock, {knot(0, 0.04), knot(0.12, 0.4), knot(0.35, 0.66), knot(0.65, 0.8), knot(1, 1.25)},
                random.seed());
}

void darken(Relief& relief, double steps) {
    for (const auto [x, y] : relief.area()) {
        Surface surface = relief.at(x, y);
        if (surface.owner != glow) surface.tone -= steps;
        relief.set(x, y, surface);
    }
}

}  // namespace art::citadel
