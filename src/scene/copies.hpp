// How many pictures a short period or a fine grid puts on the screen, against what any machine could draw.
#pragma once

#include <optional>
#include <string>

#include "scene/scene.hpp"

namespace duskhorn {

/// The most that one layer can ask of a frame.
CopyCount countCopies(const LayerContent& content, const LineScroll& lineScroll, Vec2 view);

struct Excess {
    const SceneLayer* layer = nullptr;
    std::string message;
};

/// The first layer that takes the scene past a limit, if any does. The whole level's are `times` as high.
std::optional<Excess> findExcess(const Scene& scene, double times = 1);

}  // namespace duskhorn
