#include "plains/lake.hpp"

#include "kit/random.hpp"
#include "plains/setting.hpp"

namespace art::plains {
namespace {

constexpr int nearShoreY = 282;

/// Where the groves stand. Glints any lower would be hidden by the grass.
constexpr int grovesY = 273;

constexpr Ramp glintRamp{0xac98c6, 0xc0a4c8, 0xe0bccc};

}  // namespace

Canvas lakeBelow(const Canvas& shore) {
    constexpr Ramp mirroredSky{0xa48cbc, 0xb694bc, 0xca9cb8};
    Canvas lake({0, shoreY, shore.area().width(), nearShoreY});
    const Noise noise{12, lake.area().width()};
    for (const auto [x, y] : lake.area()) {
        const double out = y - shoreY;
        const Colour above = shore.at({x + (1 + out * 0.3) * noise(x, y, {16}), shoreY - 3 - out * 2.4});
        const Colour water =
            above.clear() ? mirroredSky(std::floor(out / 5)) : mix(above, rgb(0x4c4c90), 0.35);
        const bool waterline = y == shoreY && noise(x, y, {26, 1, 2}) + 0.3 * noise(x, y, {5, 1, 3}) > 0;
        lake.set(x, y, waterline ? glintRamp(0) : water);
    }
    return lake;
}

Canvas lakeGlints() {
    Canvas canvas({0, shoreY + 1, viewWidth, grovesY});
    Random random(23);
    for (int y = canvas.area().top; y < grovesY; ++y) {
        const double near = (y - shoreY) / static_cast<double>(grovesY - shoreY);
        for (int i = 0; i < mix(5, 3, near); ++i) {
            const Vec middle = centreOf(random.below(viewWidth), y);
            const Vec reach{mix(3, 11, near) * random(0.4, 1.3)};
            const double tone = random(-0.3, 1.2);
            canvas.line(middle - reach, middle + reach, glintRamp(tone));
            canvas.line(middle - reach * 0.5, middle + reach * 0.2, glintRamp(tone + 1));
        }
    }
    return canvas;
}

}  // namespace art::plains
