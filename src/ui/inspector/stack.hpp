// The layers pulled apart into a slanted stack, each inside its view's rectangle.
#pragma once

#include <optional>

#include "render/renderer.hpp"
#include "ui/pen.hpp"

namespace duskhorn {

/// Draws the renderer's last plan, which must have been made without culling. The target's view must be in
/// its own pixels. The `selected` layer is highlighted.
void drawStack(sf::RenderTarget& target, Pen& pen, Renderer& renderer, std::optional<std::size_t> selected);

/// A layer's coefficient, as short as it can be written.
std::string coefficientOf(const SceneLayer& layer);

}  // namespace duskhorn
