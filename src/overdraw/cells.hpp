// A set of the cells in one row of the screen, a bit each, the leftmost lowest.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "view/geometry.hpp"

namespace duskhorn {

using Word = std::uint64_t;

constexpr int wordBits = 64;

/// The bits of a word that lie in `span`.
constexpr Word bitsOf(IntRange span) {
    span = overlap(span, {0, wordBits});
    return span.empty() ? 0 : ~Word{0} >> (wordBits - span.length()) << span.begin;
}

struct Cells {
    static constexpr int most = 2 * wordBits;

    Word low = 0;
    Word high = 0;

    static constexpr Cells of(IntRange span);
    static constexpr Cells of(int cell) { return of({cell, cell + 1}); }

    constexpr bool none() const { return (low | high) == 0; }
    constexpr int count() const { return std::popcount(low) + std::popcount(high); }

    /// These three need a set that is not empty.
    constexpr int first() const {
        return low != 0 ? std::countr_zero(low) : wordBits + std::countr_zero(high);
    }
    constexpr IntRange span() const {
        return {first(), high != 0 ? most - std::countl_zero(high) : wordBits - std::countl_zero(low)};
    }
    /// The leftmost unbroken run. Adding its first bit carries through the run, and clears it.
    constexpr Cells firstRun() const {
        const Word lowSum = low + (low & (0 - low));
        const Word highSum = high + (low == 0 ? high & (0 - high) : static_cast<Word>(lowSum == 0));
        return {low & ~lowSum, high & ~highSum};
    }

    friend constexpr bool operator==(Cells, Cells) = default;
    friend constexpr Cells operator~(Cells a) { return {~a.low, ~a.high}; }
    friend constexpr Cells operator&(Cells a, Cells b) { return {a.low & b.low, a.high & b.high}; }
    friend constexpr Cells operator|(Cells a, Cells b) { return {a.low | b.low, a.high | b.high}; }
    friend constexpr Cells operator-(Cells a, Cells b) { return a & ~b; }
    constexpr Cells& operator&=(Cells other) { return *this = *this & other; }
    constexpr Cells& operator|=(Cells other) { return *this = *this | other; }
    constexpr Cells& operator-=(Cells other) { return *this = *this - other; }
};

/// For each count from 0 to the most, that many cells from the left.
inline constexpr auto leftmostCells = [] {
    std::array<Cells, Cells::most + 1> table;
    for (int count = 0; count <= Cells::most; ++count)
        table[toIndex(count)] = {bitsOf({0, count}), bitsOf({0, count - wordBits})};
    return table;
}();

constexpr Cells Cells::of(IntRange span) {
    return leftmostCells[toIndex(span.end)] - leftmostCells[toIndex(span.begin)];
}

}  // namespace duskhorn
