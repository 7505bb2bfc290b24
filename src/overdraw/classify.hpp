// Which of the screen's cells a patch leaves empty, and which it fills.
#pragma once

#include <vector>

#include "overdraw/grid.hpp"
#include "overdraw/patch.hpp"

namespace duskhorn {

/// Keeps its memory from patch to patch.
class Classifier {
public:
    /// Turns to a patch, which must outlive the questions about it.
    void begin(const Patch& patch, const Grid& grid);

    /// The `wanted` cells of one row, each judged by the part of it that lies within the patch.
    Traits<Cells> classify(int row, Cells wanted);

private:
    /// The bits of one word of the art that one cell shows.
    struct Share {
        Word art = 0;
        Cells cell;
    };

    /// One word of a row of the art, and the cells that show it. These are the same on every row.
    struct Reach {
        std::size_t word = 0;
        Word art = 0;
        Cells cells{};
        Span shares{};
    };

    void findReaches();
    Cells cellsShowing(Word art, const Reach& reach) const;

    const Patch* m_patch = nullptr;
    Grid m_grid;
    std::vector<Reach> m_reaches;  ///< Empty until a row needs them.
    std::vector<Share> m_shares;
    std::vector<const Traits<Word>*> m_artRows;
};

}  // namespace duskhorn
