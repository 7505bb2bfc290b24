#include "kit/foliage.hpp"

#include <map>

#include "kit/curve.hpp"

namespace art {
namespace {

using Dab = std::vector<Vec>;

const std::vector<Dab> leafDabs{{{0, 0}, {1, 0}, {-1, 1}, {0, 1}},
                                {{0, 0}, {1, 0}, {2, 0}, {1, -1}},
                                {{-1, 0}, {0, 0}, {0, 1}, {1, 1}},
                                {{0, 0}, {1, 0}, {2, 1}},
                                {{0, 0}, {1, 0}}};

/// Well-spaced points in the unit half disc (y up), from the lowest to the highest.
std::vector<Vec> scatterInDome(Random& random, Vec spacing) {
    std::vector<Vec> places;
    for (int attempt = 0; attempt < 400; ++attempt) {
        const Vec p{random(-1, 1), random()};
        const auto crowds = [&](Vec o) {
            return length({(o.x - p.x) / spacing.x, (o.y - p.y) / spacing.y}) < 1;
        };
        if (length(p) < 1 && std::ranges::none_of(places, crowds)) places.push_back(p);
    }
    std::ranges::sort(places, {}, [](Vec p) { return std::pair(p.y, p.x); });
    return places;
}

}  // namespace

void Foliage::blade(Vec root, const Blade& blade) {
    for (int rise = 0; rise < blade.height; ++rise) {
        const double t = rise / blade.height;
        const Vec left = root + Vec{blade.lean * blade.height * t * t, -1.0 * rise};
        const double width = std::max(1.0, std::round(blade.width * (1 - t)));
        m_canvas.line(left, left + Vec{width - 1}, m_ramp(t > 0.55 ? blade.tipTone : blade.tone));
    }
}

void Foliage::tuft(Vec root, double height, double tone, double gleam) {
    const int blades = 3 + m_random.below(3);
    for (int i = 0; i < blades; ++i) {
        const double fan = (i + m_random(0.2, 0.8)) * 2 / blades - 1;
        blade(root + Vec{fan * (1.5 + height * 0.36)},
              {.height = height * m_random(0.7, 1.15) * (1 - 0.35 * std::abs(fan)),
               .lean = 0.25 + fan * 0.45,
               .width = 1.9 + height * 0.15,
               .tone = tone,
               .tipTone = tone + gleam});
    }
}

void Foliage::clump(Vec centre, Vec radii, double tone) {
    std::multimap<double, Vec> leaves;  // By tone, so that the light ones are painted last.
    for (int i = 0; i < radii.x * radii.y * 2.2; ++i) {
        const Vec direction = heading(m_random(0, 360));
        const Vec p = direction * std::sqrt(m_random());
        const double drop = p.y * (p.y > 0 ? 0.65 : 1) + p.x * p.x * 0.35;
        leaves.emplace(tone - p.y * 1.35 - p.x * 0.6 + m_random(-0.25, 0.25),
                       centre + Vec{p.x * radii.x, drop * radii.y});
    }
    for (const auto& [leafTone, at] : leaves)
        for (const Vec offset : clampedAt(leafDabs, m_random.below(countOf(leafDabs))))
            m_canvas.set(at + offset, m_ramp(leafTone));
}

void Foliage::canopy(Vec base, Vec radii, Vec clumpRadii, double tone) {
    for (const Vec p : scatterInDome(m_random, {clumpRadii.x / radii.x, clumpRadii.y / radii.y})) {
        const Vec size = clumpRadii * (m_random(0.73, 1.27) * (1 - 0.3 * std::abs(p.x)));
        const Vec at = base + Vec{p.x * radii.x, (p.x * p.x * 0.25 - p.y) * radii.y};
        // Each clump first drops a shadow on those under it, which is what keeps the masses apart.
        clump(at + Vec{1.5, 2.2}, size * 0.9, tone - 1.4 + p.y * 1.6);
        clump(at, size, tone + 0.7 + p.y * 2.7 - p.x * 1.2 + m_random(-0.5, 0.5));
    }
}

void Foliage::thread(Vec top, double drop, double tone) {
    for (int down = 0; down < drop; ++down) {
        const Vec at = top + Vec{down * down * 0.002, 1.0 * down};
        m_canvas.set(at, m_ramp(tone + 2 * down / drop));
        if (down < drop * 0.7 && m_random.chance(0.5)) m_canvas.set(at + Vec{1}, m_ramp(tone));
    }
}

void Foliage::frond(Vec root, double angle, double size, double tone) {
    constexpr double step = 0.4;
    constexpr double toothLength = 4.6;
    for (const bool outline : {true, false}) {  // The outline parts it from the frond behind.
        Vec at = root;
        for (double along = 0; along < size; along += step) {
            const double t = along / size;
            const double bent = angle * (1 + 2.4 * t * t);
            const double tooth = mix(0.45, 1, std::fmod(along / toothLength, 1.0));
            const double reach = size * 0.115 * std::sin(pi * mix(0.06, 1, t)) * tooth + (outline ? 1 : 0);
            const Vec forward{std::sin(bent), -std::cos(bent)};
            at = at + forward * step;
            for (const Vec across : {Vec{forward.y, -forward.x}, {-forward.y, forward.x}}) {
                const double lit = tone + t * 1.8 + (dot(across, {-0.4, -1}) > 0 ? 0.7 : -0.6);
                m_canvas.line(at, at + (across + forward * 0.55) * reach, m_ramp(outline ? 0 : lit));
            }
        }
    }
}

void Foliage::distantTree(Vec foot, double height) {
    const double lean = m_random(-0.2, 0.3) * height;
    const double spread = height * 0.36;
    for (double t = 0; t < 1; t += 0.03) {
        const Vec at = foot + Vec{lean * t * t + std::sin(t * 6), -height * t};
        m_canvas.line(at, at + Vec{t < 0.55 ? 1.0 : 0.0}, m_ramp(0));
        if (t > 0.6) m_canvas.set(at + Vec{(0.6 - t) * height * 0.6, 2}, m_ramp(0));
    }
    clump(foot + Vec{lean - spread * 0.7, 3 - height}, {spread * 0.6, 1.8}, 1.8);
    clump(foot + Vec{lean + 1, -height}, {spread, 2.6}, 2.6);
}

}  // namespace art
