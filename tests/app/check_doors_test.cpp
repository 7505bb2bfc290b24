// `check` follows doors: a level passes only with all that lies behind them.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "app/data.hpp"
#include "support/process.hpp"

namespace duskhorn {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class CheckDoors : public testing::Test {
protected:
    CheckDoors() {
        std::filesystem::create_directory_symlink(assetFolder() / "creatures", box / "creatures");
    }

    void level(std::string_view name, std::string_view to, std::string_view key = "",
               std::string_view more = "") const {
        box.write(name, fmt::format(R"({{"clear": "#000", "action": {{{}
            "doors": [{{"name": "out", "position": [99, 300], "to": "{}", "key": "{}"}}]}}}})",
                                    more, to, key));
    }

    Outcome check() const { return runDuskhorn(box, {"check", "--strict", "a.json"}); }

    static constexpr std::string_view goldenKey =
        R"("pickups": [{"actor": "creatures/key.json", "position": [9, 300]}],)";

    Sandbox box;
};

TEST_F(CheckDoors, AFaultTwoDoorsAwayFailsTheFirstLevel) {
    level("a.json", "b.json");
    level("b.json", "c.json");
    box.write("c.json", R"({"clear": "#000", "background": [{"image": "gone.png", "parallax": 1},]})");
    const Outcome outcome = check();
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.out, "a.json: ok\nb.json: ok\nc.json: 2 errors, 0 warnings\n");
    EXPECT_THAT(outcome.err,
                AllOf(HasSubstr("c.json:1:70: error: JSON allows no comma"), HasSubstr("gone.png")));
}

TEST_F(CheckDoors, EachFileIsReportedOnceHoweverItIsReached) {
    box.write("bad.json", R"({"image": "block.png", "cell": [10, 20], "clips": {"idle": {"frames": [5]}}})");
    std::filesystem::create_symlink("a.json", box / "link.json");
    std::filesystem::create_directory(box / "sub");
    level("a.json", "sub/../b.json", "", R"("hero": "bad.json",)");
    level("b.json", "link.json", "", R"("hero": "./bad.json",)");
    const auto json =
        nlohmann::json::parse(runDuskhorn(box, {"check", "a.json", "b.json", "./a.json", "--json"}).out);
    EXPECT_EQ(json["errors"], 1);
    EXPECT_EQ(json["diagnostics"].size(), 1);
    EXPECT_EQ(check().out, "a.json: 1 error, 0 warnings\nb.json: 1 error, 0 warnings\n");
}

TEST_F(CheckDoors, AKeyMayLieInAnyLevelThatHeCanGetTo) {
    level("a.json", "b.json");
    level("b.json", "a.json", "golden key", goldenKey);
    EXPECT_EQ(check().status, 0);
}

TEST_F(CheckDoors, ADoorThatNoKeyOpensIsAWarning) {
    level("a.json", "a.json", "gold key", goldenKey);
    EXPECT_THAT(check().err, AllOf(HasSubstr("warning: this door never opens"),
                                   HasSubstr(R"(did you mean "golden key"?)")));

    level("a.json", "b.json", "golden key");
    level("b.json", "a.json", "", goldenKey);
    EXPECT_THAT(check().err, HasSubstr("lies only behind locked doors"));
    EXPECT_EQ(runDuskhorn(box, {"check", "a.json"}).status, 0);
    EXPECT_EQ(runDuskhorn(box, {"check", "--strict", "a.json", "b.json"}).status, 0);
}

TEST_F(CheckDoors, TheWholeGameIsCheckedFromItsFirstLevel) {
    const Outcome outcome = runDuskhorn(box, {"check", "--strict", firstLevel()});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, AllOf(HasSubstr("vault.json: ok"), HasSubstr("citadel.json: ok")));
}

}  // namespace
}  // namespace duskhorn
