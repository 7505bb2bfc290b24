#include "caverns/distance.hpp"

#include "caverns/setting.hpp"
#include "caverns/stone.hpp"

namespace art::caverns {

Canvas seenThroughMist(const Relief& rock, const Distance& distance) {
    Canvas canvas(rock.area());
    for (const auto [x, y] : rock.area()) {
        if (!rock.solid(x, y)) continue;
        const double light = std::round(stoneTone(rock, x, y) - 2.2 - 1.2 * rock.normal(x, y).x);
        const double rim = rock.solid(x - 2, y) ? 0 : 1.5;
        const double mist = 0.7 * smoothstep(distance.mistY - 90, distance.mistY, y + interlace(y, 8));
        const double gloom = 0.6 * smoothstep(110, 0, y + interlace(y, 8));
        canvas.set(x, y, airColour(distance.tone + (light + rim) * distance.contrast + mist - gloom));
    }
    canvas.removeOrphans();
    return canvas;
}

void sculptRoof(Relief& rock, int seed, double girth, double reach) {
    Random random(seed);
    const Noise noise{seed, rock.area().width()};
    for (double x = 0; x < rock.area().width(); x += girth * random(1.2, 2.6)) {
        const double share = 0.6 + 0.3 * noise(x, 0, {170}) + random(-0.2, 0.2);
        sculptDripstones(rock, random, {x, -4, girth * (0.6 + 0.6 * share), random(0, 8)}, reach * share);
    }
}

}  // namespace art::caverns
