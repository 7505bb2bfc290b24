#include "kit/heavens.hpp"

#include "kit/curve.hpp"

namespace art {

std::vector<Crater> scatterCraters(int seed, int count, double size) {
    Random random(seed);
    std::vector<Crater> craters;
    for (int i = 0; i < 260 && countOf(craters) < count; ++i) {
        const Crater crater{unit({random(-1, 1), random(-1, 1), random(0.05, 1)}),
                            size * (i < 7 ? random(0.1, 0.19) : random(0.02, 0.07))};
        const auto touches = [&](const Crater& o) {
            return length(o.at - crater.at) < o.size + crater.size + 0.04;
        };
        if (std::ranges::none_of(craters, touches)) craters.push_back(crater);
    }
    return craters;
}

double craterTone(const Crater& crater, Vec normal, Vec toLight, double raggedness) {
    const Vec offset = normal - crater.at;
    const double out = length(offset) / crater.size + raggedness;
    const double facing = dot(unit(offset), toLight);
    if (out < 0.55) return -0.5;
    if (out < 1) return -facing * 1.7 - 0.3;
    return out < 1.3 ? facing * 0.9 + 0.3 : 0;
}

}  // namespace art
