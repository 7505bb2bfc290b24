// The line of an author's file that a message points into.
#pragma once

#include <string>
#include <string_view>

namespace duskhorn {

struct Excerpt {
    std::string text;       ///< Safe on a terminal. A long line is cut down to the part round the place.
    std::size_t caret = 0;  ///< Columns of `text` before the place.
};

Excerpt excerptAt(std::string_view text, std::size_t offset);

}  // namespace duskhorn
