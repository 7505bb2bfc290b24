#include "scene/check/holes.hpp"

#include <bit>
#include <cmath>

#include "overdraw/culler.hpp"
#include "scene/frame/patches.hpp"
#include "view/camera.hpp"

namespace duskhorn {
namespace {

constexpr int mostCameras = 256;

/// The search ends after this much work, in tests of one pixel: about a third of a second. Only art that is
/// full of pinholes comes near it.
constexpr std::int64_t mostWork = 50'000'000;
constexpr std::int64_t wordWork = 2;
constexpr std::int64_t patchWork = 50;

std::vector<Vec2> camerasOf(const Scene& scene) {
    const Rect travel{cameraTravel(scene.view.width, scene.world.x),
                      cameraTravel(scene.view.height, scene.world.y)};
    const Vec2 size = travel.size();
    // The two axes share the cameras by their lengths.
    int rows = size.y > 0 ? mostCameras : 1;
    if (size.x > 0 && size.y > 0)
        rows = static_cast<int>(std::clamp(std::sqrt(mostCameras * size.y / size.x), 2.0, mostCameras / 2.0));
    const int columns = size.x > 0 ? mostCameras / rows : 1;

    const auto position = [](Interval range, int index, int count) {
        if (index == count - 1) return range.end;
        return range.begin + std::floor(range.length() * index / (count - 1));
    };
    std::vector<Vec2> cameras;
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column)
            cameras.push_back({position(travel.x, column, columns), position(travel.y, row, rows)});
    std::ranges::stable_partition(cameras, [&](Vec2 at) {
        return (at.x == travel.x.begin || at.x == travel.x.end) &&
               (at.y == travel.y.begin || at.y == travel.y.end);
    });
    return cameras;
}

/// The pixel of its picture that a patch shows at a pixel of its box, if any.
std::optional<Size> artUnder(int x, int y, const Patch& patch, const ScreenSprite& screenSprite) {
    const Sprite& sprite = screenSprite.sprite;
    if (sprite.rotation == 0) {
        const Size shown{patch.across.shownAt(x), patch.down.shownAt(y)};
        return sprite.transposed ? Size{shown.height, shown.width} : shown;
    }
    const Vec2 fromMiddle =
        Rotation(-sprite.rotation)(Vec2{x + 0.5, y + 0.5} - screenSprite.topLeft - bounds(sprite).size() / 2);
    const Vec2 share{0.5 + fromMiddle.x / sprite.area.x.length(),
                     0.5 + fromMiddle.y / sprite.area.y.length()};
    if (std::min(share.x, share.y) <= 0 || std::max(share.x, share.y) >= 1) return std::nullopt;
    const Vec2 art = sprite.source.topLeft() + share * sprite.source.size();
    return Size{static_cast<int>(art.x), static_cast<int>(art.y)};
}

/// Calls `visit(word, pixels)` for the part of `span` in each word of a row of bits.
template <class Visit>
void forEachWord(IntRange span, Visit visit) {
    for (int word = span.begin / wordBits; word * wordBits < span.end; ++word)
        visit(word, overlap(span, {word * wordBits, (word + 1) * wordBits}));
}

Word maskOf(IntRange pixels, int word) {
    return bitsOf({pixels.begin - word * wordBits, pixels.end - word * wordBits});
}

class Search {
public:
    explicit Search(const Scene& scene)
        : m_scene(&scene),
          m_layers(scene.layerCount()),
          m_wordsInRow((scene.view.width + wordBits - 1) / wordBits) {}

    bool isSpent() const { return m_work > mostWork; }

    std::optional<IntRect> holeAt(Vec2 camera) {
        if (!findDoubts(m_scene->viewpoint(camera, 0, 1))) return std::nullopt;
        for (const PatchList& layer : m_layers) {
            for (std::size_t i = 0; i < layer.patches().size(); ++i) {
                if (isSpent()) return std::nullopt;
                cover(layer.patches()[i], layer.screenSprite(i));
            }
        }
        std::optional<IntRect> hole;
        for (int y = 0; y < m_scene->view.height; ++y) {
            listOpenPixels(y);
            if (!hole && m_open.empty()) continue;
            if (!hole) hole = IntRect{{m_open.front(), m_open.front() + 1}, {y, y}};
            if (!grow(*hole)) break;
        }
        return hole;
    }

private:
    Word& doubtsAt(int word, int y) { return m_doubts[toIndex(y * m_wordsInRow + word)]; }

    /// The culler clears most of the screen by whole cells. From the back, a sky is often all it takes.
    bool findDoubts(const Viewpoint& at) {
        m_culler.begin(m_scene->view, Overdraw::Runs);
        for (std::size_t i = 0; i < m_layers.size(); ++i) {
            const SceneLayer& layer = m_scene->layer(i);
            m_layers[i].begin(*m_scene, at, true);
            if (layer.appearanceAt(at).hides()) m_layers[i].addLayer(layer);
            m_work += patchWork * std::ssize(m_layers[i].patches());
            m_culler.cullLayer(m_layers[i].patches());
            if (m_culler.allHidden()) return false;
        }
        m_doubts.assign(toIndex(m_wordsInRow * m_scene->view.height), 0);
        for (const Piece& doubt : m_culler.findUncovered())
            for (int y = doubt.box.y.begin; y < doubt.box.y.end; ++y)
                forEachWord(doubt.box.x,
                            [&](int word, IntRange part) { doubtsAt(word, y) |= maskOf(part, word); });
        return true;
    }

    void cover(const Patch& patch, const ScreenSprite& screenSprite) {
        const AlphaMap& alphaMap = m_scene->pictures[patch.texture]->alphaMap;
        const bool isPlain =
            patch.across.rate == 1 && screenSprite.sprite.rotation == 0 && !screenSprite.sprite.transposed;
        for (int y = patch.box.y.begin; y < patch.box.y.end; ++y) {
            forEachWord(patch.box.x, [&](int word, IntRange part) {
                Word& doubts = doubtsAt(word, y);
                Word left = doubts & maskOf(part, word);
                m_work += isPlain ? wordWork : wordWork * (1 + std::popcount(left));
                if (left != 0 && isPlain) {
                    const Word opaque =
                        alphaMap.opaqueBits(patch.across.shownIn(part), patch.down.shownAt(y));
                    doubts &= ~(opaque << part.begin % wordBits);
                    return;
                }
                for (; left != 0; left &= left - 1) {
                    const int bit = std::countr_zero(left);
                    const auto art = artUnder(word * wordBits + bit, y, patch, screenSprite);
                    if (art && alphaMap.isOpaque(art->width, art->height)) doubts &= ~(Word{1} << bit);
                }
            });
        }
    }

    void listOpenPixels(int y) {
        m_open.clear();
        for (int word = 0; word < m_wordsInRow; ++word)
            for (Word left = doubtsAt(word, y); left != 0; left &= left - 1)
                m_open.push_back(word * wordBits + std::countr_zero(left));
    }

    /// Takes in the runs of open pixels that lie under the hole. False if there are none.
    bool grow(IntRect& hole) const {
        auto first = std::ranges::lower_bound(m_open, hole.x.begin);
        auto last = std::ranges::lower_bound(m_open, hole.x.end);
        if (first == last--) return false;
        while (first != m_open.begin() && first[-1] == *first - 1) --first;
        while (last + 1 != m_open.end() && last[1] == *last + 1) ++last;
        hole.x = hull(hole.x, IntRange{*first, *last + 1});
        ++hole.y.end;
        return true;
    }

    const Scene* m_scene;
    std::vector<PatchList> m_layers;
    OcclusionCuller m_culler;
    int m_wordsInRow;
    std::vector<Word> m_doubts;  ///< A bit for each pixel of the screen that nothing is known to cover.
    std::int64_t m_work = 0;
    std::vector<int> m_open;  ///< The pixels of one row that nothing covers, from the left.
};

}  // namespace

std::optional<Hole> findHole(const Scene& scene) {
    Search search(scene);
    for (const Vec2 camera : camerasOf(scene)) {
        if (const auto pixels = search.holeAt(camera)) return Hole{camera, *pixels};
        if (search.isSpent()) break;
    }
    return std::nullopt;
}

}  // namespace duskhorn
