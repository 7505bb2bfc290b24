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

Cast::Cast(const Action& action, Album& album, Diagnostics& diagnostics)
    : m_cell(action.hero.cell), m_origin(action.hero.origin) {
    for (const Prop& prop : action.props) {
        const auto id = album.add(prop.image);
        if (!id) continue;
        const Rect whole = rectAt({}, toVec2(album.size(*id)));
        m_props.push_back(
            {{{*id, whole, whole}, prop.position - whole.size() * Vec2{0.5, 1}}, prop.position.y});
    }
    std::ranges::stable_sort(m_props, {}, &Placed::depth);

    if (const auto id = album.add(action.hero.image)) {
        m_sheet = *id;
        m_columns = album.size(*id).width / m_cell.width;
        checkClips(action.hero, album.size(*id), diagnostics);
    }
}

Standee Cast::standee(const Figure& hero) const {
    const Vec2 size = toVec2(m_cell);
    const Rect cell = rectAt(toVec2({hero.cell % m_columns, hero.cell / m_columns}) * size, size);
    const bool left = hero.facing == Facing::Left;
    const Vec2 origin{left ? size.x - m_origin.x : m_origin.x, m_origin.y};
    return {{m_sheet, flipped(cell, {.x = left}), rectAt({}, size)}, hero.feet - origin};
}

void Cast::addStandees(const Figure& hero, const Viewpoint& at, std::vector<Standee>& standees) const {
    const Interval near = Interval{-at.view.x / 2 - 1, at.view.x / 2 + 1} + at.camera.x;
    const auto add = [&](const Placed& prop) {
        if (near.overlaps(prop.standee.sprite.area.x + prop.standee.topLeft.x))
            standees.push_back(prop.standee);
    };
    const auto inFront = std::ranges::upper_bound(m_props, hero.depth, {}, &Placed::depth);
    std::for_each(m_props.begin(), inFront, add);
    standees.push_back(standee(hero));
    std::for_each(inFront, m_props.end(), add);
}

}  // namespace duskhorn
