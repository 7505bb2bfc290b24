#include "stage/action_sprites.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/message.hpp"
#include "sim/space/path.hpp"
#include "sim/space/space.hpp"

namespace duskhorn {
namespace {

void checkClips(const Clips& clips, const SpriteSheet& sheet, Size picture, Diagnostics& diagnostics) {
    const int cells = (picture.width / sheet.cell.width) * (picture.height / sheet.cell.height);
    for (const auto& [pose, clip] : clips.all()) {
        if (clip.frames.empty() || std::ranges::max(clip.frames) < cells) continue;
        diagnostics.add(clip.location,
                        fmt::format("there is no frame {}: {} holds {} cells of {} x {}, counted from 0",
                                    std::ranges::max(clip.frames), quote(sheet.image.written), cells,
                                    sheet.cell.width, sheet.cell.height));
    }
}

Rank rankOf(Role role) {
    if (role == Role::Hero) return Rank::Hero;
    return role == Role::Missile || role == Role::Effect ? Rank::Effect : Rank::Actor;
}

/// On whatever is under it, and fainter the higher it is.
std::optional<SortedSprite> shadowOf(const ActorSnapshot& snapshot, Sprite sprite,
                                     const Playfield& playfield) {
    if (!playfield.spec(snapshot.kind).behaviour->castsShadow) return std::nullopt;
    const Actor actor{.ground = {snapshot.feet.x, snapshot.depth},
                      .height = snapshot.depth - snapshot.feet.y,
                      .kind = snapshot.kind};
    const auto footing = floorWithin(playfield.view.y, actor, playfield);
    if (!footing || actor.height < 0) return std::nullopt;
    sprite.shade =
        shadeOf(white, snapshot.shade.a / 255.0 * (1 - (actor.height - *footing) / playfield.view.y));
    // Seen from the side, it may fall on the top of a prop.
    return SortedSprite{playfield.ground.hasDepth() ? farthest : snapshot.depth,
                        Rank::Shadow,
                        {sprite, actor.ground - Vec2{0, *footing}}};
}

}  // namespace

ActionSprites::ActionSprites(const Playfield& playfield, PictureSet& pictureSet, Diagnostics& diagnostics)
    : m_staticSprites(playfield, pictureSet, diagnostics) {
    for (int kind = heroKind; kind < std::ssize(playfield.kinds); ++kind) {
        const ActorSpec& actor = playfield.spec(kind);
        // Those that this level never shows are still the actor's, and no output may replace them.
        for (const SpriteSheet& sheet : actor.smaller) diagnostics.files().note(sheet.image.path());
        auto& sheets = m_sheets.emplace_back();
        for (std::size_t number = 0;
             number <= actor.sheetNumber(static_cast<int>(playfield.ground.bands.size())); ++number) {
            const SpriteSheet& sheet = actor.sheet(number);
            const auto id = pictureSet.add(sheet.image);
            if (!id) continue;
            checkClips(actor.clips, sheet, pictureSet.size(*id), diagnostics);
            sheets.push_back({*id, pictureSet.size(*id).width / sheet.cell.width,
                              shadowSprite(actor.width * sheet.scale, pictureSet, sheet.image.location)});
        }
    }
    if (const auto& grid = playfield.ground.grid; grid && playfield.ground.kind == GroundKind::Isometric)
        for (const Half half : {Half::Back, Half::Front})
            m_cursor[std::to_underlying(half)] =
                cursorSprite(grid->floor.cell, half, pictureSet, grid->floor.tilesets.front().location);
}

void ActionSprites::arrange(const RenderState& state, const Playfield& playfield, const Rect& near,
                            std::vector<SortedSprite>& list) const {
    list.clear();
    m_staticSprites.add(near, state.seconds, list);
    for (const ActorSnapshot& snapshot : state.others) addActor(snapshot, playfield, near, list);
    addActor(state.hero, playfield, near, list);
    if (state.cursor) addCursor(*state.cursor, playfield.ground, list);

    for (std::size_t i = 0; i < list.size(); ++i) {
        list[i].order = i;
        list[i].worldSprite.inFront = list[i].baseline > state.hero.depth;
    }
    std::ranges::sort(list, {}, &SortedSprite::key);
}

void ActionSprites::addActor(const ActorSnapshot& snapshot, const Playfield& playfield, const Rect& near,
                             std::vector<SortedSprite>& list) const {
    const ActorSpec& spec = playfield.spec(snapshot.kind);
    const std::size_t number = spec.sheetNumber(snapshot.band);
    const SpriteSheet& art = spec.sheet(number);
    const Vec2 size = toVec2(art.cell);
    const bool left = snapshot.facing == Facing::Left;
    const Vec2 topLeft = snapshot.feet - Vec2{left ? size.x - art.origin.x : art.origin.x, art.origin.y};
    if (!near.overlaps(rectAt(topLeft, size + Vec2{0, playfield.view.y})))
        return;  // Its shadow may be far below.

    const LoadedSheet& sheet = m_sheets[toIndex(snapshot.kind - heroKind)][number];
    if (const auto shadow = shadowOf(snapshot, sheet.shadow, playfield)) list.push_back(*shadow);
    const Rect cell =
        rectAt(toVec2({snapshot.cell % sheet.columns, snapshot.cell / sheet.columns}) * size, size);
    const Sprite sprite{.picture = sheet.picture,
                        .source = flipped(cell, {.x = left}),
                        .area = rectAt({}, size),
                        .shade = snapshot.shade};
    SortedSprite sorted{snapshot.depth, rankOf(spec.role()), {sprite, topLeft}};
    list.push_back(sorted);
    // Its own colours, added over it again and again, run up toward white.
    sorted.worldSprite.sprite.shade.a = 0;
    list.insert(list.end(), snapshot.flashing ? 3 : 0, sorted);
}

/// Whatever stands on the cell comes between the halves. The front one shows through nearer walls too.
void ActionSprites::addCursor(GridCell cell, const Ground& ground, std::vector<SortedSprite>& list) const {
    const Color tint = isOpen(cell, ground) ? Color{120, 255, 160} : Color{255, 96, 88};
    const Vec2 middle = ground.projection.toWorld(cell.middle());
    const double depth = ground.projection.down.y;
    const auto add = [&](Half half, double baseline, double opacity) {
        Sprite sprite = m_cursor[std::to_underlying(half)];
        sprite.shade = shadeOf(tint, opacity);
        list.push_back({baseline, Rank::Cursor, {sprite, middle}});
    };
    add(Half::Back, middle.y - depth, 1);
    add(Half::Front, middle.y + depth - contactEpsilon, 1);
    add(Half::Front, foremost, 0.7);
}

}  // namespace duskhorn
