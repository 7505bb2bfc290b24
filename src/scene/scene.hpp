// A level's layers, measured against their pictures and ready to be turned into quads.
#pragma once

#include <vector>

#include "scene/sprite.hpp"

namespace duskhorn {

struct SceneLayer {
    Motion motion;
    Look look;
    Vec2 period;                  ///< In view pixels; 0 on an axis that does not repeat.
    std::vector<Sprite> sprites;  ///< Back to front.
};

struct Scene {
    Size view;
    Vec2 origin;
    Color clear;
    std::vector<SceneLayer> background;
    std::vector<SceneLayer> foreground;

    Viewpoint viewpoint(Vec2 camera, double seconds, int scale) const {
        return {.camera = camera, .view = toVec2(view), .origin = origin, .seconds = seconds, .scale = scale};
    }
};

/// Puts the layers' pictures in `album`, but decodes none.
Scene buildScene(const Level& level, Album& album, Diagnostics& diagnostics);

}  // namespace duskhorn
