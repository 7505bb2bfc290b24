// Pieces of the vault that have drifted off, painted small and hazy at two distances.
#include "vault/subjects.hpp"
#include "vault/works.hpp"

namespace art {
namespace vault {
namespace {

struct Plot {
    Point cell;
    double drop;
    Model standing;
};

/// The plots are listed from back to front.
Canvas isle(const std::vector<Plot>& plots, double scale, double haze) {
    const auto scaled = [scale](double left, double top, double right, double bottom) {
        return Area{roundInt(left * scale), roundInt(top * scale), roundInt(right * scale),
                    roundInt(bottom * scale)};
    };
    Canvas canvas(scaled(-120, -136, 120, 200));
    for (const Plot& plot : plots) {
        const Vec at = onScreen(Vec{1.0 * plot.cell.x, 1.0 * plot.cell.y} * (2 * halfCell * scale));
        canvas.draw(render(footing(plot.drop, floorInt(plot.drop)) + plot.standing,
                           scaled(-44, -132, 44, 150), scale),
                    {roundInt(at.x), roundInt(at.y)});
    }
    for (const auto [x, y] : canvas.area())
        if (canvas.painted(x, y))
            canvas.set(x, y,
                       mix(canvas.at(x, y),
                           y < 0 ? air : mix(air, bedrock(0), std::min(1.0, std::floor(y / scale / 24) / 10)),
                           haze));
    return canvas;
}

Canvas isles(double scale, double haze) {
    const std::vector<std::vector<Plot>> plans{
        {{{0, 0}, 110, column()},
         {{1, 0}, 84, brokenColumn(50, 1)},
         {{0, 1}, 76, column()},
         {{1, 1}, 120, {}}},
        {{{-1, 0}, 70, {}}, {{0, 0}, 124, archway()}, {{1, 0}, 90, {}}},
        {{{0, -1}, 80, transposed(windowedWall(1))},
         {{0, 0}, 130, pier() + transposed(wall(-halfCell, 0, 1))},
         {{0, 1}, 72, {}}},
        {{{0, 0}, 100, brokenColumn(44, 3)}}};
    std::vector<Canvas> cells;
    cells.reserve(plans.size());
    for (const std::vector<Plot>& plan : plans) cells.push_back(isle(plan, scale, haze));
    return sheetOf(cells, 4);
}

}  // namespace
}  // namespace vault

Pictures paintVaultIsles() {
    return {{"vault/near_isles", vault::isles(0.5, 0.56)}, {"vault/far_isles", vault::isles(0.25, 0.72)}};
}

}  // namespace art
