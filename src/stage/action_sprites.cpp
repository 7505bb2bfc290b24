#include "stage/action_sprites.hpp"

#include <fmt/format.h>

#include "base/message.hpp"
#include "sim/space/path.hpp"
#include "sim/space/physics.hpp"

namespace duskhorn {
namespace {

void checkClips(const Clips& clips, const ActorSheet& sheet, Size picture, Diagnostics& diagnostics) {
    const int cells = (picture.width / sheet.cell.width) * (picture.height / sheet.cell.height);
    for (const Clip* clip : clips.all()) {
        if (clip->frames.empty() || std::ranges::max(clip->frames) < cells) continue;
        diagnostics.add(clip->place,
                        fmt::format("there is no frame {}: {} holds {} cells of {} x {}, counted from 0",
                                    std::ranges::max(clip->frames), quote(sheet.image.written), cells,
                                    sheet.cell.width, sheet.cell.height));
    }
}

Rank rankOf(Behaviour behaviour) {
    if (behaviour == Behaviour::Hero) return Rank::Hero;
    return behaviour == Behaviour::Missile || behaviour == Behaviour::Effect ? Rank::Effect : Rank::Actor;
}

/// On whatever is under it, and fainter the higher it is.
std::optional<Placed> shadowOf(const Figure& figure, Sprite sprite, const Action& action) {
    const Behaviour behaviour = action.spec(figure.kind).behaviour;
    if (behaviour == Behaviour::Effect || behaviour == Behaviour::Thrust) return std::nullopt;
    const Actor actor{
        .ground = {figure.feet.x, figure.depth}, .height = figure.depth - figure.feet.y, .kind = figure.kind};
    const auto footing = footingWithin(action.view.y, actor, action);
    if (!footing || actor.height < 0) return std::nullopt;
    sprite.shade = shadeOf(white, figure.shade.a / 255.0 * (1 - (actor.height - *footing) / action.view.y));
    // Seen from the side, it may fall on the top of a prop.
    return Placed{action.ground.hasDepth() ? farthest : figure.depth,
                  Rank::Shadow,
                  {sprite, actor.ground - Vec2{0, *footing}}};
}

}  // namespace

Cast::Cast(const Action& action, Album& album, Diagnostics& diagnostics)
    : m_fixtures(action, album, diagnostics) {
    for (int kind = heroKind; kind < std::ssize(action.kinds); ++kind) {
        const ActorSpec& actor = action.spec(kind);
        // Those that this level never shows are still the actor's, and no output may replace them.
        for (const ActorSheet& sheet : actor.smaller) diagnostics.files().note(sheet.image.path());
        auto& sheets = m_sheets.emplace_back();
        for (std::size_t number = 0;
             number <= actor.sheetNumber(static_cast<int>(action.ground.bands.size())); ++number) {
            const ActorSheet& sheet = actor.sheet(number);
            const auto id = album.add(sheet.image);
            if (!id) continue;
            checkClips(actor.clips, sheet, album.size(*id), diagnostics);
            sheets.push_back({*id, album.size(*id).width / sheet.cell.width,
                              shadowSprite(actor.width * sheet.scale, album, sheet.image.place)});
        }
    }
    if (const auto& grid = action.ground.grid; grid && action.ground.kind == GroundKind::Isometric)
        for (const Half half : {Half::Back, Half::Front})
            m_cursor[static_cast<std::size_t>(half)] =
                cursorSprite(grid->floor.cell, half, album, grid->floor.tilesets.front().place);
}

void Cast::arrange(const Moment& moment, const Action& action, const Rect& near,
                   std::vector<Placed>& list) const {
    list.clear();
    m_fixtures.add(near, moment.seconds, list);
    for (const Figure& figure : moment.others) addFigure(figure, action, near, list);
    addFigure(moment.hero, action, near, list);
    if (moment.cursor) addCursor(*moment.cursor, action.ground, list);

    for (std::size_t i = 0; i < list.size(); ++i) {
        list[i].order = i;
        list[i].standee.inFront = list[i].baseline > moment.hero.depth;
    }
    std::ranges::sort(list, {}, &Placed::key);
}

void Cast::addFigure(const Figure& figure, const Action& action, const Rect& near,
                     std::vector<Placed>& list) const {
    const ActorSpec& spec = action.spec(figure.kind);
    const std::size_t number = spec.sheetNumber(figure.band);
    const ActorSheet& art = spec.sheet(number);
    const Vec2 size = toVec2(art.cell);
    const bool left = figure.facing == Facing::Left;
    const Vec2 topLeft = figure.feet - Vec2{left ? size.x - art.origin.x : art.origin.x, art.origin.y};
    if (!near.overlaps(rectAt(topLeft, size + Vec2{0, action.view.y})))
        return;  // Its shadow may be far below.

    const Sheet& sheet = m_sheets[toIndex(figure.kind - heroKind)][number];
    if (const auto shadow = shadowOf(figure, sheet.shadow, action)) list.push_back(*shadow);
    const Rect cell = rectAt(toVec2({figure.cell % sheet.columns, figure.cell / sheet.columns}) * size, size);
    const Sprite sprite{.picture = sheet.picture,
                        .source = flipped(cell, {.x = left}),
                        .area = rectAt({}, size),
                        .shade = figure.shade};
    Placed placed{figure.depth, rankOf(spec.behaviour), {sprite, topLeft}};
    list.push_back(placed);
    // Its own colours, added over it again and again, run up toward white.
    placed.standee.sprite.shade.a = 0;
    list.insert(list.end(), figure.flashing ? 3 : 0, placed);
}

/// Whatever stands on the cell comes between the halves. The front one shows through nearer walls too.
void Cast::addCursor(GridCell cell, const Ground& ground, std::vector<Placed>& list) const {
    const Color tint = isOpen(cell, ground) ? Color{120, 255, 160} : Color{255, 96, 88};
    const Vec2 middle = ground.projection.toWorld(cell.middle());
    const double depth = ground.projection.down.y;
    const auto add = [&](Half half, double baseline, double opacity) {
        Sprite sprite = m_cursor[static_cast<std::size_t>(half)];
        sprite.shade = shadeOf(tint, opacity);
        list.push_back({baseline, Rank::Cursor, {sprite, middle}});
    };
    add(Half::Back, middle.y - depth, 1);
    add(Half::Front, middle.y + depth - contact, 1);
    add(Half::Front, foremost, 0.7);
}

}  // namespace duskhorn
