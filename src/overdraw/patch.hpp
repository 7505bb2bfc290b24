// What the culler is given and what it gives back. Lengths are output pixels from the screen's top-left.
#pragma once

#include <cstdint>

#include "overdraw/alpha_map.hpp"
#include "view/mapping.hpp"

namespace duskhorn {

enum class Overdraw : std::uint8_t {
    Off,    ///< Plain painting: every patch whole.
    Cells,  ///< Only the cells that can be seen, each by itself.
    Runs,   ///< The same cells, joined into rectangles.
};

/// Part of a picture where it lies on the screen.
struct Patch {
    IntRect box;  ///< Not empty, and on the screen.
    Mapping across{};
    Mapping down{};
    Fill fill = Fill::Partial;           ///< Of all of it.
    const AlphaMap* alphaMap = nullptr;  ///< Tells the cells of a partial patch apart, if it is given.
    std::uint32_t texture = 0;           ///< A small number. Patches that share it can share a draw call.
    bool hides = false;                  ///< Its opaque pixels replace whatever is behind them.
    bool indivisible = false;            ///< It is drawn whole or not at all.
};

/// A rectangle of one patch, to be drawn.
struct Piece {
    IntRect box;
    std::uint32_t patch = 0;  ///< An index into the layer's patches.
    std::uint32_t batch = 0;  ///< Batches are drawn in rising order, each in one call.
    bool opaque = false;      ///< It needs no blending.
};

}  // namespace duskhorn
