#include "caverns/skull.hpp"

#include "kit/building.hpp"

namespace art::caverns {
namespace {

using building::sculptRod;

Path closed(Path ring) {
    ring.push_back(ring.front());
    return sampled(ring, 3);
}

/// The distance from `p` to a closed outline: positive inside it.
double depthIn(const Path& outline, Vec p) {
    double nearest = 1e9;
    bool inside = false;
    for (int i = 1; i < countOf(outline); ++i) {
        const Vec from = clampedAt(outline, i - 1).centre();
        const Vec edge = clampedAt(outline, i).centre() - from;
        const Vec to = p - from;
        if ((to.y < 0) != (to.y < edge.y) && to.x < edge.x * to.y / edge.y) inside = !inside;
        nearest = std::min(nearest, length(to - edge * saturate(dot(to, edge) / dot(edge, edge))));
    }
    return inside ? nearest : -nearest;
}

/// Inflates an outline into a plate with rounded edges, and sinks sockets in it.
void sculptPlate(Relief& bones, const Path& ring, std::vector<Path> holes, double z, double bevel) {
    const Path outline = closed(ring);
    for (Path& hole : holes) hole = closed(hole);
    for (const auto [x, y] : Area{390, 180, 580, 306}) {
        double depth = std::min(depthIn(outline, centreOf(x, y)), bevel);
        if (depth < 0) continue;
        for (const Path& hole : holes) depth = std::min(depth, -depthIn(hole, centreOf(x, y)));
        bones.put(
            x, y,
            depth < 0 ? Surface{z + depth, -4, socket} : Surface{z + std::sqrt(depth * (2 * bevel - depth))});
    }
}

void sculptTeeth(Relief& bones, Random& random) {
    for (double x = 405; x < 505; x += random(8, 12)) {
        const double size = x > 412 && x < 426 ? 30 : random(10, 18);
        const double girth = 2.2 + size * 0.08;
        sculptRod(
            bones,
            {{x, 258, girth, 25}, {x - 1, 261 + size / 2, girth * 0.75, 26}, {x + 2, 261 + size, 0.5, 27}},
            1.6);
        if (x > 414)
            sculptRod(bones, {{x + 5, 290, 2.6, 20}, {x + 4, 283, 1.8, 20}, {x + 6, 277, 0.5, 20}}, 1);
    }
}

void sculptHorns(Relief& bones) {
    constexpr int ringLength = 11;
    const Path horn = sampled({{546, 204, 12, 26},
                               {576, 186, 10.5, 26},
                               {596, 154, 8, 26},
                               {588, 122, 4.5, 26},
                               {558, 102, 0.7, 26}},
                              0.5);
    for (const double behind : {1.0, 0.0}) {
        for (int i = 0; i < countOf(horn); ++i) {
            const Knot knot = clampedAt(horn, i);
            const int along = i % ringLength;
            bones.ball(knot.centre() + Vec{-26, 3, -24} * behind,
                       knot.radius * (1 + 0.09 * along / ringLength), -behind - (along < 2 ? 0.6 : 0));
        }
    }
    sculptRod(bones, {{428, 232, 6, 26}, {422, 216, 3.5, 26}, {426, 200, 0.6, 26}}, 0);
}

}  // namespace

void sculptSkull(Relief& bones, Random& random) {
    const Path jaw{{412, 290}, {440, 287}, {490, 285}, {530, 272}, {556, 254},
                   {566, 268}, {552, 292}, {500, 302}, {424, 302}};
    const Path cranium{{398, 256}, {404, 238}, {426, 228}, {456, 220}, {482, 201}, {512, 190}, {546, 194},
                       {568, 216}, {566, 246}, {548, 262}, {522, 254}, {494, 264}, {450, 262}, {420, 263}};
    const Path orbit{{494, 226}, {506, 214}, {528, 208}, {532, 222}, {522, 236}, {506, 237}};
    const Path nostril{{411, 246}, {418, 238}, {434, 235}, {426, 244}};
    const Path cheek{{452, 243}, {468, 232}, {483, 228}, {486, 243}, {470, 248}};
    const Path temple{{544, 220}, {552, 220}, {556, 238}, {546, 247}, {542, 236}};
    sculptPlate(bones, jaw, {}, 20, 6);
    sculptPlate(bones, cranium, {orbit, nostril, cheek, temple}, 26, 9);
    sculptRod(bones, {{484, 222, 2, 33}, {502, 208, 4.5, 33}, {526, 201, 5, 33}, {544, 196, 1, 33}}, 0);
    sculptTeeth(bones, random);
    sculptHorns(bones);
}

}  // namespace art::caverns
