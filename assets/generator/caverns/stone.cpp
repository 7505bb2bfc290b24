#include "caverns/stone.hpp"

#include "caverns/setting.hpp"

namespace art::caverns {

void sculptCrag(Relief& rock, int seed, Vec centre, Vec radii, double tone) {
    struct Face {
        Vec outward;
        double reach = 1;
        double slope = 1;
    };
    Random random(seed);
    std::array<Face, 7> faces;
    for (double angle = random(0, 360); Face& face : faces) {
        face = {heading(angle + random(-16, 16)), random(0.78, 0.96), random(0.6, 1.5)};
        angle += 360.0 / faces.size();
    }
    const Vec tilt{random(-0.25, 0.25), random(-0.2, 0.2)};
    const double size = std::min(radii.x, radii.y);
    const Noise noise{seed};
    for (const auto [x, y] : areaAround(centre, radii * 1.2)) {
        const Vec p = centreOf(x, y) - centre;
        const double chip = 0.9 * noise(p.x, p.y, {5, 4});
        double height = size * 0.42 + dot(p, tilt) * (size / radii.x);
        for (const Face& face : faces) {
            const double inside = face.reach - dot({p.x / radii.x, p.y / radii.y}, face.outward);
            height = std::min(height, (inside * size + chip) * face.slope);
        }
        if (height <= 0) continue;
        const double grain = noise.facets(p.x + p.y * 0.5, p.y, {11, 6}, {1.7, 1.5, 0.5});
        rock.put(x, y, {centre.z + height + grain, tone - 0.7 * p.y / radii.y});
    }
}

void sculptDripstone(Relief& rock, Random& random, Knot root, double tipY) {
    Path profile;  // A hollow taper that swells and pinches like candle wax.
    for (int i = 0; i <= 8; ++i) {
        const double left = 1 - i / 8.0;
        const double girth = 0.7 * std::pow(left, 2.6) + 0.36 * left * random(0.65, 1.35);
        profile.push_back({root.x + random(-0.04, 0.04) * root.radius, mix(tipY, root.y, left),
                           0.6 + root.radius * girth, root.z});
    }
    sculptSpire(rock, profile, random.seed());
}

void sculptDripstones(Relief& rock, Random& random, Knot root, double reach) {
    sculptDripstone(rock, random, root, root.y + reach);
    for (int i = 0; i < 4; ++i) {
        const double aside = alternate(i) * random(0.4, 1.3);
        const Knot lesser{root.x + aside * root.radius, root.y, root.radius * random(0.45, 0.7),
                          root.z + root.radius * random(0, 0.5)};
        const double share = random(0.55, 0.95) - 0.3 * std::abs(aside);
        sculptDripstone(rock, random, lesser, root.y + reach * share);
    }
}

void sculptColumn(Relief& rock, Random& random, Knot waist, double roofY, double floorY) {
    const auto girthAt = [&](double y) {
        const double away = (y - waist.y) / ((y < waist.y ? roofY : floorY) - waist.y);
        return waist.radius * (1 + 0.9 * away + 1.7 * std::pow(away, 4));
    };
    Path profile;
    for (int i = 0; i <= 12; ++i) {
        const double y = mix(roofY, floorY, i / 12.0);
        profile.push_back({waist.x + random(-0.2, 0.2) * waist.radius, y, girthAt(y) * random(0.85, 1.15)});
    }
    sculptSpire(rock, profile, random.seed());

    // Skirts of flowstone, each a dome with a fringe of drips.
    for (double y = roofY + random(60, 140); y < floorY - 60; y += waist.radius * random(4, 9)) {
        const double girth = girthAt(y);
        const double middle = waist.x + girth * random(-0.35, 0.35);
        for (double u = -1; u < 1; u += random(0.16, 0.34)) {
            const double x = middle + u * girth;
            const double top = y + girth * (0.5 * u * u + random(-0.15, 0.15));
            const double z = girth * 0.85 * std::sqrt(1 - u * u);
            const double radius = girth * random(0.16, 0.26);
            const double drop = girth * random(0.8, 2.4);
            sculptSpire(rock,
                        {{mix(x, waist.x, 0.3), top - girth * 0.7, radius * 0.6, z * 0.5},
                         {x, top, radius, z},
                         {x, top + drop * 0.4, radius * 0.65, z},
                         {x, top + drop, 0.5, z}},
                        random.seed());
        }
    }
    sculptDripstones(rock, random, {waist.x, floorY, waist.radius * 3.4, waist.radius}, -waist.radius * 6);
}

double stoneTone(const Relief& rock, int x, int y) {
    if (rock.overhung(x, y, 3.5)) return 0.3;
    const double shadow = rock.shadowed(x, y, toLight, 5, 20) ? 0.9 : 0;
    const double facing = dot(rock.normal(x, y), toLight);
    return 1.6 + 1.3 * facing + 2.1 * smoothstep(0.55, 1, facing) - shadow + rock.at(x, y).tone;
}

Canvas litStone(const Relief& rock, const Ramp& ramp, double lighter) {
    Canvas canvas(rock.area());
    for (const auto [x, y] : rock.area())
        if (rock.solid(x, y)) canvas.set(x, y, ramp(stoneTone(rock, x, y) + lighter));
    canvas.removeOrphans();
    return canvas;
}

}  // namespace art::caverns
