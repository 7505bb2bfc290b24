// A level's layers, measured against their pictures and ready to be planned.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "scene/sprite.hpp"
#include "scene/tile_map.hpp"
#include "view/box_index.hpp"

namespace duskhorn {

/// Of pictures that repeat, or of tiles.
struct CopyCount {
    double looked = 0;  ///< Places on screen that a frame looks at, empty cells too.
    double inView = 0;  ///< Pieces that it may have to draw.
    double deep = 0;    ///< Over any one pixel.

    /// The limit for any one layer, or for the floors or the walls of a grid.
    bool isPastLimit() const { return looked > limits::copiesInView || deep > limits::copiesDeep; }
};

/// What a layer shows. Lengths are in view pixels from its top-left.
struct LayerContent {
    LayerKind kind = LayerKind::Image;
    std::vector<Sprite> sprites;  ///< Back to front; or, in a tile map, the tiles that its cells choose from.
    BoxIndex index;               ///< Of the sprites, in a layer of that kind.
    TileMap tiles;
    Rect extent;       ///< What repeats, and what a line scroll counts its rows in.
    Rect bounds;       ///< Holds one copy of all that is drawn.
    Vec2 period;       ///< 0 on an axis that does not repeat.
    Vec2 scale{1, 1};  ///< View pixels per art pixel.
    CopyCount copies;
};

struct SceneLayer {
    std::string name;
    Motion motion;
    LineScroll lineScroll;
    Appearance appearance;
    AppearanceRamps ramps;
    std::shared_ptr<LayerContent> content;  ///< Shared with any copies of the layer.
    JsonLocation location;

    Appearance appearanceAt(const Viewpoint& at) const;
};

struct Scene {
    Size view;
    Vec2 world;
    Vec2 origin;
    Color clear;
    std::vector<SceneLayer> background;
    std::vector<SceneLayer> foreground;
    LoadedPictures pictures;  ///< Empty until `attachPictures` has run.

    Viewpoint viewpoint(Vec2 camera, double seconds, int scale) const {
        return {.camera = camera, .view = toVec2(view), .origin = origin, .seconds = seconds, .scale = scale};
    }

    std::size_t layerCount() const { return background.size() + foreground.size(); }

    /// Counting from the back, through the background and on through the foreground.
    auto& layer(this auto& self, std::size_t i) {
        return i < self.background.size() ? self.background[i] : self.foreground[i - self.background.size()];
    }
};

/// Puts the layers' pictures in `pictureSet`, but decodes none.
Scene buildScene(const Level& level, PictureSet& pictureSet, Diagnostics& diagnostics);

/// Gives the scene its decoded pictures, and records which sprites are opaque.
void attachPictures(Scene& scene, LoadedPictures pictures);

}  // namespace duskhorn
