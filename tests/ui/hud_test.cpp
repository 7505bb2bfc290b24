// What the HUD shows, and for how long.
#include "ui/hud/hud.hpp"

#include <gmock/gmock.h>

#include "support/arena.hpp"

namespace duskhorn {
namespace {

using testing::ElementsAre;

struct HudFixture {
    explicit HudFixture(const std::string& keys)
        : campaign({}, std::make_shared<Playfield>(Arena(keys).playfield)) {}

    std::vector<std::string> after(int ticks, Input input = {}) {
        for (int i = 0; i < ticks; ++i) {
            campaign.step(input);
            hud.tick(campaign);
        }
        std::vector<std::string> texts;
        for (const auto& caption : hud.captions().all()) texts.push_back(caption.text);
        return texts;
    }

    /// Whether the HUD draws the glyphs of this text in a row, in either font.
    bool shows(std::string_view text) {
        const std::vector<Quad> drawn = draw();
        const auto isDrawn = [&] {
            const auto sameGlyph = [](const Quad& a, const Quad& b) {
                return a.picture == b.picture && a.source == b.source;
            };
            return !std::ranges::search(drawn, pen.quads(), sameGlyph).empty();
        };
        pen.begin(Pen::designedPage);
        pen.text(text, {});
        if (isDrawn()) return true;
        pen.begin(Pen::designedPage);
        pen.heading(text, {});
        return isDrawn();
    }

    /// The width of the boss's bar, if the HUD draws one in this colour.
    std::optional<double> barWidth(Color color) {
        for (const Quad& quad : draw()) {
            const Vec2 size = quad.corners[2] - quad.corners[0];
            if (!quad.picture && quad.shade == color && size.y == 6) return size.x;
        }
        return std::nullopt;
    }

    std::vector<Quad> draw() {
        pen.begin(Pen::designedPage);
        hud.draw(pen, campaign, std::identity());
        return {pen.quads().begin(), pen.quads().end()};
    }

    Campaign campaign;
    Hud hud;
    Pen pen{assetFolder()};
};

std::string sign(const std::string& text) {
    return R"("signs": [{"area": [990, 0, 20, 300], "text": ")" + text + "\"}]";
}

TEST(Hud, ASignIsWholeAndStaysUntilItCanHaveBeenReadAtARun) {
    const std::string text(320, 'w');  // A second to notice it, and twenty to read it.
    HudFixture it(sign(text));
    EXPECT_THAT(it.after(21 * ticksPerSecond, goRight), ElementsAre(text));
    EXPECT_THAT(it.after(ticksPerSecond, goRight), ElementsAre());
}

TEST(Hud, ASignStaysWhileTheHeroDoes) {
    HudFixture it(sign("Hello"));
    EXPECT_THAT(it.after(600), ElementsAre("Hello"));
    EXPECT_THAT(it.after(60, goRight), ElementsAre());
}

TEST(Hud, ACheckpointOrADoorCoversNoSign) {
    HudFixture it(sign("Mind the step, and the hound that lies beyond it") +
                  R"(, "checkpoints": [{"name": "a", "position": [1060, 300]}],
               "doors": [{"name": "b", "position": [1150, 300], "to": "level.json"}])");
    EXPECT_THAT(it.after(35, goRight),
                ElementsAre(testing::StartsWith("Mind"), testing::StartsWith("Checkpoint"), "{up}: enter"));
    EXPECT_EQ(it.after(30, goRight).size(), 2);
}

TEST(Hud, ShowsHealthOnlyWhereSomethingCanHurt) {
    EXPECT_FALSE(HudFixture(sign("Hello")).shows("12"));
    HudFixture it(Arena::with("hazards", "spikes", {1000, 300}));
    EXPECT_TRUE(it.shows("12"));
    for (int tick = 0; tick < 600 && it.campaign.world().hero.health == 12; ++tick) it.after(1);
    EXPECT_FALSE(it.shows("12"));
    EXPECT_TRUE(it.shows(std::to_string(it.campaign.world().hero.health)));
}

TEST(Hud, AnnouncesAKeyOnceAndThenListsIt) {
    HudFixture it(Arena::with("pickups", "key", {1100, 300}));
    EXPECT_FALSE(it.shows("golden key"));
    EXPECT_THAT(it.after(40, goRight), ElementsAre("You have the golden key"));
    EXPECT_THAT(it.after(600), ElementsAre());
    EXPECT_TRUE(it.shows("golden key"));
}

TEST(Hud, ShowsTheBossesBarFromItsFirstAttackAndShrinksItAsItIsHurt) {
    HudFixture it(Arena::with("enemies", "dragon", {1240, 300}));
    it.campaign.shieldHero();
    const auto boss = [&] { return it.campaign.world().actors.at(0); };
    const auto fightUntilHealthIs = [&](int health) {
        for (int tick = 0; tick < 20'000 && boss().health > health; ++tick) it.after(1, punch);
        ASSERT_EQ(boss().health, health);
    };
    EXPECT_EQ(it.barWidth(ink::gold), std::nullopt);
    for (int tick = 0; tick < 600 && boss().attacks == 0; ++tick) it.after(1);
    EXPECT_EQ(it.barWidth(ink::gold), 200);
    EXPECT_TRUE(it.shows("The Bone Dragon"));
    fightUntilHealthIs(24);
    EXPECT_EQ(it.barWidth(ink::gold), 160);  // 24 of 30.
    fightUntilHealthIs(15);
    EXPECT_EQ(it.barWidth(ink::alarm), 100);
}

TEST(Hud, ShowsALevelsTitleForFourSeconds) {
    HudFixture it(sign("Hello"));
    it.hud.announce("The Yard", false);
    it.after(4 * ticksPerSecond - 1);
    EXPECT_TRUE(it.shows("The Yard"));
    it.after(1);
    EXPECT_FALSE(it.shows("The Yard"));
}

TEST(Heartbeat, QuickensAsHealthFallsAndStopsWithIt) {
    const auto beatsInAMinute = [](double share) {
        Heartbeat heart;
        int beats = 0;
        for (int tick = 0; tick < 3'601; ++tick) beats += heart.tick(share) ? 1 : 0;
        return beats;
    };
    EXPECT_EQ(beatsInAMinute(1), 60);
    EXPECT_EQ(beatsInAMinute(0.25), 150);
    EXPECT_EQ(beatsInAMinute(0), 0);
}

TEST(Captions, TooManyLinesTakeTurnsAndNoneIsLeftOut) {
    const std::vector<std::string> lines{"1", "2", "3", "4", "5", "6", "7"};
    Captions captions;
    std::string seen;
    for (captions.show(std::string(400, 'w')); !captions.all().empty(); captions.tick())
        for (const std::string& line : captions.all().front().pageOf(lines, 3))
            if (!seen.contains(line)) seen += line;
    EXPECT_EQ(seen, "1234567");
}

}  // namespace
}  // namespace duskhorn
