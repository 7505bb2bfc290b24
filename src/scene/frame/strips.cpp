#include "scene/frame/strips.hpp"

#include "view/mapping.hpp"
#include "view/repeat.hpp"

namespace duskhorn {

void findStrips(const SceneLayer& layer, const Viewpoint& at, Span screenRows, std::vector<Strip>& strips) {
    const Art& art = *layer.art;
    const Vec2 corner = place(layer.motion, at).pixel;
    strips.assign(1, {screenRows, corner.x});
    if (!layer.lineScroll.isOn() || art.kind == LayerKind::Gradient) return;

    strips.clear();
    const double top = corner.y + art.extent.y.begin * at.scale;
    const double lastRow = std::max(1.0, std::ceil(art.extent.y.length() / art.scale.y - hair) - 1);
    const Span rows =
        art.period.y > 0 ? screenRows : pixelsOf(art.bounds.y * at.scale + corner.y, screenRows);
    std::optional<ArtRow> previous;
    double left = 0;
    for (int y = rows.begin; y < rows.end; ++y) {
        const double depth = (y + 0.5 + hair - top) / at.scale;
        const double intoCopy = art.period.y > 0 ? wrap(depth, art.period.y) : depth;
        // A ripple runs on through the copies, while the coefficients begin again with each.
        const ArtRow row{.share = std::clamp(std::floor(intoCopy / art.scale.y) / lastRow, 0.0, 1.0),
                         .top = std::floor(depth / art.scale.y) * art.scale.y};
        if (row != previous)
            left = place(rowMotion(layer.motion, layer.lineScroll, row, at.seconds), at).pixel.x;
        previous = row;
        if (strips.empty() || strips.back().left != left) strips.push_back({{y, y}, left});
        ++strips.back().rows.end;
    }
}

}  // namespace duskhorn
