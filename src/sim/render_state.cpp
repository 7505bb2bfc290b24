#include "sim/render_state.hpp"

namespace duskhorn {
namespace {

constexpr Color embers{255, 150, 120};

Actor between(const Actor& before, Actor after, double share) {
    after.ground = {std::lerp(before.ground.x, after.ground.x, share),
                    std::lerp(before.ground.y, after.ground.y, share)};
    after.height = std::lerp(before.height, after.height, share);
    after.stride = std::lerp(before.stride, after.stride, share);
    return after;
}

double opacityOf(const Actor& actor, const ActorSpec& spec) {
    if (actor.kind == heroKind) {
        constexpr int blink = 6;
        const bool isDim = actor.isAlive() && actor.pose != poses::hurt &&
                           actor.invulnerableTicks <= toTicks(spec.tuning.safeTime) &&
                           actor.invulnerableTicks / blink % 2 == 1;
        return isDim ? 0.45 : 1;
    }
    const std::int64_t dead = actor.isAlive() ? 0 : actor.poseTicks - duration(spec.clips[poses::die]);
    return std::clamp(1 - static_cast<double>(dead) / corpseFadeTicks, 0.0, 1.0);
}

ActorSnapshot snapshotOf(const Actor& actor, const Playfield& playfield) {
    const ActorSpec& spec = playfield.spec(actor.kind);
    const Color tint = isEnraged(actor, spec) && actor.isAlive() ? embers : white;
    return {actor.feet(),         actor.ground.y, cellOf(actor, spec),
            actor.facing,         actor.kind,     shadeOf(tint, opacityOf(actor, spec)),
            actor.flashTicks > 0, actor.band};
}

}  // namespace

RenderState interpolate(const World& before, const World& after, double share, const Playfield& playfield) {
    // The camera comes from the same feet as are drawn, so that it never trails him.
    const Actor hero = between(before.hero, after.hero, share);
    const Camera camera = Camera::between(before.camera, after.camera, share);
    const double tick = std::lerp(static_cast<double>(before.tick), static_cast<double>(after.tick), share);
    RenderState state{.camera = camera.center(hero, playfield),
                      .seconds = tick / ticksPerSecond,
                      .hero = snapshotOf(hero, playfield),
                      .shake = camera.shakeOffset(after.tick),
                      .body = bodyBox(hero, playfield.hero)};

    state.others.reserve(after.actors.size());
    auto earlier = before.actors.begin();
    for (const Actor& actor : after.actors) {
        while (earlier != before.actors.end() && earlier->id < actor.id) ++earlier;
        // Debris leaps to the sky as it starts to fall, and must not be seen on the way.
        const bool glides =
            earlier != before.actors.end() && earlier->id == actor.id && earlier->pose == actor.pose;
        state.others.push_back(snapshotOf(glides ? between(*earlier, actor, share) : actor, playfield));
    }
    return state;
}

}  // namespace duskhorn
