#include "ui/font.hpp"

#include <gmock/gmock.h>

#include "app/data.hpp"
#include "stage/check_text.hpp"
#include "support/sandbox.hpp"
#include "text/characters.hpp"
#include "text/font_sheet.hpp"

namespace duskhorn {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

class Fonts : public testing::Test {
protected:
    /// Cells of 12 × 16, in which every glyph but the space is inked 5 wide.
    Font even() {
        return {paint({192, 16 * font_sheet::rows},
                      [](int x, int y) { return x % 12 < 5 && (x >= 12 || y >= 16) ? white : transparent; }),
                atlas, unifont};
    }
    Font stock(std::string_view name = "text.png") {
        return {decodePicture(assetFolder() / "font" / name), atlas, unifont};
    }

    static std::vector<Quad> lay(Font& font, std::string_view text) {
        std::vector<Quad> quads;
        font.addQuads(text, {100, 50}, quads);
        return quads;
    }

    Picture pixelsOf(const Quad& quad) {
        const Picture& page = atlas.pictures().at(static_cast<std::size_t>(quad.picture.value()))->picture;
        const auto [left, top] = quad.source.topLeft();
        return paint(
            {static_cast<int>(quad.source.x.length()), static_cast<int>(quad.source.y.length())},
            [&](int x, int y) { return page.at(static_cast<int>(left) + x, static_cast<int>(top) + y); });
    }

    Atlas atlas;
    Unifont unifont{Unifont::usualFolders(assetFolder())};
};

TEST_F(Fonts, AdvanceByTheInkLessTheSharedOutline) {
    Font font = even();
    EXPECT_EQ(font.width("ab c"), 4 * 4);
    EXPECT_EQ(lay(font, "ab").at(1).corners, corners(rectAt({104, 50}, {5, 16})));
}

TEST_F(Fonts, ReadUtf8AndShowABoxForWhatNoFontHas) {
    Font font = even();
    const auto quads = lay(font, "ée\u0301\u200d\ue000\a\xff");
    ASSERT_EQ(quads.size(), 5);
    EXPECT_EQ(quads[0].source.topLeft(), (Vec2{9 * 12, 12 * 16}));  // U+00E9
    EXPECT_EQ(quads[1].source, quads[0].source);
    EXPECT_EQ(quads[2].source.topLeft(), (Vec2{15 * 12, 5 * 16}));  // U+007F
    EXPECT_EQ(quads[3].source, quads[2].source);
}

TEST_F(Fonts, TheShippedSheetsHaveInkForEveryCharacterOfTheirs) {
    for (const std::string_view name : {"text.png", "heading.png"}) {
        Font font = stock(name);
        const auto sheet = lay(font, "A").at(0).picture;
        for (std::size_t cell = 0; cell < font_sheet::cells; ++cell) {
            const char32_t character = font_sheet::characterIn(cell);
            if (!font_sheet::cellOf(character) || character == ' ' || character == 0xa0 || character == 0xad)
                continue;
            const Quad quad = lay(font, toUtf8({&character, 1})).at(0);
            EXPECT_TRUE(quad.picture == sheet && quad.source.x.length() > 0)
                << name << ' ' << nameOfCharacter(character);
        }
    }
    for (const char32_t character : std::u32string_view(U"ąŻłőč’“”—…€œ"))
        EXPECT_TRUE(font_sheet::cellOf(character));
}

TEST_F(Fonts, OtherScriptsComeFromUnifontWithOurOutline) {
    ASSERT_TRUE(unifont.isInstalled());
    Font font = stock();
    const Picture stem = pixelsOf(lay(font, "I").at(0));
    const Quad one = lay(font, "一").at(0);  // A level stroke.
    const Picture stroke = pixelsOf(one);
    EXPECT_EQ(font.width("一"), 16);
    EXPECT_EQ(stroke.size.height, 3);
    EXPECT_EQ(stroke.at(8, 0), stem.at(2, 3));
    EXPECT_GT(stroke.at(8, 1).r, 200);

    // Enough to fill several pages leaves the first glyphs as they were.
    for (char32_t character = 0x4e01; character < 0x5200; ++character) font.width(toUtf8({&character, 1}));
    EXPECT_TRUE(alike(pixelsOf(one), stroke));
    const auto quads = lay(font, "Пиこ😀\ue000");
    for (std::size_t i = 1; i < quads.size(); ++i)
        for (std::size_t j = 0; j < i; ++j) EXPECT_FALSE(alike(pixelsOf(quads[i]), pixelsOf(quads[j])));
}

TEST(Characters, HebrewAndArabicRunFromTheRightAndArabicIsJoined) {
    EXPECT_TRUE(inDisplayOrder(U"a \u05d0\u05d1") == U"a \u05d1\u05d0");
    EXPECT_TRUE(inDisplayOrder(U"\u0628\u0628") == U"\ufe90\ufe91");
}

TEST_F(Fonts, LinesBreakWhereTheScriptAllows) {
    Font font = even();
    EXPECT_THAT(font.wrap("one two three\r\n\nfour", 4 * 7), ElementsAre("one two", "three", "", "four"));
    EXPECT_THAT(font.wrap("abcdefg", 4 * 3), ElementsAre("abc", "def", "g"));
    EXPECT_THAT(font.wrap("ab", 0), ElementsAre("a", "b"));
    EXPECT_THAT(font.wrap("森の中。木", 16 * 3),
                ElementsAre("森の", "中。木"));  // A full stop begins no line.
}

/// What is said of a sign with this text.
std::vector<std::string> findings(const std::string& text, Unifont unifont) {
    const Sandbox box;
    box.write("level.json", R"({"action": {"signs": [{"area": [0, 0, 9, 9], "text": ")" + text + "\"}]}}");
    Diagnostics diagnostics;
    loadLevel(box / "level.json", stockHero(), diagnostics, {.unifont = &unifont});
    std::vector<std::string> lines;
    for (const Diagnostic& diagnostic : diagnostics.list()) lines.push_back(toString(diagnostic));
    return lines;
}

TEST(CheckText, NamesEachCharacterThatCannotBeDrawn) {
    const auto folders = Unifont::usualFolders(assetFolder());
    EXPECT_THAT(findings(R"(Żółć, Лес, 森 — “ok”…\n\t€)", Unifont(folders)), ElementsAre());
    EXPECT_THAT(findings(R"(a\ue000)", Unifont(folders)),
                ElementsAre(AllOf(HasSubstr("level.json:1:54: warning"), HasSubstr("U+E000"))));
    EXPECT_THAT(findings("ąЖ", Unifont({})),
                ElementsAre(AllOf(HasSubstr(R"(draw "Ж" (U+0416 CYRILLIC CAPITAL LETTER ZHE), so)"),
                                  HasSubstr("fonts-unifont"))));
}

}  // namespace
}  // namespace duskhorn
