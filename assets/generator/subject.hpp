// Something that the generator can paint. Each folder lists its own in its subjects.hpp.
#pragma once

#include <string_view>
#include <vector>

#include "kit/canvas.hpp"

namespace art {

struct Subject {
    std::string_view name;
    Pictures (*paint)();
};

using Subjects = std::vector<Subject>;

}  // namespace art
