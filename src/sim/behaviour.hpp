// All that makes one kind of actor differ from another, apart from its JSON. Physics, combat, the loader and
// the HUD ask this, and never which behaviour it is. Each is defined in a file of its own, in behaviours/.
#pragma once

#include <span>

#include "sim/clips.hpp"

namespace duskhorn {

struct Actor;
struct ActorContext;
struct ActorSpec;
struct Playfield;
struct World;

/// Where a level or an actor may name it: under "enemies", as a "missile", and so on.
enum class Role : std::uint8_t { Hero, Enemy, Hazard, Pickup, Missile, Effect };

/// Whether it warns and attacks.
constexpr bool isThreat(Role role) { return role == Role::Enemy || role == Role::Hazard; }

/// The defaults are those of a plain enemy on foot. Any function may be left out.
struct Behaviour {
    std::string_view word;  ///< The value of "behaviour" in an actor's JSON.
    Role role = Role::Enemy;

    bool flies = false;        ///< Only walls stop it, and as an enemy it does not fall until it dies.
    bool isBoss = false;       ///< The HUD shows its name and its health.
    bool isKey = false;        ///< It opens the doors that ask for its name.
    bool isDebris = false;     ///< It may be another actor's "debris".
    bool standsFirm = false;   ///< A hit neither knocks it back nor interrupts it.
    bool breaksOnHit = false;  ///< It dies when it wounds the hero.
    bool castsShadow = true;
    bool needsMissile = false;  ///< Its JSON must have a "missile".
    bool needsDebris = false;

    /// For an `attack` clip that has no `strike` box: whether the whole body hurts, and how the clip plays.
    bool bodyHurts = true;
    Timing attackTiming = Timing::Loop;

    std::span<const Pose> poses{};     ///< Its own, beside the shared ones. Each may have a clip.
    std::span<const Pose> warnings{};  ///< Those of them that announce an attack, as `warn` does.

    // ---- Enemies and hazards repeat a cycle: wait, warn, attack.

    void (*wait)(const ActorContext&) = nullptr;     ///< Each tick between attacks.
    bool (*notices)(const ActorContext&) = nullptr;  ///< Whether to warn now. Unless given, `seesHero`.
    void (*pursue)(const ActorContext&) = nullptr;   ///< Each tick that it is rested and does not notice.
    void (*begin)(const ActorContext&) = nullptr;    ///< Once, as the warning ends: the time to aim.

    /// Each tick of the attack; false once that is over. Unless given, it lasts as long as its clip.
    bool (*attack)(const ActorContext&) = nullptr;

    /// Each tick of its life, in place of that cycle.
    void (*update)(const ActorContext&) = nullptr;

    // ---- What combat and the renderer ask.

    /// Unless given, an enemy can be hit and nothing else can.
    bool (*canBeHit)(const Actor&, const ActorSpec&) = nullptr;

    /// While this is true, the actor and its health bar turn red.
    bool (*isEnraged)(const Actor&, const ActorSpec&) = nullptr;

    /// For a pickup that the hero touches. False leaves it there.
    bool (*collect)(const Actor&, World&, const Playfield&) = nullptr;
};

/// The player's input drives it; see hero.cpp.
inline constexpr Behaviour heroBehaviour{.word = "hero", .role = Role::Hero};

/// The hero's, and then each row of behaviours/table.def.
std::span<const Behaviour* const> allBehaviours();

}  // namespace duskhorn
