// A level on a real renderer, for tests that look at many frames.
#pragma once

#include "render/screen.hpp"
#include "support/sandbox.hpp"

namespace duskhorn {

struct RenderFixture {
    RenderFixture(const Sandbox& box, std::string_view json, Overdraw overdraw = Overdraw::Runs);

    /// The layers alone.
    Picture layers(Vec2 camera, double seconds = 0, int scale = 1);

    /// The hero at rest with his feet here, and the camera following him.
    RenderState withHeroAt(Vec2 feet) const;
    Picture frame(Vec2 feet, int scale = 1);

    LoadedLevel loaded;
    Renderer renderer;
    Screen screen;
};

}  // namespace duskhorn
