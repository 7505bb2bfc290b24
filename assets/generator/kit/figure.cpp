#include "kit/figure.hpp"

#include "kit/curve.hpp"

namespace art {
namespace {

/// The radius of a block's edges.
constexpr double bevel = 0.8;

double blockDistance(Vec p, Vec halfSides) {
    const Vec out = Vec{std::abs(p.x) + bevel, std::abs(p.y) + bevel, std::abs(p.z) + bevel} - halfSides;
    return length({std::max(out.x, 0.0), std::max(out.y, 0.0), std::max(out.z, 0.0)}) +
           std::min(std::max({out.x, out.y, out.z}), 0.0) - bevel;
}

double triangleDistance(Vec p, const std::array<Vec, 3>& corners) {
    double nearest = p.z * p.z;
    bool inside = true;
    for (Vec from = corners.back(); const Vec to : corners) {
        const Vec edge = to - from;
        if (cross(edge, p - from).z < 0) {
            const Vec gap = p - from - edge * saturate(dot(p - from, edge) / dot(edge, edge));
            nearest = inside ? dot(gap, gap) : std::min(nearest, dot(gap, gap));
            inside = false;
        }
        from = to;
    }
    return std::sqrt(nearest);
}

}  // namespace

double Shape::distance(Vec p) const {
    const Vec d = p - frame.origin;
    if (kind == Kind::Cone) {
        const double along = std::clamp(dot(d, frame.x), -size.x, size.x);
        return length(d - frame.x * along) - mix(size.y, size.z, 0.5 + along / (2 * size.x));
    }
    const Vec local{dot(d, frame.x), dot(d, frame.y), dot(d, frame.z)};
    if (kind == Kind::Block) return blockDistance(local, size);
    if (kind == Kind::Facet) return triangleDistance(local, corners) - size.z;
    const Vec q{local.x / size.x, local.y / size.y, local.z / size.z};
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

Shape& Figure::block(const Frame& frame, Vec halfSides) {
    m_shapes.push_back({Shape::Kind::Block, m_tissue, frame, halfSides, length(halfSides)});
    return m_shapes.back();
}

Shape& Figure::facet(Vec a, Vec b, Vec c, double halfThickness) {
    const Vec x = unit(b - a);
    const Vec z = unit(cross(x, c - a));
    const Frame frame{(a + b + c) * (1.0 / 3), x, cross(z, x), z};
    const auto flat = [&](Vec p) { return Vec{dot(p - frame.origin, x), dot(p - frame.origin, frame.y)}; };
    const double reach = std::max({length(flat(a)), length(flat(b)), length(flat(c))}) + halfThickness;
    m_shapes.push_back(
        {Shape::Kind::Facet, m_tissue, frame, {0, 0, halfThickness}, reach, {flat(a), flat(b), flat(c)}});
    return m_shapes.back();
}

Shape& Figure::hollow(const Frame& frame, Vec radii, const Material& lining) {
    Shape& pit = egg(frame, radii).melting(1);
    pit.tissue.material = &lining;
    pit.hollow = true;
    return pit;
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

void Figure::stamp(const Frame& topLeft, const Drawing& drawing) {
    m_stamps.push_back({topLeft, &drawing, m_tissue});
}

void Figure::shade(Vec from, Vec to, int steps) {
    m_strokes.push_back({from, to, m_tissue.part, nullptr, steps});
}

void Figure::pencil(Vec from, Vec to, const Material& material, int level) {
    m_strokes.push_back({from, to, m_tissue.part, &material, level});
}

void Figure::add(const Figure& piece, const Frame& at, double scale) {
    for (Shape shape : piece.m_shapes) {
        shape.frame.origin = shape.frame.origin * scale;
        shape.size = shape.size * scale;
        shape.reach *= scale;
        for (Vec& corner : shape.corners) corner = corner * scale;
        shape.tissue.part += parts();
        m_shapes.push_back(shape);
    }
    for (const Stroke& stroke : piece.m_strokes)
        m_strokes.push_back(
            {stroke.from * scale, stroke.to * scale, stroke.part + parts(), stroke.material, stroke.level});
    for (Stamp stamp : piece.m_stamps) {
        stamp.topLeft.origin = stamp.topLeft.origin * scale;
        stamp.tissue.part += parts();
        m_stamps.push_back(stamp);
    }
    for (int i = 0; i < piece.parts(); ++i) move(++m_tissue.part, at);
}

void Figure::move(int part, const Frame& to) {
    for (Shape& shape : m_shapes)
        if (shape.tissue.part == part) shape.frame = to.holding(shape.frame);
    for (Stamp& stamp : m_stamps)
        if (stamp.tissue.part == part) stamp.topLeft = to.holding(stamp.topLeft);
    for (Stroke& stroke : m_strokes) {
        if (stroke.part != part) continue;
        stroke.from = to.holding({stroke.from}).origin;
        stroke.to = to.holding({stroke.to}).origin;
    }
}

}  // namespace art
