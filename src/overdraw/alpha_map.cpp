#include "overdraw/alpha_map.hpp"

#include <bit>

namespace duskhorn {
namespace {

constexpr std::size_t bytesInPixel = 4;

AlphaMask<Word> scan(std::span<const std::byte> pixels) {
    AlphaMask<Word> traits;
    for (std::size_t i = 0; i < pixels.size() / bytesInPixel; ++i) {
        const std::byte alpha = pixels[i * bytesInPixel + 3];
        traits.visible |= static_cast<Word>(alpha != std::byte{0}) << i;
        traits.notOpaque |= static_cast<Word>(alpha != std::byte{255}) << i;
    }
    return traits;
}

Fill toFill(AlphaMask<Word> traits) {
    if (traits.visible == 0) return Fill::Empty;
    return traits.notOpaque == 0 ? Fill::Opaque : Fill::Partial;
}

}  // namespace

AlphaMap::AlphaMap(Size size, std::span<const std::byte> pixels)
    : m_size(size), m_wordsInRow(toIndex((size.width + wordBits - 1) / wordBits)) {
    m_words.reserve(m_wordsInRow * toIndex(size.height));
    for (int y = 0; y < size.height; ++y) {
        AlphaMask<Word> wholeRow;
        for (int x = 0; x < size.width; x += wordBits) {
            const std::size_t bytes = toIndex(std::min(wordBits, size.width - x)) * bytesInPixel;
            wholeRow |= m_words.emplace_back(scan(pixels.first(bytes)));
            pixels = pixels.subspan(bytes);
        }
        m_rowFills.push_back(toFill(wholeRow));
    }
}

Word AlphaMap::opaqueBits(IntRange pixels, int y) const {
    const auto words = row(y);
    Word opaque = 0;
    int done = 0;
    forEachWord(pixels, [&](std::size_t word, Word bits) {
        opaque |= (~words[word].notOpaque & bits) >> std::countr_zero(bits) << done;
        done += std::popcount(bits);
    });
    return opaque;
}

Fill AlphaMap::fillOf(const IntRect& box) const {
    AlphaMask<Word> all;
    for (int y = box.y.begin; y < box.y.end && toFill(all) != Fill::Partial; ++y) {
        if (fillOfRow(y) != Fill::Partial)
            all |= alphaMaskOf(fillOfRow(y), Word{1});
        else
            forEachWord(box.x, [&](std::size_t word, Word bits) { all |= row(y)[word] & bits; });
    }
    return toFill(all);
}

}  // namespace duskhorn
