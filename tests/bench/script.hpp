// What a peer draws: for each frame, the pictures that are on screen, whole and from back to front.
// Places are worked out beforehand and read from a file, so a peer is timed on its drawing alone.
#pragma once

#include <chrono>
#include <filesystem>
#include <iostream>
#include <vector>

#include "scene/scene.hpp"

namespace duskhorn {

struct Blit {
    std::size_t picture = 0;
    Rect source;
    Rect area;  ///< In output pixels.
    Axes flip;
    Color tint;
};

struct Script {
    Size window;
    Color clear;
    std::vector<std::filesystem::path> pictures;
    std::vector<std::vector<Blit>> frames;
};

/// The frames of `duskhorn bench --layers-only`. Throws if the scene has what the peers do not draw.
Script scriptFor(const Scene& scene, int scale, int frames);

/// As numbers between spaces, in the order of the fields, each list after its length. The pictures are
/// 0.png, 1.png and so on, beside it.
void writeScript(const Script& script, const std::filesystem::path& path);
Script readScript(const std::filesystem::path& path);

/// Draws a frame unseen, as `duskhorn bench` does, and then prints each frame's milliseconds. Last, it
/// draws the final frame again, for the peer to save.
void timeFrames(const Script& script, auto draw, auto present) {
    using Clock = std::chrono::steady_clock;
    draw(script.frames.front());
    std::vector<Clock::time_point> times{Clock::now()};
    for (const auto& frame : script.frames) {
        draw(frame);
        present();
        times.push_back(Clock::now());
    }
    for (std::size_t i = 1; i < times.size(); ++i)
        std::cout << std::chrono::duration<double, std::milli>(times[i] - times[i - 1]).count() << '\n';
    draw(script.frames.back());
}

}  // namespace duskhorn
