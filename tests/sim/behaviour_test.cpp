// The table of behaviours, and clips by name.
#include <set>

#include <gmock/gmock.h>

#include "sim/behaviours/actor_context.hpp"
#include "support/sim_fixture.hpp"

namespace duskhorn {
namespace {

TEST(Behaviours, EachHasAWordOfItsOwnAndWhatItsRoleNeeds) {
    std::set<std::string_view> words;
    for (const Behaviour* behaviour : allBehaviours()) {
        EXPECT_TRUE(words.insert(behaviour->word).second) << behaviour->word;
        EXPECT_EQ(behaviour->collect != nullptr, behaviour->role == Role::Pickup) << behaviour->word;
        EXPECT_THAT(behaviour->poses, testing::IsSupersetOf(std::vector(behaviour->warnings.begin(),
                                                                        behaviour->warnings.end())))
            << behaviour->word;
    }
}

TEST(Behaviours, NoTwoPosesWithDifferentNamesCompareEqual) {
    std::vector<Pose> all{poses::standUp, poses::gone};
    all.append_range(poses::shared);
    all.append_range(poses::inDepth);
    for (const Behaviour* behaviour : allBehaviours()) all.append_range(behaviour->poses);
    for (const Pose a : all)
        for (const Pose b : all) EXPECT_EQ(a == b, a.name() == b.name()) << a << " and " << b;
}

/// An enemy that exists only here. It warns for half a second, spins for a third, and walks as it spins.
struct Spinner : SimFixture {
    static constexpr Pose dizzy{"dizzy", Timing::Loop};
    static constexpr Behaviour behaviour{
        .word = "spin",
        .attack =
            [](const ActorContext& context) {
                context.advance(60);
                if (context.hasPlayed()) context.setPose(dizzy);
                return true;
            },
    };

    Spinner() {
        ActorSpec& spec = playfield.kinds.emplace_back();
        spec.behaviour = &behaviour;
        spec.width = spec.height = 20;
        spec.clips = {
            {poses::idle, {{0}}}, {poses::warn, {{1}, 2}}, {poses::attack, {{2}, 3}}, {dizzy, {{3, 4}, 10}}};
        addActor(world, playfield, 0, {1100, 300}, 300);
    }

    const Actor& foe() const { return world.actors.at(0); }
};

TEST(Behaviours, OneFunctionMakesAnEnemyThatWaitsWarnsAndAttacks) {
    Spinner it;
    it.playUntil([&] { return it.foe().pose == poses::warn; });
    EXPECT_EQ(it.playUntil([&] { return it.foe().pose == poses::attack; }), 30);
    EXPECT_EQ(it.playUntil([&] { return it.foe().pose == Spinner::dizzy; }), 20);
    EXPECT_NEAR(it.foe().ground.x, 1080, 1e-9);
}

TEST(Behaviours, APoseOfItsOwnFindsItsClipByName) {
    Spinner it;
    it.playUntil([&] { return it.foe().pose == Spinner::dizzy; });
    std::vector<int> cells;
    for (int frame = 0; frame < 4; ++frame) {
        cells.push_back(cellOf(it.foe(), it.playfield.kinds.front()));
        it.play(6);
    }
    EXPECT_THAT(cells, testing::ElementsAre(3, 4, 3, 4));
}

}  // namespace
}  // namespace duskhorn
