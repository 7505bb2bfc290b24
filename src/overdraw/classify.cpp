#include "overdraw/classify.hpp"

namespace duskhorn {

void Classifier::begin(const Patch& patch, const Grid& grid) {
    m_patch = &patch;
    m_grid = grid;
    m_artWords.clear();
    m_shares.clear();
}

AlphaMask<Cells> Classifier::classify(int row, Cells wanted) {
    const Patch& patch = *m_patch;
    if (patch.fill != Fill::Partial || !patch.alphaMap) return alphaMaskOf(patch.fill, wanted);
    const AlphaMap& alphaMap = *patch.alphaMap;
    // Each cell then holds a whole copy of the row, so there is nothing to tell apart.
    const bool narrow = alphaMap.size().width < m_grid.x.cell * std::abs(patch.across.rate);

    AlphaMask<Cells> cells;
    m_artRows.clear();
    const auto take = [&](int y) {
        const Fill fill = alphaMap.fillOfRow(y);
        if (fill != Fill::Partial || narrow)
            cells |= alphaMaskOf(fill, wanted);
        else
            m_artRows.push_back(alphaMap.row(y).data());
    };
    const IntRange pixels = overlap(m_grid.y.pixelsOf(row), patch.box.y);
    if (const IntRange shown = patch.down.shownIn(pixels); shown.length() <= pixels.length())
        for (int y = shown.begin; y < shown.end; ++y) take(y);
    else  // The art is shrunk, so only some of its rows show.
        for (int y = pixels.begin; y < pixels.end; ++y) take(patch.down.shownAt(y));
    if (m_artRows.empty()) return cells;

    if (m_artWords.empty()) findArtWords();
    for (const ArtWord& artWord : m_artWords) {
        if ((artWord.cells & wanted).none()) continue;
        AlphaMask<Word> merged;
        for (const AlphaMask<Word>* artRow : m_artRows) merged |= artRow[artWord.word];
        cells |= {cellsShowing(merged.visible, artWord), cellsShowing(merged.notOpaque, artWord)};
    }
    return cells & wanted;
}

void Classifier::findArtWords() {
    const IntRange columns = m_grid.x.touchedBy(m_patch->box.x);
    for (int column = columns.begin; column < columns.end; ++column) {
        const IntRange art = m_patch->across.shownIn(overlap(m_grid.x.pixelsOf(column), m_patch->box.x));
        m_patch->alphaMap->forEachWord(art, [&](std::size_t word, Word bits) {
            const auto next = static_cast<int>(m_shares.size());
            if (m_artWords.empty() || m_artWords.back().word != word)
                m_artWords.push_back({.word = word, .shares = {next, next}});
            ArtWord& artWord = m_artWords.back();
            artWord.art |= bits;
            artWord.cells |= m_shares.emplace_back(Share{bits, Cells::of(column)}).cell;
            ++artWord.shares.end;
        });
    }
}

inline Cells Classifier::cellsShowing(Word art, const ArtWord& artWord) const {
    if ((art & artWord.art) == 0) return {};
    if ((art & artWord.art) == artWord.art) return artWord.cells;
    Cells cells;
    for (const Share& share :
         std::span(m_shares).subspan(toIndex(artWord.shares.begin), toIndex(artWord.shares.length()))) {
        const Word shown =
            0 - static_cast<Word>((art & share.art) != 0);  // A branch here would be a coin toss.
        cells |= share.cell & Cells{shown, shown};
    }
    return cells;
}

}  // namespace duskhorn
