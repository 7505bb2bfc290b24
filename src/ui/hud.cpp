#include "ui/hud.hpp"

#include <utility>

#include <fmt/format.h>

namespace duskhorn {
namespace {

/// A title or a note stays this long, the last second fading.
constexpr int shownTicks = 4 * ticksPerSecond;

constexpr double margin = 8;

std::string clipped(std::string_view text) { return fmt::format("{:.200}", text); }

bool hasThreats(const Action& action) {
    return std::ranges::any_of(action.kinds, [](const ActorSpec& kind) {
        return isEnemy(kind.behaviour) || isHazard(kind.behaviour);
    });
}

void drawBoss(Pen& pen, const World& world, const Action& action) {
    for (const Actor& actor : world.actors) {
        const ActorSpec& spec = action.spec(actor.kind);
        const bool isNear = std::abs(actor.ground.x - world.hero.ground.x) < action.view.x;
        if (spec.behaviour != Behaviour::Dragon || actor.attacks == 0 || !isNear) continue;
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

bool Hud::tick(const Journey& journey) {
    const World& world = journey.world();
    const auto note = [&](std::string text) {
        m_note = std::move(text);
        m_noteTicks = shownTicks;
    };
    m_titleTicks = std::max(0, m_titleTicks - 1);
    m_noteTicks = std::max(0, m_noteTicks - 1);
    for (const Event& event : world.events) {
        const Door* const door = journey.action().findDoor(world.checkpoint);
        if (event.kind == Event::Kind::Checkpoint && door && !door->to)
            note("Checkpoint: if you die, you rise again here");
        for (const std::string& key : world.keys)
            if (event.kind == Event::Kind::Key && !m_keys.contains(key)) note("You have the " + clipped(key));
    }
    if (m_keys != world.keys) m_keys = world.keys;

    const double share = 1.0 * world.hero.health / fullHealth(world, journey.action());
    return m_heart.tick(share) && share <= 0.5;
}

void Hud::announce(std::string_view level, bool withKeys) {
    m_title = fmt::format("{:.60}", level);
    m_titleTicks = shownTicks;
    m_note =
        m_keyNames("{left} and {right} to run  ·  {jump} to jump  ·  {attack} to strike  ·  Esc to pause");
    m_noteTicks = withKeys ? shownTicks : 0;
}

/// What matters where he stands.
std::string Hud::message(const Journey& journey) const {
    const World& world = journey.world();
    if (const Door* door = doorAtHand(world, journey.action())) {
        if (!door->key.empty() && !world.keys.contains(door->key))
            return fmt::format("Locked. It needs the {}", clipped(door->key));
        return m_keyNames("{up}: ") + (door->label.empty() ? "enter" : clipped(door->label));
    }
    for (const Sign& sign : journey.action().signs)
        if (isHeroIn(sign.area, world, journey.action())) return m_keyNames(clipped(sign.text));
    return {};
}

void Hud::draw(Pen& pen, const Journey& journey) const {
    const World& world = journey.world();
    const Vec2 size = pen.size();
    if (hasThreats(journey.action())) m_heart.draw(pen, {margin, margin}, world.hero.health);
    double y = margin + 28;
    for (const std::string& key : world.keys)
        pen.text(clipped(key), {margin, std::exchange(y, y + Pen::line)}, ink::gold);
    drawBoss(pen, world, journey.action());
    if (m_titleTicks > 0)
        pen.heading(m_title, {size.x / 2, 40}, Pen::faded(ink::plain, m_titleTicks * tickSeconds));

    const std::string here = message(journey);
    const double opacity = here.empty() ? std::min(1.0, m_noteTicks * tickSeconds) : 1;
    const auto lines = opacity > 0 ? pen.wrap(here.empty() ? m_note : here, size.x - 4 * margin)
                                   : std::vector<std::string>();
    y = size.y - margin - 16 * static_cast<double>(lines.size());
    for (const std::string& text : lines) {
        const double half = std::round(pen.width(text) / 2) + 6;
        pen.box(rectAt({std::round(size.x / 2) - half, y}, {2 * half, 16}),
                Pen::faded(ink::night, 0.65 * opacity));
        pen.text(text, {size.x / 2, std::exchange(y, y + 16)}, Pen::faded(ink::plain, opacity),
                 Align::Middle);
    }
    pen.box(rectAt({}, size), Pen::faded({}, journey.darkness()));
}

}  // namespace duskhorn
