#include "overdraw/batches.hpp"

#include <tuple>

namespace duskhorn {
namespace {

template <class Visit>
void forEachCell(const IntRect& cells, std::vector<std::uint32_t>& table, Visit visit) {
    for (int row = cells.y.begin; row < cells.y.end; ++row)
        for (int column = cells.x.begin; column < cells.x.end; ++column)
            visit(table[Grid::tableIndex(column, row)]);
}

}  // namespace

void findRearmost(std::span<const Patch> patches, std::vector<bool>& rearmost) {
    // Every patch so far ends either above `top` or to the left of `left`.
    int top = 0;
    int left = 0;
    int bottom = 0;
    rearmost.clear();
    for (const Patch& patch : patches) {
        if (patch.box.y.end > bottom) {
            top = bottom;
            left = 0;
            bottom = patch.box.y.end;
        }
        rearmost.push_back(patch.box.y.begin >= top && patch.box.x.begin >= left);
        left = std::max(left, patch.box.x.end);
    }
}

void Batcher::arrange(std::vector<Piece>& pieces, std::span<const Patch> patches,
                      const std::vector<bool>& rearmost, const Grid& grid) {
    if (pieces.empty()) return;
    const auto [least, greatest] = std::ranges::minmax_element(patches, {}, &Patch::texture);
    const bool canClash = least->texture != greatest->texture && std::ranges::contains(rearmost, false);
    if (canClash) m_latestInCell.assign(grid.tableSize(), 0);
    const std::uint32_t firstTexture = least->texture;
    m_latestOfTexture.assign(greatest->texture - firstTexture + 1, 0);

    auto latest = static_cast<std::uint32_t>(m_latestOfTexture.size());  // The opaque batches come before.
    for (Piece& piece : pieces) {
        const std::uint32_t texture = patches[piece.patch].texture - firstTexture;
        piece.batch = texture;
        if (piece.opaque) continue;

        const IntRect cells = canClash ? grid.touchedBy(piece.box) : IntRect{};
        std::uint32_t earliest = 1;
        if (!rearmost[piece.patch])
            forEachCell(cells, m_latestInCell,
                        [&](std::uint32_t batch) { earliest = std::max(earliest, batch); });
        if (m_latestOfTexture[texture] < earliest) m_latestOfTexture[texture] = ++latest;
        piece.batch = m_latestOfTexture[texture];
        forEachCell(cells, m_latestInCell,
                    [&](std::uint32_t& batch) { batch = std::max(batch, piece.batch); });
    }
    // The pieces of one patch never overlap, so their own order does not matter.
    const auto order = [](const Piece& piece) { return std::tie(piece.batch, piece.patch); };
    if (!std::ranges::is_sorted(pieces, {}, order)) std::ranges::sort(pieces, {}, order);
}

}  // namespace duskhorn
