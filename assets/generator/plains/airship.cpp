// A sky galleon slung under a long ribbed envelope, heading left. Small lights and fine rigging give it size.
#include "kit/curve.hpp"
#include "kit/random.hpp"
#include "plains/subjects.hpp"

namespace art {
namespace {

constexpr Ramp shipRamp{0x1a1840, 0x26204e, 0x352a5c, 0x4a366a, 0x6a4678, 0x9c5e84, 0xd4868e, 0xf8b8a0};
constexpr Colour lamplight = rgb(0xffe08a);
constexpr Colour dimLamplight = rgb(0xe8945c);

// The origin is the middle of the envelope.
constexpr double halfLength = 52;
constexpr double ribSpacing = 8;
constexpr double deckY = 24;

/// The envelope's radius; the skin sags a little between ribs.
double girthAt(double x) {
    const double t = saturate((x + halfLength) / (2 * halfLength));
    return 11.5 * std::pow(std::max(0.0, std::sin(pi * std::pow(t, 0.8))), 0.8);
}

/// Sailcloth stretched between spars that fan out from `root`, its free edge hollowed by the wind.
void paintFin(Canvas& canvas, Vec root, const std::vector<Vec>& spars, double tone) {
    for (int i = 0; i + 1 < countOf(spars); ++i) {
        for (double t = 0; t <= 1; t += 0.02) {
            const Vec edge =
                mix(clampedAt(spars, i), clampedAt(spars, i + 1), t) * (1 - 0.17 * std::sin(t * pi));
            canvas.line(root, root + edge, shipRamp(tone - t * 1.2));
        }
    }
    for (const Vec spar : spars) canvas.line(root, root + spar * 1.08, shipRamp(2));
    canvas.line(root, root + spars.front() * 1.08, shipRamp(tone + 1));
}

void paintEnvelope(Canvas& canvas) {
    const Noise noise{4};
    for (const auto [x, y] : areaAround({}, {halfLength, 13})) {
        const double girth = girthAt(x + 0.5);
        if (std::abs(y + 0.5) >= girth) continue;
        const double v = (y + 0.5) / girth;
        const double aft = (x + halfLength) / (2 * halfLength);
        const double rib = (x + 2.5 * std::sqrt(1 - v * v) * (1 - aft * 1.6)) / ribSpacing;
        const double bay = rib - std::floor(rib);
        const double patch = hash(floorInt(rib), floorInt(std::asin(v) * 2.4), 3) - 0.5;
        double tone = 4 - 2.1 * v - 1.3 * aft + 0.8 * (0.5 - bay) + 0.6 * patch + 0.25 * noise(x, y, {9, 2});
        if (bay < 1 / ribSpacing) tone -= 0.9;
        if (aft < 0.13) tone += 0.9;                                              // The armoured nose.
        if (std::abs(y + 0.5) > girth - 1) tone = (v < 0 ? 7 : 5.2) - aft * 3.4;  // Rim light.
        canvas.set(x, y, shipRamp(std::max(tone, 1.0)));
    }
    canvas.line({-halfLength + 2, 0}, {-halfLength - 11, 0}, shipRamp(6));
}

void paintRigging(Canvas& canvas) {
    for (const double x : {-20.0, -6.0, 8.0}) {
        canvas.line({x * 1.3 - 7, 7}, {x, deckY}, shipRamp(1));
        canvas.line({x * 1.3 + 9, 7}, {x, deckY}, shipRamp(1));
    }
    canvas.line({-44, 4}, {-41, deckY - 7}, shipRamp(1));
    canvas.line({36, 4}, {20, deckY - 6}, shipRamp(1));
}

/// A raked prow, a low waist and a stepped stern castle.
void paintHull(Canvas& canvas) {
    for (int x = -32; x <= 20; ++x) {
        const double bow = saturate((-14.0 - x) / 18);
        const double castle = std::clamp(std::floor((x - 2) / 6.0), 0.0, 2.0);
        const double deck = std::round(deckY - 4 * bow * bow - 2.5 * castle);
        const double keel =
            deckY + 7.5 - 10.5 * std::pow(bow, 2.2) - 6 * std::pow(saturate((x - 8) / 12.0), 2);
        canvas.line({1.0 * x, deck}, {1.0 * x, keel}, shipRamp(1));
        canvas.set({1.0 * x, deck + 1}, shipRamp(2));
        canvas.set({1.0 * x, deck}, shipRamp(5 + bow * 1.6));
        canvas.set({1.0 * x, keel}, shipRamp(bow > 0.1 ? 4 + bow * 2 : 0));
        if (keel > deckY + 6) canvas.set({1.0 * x, deckY + 4}, shipRamp(3));
    }
    canvas.line({-32, deckY - 4}, {-43, deckY - 8}, shipRamp(6));
    for (int x = -17; x < 8; x += 3) canvas.set({1.0 * x, deckY + 2}, x % 2 == 0 ? lamplight : dimLamplight);
    for (const Vec window : {Vec{11, 0}, {13, 0}, {16, -2}, {18, -2}, {16, 1}, {22, -6}})
        canvas.set(window + Vec{0, deckY}, lamplight);
}

void paintPennant(Canvas& canvas, Vec foot, double height, double flight) {
    const Vec top = foot + Vec{2, -height};
    canvas.line(foot, top, shipRamp(5));
    for (int along = 1; along < flight; ++along) {
        const Vec at = top + Vec{1.0 * along, 0.8 + along * 0.1 + along * 0.09 * wave(along / 9.0)};
        canvas.line(at, at + Vec{0, along < flight / 3 ? 1.0 : 0.0}, rgb(0xb04c6c));
    }
}

}  // namespace

Pictures paintAirship() {
    Canvas canvas({-80, -40, 90, 50});
    paintFin(canvas, {27, -4}, {{17, -19}, {29, -14}, {32, -4}, {27, 4}}, 5.4);
    paintFin(canvas, {27, 4}, {{16, 15}, {27, 11}, {28, 0}}, 4.6);
    paintFin(canvas, {-4, deckY + 6}, {{9, 11}, {20, 9}, {24, 0}}, 5);
    paintPennant(canvas, {-14, -11}, 8, 17);
    paintRigging(canvas);
    paintEnvelope(canvas);
    paintHull(canvas);
    return {{"plains/airship", cropped(canvas)}};
}

}  // namespace art
