// Eases what hides the hero to see-through, and back.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>

#include "view/geometry.hpp"

namespace duskhorn {

/// Tells one thing from another between frames: its layer, its place there, and its copy on each axis.
using FadeId = std::array<std::int64_t, 4>;

class Fader {
public:
    static constexpr double fadedOpacity = 0.35;
    static constexpr double fadeSeconds = 0.25;
    /// Something must reach this far into the hero's body to hide him, in view pixels.
    static constexpr double leeway = 8;

    /// Begins a frame, with the hero's body here in the world. On the first frame, or after a jump in time,
    /// every fade is complete at once.
    void begin(double seconds, const std::optional<Rect>& body);

    /// The part of the hero that counts, in the world.
    std::optional<Rect> core() const;

    /// Must be told of everything that hides the hero, before any opacity is asked for.
    void noteHiding(const FadeId& id);
    double opacityOf(const FadeId& id) const;

private:
    /// From 0, when it is whole, to 1, when it has faded: as the frame began, and now.
    struct Progress {
        double before = 0;
        double now = 0;
    };

    std::map<FadeId, Progress> m_fading;
    std::optional<double> m_seconds;
    std::optional<Rect> m_body;
    double m_step = 1;
};

}  // namespace duskhorn
