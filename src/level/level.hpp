// A level as plain values: what its JSON says, with the defaults filled in and no picture opened.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/color.hpp"
#include "base/words.hpp"
#include "json/location.hpp"
#include "level/ramp.hpp"
#include "level/tiles.hpp"
#include "view/geometry.hpp"
#include "view/line_scroll.hpp"
#include "view/placement.hpp"

namespace duskhorn {

enum class Blend : std::uint8_t { Alpha, Add, Multiply };

inline constexpr auto blendNames = std::to_array<Named<Blend>>(
    {{Blend::Alpha, "alpha"}, {Blend::Add, "add"}, {Blend::Multiply, "multiply"}});

/// How a layer is painted. This is read each frame and baked into nothing, so it may change freely.
struct Appearance {
    Color tint = white;
    double opacity = 1;
    Blend blend = Blend::Alpha;
    bool visible = true;

    /// Whether an opaque pixel of the art replaces what is behind it.
    bool hides() const { return visible && blend == Blend::Alpha && opacity == 1 && tint.a == white.a; }
};

/// One picture in a layer, in art pixels. An `image` layer is one of these with the defaults.
struct SpriteSpec {
    FileRef image;
    Vec2 position{};               ///< Its top-left, from the layer's.
    std::optional<Rect> source{};  ///< The part of the image to show; all of it unless given.
    Axes flip{};
    Vec2 scale{1, 1};
    double rotation = 0;  ///< Degrees clockwise, about its middle.
    bool fades = false;
};

struct Gradient {
    Ramp<Color> stops;       ///< By row, from the top down.
    int bars = 1;            ///< Rows in each bar of flat colour.
    bool interlace = false;  ///< Each bar's colour shows once, a row early, in the bar above.
};

/// What makes an appearance change by itself. Either ramp may be empty.
struct AppearanceRamps {
    Ramp<Color> tint;    ///< By the camera's x.
    Ramp<double> pulse;  ///< A factor of the opacity, by seconds, starting again at the last stop.
};

enum class LayerKind : std::uint8_t { Image, Gradient, Tiles, Sprites };

struct Layer {
    std::string name;
    LayerKind kind = LayerKind::Image;
    std::variant<std::vector<SpriteSpec>, Gradient, Tiles> content;
    Motion motion;
    LineScroll lineScroll;
    Vec2 scale{1, 1};  ///< View pixels per art pixel.
    Axes repeat;
    Vec2 period;  ///< In view pixels; 0 for the art's own size.
    Appearance appearance;
    AppearanceRamps ramps;
    JsonLocation location;
};

struct Level {
    std::string name;
    Size view{640, 360};
    Vec2 size;
    std::optional<Color> clear;
    Vec2 parallaxOrigin;
    std::vector<Layer> background;  ///< Back to front, as is the foreground.
    std::vector<Layer> foreground;
    JsonLocation location;
    std::optional<JsonLocation> action;  ///< Handed on unread: the rules belong to the simulation.
};

}  // namespace duskhorn
