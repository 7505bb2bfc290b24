// Finding a tile's pixels, and standing them in the world as Tiled does.
#pragma once

#include "import/tiled.hpp"

namespace duskhorn::import {

struct Cut {
    Exhibit picture{};
    Rect source;
    /// A level's tileset that has it, at `index`. A part of a picture may lie on no such grid.
    std::optional<DraftTileset> sheet{};
    int index = 0;
    int sheetCount = 0;
};

/// Opens pictures as they are needed, so that a fault in one that nothing shows does no harm.
class Cutter {
public:
    explicit Cutter(Gallery& gallery) : m_gallery(&gallery) {}

    Exhibit open(const TiledImage& image);

    /// Refuses, at `user`, a tile that the set does not have.
    Cut cut(const TiledSet& set, int id, const Element& user);

    /// Refuses unless each picture that was opened can be decoded.
    void decodeAll();

private:
    Gallery* m_gallery;
    std::map<const TiledImage*, Exhibit> m_opened;
    std::map<Exhibit, const TiledImage*> m_namedBy;
};

/// A box that is turned clockwise about a point of its own.
struct Stance {
    Vec2 position;
    Vec2 anchor;  ///< Where `position` is, in shares of the size.
    Vec2 size;
    double rotation = 0;

    /// From the position, before the turn, to the world.
    Vec2 toWorld(Vec2 point) const;
    Rect bounds() const;
};

/// `tileSize` stands in for a size that is not given.
Stance stanceOf(const TiledObject& object, Vec2 tileSize);

/// The tile, stretched over `stance`.
DraftSprite spriteOf(const TileRef& tile, const Cut& cut, const Stance& stance);

}  // namespace duskhorn::import
