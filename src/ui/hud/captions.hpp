// The messages at the bottom of the screen. They stack up, and each stays long enough to be read.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "ui/pen.hpp"

namespace duskhorn {

/// Puts the player's own keys in place of {left}, {right}, {up}, {down}, {jump} and {attack}.
using KeyLabels = std::function<std::string(std::string)>;

/// A second to notice it, and then the pace of subtitles.
std::int64_t readingTicks(std::string_view text);

class Captions {
public:
    enum class Stay : std::uint8_t { UntilRead, WhileHeld };

    struct Caption {
        std::string text;
        Stay stay = Stay::UntilRead;
        std::int64_t needed = 0;  ///< Ticks that it takes to read.
        std::int64_t shown = 0;
        std::int64_t left = 0;  ///< Ticks until it goes, unless it is shown again.

        /// The lines to show now. More than `most` lines are shown one page after another.
        std::span<const std::string> pageOf(std::span<const std::string> lines, std::size_t most) const;
    };

    /// Begins a tick. To keep a caption on the screen, show it again in every tick.
    void tick();
    void show(std::string_view text, Stay stay = Stay::UntilRead);
    void clear() { m_captions.clear(); }

    /// Oldest first.
    std::span<const Caption> all() const { return m_captions; }

    void draw(Pen& pen, const KeyLabels& keyLabels) const;

private:
    std::vector<Caption> m_captions;
};

}  // namespace duskhorn
