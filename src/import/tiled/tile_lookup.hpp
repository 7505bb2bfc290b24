// Finding a tile's pixels, and standing them in the world as Tiled does.
#pragma once

#include "import/tiled/tiled_map.hpp"

namespace duskhorn::import {

struct TileRegion {
    SourcePictureId picture{};
    Rect source;
    /// A level's tileset that has it, at `index`. A part of a picture may lie on no such grid.
    std::optional<ImportedTileset> tileset{};
    int index = 0;
    int tileCount = 0;
};

/// Opens pictures as they are needed, so that a fault in one that nothing shows does no harm.
class TileLookup {
public:
    explicit TileLookup(SourcePictures& pictures) : m_pictures(&pictures) {}

    SourcePictureId open(const TiledImage& image);

    /// Refuses, at `usedAt`, a tile that the set does not have.
    TileRegion find(const TiledTileset& set, int id, const SourceLocation& usedAt);

    /// Refuses unless each picture that was opened can be decoded.
    void decodeAll();

private:
    SourcePictures* m_pictures;
    std::map<const TiledImage*, SourcePictureId> m_opened;
    std::map<SourcePictureId, const TiledImage*> m_namedBy;
};

/// A box that is turned clockwise about a point of its own.
struct RotatedBox {
    Vec2 position;
    Vec2 anchor;  ///< Where `position` is, in shares of the size.
    Vec2 size;
    double rotation = 0;

    /// From the position, before the turn, to the world.
    Vec2 toWorld(Vec2 point) const;
    Rect bounds() const;
};

/// `tileSize` stands in for a size that is not given.
RotatedBox objectBox(const TiledObject& object, Vec2 tileSize);

/// The tile, stretched over `box`.
ImportedSprite spriteOf(const TileRef& tile, const TileRegion& region, const RotatedBox& box);

}  // namespace duskhorn::import
