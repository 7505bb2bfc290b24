// Five strips of grass. Each is a low swell, lit along its crest and sinking into shade where the next rises.
// Blades are two pixels wide at the root and close in tone, because fine contrast strobes when it scrolls.
#include "kit/foliage.hpp"
#include "plains/meadow.hpp"
#include "plains/setting.hpp"
#include "plains/subjects.hpp"

namespace art {
namespace {

using namespace plains;

constexpr Ramp pinkPetals{0x8c3c7c, 0xd0629a, 0xffb0c0};
constexpr Ramp bluePetals{0x3c6ca8, 0x6cb4d8, 0xc8f4f0};

struct Strip {
    int seed;
    int width;
    int top;       ///< The crest's mean row.
    int bottom;    ///< Below the lowest point of the next strip's crest.
    double blade;  ///< A typical blade's height.
    double haze;
    double tone;
    int boulders;
};

class StripPainter {
public:
    explicit StripPainter(const Strip& strip)
        : m_strip(strip),
          m_ramp(grassRamp.hazed(air, strip.haze)),
          m_noise{strip.seed, strip.width},
          m_random(strip.seed),
          m_canvas({0, strip.top - 40, strip.width, strip.bottom}) {}

    Canvas paint() {
        paintGround();
        paintRow(0);
        paintBoulders();
        const double spacing = std::max(1.0, m_strip.blade * 0.34);
        for (double depth = spacing; depth < m_strip.bottom - m_strip.top + m_strip.blade; depth += spacing)
            paintRow(depth);
        if (m_strip.blade > 8) paintTussocks();
        if (m_strip.blade < 4) m_canvas.removeOrphans();
        return croppedRows(m_canvas);
    }

private:
    Foliage grass() { return {m_canvas, m_random, m_ramp}; }

    double crest(double x) const {
        return m_strip.top + (2 + m_strip.blade * 0.4) * m_noise.fractal(x, 0, {130, 1, 8}, 2);
    }

    double toneAt(double x, double y) const {
        const double sink = (y - crest(x)) / (m_strip.bottom - m_strip.top);
        const double gleam = smoothstep(-0.1, 0.5, m_noise(x, 0, {110, 1, 11})) * smoothstep(0.3, 0, sink);
        const double patch =
            m_noise.fractal(x - y * 4, y, {70 + m_strip.blade * 9, 2 + m_strip.blade * 0.9}, 3);
        return m_strip.tone + std::min(1.1, 0.7 + 1.3 * gleam - 3.1 * sink + 1.3 * patch);
    }

    void paintGround() {
        for (const auto [x, y] : m_canvas.area()) {
            const double ragged = m_strip.blade * 0.5 * m_noise(x + y / 3.0, y, {3, 9, 9});
            if (y >= crest(x)) m_canvas.set(x, y, m_ramp(toneAt(x, y + ragged)));
        }
    }

    /// Only the crest and lush patches get blades; the rest stays calm.
    void paintRow(double depth) {
        const double blade = m_strip.blade;
        for (double x = 0; x < m_strip.width; x += m_random(0.5, 1.8) * (2.6 + blade * 0.6)) {
            const double y = crest(x) + depth + m_random(0, 1.5);
            const double lush = m_noise(x, y, {12 + blade * 4, blade * 0.9, 5});
            if (depth < blade * 0.5 || lush > -0.2)
                grass().tuft({x, y}, blade * (1.05 + 0.6 * lush), toneAt(x, y) + 0.3 * lush,
                             lush > 0.3 ? 1 : 0);
            const bool flowerBed = m_noise(x, y, {30 + blade * 4, blade * 2, 6}) > 0.64;
            if (blade > 2 && flowerBed && m_random.chance(0.35)) paintFlower({x, y});
        }
    }

    void paintFlower(Vec root) {
        const Foliage::Blade stalk{m_strip.blade * m_random(0.9, 1.5), m_random(-0.2, 0.4), 1, 2, 4};
        const Ramp& petals = m_noise(root.x, 0, {200, 1, 7}) > 0 ? bluePetals : pinkPetals;
        grass().blade(root, stalk);
        paintBloom(m_canvas, petals.hazed(air, m_strip.haze), root + Vec{stalk.lean, -1} * stalk.height,
                   stalk.height);
    }

    /// Far ones are standing stones; near ones lie low, to keep clear of the hero's feet.
    void paintBoulders() {
        for (int i = 0; i < m_strip.boulders; ++i) {
            const double x = (i + m_random(0.1, 0.9)) * m_strip.width / m_strip.boulders;
            const double size = (2 + m_strip.blade * 0.75) * m_random(1.1, 2.1);
            const double height = size * (m_strip.blade < 4 ? m_random(1.6, 3) : 0.95);
            paintBoulder(m_canvas, m_random, stoneRamp.hazed(air, m_strip.haze + 0.1), {x, crest(x) + 3},
                         {size, height});
            for (double u = -1.5; u < 2.6; u += 0.2) {
                const Vec root{x + u * size, crest(x) + m_random(4, 6)};
                grass().tuft(root, m_strip.blade * m_random(0.7, 1.2) + 1, m_strip.tone - 0.8, u < 0 ? 1 : 0);
            }
        }
    }

    void paintTussocks() {
        for (double x = m_strip.blade * 16; x < m_strip.width; x += m_random(40, 300)) {
            const Vec root{x, crest(x) + m_strip.blade * m_random(0.9, 1.3)};
            paintTussock(m_canvas, m_random, root, m_strip.blade * m_random(2.2, 2.9));
        }
    }

    Strip m_strip;
    Ramp m_ramp;
    Noise m_noise;
    Random m_random;
    Canvas m_canvas;
};

// The widths differ so that the strips never line up the same way twice.
constexpr std::array<Strip, 5> strips{{
    // seed, width, top, bottom, blade, haze, tone, boulders
    {1, 1440, 273, 289, 1.6, 0.44, 3.6, 3},
    {2, 1760, 283, 302, 3, 0.24, 3.5, 4},
    {3, 1920, 296, 328, 5, 0.05, 4.25, 0},
    {4, 2240, 321, 351, 9, 0, 3.3, 4},
    {5, 2080, 342, viewHeight, 15, 0, 2.4, 0},
}};

}  // namespace

Pictures paintGrass() {
    Pictures pictures;
    for (const Strip& strip : strips)
        pictures.push_back(
            {"plains/grass_" + std::to_string(pictures.size() + 1), StripPainter(strip).paint()});
    return pictures;
}

}  // namespace art
