#include "overdraw/classify.hpp"

namespace duskhorn {

void Classifier::begin(const Patch& patch, const Grid& grid) {
    m_patch = &patch;
    m_grid = grid;
    m_reaches.clear();
    m_shares.clear();
}

Traits<Cells> Classifier::classify(int row, Cells wanted) {
    const Patch& patch = *m_patch;
    if (patch.fill != Fill::Partial || !patch.opacity) return traitsOf(patch.fill, wanted);
    const Opacity& opacity = *patch.opacity;
    // Each cell then holds a whole copy of the row, so there is nothing to tell apart.
    const bool narrow = opacity.size().width < m_grid.x.cell * std::abs(patch.across.rate);

    Traits<Cells> cells;
    m_artRows.clear();
    const auto take = [&](int y) {
        const Fill fill = opacity.fillOfRow(y);
        if (fill != Fill::Partial || narrow)
            cells |= traitsOf(fill, wanted);
        else
            m_artRows.push_back(opacity.row(y).data());
    };
    const Span pixels = overlap(m_grid.y.pixelsOf(row), patch.box.y);
    if (const Span shown = patch.down.shownIn(pixels); shown.length() <= pixels.length())
        for (int y = shown.begin; y < shown.end; ++y) take(y);
    else  // The art is shrunk, so only some of its rows show.
        for (int y = pixels.begin; y < pixels.end; ++y) take(patch.down.shownAt(y));
    if (m_artRows.empty()) return cells;

    if (m_reaches.empty()) findReaches();
    for (const Reach& reach : m_reaches) {
        if ((reach.cells & wanted).none()) continue;
        Traits<Word> merged;
        for (const Traits<Word>* artRow : m_artRows) merged |= artRow[reach.word];
        cells |= {cellsShowing(merged.inked, reach), cellsShowing(merged.leaky, reach)};
    }
    return cells & wanted;
}

void Classifier::findReaches() {
    const Span columns = m_grid.x.touchedBy(m_patch->box.x);
    for (int column = columns.begin; column < columns.end; ++column) {
        const Span art = m_patch->across.shownIn(overlap(m_grid.x.pixelsOf(column), m_patch->box.x));
        m_patch->opacity->forEachWord(art, [&](std::size_t word, Word bits) {
            const auto next = static_cast<int>(m_shares.size());
            if (m_reaches.empty() || m_reaches.back().word != word)
                m_reaches.push_back({.word = word, .shares = {next, next}});
            Reach& reach = m_reaches.back();
            reach.art |= bits;
            reach.cells |= m_shares.emplace_back(Share{bits, Cells::of(column)}).cell;
            ++reach.shares.end;
        });
    }
}

inline Cells Classifier::cellsShowing(Word art, const Reach& reach) const {
    if ((art & reach.art) == 0) return {};
    if ((art & reach.art) == reach.art) return reach.cells;
    Cells cells;
    for (const Share& share :
         std::span(m_shares).subspan(toIndex(reach.shares.begin), toIndex(reach.shares.length()))) {
        const Word shown =
            0 - static_cast<Word>((art & share.art) != 0);  // A branch here would be a coin toss.
        cells |= share.cell & Cells{shown, shown};
    }
    return cells;
}

}  // namespace duskhorn
