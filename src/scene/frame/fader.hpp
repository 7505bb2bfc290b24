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
    /// Something must reach this far into his body to hide him, in view pixels.
    static constexpr double leeway = 8;

    /// Begins a frame, with his body here in the world. On the first, or after a leap, all is settled.
    void begin(double seconds, const std::optional<Rect>& body);

    /// The part of him that counts, in the world.
    std::optional<Rect> core() const;

    /// To be told of everything that hides him, before any opacity is asked for.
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
