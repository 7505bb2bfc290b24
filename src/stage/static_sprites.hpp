// What is built into the ground, as sprites: floors, walls and props.
#pragma once

#include <limits>
#include <tuple>

#include "scene/frame/patches.hpp"
#include "sim/playfield.hpp"

namespace duskhorn {

/// Settles ties between baselines, from back to front.
enum class Rank : std::uint8_t { Floor, Wall, Prop, Shadow, Cursor, Actor, Hero, Effect };

/// The baselines of what lies flat under everything, and of what nothing hides.
constexpr double farthest = -std::numeric_limits<double>::infinity();
constexpr double foremost = std::numeric_limits<double>::infinity();

struct SortedSprite {
    double baseline = 0;  ///< The world's y where it stands. Lower on the screen is in front.
    Rank rank = Rank::Floor;
    WorldSprite worldSprite;
    std::size_t order = 0;  ///< In which it was added, which settles the remaining ties.

    auto key() const { return std::tuple(baseline, rank, order); }
};

class StaticSprites {
public:
    /// Puts their pictures in `pictureSet`.
    StaticSprites(const Playfield& playfield, PictureSet& pictureSet, Diagnostics& diagnostics);

    /// Appends those that reach into `near`, each kind in the order of the file. It looks at few others.
    void add(const Rect& near, double seconds, std::vector<SortedSprite>& list) const;

private:
    /// The floors or the walls of a grid. Areas are measured from a cell's middle.
    struct GridLayer {
        Rank rank = Rank::Floor;
        TileMap map{};
        std::vector<Sprite> sprites{};
    };

    void addGridLayer(const GridLayer& layer, const Rect& near, double seconds,
                      std::vector<SortedSprite>& list) const;

    std::vector<WorldSprite> m_props;
    BoxIndex m_index;  ///< Of the props.
    Projection m_cells;
    std::vector<GridLayer> m_gridLayers;
};

}  // namespace duskhorn
