#include "sheets.hpp"

#include <cmath>
#include <numbers>
#include <random>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace duskhorn {
namespace {

/// Hills of four sizes, and a few pixels of roughness from column to column. It tiles.
std::vector<double> skyline(double level, Size sheet, std::mt19937& random) {
    const auto chance = [&] { return static_cast<double>(random() % 1'000) / 1'000; };
    std::vector<double> heights(toIndex(sheet.width), level);
    for (const auto& [waves, amplitude] : {std::pair{2, 18.0}, {7, 9.0}, {23, 5.0}, {71, 3.0}}) {
        const double phase = chance();
        for (int x = 0; x < sheet.width; ++x)
            heights[toIndex(x)] +=
                amplitude * std::sin(2 * std::numbers::pi * (phase + 1.0 * waves * x / sheet.width)) +
                chance();
    }
    return heights;
}

}  // namespace

std::filesystem::path writeSheets(const Sandbox& box, const Sheets& sheets) {
    const int count = sheets.count;
    const Size sheet = sheets.size;
    std::mt19937 random(1);
    std::vector<std::string> layers;
    for (int i = 0; i < count; ++i) {
        const double nearness = static_cast<double>(i) / std::max(1, count - 1);
        const auto heights =
            skyline((i == 0 ? -360 : std::lerp(70, 330, nearness)) * sheet.height / 360, sheet, random);
        const std::string name = fmt::format("sheet-{}-of-{}.png", i, count);
        box.write(name, paint(sheet, [&](int x, int y) {
                      const auto shade = [&](double most) {
                          return static_cast<std::uint8_t>(most * (1 - nearness) + (x ^ y) % 24);
                      };
                      const double below = y - heights[toIndex(x)];
                      if (below < 0) return transparent;
                      const double alpha = below < sheets.softRows ? 255 * below / sheets.softRows : 255;
                      return Color{shade(200), shade(120), shade(180), static_cast<std::uint8_t>(alpha)};
                  }));
        layers.push_back(
            fmt::format(R"({{"image": "{}", "parallax": {}, "repeat": "x"}})", name, 1.5 * nearness));
    }
    const std::string level = fmt::format("{} sheets.json", count);
    box.write(level, fmt::format(R"({{"view": [{}, {}], "background": [{}]}})", sheet.width / 2, sheet.height,
                                 fmt::join(layers, ",\n")));
    return box / level;
}

}  // namespace duskhorn
