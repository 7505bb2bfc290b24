// A level's layers, measured against their pictures and ready to be planned.
#pragma once

#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "scene/sprite.hpp"
#include "scene/tile_map.hpp"

namespace duskhorn {

enum class LayerKind : std::uint8_t { Pictures, Gradient, Tiles };

/// What a layer shows. Lengths are in view pixels from its top-left.
struct Art {
    LayerKind kind = LayerKind::Pictures;
    std::vector<Sprite> sprites;  ///< Back to front; or, in a tile map, the tiles that its cells choose from.
    TileMap tiles;
    Rect extent;           ///< What repeats, and what a line scroll counts its rows in.
    Rect bounds;           ///< Holds one copy of all that is drawn.
    Vec2 period;           ///< 0 on an axis that does not repeat.
    double rowHeight = 1;  ///< Of one row of the art's pixels.
};

struct SceneLayer {
    std::string name;
    Motion motion;
    LineScroll lineScroll;
    Look look;
    std::shared_ptr<Art> art;  ///< Shared with any copies of the layer.
};

struct Scene {
    Size view;
    Vec2 origin;
    Color clear;
    std::vector<SceneLayer> background;
    std::vector<SceneLayer> foreground;
    std::vector<Opacity> opacities;  ///< Of each picture in the album, once `classify` has run.

    Viewpoint viewpoint(Vec2 camera, double seconds, int scale) const {
        return {.camera = camera, .view = toVec2(view), .origin = origin, .seconds = seconds, .scale = scale};
    }

    std::size_t layerCount() const { return background.size() + foreground.size(); }

    /// Counting from the back, through the background and on through the foreground.
    SceneLayer& layer(std::size_t i) {
        return i < background.size() ? background[i] : foreground[i - background.size()];
    }
    const SceneLayer& layer(std::size_t i) const { return const_cast<Scene&>(*this).layer(i); }
};

/// Puts the layers' pictures in `album`, but decodes none.
Scene buildScene(const Level& level, Album& album, Diagnostics& diagnostics);

/// Takes in the real alpha of the album's pictures.
void classify(Scene& scene, std::span<const Picture> pictures);

}  // namespace duskhorn
