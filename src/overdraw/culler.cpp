#include "overdraw/culler.hpp"

#include <utility>

namespace duskhorn {
namespace {

/// A quad is taken to cost as much as this many pixels. From half to twice this, frame times hardly change.
constexpr int quadPixels = 300;

}  // namespace

void OcclusionCuller::begin(Size screen, Overdraw mode) {
    m_mode = mode;
    m_grid = gridFor(screen);
    m_hidden.assign(toIndex(m_grid.y.count()), ~Cells::of({0, m_grid.x.count()}));
}

bool OcclusionCuller::allHidden() const {
    return std::ranges::all_of(m_hidden, [](Cells row) { return (~row).none(); });
}

std::span<const Piece> OcclusionCuller::cullLayer(std::span<const Patch> patches) {
    m_pieces.clear();
    if (m_mode == Overdraw::Off) {
        for (std::uint32_t i = 0; i < patches.size(); ++i) m_pieces.push_back({patches[i].box, i, i});
        return m_pieces;
    }

    m_hiddenInFront = m_hidden;
    m_filled.assign(patches.size() > 1 ? m_grid.tableSize() : 0, 0);
    findRearmost(patches, m_rearmost);
    const auto firstIndivisible = std::ranges::find_if(patches, &Patch::indivisible) - patches.begin();
    for (auto i = static_cast<std::uint32_t>(patches.size()); i-- > 0;)
        cullPatch(patches[i], i, m_rearmost[i], std::cmp_greater(i, firstIndivisible));
    std::ranges::reverse(m_pieces);
    m_batcher.arrange(m_pieces, patches, m_rearmost, m_grid);
    return m_pieces;
}

std::span<const Piece> OcclusionCuller::findUncovered() {
    const Patch screen{
        .box = toIntRect({m_grid.x.screen, m_grid.y.screen}), .fill = Fill::Opaque, .hides = true};
    return cullLayer({&screen, 1});
}

void OcclusionCuller::cullPatch(const Patch& patch, std::uint32_t index, bool rearmost,
                                bool overIndivisible) {
    const IntRect touched = m_grid.touchedBy(patch.box);
    const Cells columns = Cells::of(touched.x);
    const auto hiddenRows =
        std::span(m_hidden).subspan(toIndex(touched.y.begin), toIndex(touched.y.length()));
    if (std::ranges::all_of(hiddenRows, [&](Cells row) { return (columns - row).none(); })) return;
    if (patch.indivisible) {
        m_pieces.push_back({patch.box, index});
        return;
    }

    const Cells wholeColumns = Cells::of(m_grid.x.inside(patch.box.x));
    const IntRange wholeRows = m_grid.y.inside(patch.box.y);
    m_classifier.begin(patch, m_grid);
    m_blended.resize(hiddenRows.size());
    m_opaque.resize(hiddenRows.size());
    for (std::size_t i = 0; i < hiddenRows.size(); ++i) {
        const int row = touched.y.begin + static_cast<int>(i);
        const Cells open = columns - hiddenRows[i];
        const auto [visible, notOpaque] = open.none() ? AlphaMask<Cells>{} : m_classifier.classify(row, open);
        const Cells solid = patch.hides ? visible - notOpaque : Cells{};
        const Cells whole = wholeRows.contains(row) ? solid & wholeColumns : Cells{};

        // Opaque pieces are drawn before the rest of their layer, so nothing of it may lie behind them.
        // What a whole cell hides is cut away, unless that cannot be divided.
        const Cells clean = overIndivisible ? Cells{} : whole;
        const Cells opaque = rearmost ? solid : clean;
        const Cells paintedOver = columns & m_hiddenInFront[toIndex(row)];
        m_blended[i] = {.needed = visible - opaque, .allowed = open | paintedOver, .cheap = opaque};
        m_opaque[i] = {.needed = opaque, .allowed = opaque | paintedOver};

        hiddenRows[i] |= whole;
        if (rearmost && !m_filled.empty()) hiddenRows[i] |= fillPartly(solid - whole, row, patch.box);
    }

    addPieces(m_blended, touched.y.begin, {.box = patch.box, .patch = index});
    // Whatever the blended pieces took in is drawn already.
    for (std::size_t i = 0; i < m_opaque.size(); ++i) {
        m_opaque[i].needed &= m_blended[i].allowed;
        m_opaque[i].allowed &= m_blended[i].allowed;
    }
    addPieces(m_opaque, touched.y.begin, {.box = patch.box, .patch = index, .opaque = true});
}

void OcclusionCuller::addPieces(std::span<JoinRow> rows, int top, Piece piece) {
    m_boxes.clear();
    if (m_mode == Overdraw::Runs)
        joinCells(rows, 1.0 * quadPixels / (m_grid.x.cell * m_grid.y.cell), m_boxes);
    else
        listCells(rows, m_boxes);

    const IntRect within = piece.box;
    for (const IntRect& cells : m_boxes) {
        piece.box = overlap(m_grid.pixelsOf({cells.x, {top + cells.y.begin, top + cells.y.end}}), within);
        m_pieces.push_back(piece);
    }
}

Cells OcclusionCuller::fillPartly(Cells cells, int row, const IntRect& box) {
    Cells full;
    while (!cells.none()) {
        const int column = cells.first();
        cells -= Cells::of(column);
        const IntRect cell{m_grid.x.pixelsOf(column), m_grid.y.pixelsOf(row)};
        int& filled = m_filled[Grid::tableIndex(column, row)];
        filled += static_cast<int>(overlap(cell, box).area());
        if (filled == cell.area()) full |= Cells::of(column);
    }
    return full;
}

}  // namespace duskhorn
