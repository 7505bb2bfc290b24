#include "scene/overrides.hpp"

#include <fmt/format.h>

#include "base/message.hpp"
#include "scene/copies.hpp"

namespace duskhorn {
namespace {

void hide(Scene& scene, const std::string& name) {
    std::vector<std::string_view> names;
    for (std::size_t i = 0; i < scene.layerCount(); ++i) {
        SceneLayer& layer = scene.layer(i);
        if (layer.name == name) layer.appearance.visible = false;
        names.emplace_back(layer.name);
    }
    if (std::ranges::contains(names, name)) return;
    throw Failure(fmt::format("--hide: no layer is called {}; {}", quote(name), suggest(name, names)));
}

void fade(LayerContent& content, double alpha) {
    if (content.kind == LayerKind::Gradient) return;
    for (Sprite& sprite : content.sprites)
        if (sprite.fill != Fill::Opaque) sprite.shade = shadeOf(white, alpha);
}

/// Each further copy is slower, or at any rate moves differently, so that none stays hidden behind the last.
SceneLayer copyOf(SceneLayer layer, std::size_t number, std::size_t copies) {
    const double share = static_cast<double>(number) / static_cast<double>(copies + 1);
    double& coefficient = layer.motion.parallax.x;
    coefficient = coefficient == 0 ? 0.01 * share : coefficient * (1 - share / 2);
    layer.name += fmt::format(" #{}", number + 1);
    return layer;
}

void setLayerCount(Scene& scene, std::size_t wanted) {
    const std::size_t had = scene.layerCount();
    if (had == 0 && wanted > 0) throw Failure("--layers: the level has no layers to repeat");
    std::size_t index = 0;
    for (std::vector<SceneLayer>* list : {&scene.background, &scene.foreground}) {
        std::vector<SceneLayer> layers;
        for (const SceneLayer& layer : *list) {
            const std::size_t count = wanted / had + (index++ < wanted % had ? 1 : 0);
            for (std::size_t number = count; number-- > 1;)
                layers.push_back(copyOf(layer, number, count - 1));
            if (count > 0) layers.push_back(layer);
        }
        *list = std::move(layers);
    }
}

}  // namespace

void applyOverrides(Scene& scene, const SceneOverrides& overrides) {
    for (const std::string& name : overrides.hidden) hide(scene, name);
    for (std::size_t i = 0; i < scene.layerCount(); ++i) fade(*scene.layer(i).content, overrides.alpha);
    if (!overrides.layers) return;
    setLayerCount(scene, toIndex(*overrides.layers));
    constexpr double allowance = 10;  // The option is there to strain the renderer.
    if (const auto excess = findExcess(scene, allowance)) throw Failure("--layers: " + excess->message);
}

}  // namespace duskhorn
