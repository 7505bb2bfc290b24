// The sizes at which a figure is painted, for ground on which it walks into the distance.
#pragma once

#include <string>
#include <string_view>

#include "kit/canvas.hpp"

namespace art {

struct Band {
    int index = 0;  ///< Which of a drawing's sizes it takes.
    double scale = 1;
    std::string_view suffix{};  ///< Of its sheet's name.

    /// The nearest point of the full-sized figure that lands on whole pixels at this size.
    Vec snap(Vec p) const { return snapped(p * scale) * (1 / scale); }

    /// Rounded outward.
    Area shrunk(Area cell) const {
        return {floorInt(cell.left * scale), floorInt(cell.top * scale), -floorInt(-cell.right * scale),
                -floorInt(-cell.bottom * scale)};
    }
};

constexpr std::array<Band, 3> bands{{{}, {1, 0.87, "_middle"}, {2, 0.75, "_far"}}};

/// A sheet for each band, all numbered alike.
inline Pictures sheetsInBands(const std::string& name, std::vector<Canvas> (*paintFrames)(const Band&)) {
    constexpr int columns = 8;
    Pictures sheets;
    for (const Band& band : bands)
        sheets.push_back({name + std::string(band.suffix), sheetOf(paintFrames(band), columns)});
    return sheets;
}

}  // namespace art
