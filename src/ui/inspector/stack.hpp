// The layers pulled apart into a slanted stack, each inside its view's rectangle.
#pragma once

#include <optional>

#include "render/renderer.hpp"
#include "ui/pen.hpp"

namespace duskhorn {

/// Fills the target with the renderer's last plan, in which every layer must be whole. The target's view
/// is its own pixels. `selected` is a layer to mark.
void drawStack(sf::RenderTarget& target, Pen& pen, Renderer& renderer, std::optional<std::size_t> selected);

/// A layer's coefficient, as short as it can be written.
std::string coefficientOf(const SceneLayer& layer);

}  // namespace duskhorn
