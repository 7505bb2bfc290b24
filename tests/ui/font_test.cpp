#include "ui/font.hpp"

#include "app/data.hpp"
#include "support/pictures.hpp"

namespace duskhorn {
namespace {

std::vector<Quad> lay(const Font& font, std::string_view text) {
    std::vector<Quad> quads;
    font.addQuads(text, {100, 50}, 2, quads);
    return quads;
}

/// Cells of 12 × 16, in which every glyph but the space is inked 5 wide.
Font evenFont() {
    return {paint({192, 224},
                  [](int x, int y) { return x % 12 < 5 && (x >= 12 || y >= 16) ? white : transparent; }),
            {}};
}

TEST(Font, AdvancesByTheInkLessTheSharedOutline) {
    EXPECT_EQ(evenFont().width("ab c"), 4 * 4);
    EXPECT_EQ(lay(evenFont(), "ab").at(1).corners, corners(rectAt({108, 50}, {10, 32})));
}

TEST(Font, ReadsUtf8AndShowsABoxForWhatItLacks) {
    const auto quads = lay(evenFont(), "é龍\n");
    ASSERT_EQ(quads.size(), 3);
    EXPECT_EQ(quads[0].source.topLeft(), (Vec2{9 * 12, 12 * 16}));  // U+00E9
    EXPECT_EQ(quads[1].source.topLeft(), (Vec2{15 * 12, 5 * 16}));  // U+007F
    EXPECT_EQ(quads[2].source, quads[1].source);
}

TEST(Font, TheShippedSheetsHaveInkForEveryPrintableCharacter) {
    for (const std::string_view name : {"text.png", "heading.png"}) {
        const Font font(decodePicture(assetFolder() / "font" / name), {});
        for (int code = '!'; code <= 0xff; ++code) {
            if (code >= 0x80 && code <= 0xa0) continue;
            const std::string utf8 = code < 0x80 ? std::string{static_cast<char>(code)}
                                                 : std::string{static_cast<char>(0xc0 | code >> 6),
                                                               static_cast<char>(code & 0xbf)};
            EXPECT_GT(lay(font, utf8).at(0).source.x.length(), 0) << name << " lacks " << code;
        }
    }
}

}  // namespace
}  // namespace duskhorn
