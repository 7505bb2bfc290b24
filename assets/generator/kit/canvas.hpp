// A picture being painted, and the few things done to whole pictures.
#pragma once

#include <string>
#include <vector>

#include "kit/colour.hpp"
#include "kit/grid.hpp"

namespace art {

class Canvas : public Grid<Colour> {
public:
    using Grid::Grid;

    bool painted(int x, int y) const { return !at(x, y).clear(); }
    void line(Vec from, Vec to, Colour colour);

    /// Copies the painted pixels of `source`, moved by `offset`.
    void draw(const Canvas& source, Point offset = {});

    /// A pixel that touches none of its own colour joins its neighbours: lone pixels read as noise.
    void removeOrphans();

    enum class Corners : unsigned char { Square, Round };

    /// Paints every clear pixel that touches a painted one; at a corner too, if they are to be square.
    void outline(Colour colour, Corners corners);
};

Canvas partOf(const Canvas& canvas, Area area);

/// Without its empty rows; the width is kept, so it still tiles.
Canvas croppedRows(const Canvas& canvas);

/// Without its empty rows and columns.
Canvas cropped(const Canvas& canvas);

/// As `cropped`, but keeping x = 0 in the middle, which is how a level places a prop.
Canvas croppedAboutCentre(const Canvas& canvas);

/// Cells of one size, in reading order, each with `gutter` clear pixels all round it.
Canvas sheetOf(const std::vector<Canvas>& cells, int columns, int gutter = 0);

/// A finished picture, and its path under the assets folder without ".png".
struct Picture {
    std::string name;
    Canvas canvas;
};

using Pictures = std::vector<Picture>;

}  // namespace art
