#include "text/unifont.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H

#include "text/characters.hpp"

namespace duskhorn {
namespace {

/// At this size, each of its squares is one pixel.
constexpr FT_UInt ownSize = 16;

}  // namespace

std::vector<std::filesystem::path> Unifont::usualFolders(const std::filesystem::path& assets) {
    return {"/usr/share/fonts/opentype/unifont", "/usr/share/fonts/truetype/unifont",
            "/usr/share/fonts/unifont", assets / "font"};
}

void Unifont::Closer::operator()(FT_Library library) const { FT_Done_FreeType(library); }

FT_Face Unifont::faceFor(char32_t character) {
    const bool isUpper = character > 0xffff;
    std::optional<FT_Face>& face = m_faces[isUpper ? 1 : 0];
    if (face) return *face;
    if (FT_Library library = nullptr; !m_library && FT_Init_FreeType(&library) == 0) m_library.reset(library);
    for (const std::filesystem::path& folder : m_folders) {
        for (const char* const ending : {".otf", ".ttf"}) {
            const auto file = (folder / (isUpper ? "unifont_upper" : "unifont")).concat(ending);
            if (FT_Face opened = nullptr;
                FT_New_Face(m_library.get(), file.string().c_str(), 0, &opened) == 0 &&
                FT_Set_Pixel_Sizes(opened, 0, ownSize) == 0)
                return face.emplace(opened);
        }
    }
    return face.emplace(nullptr);
}

std::optional<Unifont::Shape> Unifont::shapeOf(char32_t character) {
    FT_FaceRec* const face = hasShape(character) ? faceFor(character) : nullptr;
    const FT_UInt index = face ? FT_Get_Char_Index(face, character) : 0;
    if (index == 0 ||
        FT_Load_Glyph(face, index, FT_LOAD_RENDER | FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) != 0)
        return std::nullopt;

    const FT_GlyphSlotRec& glyph = *face->glyph;
    const Size size{static_cast<int>(glyph.bitmap.width), static_cast<int>(glyph.bitmap.rows)};
    Shape shape{{{glyph.bitmap_left, glyph.bitmap_left + size.width},
                 {-glyph.bitmap_top, size.height - glyph.bitmap_top}},
                {},
                static_cast<int>(glyph.advance.x / 64)};
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x)
            shape.ink.push_back(glyph.bitmap.buffer[y * glyph.bitmap.pitch + x] >= 128);
    return shape;
}

}  // namespace duskhorn
