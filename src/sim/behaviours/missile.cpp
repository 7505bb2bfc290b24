// A missile, which flies until it hits something.
#include "sim/behaviours/actor_context.hpp"

namespace duskhorn::behaviours::missile {
namespace {

constexpr double longestFlight = 6;  ///< In seconds.

void fly(const ActorContext& context) {
    Actor& self = context.self();
    const bool isFree = moveAcross(Vec2{self.speed, self.depthSpeed} * tickSeconds, self, context.playfield);
    applyGravity(self, context.playfield, context.spec.tuning.gravity);
    if (!isFree || self.grounded || context.hasWaited(longestFlight)) context.setPose(poses::die);
}

/// A lobbed pot can be knocked down, but fire cannot.
bool hasWeight(const Actor& /*missile*/, const ActorSpec& spec) { return spec.tuning.gravity > 0; }

}  // namespace

extern const Behaviour behaviour{
    .word = "missile",
    .role = Role::Missile,
    .flies = true,
    .breaksOnHit = true,
    .update = fly,
    .canBeHit = hasWeight,
};

}  // namespace duskhorn::behaviours::missile
