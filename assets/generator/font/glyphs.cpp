#include "font/glyphs.hpp"

#include <string_view>

namespace art::font {
namespace {

// Marks that have no spacing character of their own, or whose character names another drawing.
constexpr char32_t raisedRing = 0x30a;
constexpr char32_t flatDoubleAcute = 0x30b;
constexpr char32_t flatCaron = 0x30c;
constexpr char32_t hook = 0x321;
constexpr char32_t commaBelow = 0x326;
constexpr char32_t slantStroke = 0x337;

/// Letters made of a plain letter and a mark, centred on each other.
struct Accent {
    char32_t mark;
    std::u32string_view accented;
    std::u32string_view plain;
};

const std::vector<Accent> accents{{U'`', U"ÀÈÌÒÙàèìòù", U"AEIOUaeıou"},
                                  {U'´', U"ÁĆÉÍĹŃÓŔŚÚÝŹáćéíĺńóŕśúýź", U"ACEILNORSUYZaceılnorsuyz"},
                                  {U'ˆ', U"ÂĈÊĜĤÎĴÔŜÛŴŶâĉêĝĥîôŝûŵŷ", U"ACEGHIJOSUWYaceghıosuwy"},
                                  {U'˜', U"ÃĨÑÕŨãĩñõũ", U"AINOUaınou"},
                                  {U'¨', U"ÄËÏÖÜŸäëïöüÿ", U"AEIOUYaeıouy"},
                                  {U'˚', U"ÅŮå", U"AUa"},
                                  {raisedRing, U"ů", U"u"},
                                  {U'¯', U"ĀĒŌŪāēōū", U"AEOUaeou"},
                                  {U'ˉ', U"Īī", U"Iı"},
                                  {U'˘', U"ĂĔĞĬŎŬăĕğĭŏŭ", U"AEGIOUaegıou"},
                                  {U'˙', U"ĊĖĠİŻċėġż", U"CEGIZcegz"},
                                  {U'ˇ', U"čěňřšž", U"cenrsz"},
                                  {flatCaron, U"ČĎĚŇŘŠŤŽ", U"CDENRSTZ"},
                                  {U'˝', U"őű", U"ou"},
                                  {flatDoubleAcute, U"ŐŰ", U"OU"},
                                  {U'¸', U"ÇŞŢçşţ", U"CSTcst"},
                                  {commaBelow, U"ĢĶĻŅŖȘȚķļņșț", U"GKLNRSTklnst"}};

/// Characters made of two drawings that are not centred on each other.
struct Pair {
    char32_t character;
    char32_t first;
    char32_t second;
    Point shift;  ///< Of the second, from where it is drawn.
};

// clang-format off
const std::vector<Pair> pairs{
    {U'Ą', U'A', U'˛', {4, 0}}, {U'Ę', U'E', U'˛', {3, 0}}, {U'Į', U'I', U'˛', {0, 0}}, {U'Ų', U'U', U'˛', {2, 0}},
    {U'ą', U'a', U'˛', {2, 0}}, {U'ę', U'e', U'˛', {1, 0}}, {U'į', U'i', U'˛', {0, 0}}, {U'ų', U'u', U'˛', {2, 0}},
    {U'Ľ', U'L', U'ʼ', {5, 2}}, {U'ď', U'd', U'ʼ', {7, 1}}, {U'ľ', U'l', U'ʼ', {4, 1}}, {U'ť', U't', U'ʼ', {4, 0}},
    {U'Ł', U'L', slantStroke, {-1, 0}}, {U'ł', U'l', slantStroke, {-1, 0}},
    {U'Ŧ', U'T', U'−', {1, 0}}, {U'ŧ', U't', U'-', {0, 0}},
    {U'Ŀ', U'L', U'·', {4, 0}}, {U'ŀ', U'l', U'·', {4, 0}},
    {U'Ŋ', U'N', hook, {3, 0}}, {U'ŋ', U'n', hook, {2, 0}},
    {U'ģ', U'g', U'‘', {2, -3}}, {U'ĵ', U'ȷ', U'ˆ', {0, 0}}, {U'ŗ', U'r', commaBelow, {0, 0}},
    {U'ĳ', U'i', U'j', {4, 0}}, {U'ŉ', U'n', U'’', {-3, -1}},
    {U'“', U'‘', U'‘', {3, 0}}, {U'”', U'’', U'’', {3, 0}}, {U'„', U',', U',', {3, 0}}, {U'‟', U'‛', U'‛', {3, 0}},
};
// clang-format on

/// Characters that look the same as another, and those others.
constexpr std::u32string_view twins = U"\u00ad‐‑‒―‚Đ";
constexpr std::u32string_view originals = U"---−—,Ð";

int widthOf(const Glyph& glyph) { return std::ranges::max(glyph, {}, &Point::x).x + 1; }

/// Both together, moved right if the second would start left of x = 0.
Glyph joined(const Glyph& first, const Glyph& second, Point shift) {
    const int overhang = std::max(0, -shift.x);
    Glyph glyph;
    for (const Point p : first) glyph.push_back({p.x + overhang, p.y});
    for (const Point p : second) glyph.push_back({p.x + shift.x + overhang, p.y + shift.y});
    return glyph;
}

/// Marks are drawn where they sit on a small letter; on a capital or an ascender, those above move up.
Glyph withMark(const Glyph& letter, const Glyph& mark) {
    const int spare = widthOf(letter) - widthOf(mark);
    const int lift = letter.front().y == 0 && mark.front().y <= 0 ? 2 : 0;
    return joined(letter, mark, {spare > 0 ? (spare + 1) / 2 : spare / 2, -lift});
}

}  // namespace

Glyph glyphFor(char32_t code) {
    for (const Accent& accent : accents)
        if (const std::size_t i = accent.accented.find(code); i != std::u32string_view::npos)
            return withMark(drawnGlyph(accent.plain[i]), drawnGlyph(accent.mark));
    if (const auto pair = std::ranges::find(pairs, code, &Pair::character); pair != pairs.end())
        return joined(drawnGlyph(pair->first), drawnGlyph(pair->second), pair->shift);
    const std::size_t twin = twins.find(code);
    return drawnGlyph(twin == std::u32string_view::npos ? code : originals[twin]);
}

}  // namespace art::font
