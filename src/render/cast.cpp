#include "render/cast.hpp"

#include <fmt/format.h>

#include "level/message.hpp"

namespace duskhorn {
namespace {

void checkClips(const ActorSpec& actor, Size sheet, Diagnostics& diagnostics) {
    const int cells = (sheet.width / actor.cell.width) * (sheet.height / actor.cell.height);
    for (const Clip* clip : actor.clips.all()) {
        if (clip->frames.empty() || std::ranges::max(clip->frames) < cells) continue;
        diagnostics.add(clip->place,
                        fmt::format("there is no frame {}: {} holds {} cells of {} x {}, counted from 0",
                                    std::ranges::max(clip->frames), quote(actor.image.written), cells,
                                    actor.cell.width, actor.cell.height));
    }
}

}  // namespace

Cast::Cast(const Action& action, Album& album, Diagnostics& diagnostics) {
    for (const Prop& prop : action.props) {
        const auto id = album.add(prop.image);
        if (!id) continue;
        const Rect whole = rectAt({}, toVec2(album.size(*id)));
        m_props.push_back(
            {{{*id, whole, whole}, prop.position - whole.size() * Vec2{0.5, 1}}, prop.position.y});
    }
    std::ranges::stable_sort(m_props, {}, &Placed::depth);

    m_sheets.push_back(sheetOf(action.hero, album, diagnostics));
    for (const ActorSpec& kind : action.kinds) m_sheets.push_back(sheetOf(kind, album, diagnostics));
}

Cast::Sheet Cast::sheetOf(const ActorSpec& actor, Album& album, Diagnostics& diagnostics) {
    const auto id = album.add(actor.image);
    if (!id) return {};
    checkClips(actor, album.size(*id), diagnostics);
    return {*id, actor.cell, actor.origin, album.size(*id).width / actor.cell.width,
            actor.behaviour == Behaviour::Missile || actor.behaviour == Behaviour::Effect};
}

Standee Cast::standee(const Figure& figure) const {
    const Sheet& its = sheet(figure.kind);
    const Vec2 size = toVec2(its.cell);
    const Rect cell = rectAt(toVec2({figure.cell % its.columns, figure.cell / its.columns}) * size, size);
    const bool left = figure.facing == Facing::Left;
    const Vec2 origin{left ? size.x - its.origin.x : its.origin.x, its.origin.y};
    return {{.picture = its.picture,
             .source = flipped(cell, {.x = left}),
             .area = rectAt({}, size),
             .shade = figure.shade},
            figure.feet - origin};
}

void Cast::addStandees(const Moment& moment, const Viewpoint& at, std::vector<Standee>& standees) const {
    const Interval near = Interval{-at.view.x / 2 - 1, at.view.x / 2 + 1} + at.camera.x;
    const auto add = [&](const Standee& one) {
        if (near.overlaps(one.sprite.area.x + one.topLeft.x)) standees.push_back(one);
    };
    const auto addProp = [&](const Placed& prop) { add(prop.standee); };
    const auto addFigure = [&](const Figure& figure) {
        Standee one = standee(figure);
        add(one);
        // Its own colours, added over it again and again, run up toward white.
        one.sprite.shade.a = 0;
        for (int glare = figure.flashing ? 3 : 0; glare > 0; --glare) add(one);
    };
    const auto addOthers = [&](bool beforeHero) {
        for (const Figure& figure : moment.others)
            if (sheet(figure.kind).isBeforeHero == beforeHero) addFigure(figure);
    };

    const auto inFront = std::ranges::upper_bound(m_props, moment.hero.depth, {}, &Placed::depth);
    std::for_each(m_props.begin(), inFront, addProp);
    addOthers(false);
    addFigure(moment.hero);
    addOthers(true);
    std::for_each(inFront, m_props.end(), addProp);
}

}  // namespace duskhorn
