// How the hero responds to the player's input.
#include "sim/space/space.hpp"
#include "sim/steering.hpp"
#include "sim/tick.hpp"

namespace duskhorn {
namespace {

/// A press of the attack button is kept this long, so that punches follow one another.
constexpr double earlyAttack = 0.15;

/// A hit takes control from the player for at least this long, in seconds, whatever the clips are.
constexpr double leastHurt = 0.25;

/// One tick of the hero: his jumps, ladders, punches and poses.
class HeroTick {
public:
    HeroTick(World& world, const Playfield& playfield, Input input)
        : m_world(world),
          m_playfield(playfield),
          m_hero(world.hero),
          m_spec(playfield.hero),
          m_steering(steeringOn(playfield.ground)),
          m_input(input) {}

    void run() {
        // Where Up walks, it is already held as he comes to a door.
        if (m_steering.walksInDepth && m_input.up && !doorAtHand(m_world, m_playfield))
            m_world.wantsDoor = true;
        if (m_hero.pose == poses::die ||
            (m_hero.pose == poses::hurt && (isPlaying() || m_hero.poseTicks < toTicks(leastHurt)))) {
            slideToRest();
        } else {
            jumpIfAsked();
            if (!climb()) walk();
        }
        for (int* count : {&m_hero.coyoteTicks, &m_hero.jumpBufferTicks, &m_hero.attackBufferTicks})
            *count = std::max(0, *count - 1);
    }

private:
    int wishedDirection() const { return static_cast<int>(m_input.way().x); }
    bool crouches() const { return m_input.down && !m_steering.walksInDepth; }
    bool isPlaying() const { return !hasPlayed(m_hero, m_spec); }
    bool isPunching() const {
        return (m_hero.pose == poses::punch || m_hero.pose == poses::lowPunch) && isPlaying();
    }
    void setPose(Pose pose, std::int64_t ticks = 0) {
        duskhorn::setPose(m_hero, pose, m_world, m_playfield, ticks);
    }

    void playSound(const Clip& clip) {
        if (clip.sound) m_world.events.push_back({Event::Kind::Sound, m_hero.ground.x, &*clip.sound});
    }

    void slideToRest() {
        if (m_hero.grounded) m_hero.speed = approach(m_hero.speed, 0, m_spec.tuning.braking);
        moveAlong(m_hero, m_playfield);
        applyGravity(m_hero, m_playfield, m_spec.tuning.gravity);
    }

    void jumpIfAsked() {
        // The count has one tick more than `late_jump`, for the tick on which it is set.
        if (m_hero.grounded || m_hero.pose == poses::climb)
            m_hero.coyoteTicks = toTicks(m_spec.tuning.lateJump) + 1;
        if (m_hero.coyoteTicks == 0 || m_hero.jumpBufferTicks == 0) return;
        m_hero.coyoteTicks = m_hero.jumpBufferTicks = 0;
        // With Down, he drops through a ledge instead.
        if (!crouches() || !m_hero.grounded || !moveVertically(-1, m_hero, m_playfield, Footing::SolidOnly)) {
            m_hero.upSpeed = takeOffSpeed(m_spec.tuning);
            playSound(m_spec.clips[poses::jump]);
        }
        m_hero.grounded = false;
        setPose(poses::jump);
    }

    /// Where he climbs it: its middle, or on a wide one the nearest place that is wholly on it.
    double placeOn(const Rect& ladder) const {
        const Interval inner = grown(ladder, {-m_spec.width / 2, 0}).x;
        return insideWorld(
            m_playfield, m_spec,
            inner.length() > m_spec.width ? inner.nearestTo(m_hero.ground.x) : ladder.middle().x);
    }

    /// The one that reaches `depth` below his feet, and has room for him.
    std::optional<Rect> ladderAt(double depth) const {
        const Vec2 feet = m_hero.feet();
        const Rect grip{Interval{-0.25, 0.25} * m_spec.width + feet.x, {feet.y + depth, feet.y + depth}};
        std::optional<Rect> found;
        m_playfield.terrain.forEach(Block::Ladder, grip, [&](const Rect& ladder) { found = ladder; });
        if (!found) return found;
        Actor there = m_hero;
        return moveAcross({placeOn(*found) - feet.x, 0}, there, m_playfield) ? found : std::nullopt;
    }

    /// He climbs down through a ledge only where the ladder goes on below it.
    Footing footingOnLadder(double reach) const {
        const auto ledge = floorWithin(reach, m_hero, m_playfield);
        return ledge && !ladderAt(m_hero.height - *ledge + stepHeight + contactEpsilon) ? Footing::Any
                                                                                        : Footing::SolidOnly;
    }

    /// False if he is not on a ladder.
    bool climb() {
        const int upward = -static_cast<int>(m_input.way().y);
        const bool holding = m_hero.pose == poses::climb;
        if (!holding && (upward == 0 || m_hero.upSpeed > 0 || (upward < 0 && !m_hero.grounded))) return false;
        const auto ladder = ladderAt(upward < 0 && !holding ? 1 : -contactEpsilon);
        // He lets go to step off sideways.
        if (!ladder || (holding && upward == 0 && wishedDirection() != 0)) return false;

        const double before = m_hero.height;
        const double top = m_playfield.floor - ladder->y.begin;
        const double pace = m_spec.tuning.climbSpeed * tickSeconds;
        moveAcross({approach(0, placeOn(*ladder) - m_hero.ground.x, m_spec.tuning.runSpeed), 0}, m_hero,
                   m_playfield);
        const bool free = upward == 0 || moveVertically(std::min(upward * pace, top - before), m_hero,
                                                        m_playfield, footingOnLadder(pace));
        m_hero.speed = m_hero.upSpeed = 0;
        m_hero.grounded = m_hero.height >= top - contactEpsilon || (!free && upward < 0);
        if (m_hero.grounded && !holding) return false;
        setPose(m_hero.grounded ? poses::idle : poses::climb);
        if (!m_hero.grounded) advance(m_hero.height - before, m_spec.clips[poses::climb]);
        return true;
    }

    void walk() {
        strikeIfAsked();
        m_steering.steer(m_world, m_playfield, isPunching() ? Input{} : m_input);
        const Vec2 moved = moveAlong(m_hero, m_playfield);

        const bool wasInAir = !m_hero.grounded;
        const bool cutsJumpShort = m_hero.upSpeed > 0 && !m_input.jump;
        applyGravity(m_hero, m_playfield,
                     cutsJumpShort ? m_spec.tuning.shortHopGravity : m_spec.tuning.gravity);
        if (m_hero.grounded && wasInAir) setPose(poses::land);
        if (m_hero.grounded)
            chooseGroundPose(moved);
        else if (m_hero.pose != poses::kick || !isPlaying())
            setPose(poses::jump);
    }

    void strikeIfAsked() {
        if (m_hero.attackBufferTicks == 0 || isPunching() || m_hero.pose == poses::kick) return;
        m_hero.attackBufferTicks = 0;
        if (wishedDirection() != 0) m_hero.facing = static_cast<Facing>(wishedDirection());
        m_hero.heading = {};
        m_world.path.clear();
        const bool isLow = m_steering.punchesLow(m_world, m_playfield, m_input);
        const Pose onGround = isLow ? poses::lowPunch : poses::punch;
        m_hero.pose = poses::idle;  // So that the same punch can begin again.
        setPose(m_hero.grounded ? onGround : poses::kick);
    }

    /// Moves a run or a climb on, with a step's sound at each half of its cycle.
    void advance(double distance, const Clip& clip) {
        const double step = clip.stride * static_cast<double>(clip.frames.size()) / 2;
        if (step > 0 && std::floor((m_hero.stride + distance) / step) != std::floor(m_hero.stride / step))
            playSound(clip);
        m_hero.stride += distance;
    }

    void chooseGroundPose(Vec2 moved) {
        if (isPunching()) return;
        const Pose pose = m_hero.pose;
        // Crouching and standing up are one clip; each takes over at the frame that the other had reached.
        const int crouching = duration(m_spec.clips[poses::crouch]);
        const auto mirrored = std::max<std::int64_t>(0, crouching - m_hero.poseTicks);
        if (moved != Vec2{}) {
            setPose(poses::run);
            advance(m_steering.strideOf(moved, m_hero) / scaleOf(m_hero, m_spec), m_spec.clips[poses::run]);
        } else if (crouches() && pose == poses::lowPunch) {
            setPose(poses::crouch, crouching);
        } else if (crouches()) {
            setPose(poses::crouch, pose == poses::standUp ? mirrored : 0);
        } else if (pose == poses::crouch || pose == poses::lowPunch) {
            setPose(poses::standUp, pose == poses::crouch ? mirrored : 0);
        } else if (!isPlaying() || (pose != poses::turn && pose != poses::land && pose != poses::standUp)) {
            setPose(poses::idle);
        }
    }

    World& m_world;
    const Playfield& m_playfield;
    Actor& m_hero;
    const ActorSpec& m_spec;
    const Steering& m_steering;
    Input m_input;
};

}  // namespace

void bufferPresses(World& world, const Playfield& playfield, Input input) {
    if (input.jumpPressed) world.hero.jumpBufferTicks = toTicks(playfield.hero.tuning.earlyJump) + 1;
    if (input.attackPressed) world.hero.attackBufferTicks = toTicks(earlyAttack) + 1;
    if (input.click) setOutFor(*input.click, world, playfield);
}

void moveHero(World& world, const Playfield& playfield, Input input) {
    HeroTick(world, playfield, input).run();
}

}  // namespace duskhorn
