// One picture of a pack, and what its pixels say about it.
#pragma once

#include <bitset>

#include "import/imported_level.hpp"
#include "import/pack/pack_names.hpp"

namespace duskhorn::import {

/// Where a picture lies on the screen, and what it covers there as it repeats.
struct ScreenLayout {
    static constexpr int columns = 256;  ///< Across two screens.
    static constexpr int rows = 72;
    using Mask = std::bitset<static_cast<std::size_t>(columns) * rows>;

    double scale = 1;
    double top = 0;
    Mask covers{};

    double coverage() const {
        return static_cast<double>(covers.count()) / static_cast<double>(covers.size());
    }
    /// The share of these rows of the screen that it covers.
    double coverageOf(Interval band) const;
};

struct PackPicture {
    PackPicture(SourcePictureId id, std::string fileName, PackName words, Picture pixels);

    /// Nearly all of it hides what is behind.
    bool isOpaque() const { return opaqueFraction > 0.97; }
    /// The share of a row that is not see-through.
    double rowCoverage(int row) const;
    /// The y on the screen below which nearly every column is solid; nothing if it has no such ground.
    std::optional<double> surface() const;
    /// Whether it has the outline of `layer` painted into it, as a preview does.
    bool containsLayer(const PackPicture& layer) const;

    /// Gives it a place on the screen, in a pack whose pictures are mostly this high.
    void layOut(int packHeight);

    SourcePictureId pictureId;
    std::string file;
    PackName name;
    Picture image;
    bool isEmpty = true;
    double opaqueFraction = 0;
    Color meanColor;                ///< Of what is not see-through.
    double roughness = 0;           ///< How much neighbours in a row differ.
    std::vector<IntPoint> outline;  ///< Some pixels that lie just under its top edges.
    ScreenLayout layout;
};

/// The sum of the differences in red, green and blue.
int colorDistance(Color a, Color b);

}  // namespace duskhorn::import
