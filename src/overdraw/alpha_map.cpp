#include "overdraw/alpha_map.hpp"

#include <bit>

namespace duskhorn {
namespace {

constexpr std::size_t bytesInPixel = 4;

Traits<Word> scan(std::span<const std::byte> pixels) {
    Traits<Word> traits;
    for (std::size_t i = 0; i < pixels.size() / bytesInPixel; ++i) {
        const std::byte alpha = pixels[i * bytesInPixel + 3];
        traits.inked |= static_cast<Word>(alpha != std::byte{0}) << i;
        traits.leaky |= static_cast<Word>(alpha != std::byte{255}) << i;
    }
    return traits;
}

Fill toFill(Traits<Word> traits) {
    if (traits.inked == 0) return Fill::Empty;
    return traits.leaky == 0 ? Fill::Opaque : Fill::Partial;
}

}  // namespace

Opacity::Opacity(Size size, std::span<const std::byte> pixels)
    : m_size(size), m_wordsInRow(toIndex((size.width + wordBits - 1) / wordBits)) {
    m_words.reserve(m_wordsInRow * toIndex(size.height));
    for (int y = 0; y < size.height; ++y) {
        Traits<Word> wholeRow;
        for (int x = 0; x < size.width; x += wordBits) {
            const std::size_t bytes = toIndex(std::min(wordBits, size.width - x)) * bytesInPixel;
            wholeRow |= m_words.emplace_back(scan(pixels.first(bytes)));
            pixels = pixels.subspan(bytes);
        }
        m_rowFills.push_back(toFill(wholeRow));
    }
}

Word Opacity::opaqueBits(Span pixels, int y) const {
    const auto words = row(y);
    Word opaque = 0;
    int done = 0;
    forEachWord(pixels, [&](std::size_t word, Word bits) {
        opaque |= (~words[word].leaky & bits) >> std::countr_zero(bits) << done;
        done += std::popcount(bits);
    });
    return opaque;
}

Fill Opacity::fillOf(const Box& box) const {
    Traits<Word> all;
    for (int y = box.y.begin; y < box.y.end && toFill(all) != Fill::Partial; ++y) {
        if (fillOfRow(y) != Fill::Partial)
            all |= traitsOf(fillOfRow(y), Word{1});
        else
            forEachWord(box.x, [&](std::size_t word, Word bits) { all |= row(y)[word] & bits; });
    }
    return toFill(all);
}

}  // namespace duskhorn
