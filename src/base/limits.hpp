// The most that a level may ask for. Anything past these is refused by name, before the work is done.
#pragma once

#include <cstdint>

namespace duskhorn {

/// The values that a number may take, both ends included.
struct Range {
    double least = 0;
    double most = 0;

    constexpr bool contains(double value) const { return value >= least && value <= most; }
};

namespace limits {

constexpr std::uintmax_t fileBytes = 32 << 20;
constexpr std::size_t nesting = 64;
constexpr std::size_t layers = 1'000;
constexpr std::int64_t actors = 100'000;

constexpr Range position{-10'000'000, 10'000'000};
constexpr Range length{0, position.most};
constexpr Range worldSide{1, position.most};
constexpr Range viewSide{1, 8'192};
constexpr Range coefficient{-100, 100};
constexpr Range drift{-100'000, 100'000};
constexpr Range scale{0.01, 10'000};
constexpr Range fps{0.1, 1'000};
constexpr Range seconds{-1e9, 1e9};

constexpr int imageSide = 16'384;
constexpr std::int64_t imagePixels = 64'000'000;
constexpr std::int64_t levelPixels = 256'000'000;
constexpr std::int64_t tileCells = 16'000'000;
constexpr Range tileNumber{0, (1 << 28) - 1};

/// What a short `period` or a fine grid may do: pictures on screen in a whole level, and over any one pixel
/// in a layer and in a level.
constexpr double copiesInView = 250'000;
constexpr double copiesDeep = 256;
constexpr double levelCopiesDeep = 2'500;

}  // namespace limits
}  // namespace duskhorn
