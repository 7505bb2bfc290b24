#include "kit/march.hpp"

#include <span>

namespace art {
namespace {

using Shapes = std::vector<const Shape*>;

/// From ahead and above rather than from the scenery's sun: a sprite is mirrored when it turns.
const Vec toKeyLight = unit({0.5, 0.7, 0.56});
const Vec toRimLight = unit({-0.9, 0.35, -0.1});
constexpr double shadowReach = 9;
constexpr int tileSize = 8;
constexpr double farAway = 1e9;

/// The middle ray first, so that it is the one lit when votes tie.
constexpr std::array<Point, 9> rays{
    {{0, 0}, {0, -1}, {-1, 0}, {1, 0}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};

struct Nearest {
    double distance = farAway;
    const Shape* shape = nullptr;
};

struct Hit {
    Vec at;
    Tissue tissue;
};

double smoothMin(double a, double b, double melt) {
    const double overlap = melt - std::abs(a - b);
    return std::min(a, b) - (overlap > 0 ? overlap * overlap / (4 * melt) : 0);
}

/// The shapes of a part are next to each other in the list.
Nearest nearestTo(const Shapes& shapes, Vec p) {
    Nearest best;
    for (auto next = shapes.begin(); next != shapes.end();) {
        double melted = farAway;
        Nearest inPart;
        for (const int part = (*next)->tissue.part; next != shapes.end() && (*next)->tissue.part == part;
             ++next) {
            const double distance = (*next)->distance(p);
            if ((*next)->hollow) {
                if (-distance > melted) inPart = {-distance, *next};
                melted = -smoothMin(-melted, distance, (*next)->tissue.melt);
                continue;
            }
            melted = smoothMin(melted, distance, (*next)->tissue.melt);
            if (distance < inPart.distance) inPart = {distance, *next};
        }
        if (melted < best.distance) best = {melted, inPart.shape};
    }
    return best;
}

template <class Test>
Shapes shapesWhere(const Shapes& among, Test test) {
    Shapes shapes;
    for (const Shape* shape : among)
        if (test(*shape)) shapes.push_back(shape);
    return shapes;
}

/// All that can touch or shade a pixel of a tile.
Shapes shapesNear(const Figure& figure, Area tile) {
    const Vec middle{(tile.left + tile.right) / 2.0, -(tile.top + tile.bottom) / 2.0};
    Shapes shapes;
    for (const Shape& shape : figure.shapes())
        if (length({shape.frame.origin.x - middle.x, shape.frame.origin.y - middle.y}) <
            shape.reach + shadowReach + tileSize * 0.75)
            shapes.push_back(&shape);
    return shapes;
}

/// A facet is long and thin, so its sphere is a poor test: it is tested edge by edge as the viewer sees it.
bool mayCover(const Shape& shape, Vec pixel) {
    const double margin = shape.tissue.melt + 1.5;
    if (length({shape.frame.origin.x - pixel.x, shape.frame.origin.y - pixel.y}) > shape.reach + margin)
        return false;
    if (shape.kind != Shape::Kind::Facet) return true;
    const double inward = shape.frame.z.z < 0 ? -1 : 1;
    const auto seen = [&](Vec corner) {
        const Vec p = shape.frame(corner.x, corner.y);
        return Vec{p.x, p.y};
    };
    for (Vec from = seen(shape.corners.back()); const Vec corner : shape.corners) {
        const Vec to = seen(corner);
        if (inward * cross(unit(to - from), pixel - from).z < -margin) return false;
        from = to;
    }
    return true;
}

std::vector<Hit> castRays(const Shapes& shapes, Vec pixel, std::span<const Point> offsets) {
    double front = -farAway;
    double back = farAway;
    for (const Shape* shape : shapes) {
        front = std::max(front, shape->frame.origin.z + shape->reach + 1);
        back = std::min(back, shape->frame.origin.z - shape->reach);
    }
    std::vector<Hit> hits;
    for (const Point ray : offsets) {
        for (Vec p = pixel + Vec{ray.x / 3.0, ray.y / 3.0, front}; p.z > back;) {
            const Nearest nearest = nearestTo(shapes, p);
            if (nearest.shape && nearest.distance < 0.04) {
                hits.push_back({p, nearest.shape->tissue});
                break;
            }
            p.z -= std::max(nearest.distance * 0.8, 0.08);
        }
    }
    return hits;
}

double votesFor(const Tissue& tissue, const std::vector<Hit>& hits) {
    double votes = 0;
    for (const Hit& hit : hits)
        if (hit.tissue.part == tissue.part && hit.tissue.muscle == tissue.muscle &&
            hit.tissue.material == tissue.material)
            votes += hit.tissue.weight;
    return votes;
}

Vec normalAt(const Shapes& shapes, Vec p) {
    const auto slope = [&](Vec step) {
        return nearestTo(shapes, p + step).distance - nearestTo(shapes, p - step).distance;
    };
    return unit({slope({0.35, 0, 0}), slope({0, 0.35, 0}), slope({0, 0, 0.35})});
}

/// Key light, cast shadow, gloss and occlusion, as a tone.
double toneAt(const Shapes& around, const Hit& hit, Vec normal) {
    if (hit.tissue.material->glows) return 2 + 4.4 * std::pow(normal.z, 3) + hit.tissue.tone;
    const Shapes near = shapesWhere(
        around, [&](const Shape& s) { return length(s.frame.origin - hit.at) < s.reach + shadowReach; });
    const Shapes inTheWay = shapesWhere(near, [&](const Shape& s) {
        const Vec offset = s.frame.origin - hit.at;
        const double along = std::clamp(dot(offset, toKeyLight), 1.5, shadowReach);
        return length(offset - toKeyLight * along) < s.reach + s.tissue.melt + 1.5;
    });
    double lit = 1;
    for (double t = 1.5; t < shadowReach; ++t)
        lit = std::min(
            lit, saturate(0.6 + nearestTo(inTheWay, hit.at + normal * 0.5 + toKeyLight * t).distance * 1.2));
    double occlusion = 0;
    for (const double t : {1.2, 2.6})
        occlusion += saturate(1 - nearestTo(near, hit.at + normal * t).distance / t) / 2;
    const double diffuse = std::pow(saturate(dot(normal, toKeyLight) * 0.9 + 0.1), 1.5);
    const double shine =
        std::pow(saturate(dot(normal, unit(toKeyLight + Vec{0, 0, 0.6}))), 22) * hit.tissue.material->gloss;
    return 1.75 + 3.35 * diffuse * mix(0.35, 1, lit) + 3.6 * shine * lit - occlusion + hit.tissue.tone;
}

/// Nine rays vote for one shape, which is lit once, so that materials never blur together.
Texel texelAt(const Shapes& around, Vec pixel, std::span<const Point> offsets) {
    Shapes shapes = shapesWhere(around, [&](const Shape& s) { return mayCover(s, pixel); });
    if (shapes.empty()) return {};
    const std::vector<Hit> hits = castRays(shapes, pixel, offsets);
    double coverage = 0;
    for (const Hit& hit : hits) coverage += hit.tissue.weight;
    if (coverage < static_cast<double>(offsets.size()) / 2) return {};

    const Hit winner =
        *std::ranges::max_element(hits, {}, [&](const Hit& hit) { return votesFor(hit.tissue, hits); });
    const Tissue& tissue = winner.tissue;
    std::erase_if(shapes, [&](const Shape* s) { return s->tissue.part != tissue.part; });
    const Vec normal = normalAt(shapes, winner.at);
    const int level = std::clamp(roundInt(toneAt(around, winner, normal)), 1, Material::brightest);
    const bool rim =
        !tissue.material->rim.clear() && tissue.tone > -0.9 && level <= 3 && dot(normal, toRimLight) > 0.62;
    return {tissue.material, tissue.part, tissue.muscle, winner.at.z, level, rim};
}

}  // namespace

Grid<Texel> march(const Figure& figure, Area cell, Sampling sampling) {
    const std::span<const Point> offsets(rays.data(), sampling.oneRay ? 1 : rays.size());
    Grid<Texel> texels(cell);
    for (int top = cell.top; top < cell.bottom; top += tileSize) {
        for (int left = cell.left; left < cell.right; left += tileSize) {
            const Area tile{left, top, std::min(left + tileSize, cell.right),
                            std::min(top + tileSize, cell.bottom)};
            const Shapes around = shapesNear(figure, tile);
            for (const auto [x, y] : tile) texels.set(x, y, texelAt(around, {x + 0.5, -y - 0.5}, offsets));
        }
    }
    return texels;
}

}  // namespace art
