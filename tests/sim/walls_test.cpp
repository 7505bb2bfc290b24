// Walls are walls: for moves, sight, hits, missiles, doors and checkpoints, on every kind of ground.
#include <random>

#include <gmock/gmock.h>

#include "sim/space/space.hpp"
#include "support/arena.hpp"

namespace duskhorn {
namespace {

constexpr std::string_view onPlane = R"("ground": "plane", "area": [0, 200, 2000, 140], )";

std::string wallAt(double x, double width = 8) {
    return fmt::format(R"("solids": [[{}, 0, {}, 360]], )", x, width);
}

Arena arena(std::initializer_list<std::string_view> parts) {
    std::string keys;
    for (const std::string_view part : parts) keys += part;
    return Arena(keys);
}

TEST(Ladders, OneThatEndsOnALedgeLeavesHimStandingThere) {
    for (const double length : {100.0, 103.0}) {
        SimFixture it;
        it.playfield.terrain.setBoxes(Block::Platform, {rectAt({900, 150}, {300, 0})});
        it.playfield.terrain.setBoxes(Block::Ladder, {rectAt({980, 50}, {40, length})});
        it.world = worldWithHeroAt(it.playfield, {1000, 50});
        it.play(200, goDown);
        EXPECT_EQ(it.hero().feet().y, 150) << length;
        EXPECT_EQ(it.hero().pose, poses::crouch);
    }
}

TEST(Ladders, OneThatGoesOnBelowALedgeTakesHimThrough) {
    SimFixture it;
    it.playfield.terrain.setBoxes(Block::Platform, {rectAt({900, 150}, {300, 0})});
    it.playfield.terrain.setBoxes(Block::Ladder, {rectAt({980, 50}, {40, 250})});
    it.world = worldWithHeroAt(it.playfield, {1000, 50});
    it.play(200, goDown);
    EXPECT_EQ(it.hero().feet().y, 300);
}

TEST(Ladders, HeClimbsAWideOneWhereHeIsAndStaysOnHisSideOfAWall) {
    SimFixture it;
    it.playfield.terrain.setBoxes(Block::Solid, {rectAt({1050, 0}, {30, 300})});
    it.playfield.terrain.setBoxes(Block::Ladder, {rectAt({996, 100}, {400, 200})});
    it.play(200, goUp);
    EXPECT_EQ(it.hero().feet(), (Vec2{1006, 100}));
}

TEST(Steps, HeWalksUpAndDownFourPixelsWithoutLeavingTheGround) {
    for (const double height : {1.0 / 3, 4.0}) {
        SimFixture it;
        it.playfield.terrain.setBoxes(Block::Solid, {rectAt({1100, 300 - height}, {100, 50})});
        double highest = 0;
        for (int tick = 0; tick < 80; ++tick) {
            it.play(1, goRight);
            ASSERT_EQ(it.hero().pose, poses::run) << height;
            highest = std::max(highest, it.hero().height);
        }
        EXPECT_NEAR(highest, height, 1e-9);
        EXPECT_GT(it.hero().ground.x, 1300);
        EXPECT_EQ(it.hero().height, 0);
    }
}

TEST(Steps, MoreThanFourPixelsOrTooLowARoofStopsHim) {
    const Rect roof = rectAt({1100, 0}, {100, 218});
    for (const auto& solids :
         {std::vector{rectAt({1100, 295.9}, {100, 50})}, {rectAt({1100, 297}, {100, 50}), roof}}) {
        SimFixture it;
        it.playfield.terrain.setBoxes(Block::Solid, solids);
        it.play(80, goRight);
        EXPECT_EQ(it.hero().feet(), (Vec2{1090, 300}));
    }
}

TEST(Steps, HeStepsFromASolidOntoALedgeThatIsAHairHigher) {
    SimFixture it;
    it.playfield.terrain.setBoxes(Block::Solid, {rectAt({900, 200}, {200, 100})});
    it.playfield.terrain.setBoxes(Block::Platform, {rectAt({1100, 199.5}, {400, 0})});
    it.world = worldWithHeroAt(it.playfield, {1000, 200});
    it.play(80, goRight);
    EXPECT_EQ(it.hero().feet().y, 199.5);
}

TEST(Steps, AHoundChargesOverThem) {
    Arena it = arena({R"("solids": [[1100, 297, 60, 9]], )", Arena::with("enemies", "hound", {1240, 300})});
    it.play(120);
    EXPECT_GT(it.wounds(), 0);
}

TEST(Checkpoints, OneInASealedCellarIsNotReachedFromAbove) {
    for (const auto& [floor, reached] :
         {std::pair{R"("solids": [[0, 300, 2000, 20]])", ""},
          {R"("platforms": [{"position": [0, 300], "width": 2000}])", "cellar"}}) {
        Arena it =
            arena({floor, R"(, "floor": 420, "checkpoints": [{"name": "cellar", "position": [1200, 420]}])"});
        it.play(120, goRight);
        EXPECT_EQ(it.world.checkpoint, reached);
    }
}

TEST(Checkpoints, NeitherOneNorADoorIsReachedThroughAWall) {
    for (const std::string_view ground : {std::string_view(), onPlane}) {
        for (const bool isWalled : {false, true}) {
            Arena it = arena({ground, isWalled ? wallAt(1014.5, 1) : "",
                              R"("doors": [{"name": "out", "position": [1030, 300], "to": "level.json"}])"});
            it.play(1);
            EXPECT_EQ(it.world.checkpoint.empty(), isWalled) << ground;
            EXPECT_EQ(doorAtHand(it.world, it.playfield) == nullptr, isWalled) << ground;
        }
    }
}

TEST(Checkpoints, OnAPlaneAColumnInBetweenHidesNone) {
    Arena it = arena(
        {onPlane,
         R"("solids": [[1170, 255, 60, 12]], "checkpoints": [{"name": "far", "position": [1200, 220]}])"});
    it.play(120, goRight);
    EXPECT_EQ(it.world.checkpoint, "far");
}

TEST(Sight, NoEnemySeesHimThroughAThinWall) {
    for (const std::string_view ground : {std::string_view(), onPlane}) {
        for (const std::string_view creature : {"hound", "wyvern", "leaper", "thrower", "dragon"}) {
            for (const bool isWalled : {false, true}) {
                Arena it = arena(
                    {ground, isWalled ? wallAt(1021, 1) : "", Arena::with("enemies", creature, {1200, 300})});
                it.play(200);
                EXPECT_EQ(it.foe().attacks == 0, isWalled) << ground << creature;
            }
        }
    }
}

TEST(Sight, AStalactiteDoesNotSeeHimThroughAFloor) {
    for (const bool hasFloor : {false, true}) {
        Arena it = arena({hasFloor ? R"("solids": [[900, 190, 200, 4]], )" : "",
                          Arena::with("hazards", "stalactite", {1000, 120})});
        it.play(5);
        EXPECT_EQ(it.foe().attacks == 0, hasFloor);
    }
}

TEST(Blows, HisDoNotPassAWall) {
    for (const std::string_view ground : {std::string_view(), onPlane}) {
        for (const bool isWalled : {false, true}) {
            Arena it = arena(
                {ground, isWalled ? wallAt(1014, 2) : "", Arena::with("enemies", "hound", {1050, 300})});
            it.play(1, ground.empty() ? punchLow : punch);
            it.play(15, ground.empty() ? goDown : Input{});
            EXPECT_EQ(it.foe().isAlive(), isWalled) << ground;
        }
    }
}

TEST(Blows, HisPassOverALowWall) {
    Arena it = arena({R"("solids": [[1014, 270, 8, 30]], )", Arena::with("enemies", "thrower", {1045, 300})});
    it.play(1, punch);
    it.play(15);
    EXPECT_EQ(it.foe().health, 1);
}

TEST(Blows, AnAttackThatIsUnderWayDoesNotPassAWall) {
    for (const std::string_view ground : {std::string_view(), onPlane}) {
        for (const std::string_view creature : {"hound", "wyvern", "thrower", "dragon"}) {
            for (const bool isWalled : {false, true}) {
                Arena it = arena(
                    {ground, isWalled ? wallAt(1014, 2) : "", Arena::with("enemies", creature, {1190, 300})});
                it.world.actors[0].pose = poses::warn;
                it.play(150);
                EXPECT_EQ(it.wounds() == 0, isWalled) << ground << creature;
            }
        }
    }
}

TEST(Missiles, NoneStartsFromAMouthThatPokesThroughAWall) {
    for (const std::string_view ground : {std::string_view(), onPlane}) {
        for (const bool isWalled : {false, true}) {
            Arena it = arena(
                {ground, isWalled ? wallAt(1150, 2) : "", Arena::with("enemies", "dragon", {1260, 300})});
            it.world.actors[0].pose = Pose("breath_warn");
            it.play(150);
            EXPECT_EQ(it.wounds() == 0, isWalled) << ground;
        }
    }
}

TEST(Dragon, BarsOnlyTheGroundThatItStandsOn) {
    const auto runAt = [](double depth) {
        Arena it = arena({onPlane, Arena::with("enemies", "dragon", {1300, 300})});
        it.world = worldWithHeroAt(it.playfield, {1000, depth});
        it.world.hero.invulnerableTicks = INT32_MAX;
        it.play(150, goRight);
        return it.hero().ground.x;
    };
    EXPECT_LT(runAt(300), 1200);
    EXPECT_GT(runAt(260), 1600);
}

/// Random terrain in two rooms, with a closed wall between them and creatures in both.
class RandomRooms {
public:
    RandomRooms(GroundKind kind, unsigned seed) : m_random(seed), m_kind(kind), m_playfield(cast()) {
        m_playfield.world = {1'200, 600};
        m_playfield.floor = 560;
        Ground& ground = m_playfield.ground;
        ground.kind = kind;
        ground.area = rectAt({0, 100}, {1'200, 400});
        ground.base = Vec2{1, foreshortening} * m_playfield.hero.width;
        if (kind == GroundKind::Isometric) {
            ground.projection = diamondCells({600, 0}, Vec2{80, 40} / 50);  // Its lengths are about pixels.
            ground.area = rectAt({}, {1'200, 400});
            ground.base = {18, 18};
        }
        wall = rectAt({between(500, 700), -1e6}, {between(1, 30), 2e6});
        solids = boxes(14, {150, 120});
        solids.push_back(wall);
        if (kind == GroundKind::Side) {
            for (const Rect& step : boxes(8, {200, 5}))
                solids.push_back({step.x, {560 - step.y.length(), 600}});
            m_playfield.terrain.setBoxes(Block::Solid, solids);
            m_playfield.terrain.setBoxes(Block::Platform, boxes(8, {300, 1}));
            m_playfield.terrain.setBoxes(Block::Ladder, boxes(8, {400, 400}));
        } else {
            ground.walls.setBoxes(Block::Solid, solids);
            ground.obstacles.setBoxes(Block::Solid, solids);
        }
        if (chance(3))
            for (ActorSpec* spec : everyone())
                spec->tuning.runSpeed = spec->tuning.knockback = between(100, 6'000);

        m_playfield.start = freePlace(heroKind);
        for (Spawn& spawn : m_playfield.spawns) spawn.position = freePlace(spawn.kind);
        for (int i = 0; i < 6; ++i) m_playfield.doors.push_back({std::to_string(i), freePlace(heroKind)});
        world = startWorld(m_playfield);
    }

    void playATick() {
        if (chance(15))
            m_input = {
                .left = chance(3), .right = chance(2), .down = chance(4), .jump = chance(2), .up = chance(3)};
        m_input.jumpPressed = chance(25);
        m_input.attackPressed = chance(15);
        step(world, m_playfield, m_input);
        world.hero.health = m_playfield.hero.health;
    }

    const Playfield& playfield() const { return m_playfield; }

    /// The room that it takes up, in the lengths of the solids.
    Rect boxOf(const Actor& actor) const {
        if (m_kind == GroundKind::Side) return standingBox(actor, m_playfield.spec(actor.kind));
        return rectAround(m_playfield.ground.projection.toGround(actor.ground), m_playfield.ground.base);
    }
    bool isLeft(Vec2 feet) const { return m_playfield.ground.projection.toGround(feet).x < wall.x.begin; }

    Rect wall;
    std::vector<Rect> solids;
    World world;

private:
    static const Playfield& cast() {
        static const Playfield playfield = [] {
            std::string list;
            for (const std::string_view name : {"hound", "wyvern", "leaper", "thrower", "dragon"})
                for (int copy = 0; copy < (name == "dragon" ? 1 : 3); ++copy)
                    list += fmt::format(R"({}{{"actor": "creatures/{}.json", "position": [500, 300]}})",
                                        list.empty() ? "" : ", ", name);
            return Arena(R"("enemies": [)" + list + "]").playfield;
        }();
        return playfield;
    }

    bool chance(unsigned oneIn) { return m_random() % oneIn == 0; }
    double between(double least, double most) {
        return least + (most - least) * static_cast<double>(m_random() % 10'000) / 10'000;
    }

    std::vector<Rect> boxes(int count, Vec2 largest) {
        std::vector<Rect> list(toIndex(count));
        for (Rect& box : list)
            box =
                rectAt({between(0, 1'200), between(0, 560)}, {between(1, largest.x), between(1, largest.y)});
        return list;
    }

    std::vector<ActorSpec*> everyone() {
        std::vector specs{&m_playfield.hero};
        for (ActorSpec& spec : m_playfield.kinds) specs.push_back(&spec);
        return specs;
    }

    /// Near the wall, where it matters.
    Vec2 freePlace(int kind) {
        for (double spread = 150;; spread += 1) {
            const Vec2 spot{std::clamp(wall.x.begin + between(-spread, spread), 100.0, 1'100.0),
                            m_kind == GroundKind::Side ? between(400, 560) : between(200, 300)};
            const Vec2 feet = m_playfield.ground.projection.toWorld(spot);
            const double depth = depthAt(feet, m_playfield);
            if (!isInWall({.ground = {feet.x, depth}, .height = depth - feet.y, .kind = kind}, m_playfield))
                return feet;
        }
    }

    std::mt19937 m_random;
    GroundKind m_kind;
    Playfield m_playfield;
    Input m_input;
};

/// Judges one tick. `sides` is each actor's, by its id, from when it was first seen.
testing::AssertionResult keepsToTheWalls(const RandomRooms& rooms, const World& before,
                                         std::map<int, bool>& sides) {
    const World& world = rooms.world;
    std::vector<Actor> everyone = world.actors;
    everyone.push_back(world.hero);
    const bool heroIsLeft = sides.try_emplace(0, rooms.isLeft(before.hero.ground)).first->second;
    for (const Actor& actor : everyone) {
        const ActorSpec& spec = rooms.playfield().spec(actor.kind);
        // Sparks have no body, debris is dropped wherever he stands, and a missile with no room only bursts.
        const bool isMissile = spec.role() == Role::Missile;
        if (spec.role() == Role::Effect || spec.role() == Role::Hazard || (isMissile && !actor.isAlive()))
            continue;
        const auto failure = [&] {
            return testing::AssertionFailure() << spec.name << " at " << actor.feet() << ' ';
        };
        const Rect box = grown(rooms.boxOf(actor), {-0.01, -0.01});
        if (std::ranges::any_of(rooms.solids, [&](const Rect& solid) { return solid.overlaps(box); }))
            return failure() << "is in a solid";
        const bool isLeft = rooms.isLeft(actor.ground);
        if (sides.try_emplace(actor.id, isLeft).first->second != isLeft)
            return failure() << "has crossed the wall";
        if (isLeft != heroIsLeft && (isMissile || actor.attacks > 0 || actor.health < spec.health))
            return failure() << "has met him through the wall";
    }
    const Door* const checkpoint = rooms.playfield().findDoor(world.checkpoint);
    if (checkpoint && rooms.isLeft(checkpoint->position) != heroIsLeft)
        return testing::AssertionFailure() << "his checkpoint is behind the wall";
    return testing::AssertionSuccess();
}

TEST(Walls, WithRandomTerrainAndInputNobodyIsEverInASolidOrPastAClosedWall) {
    for (const GroundKind kind : {GroundKind::Side, GroundKind::Plane, GroundKind::Isometric}) {
        int spawned = 0;
        for (unsigned seed = 0; seed < 80; ++seed) {
            RandomRooms rooms(kind, seed);
            std::map<int, bool> sides;
            const int first = rooms.world.nextId;
            for (int tick = 0; tick < 600; ++tick) {
                const World before = rooms.world;
                rooms.playATick();
                ASSERT_TRUE(keepsToTheWalls(rooms, before, sides))
                    << "; ground " << static_cast<int>(kind) << ", seed " << seed << ", tick " << tick;
            }
            spawned += rooms.world.nextId - first;
        }
        EXPECT_GT(spawned, 200);  // Missiles and sparks: there was a fight to judge.
    }
}

}  // namespace
}  // namespace duskhorn
