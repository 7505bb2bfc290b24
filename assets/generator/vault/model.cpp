#include "vault/model.hpp"

#include <optional>

#include "kit/random.hpp"

namespace art::vault {
namespace {

constexpr double touching = 0.04;
const Vec toLight = unit({-0.25, 0.7, 0.75});

double distanceTo(const Model& model, Vec p) {
    double nearest = 1e9;
    for (const Part& part : model) nearest = std::min(nearest, part.shape(p));
    return nearest;
}

std::optional<Vec> strike(const Model& model, Vec from, Vec direction, double reach) {
    for (double along = 0; along < reach;) {
        const Vec p = from + direction * along;
        const double gap = distanceTo(model, p);
        if (gap < touching) return p;
        along += std::max(gap * 0.8, 0.1);
    }
    return std::nullopt;
}

Vec normalOf(const Shape& shape, Vec p) {
    const auto slope = [&](Vec step) { return shape(p + step) - shape(p - step); };
    return unit({slope({0.4, 0, 0}), slope({0, 0.4, 0}), slope({0, 0, 0.4})});
}

Colour shade(const Model& model, Vec p) {
    const Part& part = *std::ranges::min_element(model, {}, [p](const Part& each) { return each.shape(p); });
    const Vec normal = normalOf(part.shape, p);
    const double facing = dot(normal, toLight);
    const bool shadowed = facing > 0 && strike(model, p + normal * 0.8, toLight, 40).has_value();
    const double crease = saturate(1 - distanceTo(model, p + normal * 3) / 3);
    const double gleam = smoothstep(0.86, 0.97, facing);
    Paint paint = part.skin(p);
    paint.tone += 2.6 * (facing - 0.67) + 0.7 * normal.z + gleam * (paint.ramp == &marble ? 0.6 : 1.2) -
                  1.5 * crease - (shadowed ? 1.4 * facing : 0);
    return paint.colour();
}

}  // namespace

Shape box(Vec low, Vec high) {
    constexpr double bevel = 1.2;
    return [middle = mix(low, high, 0.5), half = (high - low) * 0.5 - Vec{bevel, bevel, bevel}](Vec p) {
        const Vec d = p - middle;
        const Vec out = Vec{std::abs(d.x), std::abs(d.y), std::abs(d.z)} - half;
        return length({std::max(out.x, 0.0), std::max(out.y, 0.0), std::max(out.z, 0.0)}) +
               std::min(std::max({out.x, out.y, out.z}), 0.0) - bevel;
    };
}

Shape slab(double half, double bottom, double top) { return box({-half, -half, bottom}, {half, half, top}); }

Shape turned(const std::vector<Vec>& profile) {
    return [profile](Vec p) {
        const auto above = std::ranges::lower_bound(profile.begin() + 1, profile.end() - 1, p.z, {}, &Vec::y);
        const Vec low = *(above - 1);
        const Vec along = *above - low;
        const double radius = low.x + along.x * saturate((p.z - low.y) / along.y);
        return std::max(
            {(fromAxis(p) - radius) * unit(along).y, profile.front().y - p.z, p.z - profile.back().y});
    };
}

Shape ball(Vec centre, double radius) {
    return [=](Vec p) { return length(p - centre) - radius; };
}

Shape ring(Vec centre, Vec axis, double radius, double wire) {
    return [=, pole = unit(axis)](Vec p) {
        const double off = dot(p - centre, pole);
        return length({length(p - centre - pole * off) - radius, off}) - wire;
    };
}

Shape opening(double radius, double spring, double sill) {
    return [=](Vec p) { return std::max(length({p.x, std::max(p.z - spring, 0.0)}) - radius, sill - p.z); };
}

Shape without(const Shape& shape, const Shape& hole) {
    return [=](Vec p) { return std::max(shape(p), -hole(p)); };
}

Skin plain(const Ramp& ramp, double tone) {
    return [paint = Paint{&ramp, tone}](Vec) { return paint; };
}

Skin veined(const Ramp& ramp, double tone, int seed) {
    return [ramp = &ramp, tone, noise = Noise{seed}](Vec p) {
        const double cloud = noise.fractal(p.x + p.z * 0.6 - p.y * 0.3, p.y + p.z * 0.8, {19, 11}, 3);
        return Paint{ramp, tone + 0.55 * cloud - 0.7 * smoothstep(0.07, 0.02, std::abs(cloud - 0.12))};
    };
}

Skin coursed(const Ramp& ramp, double tone, double course, int seed) {
    return [=, stone = veined(ramp, tone, seed)](Vec p) {
        const int row = floorInt(p.z / course);
        const double along = p.x - p.y + 10 * row + 5;
        const double up = within(p.z, course);
        Paint paint = stone(p);
        paint.tone += hash(floorInt(along / 20), row, seed) - 0.5;
        if (up < 1 || within(along, 20) < 1) {
            paint.tone -= 1.6;
        } else if (up > course - 1 || within(along, 20) < 2) {
            paint.tone += 0.7;
        }
        return paint;
    };
}

Model operator+(Model model, const Model& more) {
    model.append_range(more);
    return model;
}

Model moved(Model model, Vec offset) {
    for (Part& part : model)
        part = {[offset, shape = part.shape](Vec p) { return shape(p - offset); },
                [offset, skin = part.skin](Vec p) { return skin(p - offset); }};
    return model;
}

Model transposed(Model model) {
    for (Part& part : model)
        part = {[shape = part.shape](Vec p) { return shape({p.y, p.x, p.z}); },
                [skin = part.skin](Vec p) { return skin({p.y, p.x, p.z}); }};
    return model;
}

Canvas render(const Model& model, Area area, double scale) {
    constexpr double ceiling = 200;
    constexpr double reach = 640;
    const Vec away = unit({-1, -1, -1});
    Canvas canvas(area);
    for (const auto [x, y] : area)
        if (const auto hit = strike(model, under(centreOf(x, y) * (1 / scale), ceiling), away, reach))
            canvas.set(x, y, shade(model, *hit));
    canvas.removeOrphans();
    return canvas;
}

}  // namespace art::vault
