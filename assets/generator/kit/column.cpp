#include "kit/column.hpp"

#include <string_view>

#include "kit/masonry.hpp"

namespace art {

void sculptColumn(Relief& stone, Random& random, const Column& column) {
    const auto [x, top, foot, radius] = column;
    const double plinth = foot - 7;
    for (double y = top + 5; y < plinth; y += 19) {
        const double shifted = x + random(-0.8, 0.8);
        const double bottom = std::min(y + 18, plinth);
        sculptTurned(stone, {{shifted, y, radius}, {shifted, bottom, radius}}, roundInt(radius / 2),
                     random(0.2, 0.8));
        sculptTurned(stone, {{shifted, bottom, radius - 1, 1}, {shifted, bottom + 0.9, radius - 1, 1}}, 0,
                     -1.6);
    }
    sculptTurned(stone, {{x, top, radius + 5, 1}, {x, top + 3, radius + 4, 1}, {x, top + 6, radius + 1, 1}},
                 0, 0.9);
    stone.blob({x, plinth - 1, 3}, {radius + 3, 2.6, radius * 0.8}, 0.4);
    sculptBlock(stone, random, {{x - radius - 6, plinth, radius * 0.7}, {2 * radius + 12, 10}});
}

void carveFrieze(Relief& stone, double reach, int top) {
    constexpr std::array<std::string_view, 6> key{"######.#", "#....#.#", "#.##.#.#",
                                                  "#.#..#.#", "#.####.#", "#......#"};
    const Noise wear{6};
    for (const auto [x, y] : Area{-floorInt(reach), top, floorInt(reach), top + 6}) {
        if (wear(x, y, {9, 6}) > 0.55) continue;
        Surface surface = stone.at(x, y);
        const bool raised =
            key.at(static_cast<std::size_t>(y - top)).at(static_cast<std::size_t>(wrap(x, 8))) == '#';
        surface.tone += raised ? 0.9 : -1.1;
        stone.set(x, y, surface);
    }
}

}  // namespace art
