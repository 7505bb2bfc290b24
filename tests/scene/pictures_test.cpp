// Pictures that are missing, damaged or too large, and layers that ask too much of them.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "support/sandbox.hpp"

namespace duskhorn {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Pictures : public testing::Test {
protected:
    /// A PNG whose header claims `size`. Decoding it would fail, so a refusal by size shows that none was
    /// tried.
    void writeClaiming(std::string_view name, Size size) {
        std::string png = readFile(box / "block.png");
        constexpr std::size_t widthAt = 16;
        for (std::size_t i = 0; i < 4; ++i) {
            png[widthAt + i] = static_cast<char>(size.width >> (24 - 8 * i));
            png[widthAt + 4 + i] = static_cast<char>(size.height >> (24 - 8 * i));
        }
        box.write(name, png);
    }

    std::vector<std::string> problemsWithLayer(std::string_view keys) {
        return box.problems(fmt::format(R"({{"background": [{{"parallax": 0, {}}}]}})", keys));
    }

    void expectRefusal(std::string_view name, std::string_view why) {
        EXPECT_THAT(
            problemsWithLayer(fmt::format(R"("image": "{}")", name)),
            ElementsAre(AllOf(HasSubstr("level.json:1:42: error:"), HasSubstr(name), HasSubstr(why))));
    }

    Sandbox box;
};

TEST_F(Pictures, ThatCannotBeReadAreNamedWithTheCause) {
    const std::string png = readFile(box / "block.png");
    box.write("cut.png", png.substr(0, png.size() - 24));
    box.write("words.png", "This is no picture.");
    box.write("empty.png", "");
    std::filesystem::create_directory(box / "folder.png");
    expectRefusal("absent.png", "no such file");
    expectRefusal("cut.png", "it is cut short");
    expectRefusal("words.png", "not a PNG");
    expectRefusal("empty.png", "empty");
    expectRefusal("folder.png", "a folder");
}

TEST_F(Pictures, PastTheLimitsAreRefusedFromTheirHeaders) {
    writeClaiming("wide.png", {16'385, 1});
    writeClaiming("large.png", {8'001, 8'000});
    writeClaiming("absurd.png", {100'000, 100'000});
    expectRefusal("wide.png", "16385 x 1 pixels, and the limit is 16384 a side");
    expectRefusal("large.png", "64 million in all");
    expectRefusal("absurd.png", "limit of 16384");

    box.write("widest.png", flat({16'384, 1}, red));
    EXPECT_THAT(problemsWithLayer(R"("image": "widest.png")"), IsEmpty());
}

TEST_F(Pictures, OfALevelShareOneLimit) {
    for (const std::string_view name : {"a.png", "b.png", "c.png", "d.png", "e.png"})
        writeClaiming(name, {8'000, 8'000});
    EXPECT_THAT(problemsWithLayer(R"("sprites": [{"image": "a.png"}, {"image": "b.png"}, {"image": "c.png"},
                                                 {"image": "d.png"}, {"image": "e.png"}])"),
                ElementsAre(HasSubstr(R"("e.png" takes the level past its limit of 256 million pixels)")));
}

TEST_F(Pictures, AreReadOnceHoweverTheyAreNamed) {
    const LoadedLevel loaded = box.load(
        R"({"background": [{"image": "block.png", "parallax": 0}, {"image": ".\\block.png", "parallax": 1}]})");
    EXPECT_EQ(loaded.scene.pictures.size(), 2);  // With the hero's shadow.
}

TEST_F(Pictures, MayHaveSpacesAndAccentsInTheirNames) {
    box.write("ciel étoilé.png", flat({3, 2}, {200, 100, 50, 128}));
    const LoadedLevel loaded = box.load(R"({"background": [{"image": "ciel étoilé.png", "parallax": 0}]})");
    EXPECT_TRUE(
        alike(loaded.scene.pictures.at(0)->picture, flat({3, 2}, {100, 50, 25, 128})));  // Premultiplied.
}

TEST_F(Pictures, MustHoldTheSourceRectangle) {
    EXPECT_THAT(problemsWithLayer(R"("sprites": [{"image": "block.png", "source": [4, 0, 7, 20]}])"),
                ElementsAre(HasSubstr(R"(reaches to (11, 20), but "block.png" is only 10 x 20)")));
}

TEST_F(Pictures, MayNotRepeatWithoutBound) {
    box.write("dot.png", flat({1, 1}, red));
    EXPECT_THAT(problemsWithLayer(R"("image": "block.png", "repeat": "xy", "period": 0.5)"),
                ElementsAre(HasSubstr("a longer \"period\"")));
    EXPECT_THAT(problemsWithLayer(R"("image": "dot.png", "scale": 0.1, "repeat": "xy", "period": 0.2)"),
                ElementsAre(HasSubstr("a longer \"period\"")));
    EXPECT_THAT(problemsWithLayer(R"("image": "dot.png", "scale": 0.1, "repeat": "xy")"), IsEmpty());
}

TEST_F(Pictures, TheLimitOnCopiesCountsTheWholeLevel) {
    box.write("dot.png", flat({1, 1}, red));
    const auto withLayers = [&](int count, std::string_view keys) {
        const std::vector layers(toIndex(count), fmt::format(R"({{"parallax": 1, {}}})", keys));
        return box.problems(fmt::format(R"({{"background": [{}]}})", fmt::join(layers, ", ")));
    };
    // 321 x 181 dots are on screen.
    constexpr std::string_view dots = R"("image": "dot.png", "repeat": "xy", "period": 2)";
    EXPECT_THAT(withLayers(4, dots), IsEmpty());
    EXPECT_THAT(withLayers(5, dots), ElementsAre(HasSubstr("takes the level past its limit of 250000")));

    // Each is 200 deep.
    constexpr std::string_view sheets = R"("image": "dot.png", "scale": 1000, "repeat": "x", "period": 5)";
    EXPECT_THAT(withLayers(12, sheets), IsEmpty());
    EXPECT_THAT(withLayers(13, sheets), ElementsAre(HasSubstr("2500 deep")));

    // Empty cells are not drawn, so they do not count.
    constexpr std::string_view tiles =
        R"("repeat": "xy", "tiles": {{"size": [2, 2], "tilesets": [{{"image": "block.png"}}], "rows": [{}]}})";
    EXPECT_THAT(withLayers(5, fmt::format(tiles, "[1, 0]")), IsEmpty());
    EXPECT_THAT(withLayers(5, fmt::format(tiles, "[1, 1]")), ElementsAre(HasSubstr("larger cells")));
}

}  // namespace
}  // namespace duskhorn
