// The real `check` command, with no display.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "app/data.hpp"
#include "support/process.hpp"

namespace duskhorn {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Check : public testing::Test {
protected:
    Outcome check(std::string_view json, std::vector<std::string> options = {}) {
        box.write("level.json", json);
        options.insert(options.begin(), {"check", "level.json"});
        return runDuskhorn(box, options);
    }

    /// What is said of one layer of this size, in an 800 × 200 view of a 1,600 px world.
    std::string hills(Size size, std::string_view keys = "", std::string_view list = "background") {
        box.write("hills.png", flat(size, red));
        return check(fmt::format(R"({{"view": [800, 200], "size": [1600, 200], "clear": "#000",
            "{}": [{{"image": "hills.png", "parallax": 0.4 {}}}]}})",
                                 list, keys))
            .err;
    }

    Sandbox box;
};

TEST_F(Check, ShowsTheLineAndACaret) {
    const Outcome outcome = check("{\r\n\t\"name\": \"Été\", \"viev\": 1\r\n}");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.err,
              "level.json:2:17: error: unknown key \"viev\"; did you mean \"view\"?\n"
              "    2 |  \"name\": \"Été\", \"viev\": 1\n"
              "      |                 ^\n");
}

TEST_F(Check, FindsEveryKindOfSlipInOneRun) {
    box.write("cut.png", readFile(box / "block.png").substr(0, 45));
    const Outcome outcome = check(R"({“name”: "A", "size": [900, 360,], "size": [900, 360], "background": [
        {"image": "Block.PNG", "parallax": 0,5},
        {"image": "blok.png", "parallax": "1", "repeat": "z"},
        {"image": "cut.png", "parallax": 101},
    ]})");
    for (const char* const part :
         {"straight double quotes", "1:32: error: JSON allows no comma", "duplicate key",
          "did you mean \"block.png\"? Letter case counts", "for decimals write a point",
          "\"blok.png\": there is no such file; did you mean \"block.png\"?\n", "without quotes",
          "unknown value \"z\"", "it is cut short", "from -100 to 100", "4:46: error: JSON allows no comma"})
        EXPECT_THAT(outcome.err, HasSubstr(part));
    EXPECT_EQ(outcome.out, "level.json: 11 errors, 0 warnings\n");
}

TEST_F(Check, KeepsAnExcerptShortAndHarmless) {
    const std::string err =
        check("{/* \x1b[2J \xff */" + std::string(30, ' ') + R"("x": ")" + std::string(9'000, 'a') + "\"}")
            .err;
    EXPECT_THAT(err, AllOf(HasSubstr("/* ?[2J ? */"), HasSubstr("aaa...\n"), Not(HasSubstr("\x1b"))));
    EXPECT_LT(err.size(), 500);
}

TEST_F(Check, GivesTheSameAsJson) {
    const Outcome outcome =
        check(R"({"background": [{"image": "block.png", "parallax": true}]})", {"--json"});
    const auto json = nlohmann::json::parse(outcome.out);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.err, "");
    EXPECT_EQ(json["ok"], false);
    EXPECT_EQ(json["diagnostics"][0]["column"], 52);
    EXPECT_EQ(json["diagnostics"][0]["pointer"], "/background/0/parallax");
}

TEST_F(Check, WarningsFailOnlyIfStrict) {
    EXPECT_EQ(check("{}").status, 0);
    EXPECT_EQ(check("{}", {"--strict"}).status, 1);
    EXPECT_EQ(check(R"({"clear": "#000"})", {"--strict"}).status, 0);
}

TEST_F(Check, ABackdropMustSpanTheCamerasTravel) {
    EXPECT_THAT(hills({1119, 50}),
                HasSubstr(R"(layer "hills" is 1119 px wide, and needs 1120 px, from x = 0)"));
    EXPECT_EQ(hills({1120, 50}), "");
    EXPECT_THAT(hills({1200, 50}, R"(, "position": [10, 0])"), HasSubstr("it must start from -80 to 0"));
    EXPECT_THAT(hills({1120, 200}, R"(, "position": [0, 5])"),
                HasSubstr("starts at y = 5, and leaves a gap; it must start at 0"));
}

TEST_F(Check, SmallRepeatingDriftingAndForegroundPicturesAreNoBackdrops) {
    EXPECT_EQ(hills({799, 50}), "");
    EXPECT_EQ(hills({900, 50}, R"(, "repeat": "x")"), "");
    EXPECT_EQ(hills({900, 50}, R"(, "drift": [1, 0])"), "");
    EXPECT_EQ(hills({900, 50}, "", "foreground"), "");
}

TEST_F(Check, SeeThroughArtRunsOutOnlyWhereItsEdgeWouldShow) {
    const auto over = [&](const Picture& art, std::string_view keys) {
        box.write("art.png", art);
        return check(fmt::format(R"({{"view": [100, 100], "size": [300, 100], "background": [
            {{"gradient": [[0, "#8cf"]], "parallax": 0}}, {{"image": "art.png", "parallax": 0.5, {}}}]}})",
                                 keys))
            .err;
    };
    const Picture trunks =
        paint({120, 120}, [](int x, int) { return x % 40 > 10 && x % 40 < 20 ? red : transparent; });
    const Picture slope = paint({120, 120}, [](int, int y) { return y > 60 ? red : transparent; });
    EXPECT_EQ(over(trunks, R"("position": [0, 50], "repeat": "x")"), "");
    EXPECT_EQ(over(trunks, R"("position": [0, 0])"), "");
    EXPECT_THAT(over(slope, R"("position": [0, 0])"), HasSubstr("is 120 px wide, and needs 200 px"));
    EXPECT_THAT(over(slope, R"("position": [0, -50], "repeat": "x")"), HasSubstr("leaves a gap"));
}

TEST_F(Check, NamesTheLayersThatAnOpaqueOneAlwaysHides) {
    box.write("wall.png", flat({8, 200}, red));
    const auto behind = [&](std::string_view last) {
        return check(fmt::format(R"({{"clear": "#000", "background": [
            {{"name": "far", "image": "block.png", "parallax": 0.2, "position": [0, 50], "repeat": "x"}},
            {{"name": "near", "image": "block.png", "parallax": 1, "position": [0, 300]}}, {{"parallax": 0, {}}}]}})",
                                 last))
            .err;
    };
    EXPECT_THAT(behind(R"("name": "sky", "gradient": [[0, "#8cf"]])"),
                HasSubstr(R"(warning: layer "sky" is opaque, and hides "far", "near" wherever)"));
    EXPECT_THAT(behind(R"("image": "wall.png", "repeat": "x")"), HasSubstr(R"(hides "far" wherever)"));
    for (const char* const last :
         {R"("gradient": [[0, "#88ccff80"]])", R"("gradient": [[0, "#8cf"]], "blend": "add")",
          R"("gradient": [[0, "#8cf"]], "pulse": [[0, 1], [1, 0]])",
          R"("image": "wall.png", "repeat": "x", "period": 9)"})
        EXPECT_EQ(behind(last), "") << last;
    EXPECT_THAT(check(R"({"foreground": [{"gradient": [[0, "#8cf"]], "parallax": 0}]})").err,
                HasSubstr("hides the action"));
}

TEST_F(Check, TwoDithersThatFillEachOthersHolesAreSearchedAtEveryCamera) {
    box.write("even.png", paint({100, 2}, [](int x, int y) { return (x + y) % 2 == 0 ? red : transparent; }));
    constexpr std::string_view level = R"({{"view": [1920, 1080], "background": [
        {{"image": "even.png", "parallax": 1, "repeat": "xy"}},
        {{"image": "even.png", "parallax": {}, "position": [71, 0], "repeat": "xy"}}]}})";
    EXPECT_EQ(check(fmt::format(level, 1)).err, "");
    // This one slips by half a pixel only near the far end.
    EXPECT_THAT(check(fmt::format(level, 1.00003)).err, HasSubstr("the clear colour shows"));
}

TEST_F(Check, NamesTheRowWhereBandsDoNotMeet) {
    const auto bands = [&](int firstHeight) {
        box.write("top.png", flat({7, firstHeight}, red));
        box.write("bottom.png", flat({9, 100}, blue));
        return check(
                   R"({"view": [320, 200], "background": [{"image": "top.png", "parallax": 0.2, "repeat": "x"},
            {"image": "bottom.png", "parallax": 0.5, "position": [0, 99.6], "repeat": "x"}]})")
            .err;
    };
    EXPECT_THAT(bands(99),
                HasSubstr("shows in row 99, columns 0 to 319 of the screen, with the camera at 160,100"));
    EXPECT_EQ(bands(100), "");
}

TEST_F(Check, FindsAPinholeThatOnlyTheLastCameraSees) {
    box.write("sky.png",
              paint({500, 100}, [](int x, int y) { return x == 499 && y == 7 ? Color{9, 9, 9, 254} : red; }));
    constexpr std::string_view level =
        R"({{"view": [100, 100], "size": [900, 100], "background": [{{"image": "sky.png", "parallax": 0.5}} {}]}})";
    EXPECT_THAT(check(fmt::format(level, "")).err,
                HasSubstr("row 7, column 99 of the screen, with the camera at 850,50"));
    EXPECT_EQ(
        check(
            fmt::format(
                level,
                R"(, {"parallax": 0, "sprites": [{"image": "block.png", "position": [93, 0], "rotation": 30}]})"))
            .err,
        "");
}

TEST_F(Check, NamesALayerThatIsNeverSeenAndTheOriginThatMendsIt) {
    box.write("cave.png", flat({8, 360}, red));
    constexpr std::string_view level = R"({{"size": [640, 1080], "clear": "#000", {}
        "background": [{{"image": "cave.png", "parallax": 0.2, "position": [0, 720], "repeat": "x"}}]}})";
    EXPECT_THAT(check(fmt::format(level, "")).err, AllOf(HasSubstr(R"("cave" can never come into view)"),
                                                         HasSubstr(R"("parallax_origin": [320, 900])")));
    EXPECT_THAT(check(fmt::format(level, R"("parallax_origin": [320, 900],)")).err, Not(HasSubstr("never")));
    EXPECT_THAT(hills({10, 10}, R"(, "position": [1200, 0], "drift": [1, 0])"), HasSubstr("never"));
    EXPECT_EQ(hills({10, 10}, R"(, "position": [1200, 0], "drift": [-1, 0])"), "");
}

TEST_F(Check, PrintsTheSizesForAnArtist) {
    hills({500, 100}, R"(, "scale": 2)");
    EXPECT_THAT(
        runDuskhorn(box, {"check", "level.json", "--sizes"}).out,
        testing::ContainsRegex("hills +0.4 +1120 x 200 +0, 0 +1000 x 200 +needs 560 x 100 before scaling"));
}

TEST_F(Check, FindsADoorToNowhereAndAStartInsideAWall) {
    box.write("other.json", R"({"action": {"checkpoints": [{"name": "porch", "position": [9, 9]}]}})");
    const std::string err =
        check(R"({"action": {"start": [100, 300], "solids": [[90, 250, 20, 20]], "doors": [
        {"name": "a", "position": [300, 300], "to": "othr.json"},
        {"name": "a", "position": [400, 300], "to": "other.json", "at": "perch"}]}})")
            .err;
    for (const char* const part : {"\"start\" is inside a wall", "did you mean \"other.json\"?",
                                   "another door or checkpoint is called \"a\"",
                                   R"(no door or checkpoint called "perch"; did you mean "porch"?)"})
        EXPECT_THAT(err, HasSubstr(part));
}

TEST_F(Check, ADragonMustHaveDebrisThatFalls) {
    std::filesystem::copy(assetFolder() / "creatures", box / "creatures");
    std::filesystem::create_directory_symlink(assetFolder() / "sounds", box / "sounds");
    const std::string_view level =
        R"({"action": {"enemies": [{"actor": "creatures/dragon.json", "position": [400, 300]}]}})";
    EXPECT_EQ(check(level).status, 0);
    box.write("creatures/rock.json", readFile(box / "creatures/spikes.json"));
    EXPECT_THAT(check(level).err, HasSubstr(R"("rock.json" needs the "behaviour" "fall")"));
}

TEST_F(Check, FindsActorsAndTerrainThatCannotWork) {
    box.write(
        "rash.json",
        R"({"behaviour": "charge", "image": "block.png", "cell": [10, 20], "clips": {"idle": {"frames": [0]}}})");
    const std::string err =
        check(R"({"action": {"terrain": {"layer": "rock"}, "music": "block.png", "enemies": [
        {"actor": "block.json", "position": [9, 9]}, {"actor": "rash.json", "position": [9, 9]}]}})")
            .err;
    for (const char* const part : {"no tile layer is called \"rock\"", "not an OGG",
                                   "an enemy is wanted here", "its \"warn\" clip lasts 0.00 s"})
        EXPECT_THAT(err, HasSubstr(part));
}

}  // namespace
}  // namespace duskhorn
