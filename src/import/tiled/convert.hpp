// From a Tiled map to a level. Map pixels are world pixels.
#pragma once

#include "import/action/tagged_grid.hpp"
#include "import/tiled/tile_lookup.hpp"

namespace duskhorn::import {

/// Imports the map that the request names. The rest of this header is its steps.
ImportedLevel convertMap(ImportContext& context);

/// What the steps that convert one map share.
struct MapContext {
    MapContext(const TiledMap& source, ImportContext& context)
        : map(source),
          warnings(context.warnings),
          notes(context.notes),
          lookup(context.pictures),
          gameplay(context.warnings) {}

    /// Adds `sprite` to `sprites` if a level can hold it. Otherwise it warns, calling the sprite `name`.
    void addSprite(const ImportedSprite& sprite, const SourceLocation& location, const std::string& name,
                   std::vector<ImportedSprite>& sprites);

    const TiledMap& map;
    GroupedWarnings& warnings;
    std::vector<std::string>& notes;
    TileLookup lookup;
    Gameplay gameplay;
    ImportedLevel level;
    Budget spriteBudget{250'000, "sprites"};
    Budget frameBudget{1'000'000, "different tiles and frames"};
};

/// One of the tiles that a layer uses. The same tile in another orientation counts as another.
struct DistinctTile {
    TileRef tile;
    TileRegion region;                 ///< Its own pixels, which an animation need not show.
    std::vector<TileRegion> frames{};  ///< All equally long. There is one, unless the tile is animated.
    double fps = 0;
};

/// A tile layer whose cells are indices into a list of its distinct tiles.
struct IndexedCells {
    std::vector<DistinctTile> tiles;  ///< In the same order as `cells.tags`. Empty if the layer is.
    TaggedGrid cells;
};

/// The bounding box of the cells that are not empty.
IntRect usedCells(const TiledCells& cells);

/// Looks up each gid in a tile layer once. `position` is where the layer's cell (0, 0) is in the world.
IndexedCells indexCells(const TiledLayer& layer, Vec2 position, MapContext& context);

/// Gives `layer` its content, and adds the cells' terrain and markers to the context. False if there is
/// nothing to draw.
bool convertTiles(const TiledLayer& source, ImportedLayer& layer, MapContext& context);

}  // namespace duskhorn::import
