// Which of the screen's cells a patch leaves empty, and which it fills.
#pragma once

#include <vector>

#include "overdraw/grid.hpp"
#include "overdraw/patch.hpp"

namespace duskhorn {

/// Keeps its memory from patch to patch.
class Classifier {
public:
    /// Starts on a patch, which must outlive the questions about it.
    void begin(const Patch& patch, const Grid& grid);

    /// The `wanted` cells of one row, each judged by the part of it that lies within the patch.
    AlphaMask<Cells> classify(int row, Cells wanted);

private:
    /// The bits of one word of the art that one cell shows.
    struct Share {
        Word art = 0;
        Cells cell;
    };

    /// One word of a row of the art, and the cells that show it. These are the same on every row.
    struct ArtWord {
        std::size_t word = 0;
        Word art = 0;
        Cells cells{};
        IntRange shares{};
    };

    void findArtWords();
    Cells cellsShowing(Word art, const ArtWord& artWord) const;

    const Patch* m_patch = nullptr;
    Grid m_grid;
    std::vector<ArtWord> m_artWords;  ///< Empty until a row needs them.
    std::vector<Share> m_shares;
    std::vector<const AlphaMask<Word>*> m_artRows;
};

}  // namespace duskhorn
