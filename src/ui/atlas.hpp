// The pictures that a pen draws from: whole sheets, and pages that are filled with glyphs as they are needed.
#pragma once

#include <optional>

#include "scene/pictures/picture_set.hpp"

namespace duskhorn {

class Atlas {
public:
    struct Part {
        PictureId picture{};
        Rect source;
    };

    PictureId add(Picture sheet);
    /// For a picture of a glyph's size.
    Part pack(const Picture& small);

    /// Indexed by id. A page that has changed since the last call is a new object, and so is uploaded again.
    const LoadedPictures& pictures();

private:
    static constexpr int pageSide = 256;

    LoadedPictures m_pictures;
    std::optional<PictureId> m_pageId;  ///< Of the page that is being filled, shelf by shelf.
    Picture m_page;
    IntRect m_last;  ///< The last picture's columns, and its shelf's rows.
    bool m_hasChanged = false;
};

}  // namespace duskhorn
