// Putting a layer's pieces in an order that takes few draw calls and gives the same picture.
#pragma once

#include <span>
#include <vector>

#include "overdraw/grid.hpp"
#include "overdraw/patch.hpp"

namespace duskhorn {

/// For each patch, whether it is sure that no earlier one lies behind it. This is so of the tiles of a
/// grid and the rows of a line scroll, which come in reading order.
void findRearmost(std::span<const Patch> patches, std::vector<bool>& rearmost);

class Batcher {
public:
    /// Takes pieces from back to front. Opaque ones have nothing of their layer behind them, so they go
    /// first, a batch for each texture. A blended one joins the latest batch of its texture, unless it
    /// lies over something in a later batch.
    void arrange(std::vector<Piece>& pieces, std::span<const Patch> patches,
                 const std::vector<bool>& rearmost, const Grid& grid);

private:
    std::vector<std::uint32_t> m_latestOfTexture;
    std::vector<std::uint32_t> m_latestInCell;
};

}  // namespace duskhorn
