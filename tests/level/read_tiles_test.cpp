#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "support/sandbox.hpp"

namespace duskhorn {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The block is cut into tiles 1 to 8.
std::string level(std::string_view keys, std::string_view tilesets = R"({"image": "block.png"})") {
    return fmt::format(
        R"({{"background": [{{"parallax": 1, "tiles": {{"size": [5, 5], "tilesets": [{}], {}}}}}]}})",
        tilesets, keys);
}

/// The top-left of each cell's tile in its picture, in reading order; (-1, -1) if it is empty.
std::vector<Vec2> sources(const std::string& json) {
    const auto content = Sandbox().load(json).scene.background[0].content;
    std::vector<Vec2> result;
    for (const std::uint32_t cell : content->tiles.grid->cells)
        result.push_back(cell == 0
                             ? Vec2{-1, -1}
                             : content->sprites[*content->tiles.kinds[cell - 1].frames[0]].source.topLeft());
    return result;
}

constexpr Vec2 empty{-1, -1};

TEST(Tiles, CharactersAndNumbersGiveTheSameMap) {
    const auto typed = sources(level(R"("rows": ["é.#", " #"], "legend": {"#": 2, "é": {"tile": 3}})"));
    EXPECT_THAT(typed, ElementsAre(Vec2{0, 5}, empty, Vec2{5, 0}, empty, Vec2{5, 0}, empty));
    EXPECT_EQ(sources(level(R"("rows": [[3, 0, 2.0], [0, 2]])")), typed);
}

TEST(Tiles, TheLegendMayGiveTheDotATile) {
    EXPECT_THAT(sources(level(R"("rows": ["."], "legend": {".": 2})")), ElementsAre(Vec2{5, 0}));
}

TEST(Tiles, AreNumberedOnThroughTheTilesetsWithTheirMarginAndSpacing) {
    const std::string sets =
        R"({"image": "block.png"}, {"image": "block.png", "size": [3, 3], "margin": 1, "spacing": 2},
                                {"image": "block.png", "first": 100})";
    EXPECT_THAT(sources(level(R"("rows": [[8, 9, 12, 101]])", sets)),
                ElementsAre(Vec2{5, 15}, Vec2{1, 1}, Vec2{6, 6}, Vec2{5, 0}));
}

TEST(Tiles, EachMistakeGetsOneMessageWithItsFix) {
    const Sandbox box;
    const auto expect = [&](const std::string& json, const std::string& message) {
        EXPECT_THAT(box.problems(json), ElementsAre(HasSubstr(message)));
    };
    expect(level(R"("rows": ["#x", "xx"], "legend": {"#": 1})"),
           R"("x", character 2 of this row, is not in the "legend")");
    expect(level(R"("rows": [[9]])"), R"(there is no tile 9: "block.png" holds 1 to 8)");
    expect(level(R"("rows": [[1.5]])"), "needs a whole number");
    expect(level(R"("rows": [[1], "#"])"), "all text or all lists of numbers");
    expect(level(R"("rows": [1, 2])"), "needs a list of rows");
    expect(level(R"("rows": [])"), "needs a list of rows");
    expect(level(R"("rows": ["."], "legend": {"ab": 1})"), R"(must be one character, not "ab")");
    expect(level(R"("rows": [[1]], "legend": {"#": 1})"), R"(must be a number, not "#")");
    expect(level(R"("rows": ["#"], "legend": {"#": {"fps": 3}})"), R"(exactly one of "tile" and "frames")");
    expect(level(R"("rows": ["#"], "legend": {"#": {"tile": 1, "rotation": 45}})"), "0, 90, 180 or 270");
    expect(level(R"("rows": [[1]])", R"({"image": "block.png", "size": [11, 5]})"),
           "holds no tile of 11 x 5");
    expect(level(R"("rows": [[1]])", R"({"image": "block.png"}, {"image": "block.png", "first": 8})"),
           R"("first" of 9 or more)");
    expect(level(R"("rows": [[1]])", R"({"image": "missing.png"})"), "there is no such file");
}

TEST(Tiles, ASmallFileCannotAskForAHugeGrid) {
    const std::string rows = fmt::format(R"("rows": ["{}", {}])", std::string(4001, '.'),
                                         fmt::join(std::vector<std::string>(3999, R"("")"), ","));
    EXPECT_THAT(Sandbox().problems(level(rows)),
                ElementsAre(HasSubstr("4001 x 4000 takes the level past its limit of 16 million")));
}

TEST(Tiles, AGridTooFineToDrawIsRefused) {
    EXPECT_THAT(Sandbox().problems(R"({"background": [{"parallax": 1, "repeat": "xy", "scale": 0.1,
        "tiles": {"size": [5, 5], "tilesets": [{"image": "block.png"}], "rows": [[1]]}}]})"),
                ElementsAre(HasSubstr("250000 tiles on screen")));
}

TEST(LineScroll, CannotMoveARotatedSpriteAndDoesNothingToAGradient) {
    EXPECT_THAT(Sandbox().problems(R"({"background": [{"parallax": 1, "ripple": 2, "gradient": [[0, "#123"]]},
        {"parallax": 1, "parallax_bottom": 2, "sprites": [{"image": "block.png", "rotation": 5}]}]})"),
                ElementsAre(HasSubstr("warning: \"ripple\" does nothing"),
                            HasSubstr("error: \"parallax_bottom\" cannot move")));
}

}  // namespace
}  // namespace duskhorn
