#include <fmt/format.h>
#include <gmock/gmock.h>

#include "json/document.hpp"
#include "level/read.hpp"
#include "support/sandbox.hpp"

namespace duskhorn {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

Level read(std::string json) {
    Diagnostics diagnostics;
    Level level =
        readLevel(parseDocument("levels/moor.json", std::move(json), diagnostics).value(), diagnostics)
            .value();
    EXPECT_THAT(diagnostics.list(), IsEmpty());
    return level;
}

Layer readOneLayer(std::string_view keys) {
    return read(fmt::format(R"({{"background": [{{{}}}]}})", keys)).background.at(0);
}

std::vector<std::string> layerProblems(std::string_view keys) {
    return Sandbox().problems(fmt::format(R"({{"background": [{{{}}}]}})", keys));
}

TEST(ReadLevel, AnEmptyObjectIsAWholeLevel) {
    const Level level = read("{}");
    EXPECT_EQ(level.name, "moor");
    EXPECT_EQ(level.view, (Size{640, 360}));
    EXPECT_EQ(level.size, (Vec2{6400, 360}));
    EXPECT_EQ(level.parallaxOrigin, (Vec2{320, 180}));
    EXPECT_EQ(level.clear, std::nullopt);
}

TEST(ReadLevel, DefaultsFollowTheView) {
    const Level level = read(R"({"view": [321.0, 200]})");
    EXPECT_EQ(level.size, (Vec2{3210, 200}));
    EXPECT_EQ(level.parallaxOrigin, (Vec2{160.5, 100}));
}

TEST(ReadLevel, TakesEveryLevelKey) {
    const Level level =
        read(R"({"$schema": "level.schema.json", "format": 1, "name": "Moor", "view": [320, 200],
        "size": [1000, 500], "clear": "#123", "parallax_origin": [0, -9], "background": [], "action": {},
        "foreground": [{"sprites": [], "parallax": 2}]})");
    EXPECT_EQ(level.name, "Moor");
    EXPECT_EQ(level.size, (Vec2{1000, 500}));
    EXPECT_EQ(level.clear, (Color{0x11, 0x22, 0x33}));
    EXPECT_EQ(level.parallaxOrigin, (Vec2{0, -9}));
    EXPECT_EQ(level.foreground.size(), 1);
    EXPECT_TRUE(level.action);
}

TEST(ReadLevel, TakesEveryLayerKeyWithWordsInEitherCase) {
    const Layer layer =
        readOneLayer(R"("image": "art\\far hills.png", "parallax": [0.5, -1], "position": [-3, 4.5],
        "drift": [1, 2], "scale": 2, "repeat": "X", "period": [700, 0], "opacity": 0.25, "tint": "#FF8000c0",
        "blend": "Multiply", "visible": false)");
    EXPECT_EQ(layer.name, "far hills");
    EXPECT_EQ(std::get<0>(layer.content).at(0).image.path(), "levels/art/far hills.png");
    EXPECT_EQ(layer.motion.parallax, (Vec2{0.5, -1}));
    EXPECT_EQ(layer.motion.position, (Vec2{-3, 4.5}));
    EXPECT_EQ(layer.motion.drift, (Vec2{1, 2}));
    EXPECT_EQ(layer.scale, (Vec2{2, 2}));
    EXPECT_EQ(layer.repeat, (Axes{.x = true}));
    EXPECT_EQ(layer.period, (Vec2{700, 0}));
    EXPECT_EQ(layer.appearance.opacity, 0.25);
    EXPECT_EQ(layer.appearance.tint, (Color{255, 128, 0, 192}));
    EXPECT_EQ(layer.appearance.blend, Blend::Multiply);
    EXPECT_FALSE(layer.appearance.visible);
}

TEST(ReadLevel, TakesEverySpriteKey) {
    const Layer layer = readOneLayer(R"("parallax": 1, "sprites": [{"image": "a.png", "position": [1, 2],
        "source": [3, 4, 5, 6], "flip": "y", "scale": [2, 3], "rotation": -30}])");
    const SpriteSpec& sprite = std::get<0>(layer.content).at(0);
    EXPECT_EQ(sprite.position, (Vec2{1, 2}));
    EXPECT_EQ(sprite.source, (Rect{{3, 8}, {4, 10}}));
    EXPECT_EQ(sprite.flip, (Axes{.y = true}));
    EXPECT_EQ(sprite.scale, (Vec2{2, 3}));
    EXPECT_EQ(sprite.rotation, -30);
}

TEST(ReadLevel, ColoursHaveThreeFormsAndNoOther) {
    for (const std::string_view text :
         {"", "#", "fff", "#ff", "#ffff", "#fffff", "#-12", "#12g", "#0x1234", "#123456789"})
        EXPECT_EQ(parseColor(text), std::nullopt) << text;
}

TEST(LevelErrors, AllComeInOneRunFromTopToBottom) {
    EXPECT_THAT(
        Sandbox().problems(R"({"view": [0, 200],
"background": [{"image": "absent.png", "paralax": 1}],
"action": {"floor": "300"}})"),
        ElementsAre(
            R"(level.json:1:11: error: "view" needs a whole number from 1 to 8192, not 0)",
            R"(level.json:2:26: error: cannot use the picture "absent.png": there is no such file)",
            R"(level.json:2:40: error: unknown key "paralax"; did you mean "parallax"?)",
            R"(level.json:3:21: error: "floor" needs a number from -10000000 to 10000000, without quotes, not "300")"));
}

TEST(LevelErrors, NoValueIsBentToFit) {
    const auto cases = std::to_array<std::pair<std::string_view, std::string_view>>({
        {R"("parallax": 100.5)", "from -100 to 100, not 100.5"},
        {R"("parallax": true)", "not true"},
        {R"("parallax": [1, 2, 3])", "not a list of 3"},
        {R"("name": "sky")", R"("parallax" is missing)"},
        {R"("parallax": 1, "opacity": 50)", "from 0 to 1"},
        {R"("parallax": 1, "scale": 0)", "from 0.01"},
        {R"("parallax": 1, "visible": 0)", "true or false"},
        {R"("parallax": 1, "position": [10000001, 0])", "to 10000000"},
        {R"("parallax": 1, "blend": "mutliply")", R"(did you mean "multiply"?)"},
        {R"("parallax": 1, "repeat": true)", R"(one of "none", "x", "y", "xy")"},
        {R"("parallax": 1, "repeat": "x", "period": 0)", "above 0"},
        {R"("parallax": 1, "bars": 4)", R"(belongs to "gradient")"},
        {R"("parallax": 1, "sprites": [])", "exactly one of"},
    });
    for (const auto& [keys, message] : cases)
        EXPECT_THAT(layerProblems(fmt::format(R"("image": "block.png", {})", keys)),
                    ElementsAre(HasSubstr(message)));
}

TEST(LevelErrors, AGradientNeedsStopsInOrder) {
    EXPECT_THAT(layerProblems(R"("parallax": 0, "gradient": [])"), ElementsAre(HasSubstr("a list of stops")));
    EXPECT_THAT(layerProblems(R"("parallax": 0, "gradient": ["#fff"])"), ElementsAre(HasSubstr("as [row,")));
    EXPECT_THAT(layerProblems(R"("parallax": 0, "gradient": [[9, "#fff"], [3, "#000"]])"),
                ElementsAre(HasSubstr("from the top down")));
    EXPECT_THAT(layerProblems(R"("parallax": 0, "gradient": [[0, "#fff"]], "interlace": true)"),
                ElementsAre(HasSubstr("3 rows or more")));
}

TEST(LevelErrors, ABackslashThatBecameAnEscapeIsNamed) {
    EXPECT_THAT(layerProblems(R"("parallax": 0, "image": "art\trees.png")"),
                ElementsAre(HasSubstr("a backslash")));
}

TEST(LevelErrors, APeriodWithoutRepeatIsOnlyAWarning) {
    EXPECT_THAT(layerProblems(R"("parallax": 0, "image": "block.png", "period": 9)"),
                ElementsAre(HasSubstr("warning: \"period\" does nothing")));
}

TEST(LevelErrors, ALaterFormatIsRefusedByNameAndNothingElseIsSaid) {
    EXPECT_THAT(Sandbox().problems(R"({"weather": "rain", "format": 2})"),
                ElementsAre(StartsWith("level.json:1:31: error: this file is format 2")));
}

TEST(LevelErrors, AThousandLayersAreTheLimit) {
    constexpr std::string_view layer = R"({"sprites": [], "parallax": 1})";
    std::string thousand(layer);
    for (int i = 1; i < 1000; ++i) thousand += fmt::format(",{}", layer);
    EXPECT_THAT(Sandbox().problems(fmt::format(R"({{"background": [{}]}})", thousand)), IsEmpty());
    EXPECT_THAT(
        Sandbox().problems(fmt::format(R"({{"background": [{}], "foreground": [{}]}})", thousand, layer)),
        ElementsAre(HasSubstr("past its limit of 1000 layers")));
}

}  // namespace
}  // namespace duskhorn
