#include "kit/figure.hpp"

#include "kit/curve.hpp"

namespace art {

double Shape::distance(Vec p) const {
    const Vec d = p - frame.origin;
    if (kind == Kind::Cone) {
        const double along = std::clamp(dot(d, frame.x), -size.x, size.x);
        return length(d - frame.x * along) - mix(size.y, size.z, 0.5 + along / (2 * size.x));
    }
    const Vec q{dot(d, frame.x) / size.x, dot(d, frame.y) / size.y, dot(d, frame.z) / size.z};
    const double out = length(q);
    return out * (out - 1) / (length({q.x / size.x, q.y / size.y, q.z / size.z}) + 1e-9);
}

void Figure::part(const Material& material, double melt, double tone) {
    m_tissue = {.material = &material, .part = m_tissue.part + 1, .melt = melt, .tone = tone};
}

void Figure::use(const Material& material, double weight) {
    m_tissue = {.material = &material, .part = m_tissue.part, .tone = m_tissue.tone, .weight = weight};
}

Figure& Figure::muscle() {
    m_tissue.muscle = ++m_muscles;
    return *this;
}

Figure& Figure::plain() {
    m_tissue.muscle = 0;
    return *this;
}

Shape& Figure::cone(Vec from, Vec to, double fromRadius, double toRadius) {
    const double half = std::max(length(to - from) / 2, 1e-6);
    m_shapes.push_back({Shape::Kind::Cone,
                        m_tissue,
                        bone(from, to).at(half, 0),
                        {half, fromRadius, toRadius},
                        half + std::max(fromRadius, toRadius)});
    return m_shapes.back();
}

Shape& Figure::egg(const Frame& frame, Vec radii) {
    m_shapes.push_back({Shape::Kind::Egg, m_tissue, frame, radii, std::max({radii.x, radii.y, radii.z})});
    return m_shapes.back();
}

void Figure::tube(const std::vector<Vec>& path, const std::vector<double>& radii, int segments) {
    for (int i = 0; i < segments; ++i) {
        const double from = 1.0 * i / segments;
        const double to = (i + 1.0) / segments;
        // Only the first segment melts, or the tube would swell at every joint.
        cone(curveAt(path, from), curveAt(path, to), curveAt(radii, from), curveAt(radii, to))
            .melting(i == 0 ? m_tissue.melt : 0);
    }
}

void Figure::horn(const std::vector<Vec>& path, const std::vector<double>& radii, int rings) {
    tube(path, radii, 12);
    for (int i = 1; i <= rings; ++i) {
        const double t = 0.8 * i / rings;
        const Frame ring = bone(curveAt(path, t), curveAt(path, t + 0.01));
        shade(ring(0, -curveAt(radii, t)), ring(0, curveAt(radii, t)), -2);
    }
}

void Figure::stamp(Vec topLeft, const Drawing& drawing) {
    m_stamps.push_back({snapped(topLeft), &drawing, m_tissue});
}

void Figure::shade(Vec from, Vec to, int steps) {
    m_strokes.push_back({from, to, m_tissue.part, nullptr, steps});
}

void Figure::pencil(Vec from, Vec to, const Material& material, int level) {
    m_strokes.push_back({from, to, m_tissue.part, &material, level});
}

}  // namespace art
