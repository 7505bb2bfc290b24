// The part of a list of patches that finds what hides the hero.
#include "scene/frame/patches.hpp"

namespace duskhorn {

void PatchList::fade(Fader& fader, std::int64_t layer, bool isBehindHero) {
    if (m_fadings.empty() || isBehindHero) return;
    for (Fading& fading : m_fadings) fading.id.front() = layer;
    if (const auto core = fader.core()) {
        const Rect seen = moved(*core, m_at.view / 2 - m_at.camera) * m_at.scale;
        const Box hero{pixelsOf(seen.x, m_screen.x), pixelsOf(seen.y, m_screen.y)};
        for (const Fading& fading : m_fadings)
            if (fading.inFront && showsInkIn(fading.patch, hero)) fader.noteHiding(fading.id);
    }
    for (const Fading& fading : m_fadings) {
        const double opacity = fader.opacityOf(fading.id);
        Color& shade = m_showings[fading.patch].sprite.shade;
        shade = shade * shadeOf(white, opacity);
        if (opacity < 1) m_patches[fading.patch].hides = false;
    }
}

/// By the real alpha, since most of a tree's picture is air. A turned sprite counts as its whole box.
bool PatchList::showsInkIn(std::size_t patch, const Box& pixels) const {
    const Patch& it = m_patches[patch];
    const Box both = overlap(it.box, pixels);
    if (both.empty()) return false;
    return it.indivisible || it.opacity == nullptr ||
           it.opacity->fillOf({it.across.shownIn(both.x), it.down.shownIn(both.y)}) != Fill::Empty;
}

}  // namespace duskhorn
