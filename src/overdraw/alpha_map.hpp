// Where a picture is opaque, empty or partly see-through, worked out once from its real alpha.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "overdraw/cells.hpp"

namespace duskhorn {

enum class Fill : std::uint8_t { Empty, Partial, Opaque };

/// Two sets of pixels or cells. One that is in both is partly see-through.
template <class Set>
struct AlphaMask {
    Set visible{};    ///< Has some alpha above 0.
    Set notOpaque{};  ///< Has some alpha below 255.

    constexpr AlphaMask& operator|=(AlphaMask other) {
        visible |= other.visible;
        notOpaque |= other.notOpaque;
        return *this;
    }
    friend constexpr AlphaMask operator&(AlphaMask a, Set set) {
        return {a.visible & set, a.notOpaque & set};
    }
};

/// For a set whose members all have this fill.
template <class Set>
constexpr AlphaMask<Set> alphaMaskOf(Fill fill, Set set) {
    return {fill == Fill::Empty ? Set{} : set, fill == Fill::Opaque ? Set{} : set};
}

/// Two bits a pixel. Like its texture, it repeats without end.
class AlphaMap {
public:
    /// `pixels` is rows of four bytes each, alpha last.
    AlphaMap(Size size, std::span<const std::byte> pixels);

    Size size() const { return m_size; }

    Fill fillOf(const IntRect& box) const;
    bool isOpaque(int x, int y) const {
        x = within(x, m_size.width);
        return (row(y)[toIndex(x / wordBits)].notOpaque >> x % wordBits & 1U) == 0;
    }
    /// A bit for each opaque one of up to 64 pixels of a row, from the lowest.
    Word opaqueBits(IntRange pixels, int y) const;
    Fill fillOfRow(int y) const { return m_rowFills[toIndex(within(y, m_size.height))]; }

    std::span<const AlphaMask<Word>> row(int y) const {
        return std::span(m_words).subspan(toIndex(within(y, m_size.height)) * m_wordsInRow, m_wordsInRow);
    }

    /// Calls `visit(word, bits)` for each word of a row that holds some of `pixels`.
    template <class Visit>
    void forEachWord(IntRange pixels, Visit visit) const {
        for (int x = within(pixels.begin, m_size.width), left = pixels.length(); left > 0;) {
            const int bit = x % wordBits;
            const int count = std::min({left, wordBits - bit, m_size.width - x});
            visit(toIndex(x / wordBits), Cells::of({bit, bit + count}).low);
            x = within(x + count, m_size.width);
            left -= count;
        }
    }

private:
    static int within(int position, int length) {
        return position >= 0 && position < length ? position : (position % length + length) % length;
    }

    Size m_size;
    std::size_t m_wordsInRow;
    std::vector<AlphaMask<Word>> m_words;
    std::vector<Fill> m_rowFills;
};

}  // namespace duskhorn
