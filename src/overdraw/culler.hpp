// Works out what a frame need not draw, going from the front to the back.
//
// In each cell of the screen, an opaque patch ends the search, an empty one passes it on, and a partly
// see-through one passes it on and is blended afterwards. The idea is David Olofson's, from his
// Parallax Scrolling IV demo.
#pragma once

#include <span>
#include <vector>

#include "overdraw/batches.hpp"
#include "overdraw/classify.hpp"
#include "overdraw/join.hpp"

namespace duskhorn {

/// Keeps its memory from frame to frame.
class OcclusionCuller {
public:
    /// Starts a frame, with nothing hidden.
    void begin(Size screen, Overdraw mode);

    /// Takes the layer behind all those taken so far, its patches from back to front, and gives the
    /// pieces to draw of it, in order. They are good until the next call.
    std::span<const Piece> cullLayer(std::span<const Patch> patches);

    /// The last step: what no layer hides, as if it were a layer of one opaque patch.
    std::span<const Piece> findUncovered();

    /// No layer behind can be seen.
    bool allHidden() const;

private:
    void cullPatch(const Patch& patch, std::uint32_t index, bool rearmost, bool overIndivisible);
    /// Turns `rows`, whose first is row `top` of the grid, into pieces like `piece`, within its box.
    void addPieces(std::span<JoinRow> rows, int top, Piece piece);
    /// Counts the part of each of `cells` that `box` fills, and gives those that are now full.
    Cells fillPartly(Cells cells, int row, const IntRect& box);

    Overdraw m_mode = Overdraw::Runs;
    Grid m_grid;
    std::vector<Cells> m_hidden;         ///< By anything so far, row by row.
    std::vector<Cells> m_hiddenInFront;  ///< By nearer layers, which will paint over whatever is drawn there.
    std::vector<int> m_filled;           ///< Pixels of each cell that this layer's patches fill between them.

    Classifier m_classifier;
    Batcher m_batcher;
    std::vector<bool> m_rearmost;
    std::vector<JoinRow> m_blended;
    std::vector<JoinRow> m_opaque;
    std::vector<IntRect> m_boxes;
    std::vector<Piece> m_pieces;
};

}  // namespace duskhorn
