#include "creatures/parts.hpp"

#include "kit/random.hpp"

namespace art::creatures {
namespace {

/// A part's middle, with x toward the shape that is farthest from it.
Frame axisOf(const Figure& figure, int part) {
    std::vector<Vec> centres;
    for (const Shape& shape : figure.shapes())
        if (shape.tissue.part == part) centres.push_back(shape.frame.origin);
    if (centres.empty()) return {};
    Vec middle;
    for (const Vec centre : centres) middle = middle + centre * (1.0 / countOf(centres));
    const Vec end = std::ranges::max(centres, {}, [&](Vec centre) { return length(centre - middle); });
    return Frame{middle}.pitched(headingOf(end - middle));
}

}  // namespace

std::vector<double> phases(int frames) {
    std::vector<double> times(static_cast<std::size_t>(frames));
    for (double frame = 0; double& time : times) time = frame++ / frames;
    return times;
}

std::vector<double> ages(int frames) {
    std::vector<double> times = phases(frames);
    for (double& time : times) time += 1.0 / frames;
    return times;
}

Drawing faceOf(const std::vector<std::string_view>& rows, Eyes eyes) {
    const Material* eye = eyes == Eyes::Dead ? &gloom : &ember;
    const bool blazing = eyes == Eyes::Blazing;
    return {rows,
            {{'o', eye, blazing ? 5 : 3},
             {'O', eye, blazing ? 6 : 5},
             {'w', &ivory, 4},
             {'W', &ivory, 6},
             {'r', blazing ? &ember : &cloth, blazing ? 2 : 1},
             {'R', blazing ? &ember : &cloth, 4},
             {'a', &chitin, 2},
             {'b', &chitin, 3},
             {'c', &chitin, 4},
             {'d', &chitin, 5}}};
}

void addWebbing(Figure& figure, Vec hub, Vec fromTip, Vec toTip, double scallop) {
    constexpr int across = 6;
    constexpr int along = 4;
    const auto point = [&](int i, int j) {
        const double u = 1.0 * i / across;
        const double v = 1.0 * j / along;
        const double slack = 4 * u * (1 - u);
        return mix(hub, mix(fromTip, toTip, u), v * (1 - scallop * slack)) - Vec{0, 0, 1.5 * slack * v};
    };
    for (const auto [i, j] : Area{0, 0, across, along}) {
        const double tone = -1 + 0.45 * j + 0.28 * i - (i == across - 1 ? 1 : 0);
        figure.facet(point(i, j), point(i, j + 1), point(i + 1, j + 1)).lighter(tone);
        if (j > 0) figure.facet(point(i, j), point(i + 1, j + 1), point(i + 1, j)).lighter(tone);
    }
}

void addThorn(Figure& figure, Vec root, double size, double radius, double fromHeading, double toHeading) {
    figure.tube(trail(root, size, {fromHeading, toHeading}, 3), {radius, radius * 0.68, 0.3}, 4);
}

Figure collapsed(const Figure& whole, const Collapse& how, double age) {
    Figure figure = whole;
    for (int part = 1; part <= whole.parts(); ++part) {
        Random random(part);
        const Frame axis = axisOf(whole, part);
        const Vec from = axis.origin;
        const double t = saturate((age - random(0, how.lag)) / (1 - how.lag));
        const double x = from.x * 0.9 + how.burst * alternate(part) * random();
        const double y = 3 + how.heap * random() * smoothstep(how.width, 0, std::abs(x));
        const double hop = how.burst * random(0.2, 0.8) * 4 * t * (1 - t);
        const double turn = random(-28, 28) - std::remainder(headingOf(axis.x), 180);
        figure.move(part, tumbled(from, turn * t, {(x - from.x) * t * (2 - t), (y - from.y) * t * t + hop}));
    }
    return figure;
}

}  // namespace art::creatures
