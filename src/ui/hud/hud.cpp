#include "ui/hud/hud.hpp"

#include <utility>

#include <fmt/format.h>

#include "sim/space/space.hpp"

namespace duskhorn {
namespace {

/// A title stays at least this long, the last second fading.
constexpr std::int64_t titleTicks = std::int64_t{4} * ticksPerSecond;

constexpr double margin = 8;

/// A name has one line, and no screen is wider than this.
std::string clipped(std::string_view text) { return fmt::format("{:.200}", text); }

bool hasThreats(const Playfield& playfield) {
    return std::ranges::any_of(playfield.kinds, [](const ActorSpec& kind) { return isThreat(kind.role()); });
}

void drawBoss(Pen& pen, const World& world, const Playfield& playfield) {
    for (const Actor& actor : world.actors) {
        const ActorSpec& spec = playfield.spec(actor.kind);
        const bool isNear = std::abs(actor.ground.x - world.hero.ground.x) < playfield.view.x;
        if (!spec.behaviour->isBoss || actor.attacks == 0 || !isNear) continue;
        constexpr double length = 200;
        const Rect bar = rectAt({pen.size().x - margin - length, margin + 18}, {length, 6});
        pen.box(bar, ink::night);
        pen.box(rectAt(bar.topLeft(), {std::ceil(length * actor.health / spec.health), 6}),
                isEnraged(actor, spec) ? ink::alarm : ink::gold);
        pen.outline(corners(bar), ink::dim);
        return pen.text(clipped(spec.name), {bar.x.end, margin}, ink::plain, Align::Right);
    }
}

}  // namespace

bool Hud::tick(const Campaign& campaign) {
    const World& world = campaign.world();
    m_titleTicks = std::max<std::int64_t>(0, m_titleTicks - 1);
    m_captions.tick();
    for (const Event& event : world.events) {
        const Door* const door = campaign.playfield().findDoor(world.checkpoint);
        if (event.kind == Event::Kind::Checkpoint && door && !door->to)
            m_captions.show("Checkpoint: if you die, you rise again here");
        for (const std::string& key : world.keys)
            if (event.kind == Event::Kind::Key && !m_keys.contains(key))
                m_captions.show("You have the " + key);
    }
    if (m_keys != world.keys) m_keys = world.keys;
    showWhatIsHere(world, campaign.playfield());

    const double share = 1.0 * world.hero.health / fullHealth(world, campaign.playfield());
    return m_heart.tick(share) && share <= 0.5;
}

void Hud::announce(std::string_view level, bool withKeys) {
    m_title = level;
    m_titleTicks = std::max(titleTicks, readingTicks(level));
    m_captions.clear();
    if (withKeys)
        m_captions.show(
            "{left} and {right} to run  ·  {jump} to jump  ·  {attack} to strike  ·  Esc to pause");
}

void Hud::showWhatIsHere(const World& world, const Playfield& playfield) {
    const auto sign = std::ranges::find_if(
        playfield.signs, [&](const Sign& it) { return isIn(it.area, world.hero, playfield); });
    if (sign != playfield.signs.end()) m_captions.show(sign->text);

    const Door* const door = doorAtHand(world, playfield);
    if (!door) return;
    const bool isLocked = !door->key.empty() && !world.keys.contains(door->key);
    const std::string label = door->label.empty() ? "enter" : door->label;
    m_captions.show(isLocked ? "Locked. It needs the " + door->key : "{up}: " + label,
                    isLocked ? Captions::Stay::UntilRead : Captions::Stay::WhileHeld);
}

void Hud::draw(Pen& pen, const Campaign& campaign, const KeyLabels& keyLabels) const {
    const World& world = campaign.world();
    const Vec2 size = pen.size();
    if (hasThreats(campaign.playfield())) m_heart.draw(pen, {margin, margin}, world.hero.health);
    double y = margin + 28;
    for (const std::string& key : world.keys)
        pen.text(clipped(key), {margin, std::exchange(y, y + Pen::line)}, ink::gold);
    drawBoss(pen, world, campaign.playfield());
    if (m_titleTicks > 0)
        pen.heading(m_title, {size.x / 2, 40},
                    Pen::faded(ink::plain, static_cast<double>(m_titleTicks) * tickSeconds));
    m_captions.draw(pen, keyLabels);
    pen.box(rectAt({}, size), Pen::faded({}, campaign.darkness()));
}

}  // namespace duskhorn
