// What the HUD says, and for how long.
#include "ui/hud/hud.hpp"

#include <gmock/gmock.h>

#include "support/arena.hpp"

namespace duskhorn {
namespace {

using testing::ElementsAre;

struct Reading {
    explicit Reading(const std::string& keys)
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

    Campaign campaign;
    Hud hud;
};

std::string sign(const std::string& text) {
    return R"("signs": [{"area": [990, 0, 20, 300], "text": ")" + text + "\"}]";
}

TEST(Hud, ASignIsWholeAndStaysUntilItCanHaveBeenReadAtARun) {
    const std::string text(320, 'w');  // A second to notice it, and twenty to read it.
    Reading it(sign(text));
    EXPECT_THAT(it.after(21 * ticksPerSecond, goRight), ElementsAre(text));
    EXPECT_THAT(it.after(ticksPerSecond, goRight), ElementsAre());
}

TEST(Hud, ASignStaysWhileHeDoes) {
    Reading it(sign("Hello"));
    EXPECT_THAT(it.after(600), ElementsAre("Hello"));
    EXPECT_THAT(it.after(60, goRight), ElementsAre());
}

TEST(Hud, ACheckpointOrADoorCoversNoSign) {
    Reading it(sign("Mind the step, and the hound that lies beyond it") +
               R"(, "checkpoints": [{"name": "a", "position": [1060, 300]}],
               "doors": [{"name": "b", "position": [1150, 300], "to": "level.json"}])");
    EXPECT_THAT(it.after(35, goRight),
                ElementsAre(testing::StartsWith("Mind"), testing::StartsWith("Checkpoint"), "{up}: enter"));
    EXPECT_EQ(it.after(30, goRight).size(), 2);
}

TEST(Captions, TooManyLinesTakeTurnsAndNoneIsLeftOut) {
    const std::vector<std::string> lines{"1", "2", "3", "4", "5", "6", "7"};
    Captions captions;
    std::string seen;
    for (captions.show(std::string(400, 'w')); !captions.all().empty(); captions.tick())
        for (const std::string& line : captions.all().front().pageOf(lines, 3))
            if (seen.find(line) == std::string::npos) seen += line;
    EXPECT_EQ(seen, "1234567");
}

}  // namespace
}  // namespace duskhorn
