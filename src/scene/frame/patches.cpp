#include "scene/frame/patches.hpp"

#include "view/mapping.hpp"
#include "view/repeat.hpp"

namespace duskhorn {
namespace {

/// One axis of a sprite: where it lies, which art pixels it shows, and how its copies follow.
struct Run {
    Interval first;
    Interval source;
    double period = 0;
    std::int64_t count = 0;

    Interval copy(std::int64_t index) const { return first + period * static_cast<double>(index); }
};

Run visibleRun(Interval area, Interval source, double period, bool seamless, Interval visible) {
    if (period == 0) return {area, source, 0, area.overlaps(visible) ? 1 : 0};
    const auto [begin, count] = visibleCopies(area, period, visible);
    if (!seamless) return {{begin, begin + area.length()}, source, period, count};
    const auto copies = static_cast<double>(count);
    return {{begin, begin + period * copies}, {source.begin, source.begin + source.length() * copies}, 0, 1};
}

/// A single art pixel may be stretched without end, so it is measured against the screen instead.
Mapping mappingFor(Interval source, Interval area, IntRange pixels) {
    return mapOnto(source, std::abs(source.length()) == 1 ? toInterval(pixels) : area);
}

/// On one axis, the part of a layer's art that is on screen, when its corner is somewhere in `corners`.
Interval artInView(Interval corners, double screen, double period, Interval all, int scale) {
    return period > 0 ? all : Interval{-corners.end - 1, screen - corners.begin + 1} * (1.0 / scale);
}

std::int64_t copyAt(double offset, double period) { return period > 0 ? std::llround(offset / period) : 0; }

/// A layer's line scroll at one moment, from the top down. A layer with none is one strip, of all
/// `screenRows`.
void findStrips(const SceneLayer& layer, const Viewpoint& at, IntRange screenRows,
                std::vector<Strip>& strips) {
    const LayerContent& content = *layer.content;
    const Vec2 corner = place(layer.motion, at).pixel;
    strips.assign(1, {screenRows, corner.x});
    if (!layer.lineScroll.isOn() || content.kind == LayerKind::Gradient) return;

    strips.clear();
    const double top = corner.y + content.extent.y.begin * at.scale;
    const double lastRow =
        std::max(1.0, std::ceil(content.extent.y.length() / content.scale.y - pixelEpsilon) - 1);
    const IntRange rows =
        content.period.y > 0 ? screenRows : pixelsOf(content.bounds.y * at.scale + corner.y, screenRows);
    std::optional<ArtRow> previous;
    double left = 0;
    for (int y = rows.begin; y < rows.end; ++y) {
        const double depth = (y + 0.5 + pixelEpsilon - top) / at.scale;
        const double intoCopy = content.period.y > 0 ? wrap(depth, content.period.y) : depth;
        // A ripple runs on through the copies, while the coefficients begin again with each.
        const ArtRow row{.share = std::clamp(std::floor(intoCopy / content.scale.y) / lastRow, 0.0, 1.0),
                         .top = std::floor(depth / content.scale.y) * content.scale.y};
        if (row != previous)
            left = place(rowMotion(layer.motion, layer.lineScroll, row, at.seconds), at).pixel.x;
        previous = row;
        if (strips.empty() || strips.back().left != left) strips.push_back({{y, y}, left});
        ++strips.back().rows.end;
    }
}

}  // namespace

void PatchList::begin(const Scene& scene, const Viewpoint& at, bool hides) {
    m_scene = &scene;
    m_at = at;
    m_screen = toIntRect(scene.view * at.scale);
    m_hides = hides;
    m_patches.clear();
    m_screenSprites.clear();
    m_fadings.clear();
}

void PatchList::addLayer(const SceneLayer& layer) {
    const LayerContent& content = *layer.content;
    const double top = place(layer.motion, m_at).pixel.y;
    findStrips(layer, m_at, m_screen.y, m_strips);
    if (m_strips.empty()) return;
    if (content.kind == LayerKind::Tiles) {
        for (const Strip& strip : m_strips) addTiles(content, top, strip);
        return;
    }
    const auto [least, most] = std::ranges::minmax(m_strips, {}, &Strip::left);
    const Interval lefts{least.left, most.left};
    if (content.kind == LayerKind::Sprites) {
        content.index.find(
            {artInView(lefts, m_screen.x.end, content.period.x, content.bounds.x, m_at.scale),
             artInView({top, top}, m_screen.y.end, content.period.y, content.bounds.y, m_at.scale)},
            m_near);
        for (const std::size_t index : m_near) addCopies(index, content, top, lefts);
    } else {
        for (std::size_t index = 0; index < content.sprites.size(); ++index)
            addCopies(index, content, top, lefts);
    }
}

/// Each is rounded by itself, after the camera is taken off, so one that moves with the camera is still.
void PatchList::addWorldSprite(const WorldSprite& worldSprite) {
    const Sprite& sprite = worldSprite.sprite;
    const Vec2 corner = toOutputPixels(onScreen({.position = worldSprite.topLeft}, m_at), m_at.scale);
    if (add(sprite, moved(bounds(sprite) * m_at.scale, corner), sprite.source, m_screen) && sprite.fades)
        m_fadings.push_back({m_patches.size() - 1, {0, worldSprite.id}, worldSprite.inFront});
}

/// `lefts` holds every strip's left.
void PatchList::addCopies(std::size_t index, const LayerContent& content, double top, Interval lefts) {
    const Sprite& sprite = content.sprites[index];
    const Rect box = bounds(sprite) * m_at.scale;
    const Vec2 period = content.period * m_at.scale;
    const Rect screen = toRect(m_screen);
    if (period.x == 0 && !screen.x.overlaps({box.x.begin + lefts.begin, box.x.end + lefts.end})) return;

    const Run down = visibleRun(box.y + top, sprite.source.y, period.y, sprite.seamless.y, screen.y);
    for (std::int64_t row = 0; row < down.count; ++row) {
        const Interval rows = down.copy(row);
        auto strip = std::ranges::upper_bound(m_strips, rows.begin, {},
                                              [](const Strip& s) { return 1.0 * s.rows.end; });
        for (; strip != m_strips.end() && strip->rows.begin < rows.end; ++strip) {
            const Run across =
                visibleRun(box.x + strip->left, sprite.source.x, period.x, sprite.seamless.x, screen.x);
            for (std::int64_t column = 0; column < across.count; ++column) {
                const Rect area{across.copy(column), rows};
                if (!add(sprite, area, {across.source, down.source}, {m_screen.x, strip->rows}) ||
                    !sprite.fades)
                    continue;
                const Vec2 offset = area.topLeft() - box.topLeft() - Vec2{strip->left, top};
                m_fadings.push_back({m_patches.size() - 1,
                                     {0, static_cast<std::int64_t>(index), copyAt(offset.x, period.x),
                                      copyAt(offset.y, period.y)}});
            }
        }
    }
}

void PatchList::findLines(Interval reach, double cell, int count, double period, double corner,
                          IntRange visible, std::vector<Line>& lines) {
    lines.clear();
    const Interval whole{corner + reach.begin, corner + (count - 1) * cell + reach.end};
    const Run maps = visibleRun(whole, {}, period, false, toInterval(visible));
    for (std::int64_t copy = 0; copy < maps.count; ++copy) {
        const double start = maps.copy(copy).begin - reach.begin;
        const double first = std::floor((visible.begin - start - reach.end) / cell) + 1;
        for (auto i = static_cast<int>(std::clamp<double>(first, 0, count));
             i < count && start + i * cell + reach.begin < visible.end; ++i)
            lines.push_back({i, start + i * cell});
    }
}

void PatchList::addTiles(const LayerContent& content, double top, const Strip& strip) {
    const Size size = content.tiles.grid->size;
    const Rect reach = content.tiles.reach * m_at.scale;
    const Vec2 cell = content.tiles.cell * m_at.scale;
    const Vec2 period = content.period * m_at.scale;
    findLines(reach.x, cell.x, size.width, period.x, strip.left, m_screen.x, m_columns);
    findLines(reach.y, cell.y, size.height, period.y, top, strip.rows, m_rows);
    for (const Line& row : m_rows)
        for (const Line& column : m_columns)
            if (const auto index = content.tiles.spriteAt(column.index, row.index, m_at.seconds)) {
                const Sprite& tile = content.sprites[*index];
                add(tile, moved(tile.area * m_at.scale, {column.position, row.position}), tile.source,
                    {m_screen.x, strip.rows});
            }
}

bool PatchList::add(const Sprite& sprite, const Rect& area, const Rect& source, const IntRect& within) {
    const bool rotated = sprite.rotation != 0;
    // The box around a rotated sprite starts on a whole pixel, which keeps quarter turns crisp.
    const Rect placed = rotated ? rectAt(toOutputPixels(area.topLeft(), 1), area.size()) : area;
    const IntRect box{pixelsOf(placed.x, within.x), pixelsOf(placed.y, within.y)};
    if (box.empty()) return false;

    const auto texture = static_cast<std::uint32_t>(sprite.picture);
    m_screenSprites.push_back({sprite, placed.topLeft()});
    m_patches.push_back({.box = box,
                         .across = mappingFor(sprite.transposed ? source.y : source.x, area.x, box.x),
                         .down = mappingFor(sprite.transposed ? source.x : source.y, area.y, box.y),
                         .fill = sprite.fill,
                         .alphaMap = sprite.transposed ? nullptr : &m_scene->pictures[texture]->alphaMap,
                         .texture = texture,
                         .hides = m_hides && !rotated && sprite.shade.a == white.a,
                         .indivisible = rotated});
    return true;
}

void PatchList::fade(Fader& fader, std::int64_t layer, bool isBehindHero) {
    if (m_fadings.empty() || isBehindHero) return;
    for (Fading& fading : m_fadings) fading.id.front() = layer;
    if (const auto core = fader.core()) {
        const Rect seen = moved(*core, m_at.view / 2 - m_at.camera) * m_at.scale;
        const IntRect hero{pixelsOf(seen.x, m_screen.x), pixelsOf(seen.y, m_screen.y)};
        for (const Fading& fading : m_fadings)
            if (fading.inFront && isVisibleIn(fading.patch, hero)) fader.noteHiding(fading.id);
    }
    for (const Fading& fading : m_fadings) {
        const double opacity = fader.opacityOf(fading.id);
        Color& shade = m_screenSprites[fading.patch].sprite.shade;
        shade = shade * shadeOf(white, opacity);
        if (opacity < 1) m_patches[fading.patch].hides = false;
    }
}

/// By the real alpha, since most of a tree's picture is air. A turned sprite counts as its whole box.
bool PatchList::isVisibleIn(std::size_t patch, const IntRect& pixels) const {
    const Patch& it = m_patches[patch];
    const IntRect both = overlap(it.box, pixels);
    if (both.empty()) return false;
    return it.indivisible || it.alphaMap == nullptr ||
           it.alphaMap->fillOf({it.across.shownIn(both.x), it.down.shownIn(both.y)}) != Fill::Empty;
}

}  // namespace duskhorn
