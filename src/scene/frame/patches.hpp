// What is on the screen of one layer at one moment, as patches for the culler.
#pragma once

#include <span>
#include <vector>

#include "overdraw/patch.hpp"
#include "scene/frame/fader.hpp"
#include "scene/scene.hpp"

namespace duskhorn {

/// Rows of the screen on which a layer lies at one place.
struct Strip {
    IntRange rows;
    double left = 0;  ///< The layer's top-left x there.
};

/// One copy of a sprite.
struct ScreenSprite {
    Sprite sprite;
    Vec2 topLeft;  ///< Of the box around it, in output pixels, even if that is off the screen.
};

/// A sprite that stands in the world, as part of the action.
struct WorldSprite {
    Sprite sprite;
    Vec2 topLeft;
    std::int64_t id = 0;   ///< Among those that fade.
    bool inFront = false;  ///< Of the hero.
};

/// Lengths are output pixels from the screen's top-left. It keeps its memory from frame to frame.
class PatchList {
public:
    /// Empties the list, for a layer whose opaque pixels hide what is behind them, or do not.
    void begin(const Scene& scene, const Viewpoint& at, bool hides);

    /// Adds all that is on screen of a layer, back to front.
    void addLayer(const SceneLayer& layer);

    void addWorldSprite(const WorldSprite& worldSprite);

    /// Once all is added: turns see-through what `fader` says should be. `layer` tells this one from others.
    void fade(Fader& fader, std::int64_t layer, bool isBehindHero);

    std::span<const Patch> patches() const { return m_patches; }
    const ScreenSprite& screenSprite(std::size_t patch) const { return m_screenSprites[patch]; }

private:
    /// A row or column of a tile map that can be seen, and where its cells begin.
    struct Line {
        int index = 0;
        double position = 0;
    };

    /// A patch of a sprite that fades.
    struct Fading {
        std::size_t patch = 0;
        FadeId id{};
        bool inFront = true;
    };

    static void findLines(Interval reach, double cell, int count, double period, double corner,
                          IntRange visible, std::vector<Line>& lines);
    void addCopies(std::size_t index, const LayerContent& content, double top, Interval lefts);
    void addTiles(const LayerContent& content, double top, const Strip& strip);
    /// False if none of it is `within`.
    bool add(const Sprite& sprite, const Rect& area, const Rect& source, const IntRect& within);
    bool isVisibleIn(std::size_t patch, const IntRect& pixels) const;

    const Scene* m_scene = nullptr;
    Viewpoint m_at;
    IntRect m_screen;
    bool m_hides = false;
    std::vector<Patch> m_patches;
    std::vector<ScreenSprite> m_screenSprites;
    std::vector<Fading> m_fadings;
    std::vector<std::size_t> m_near;
    std::vector<Strip> m_strips;
    std::vector<Line> m_rows;
    std::vector<Line> m_columns;
};

}  // namespace duskhorn
