// Telling the user of a failure that has no place in a file.
#pragma once

#include <iostream>
#include <string_view>

namespace duskhorn {

inline void reportError(std::string_view message) { std::cerr << "duskhorn: error: " << message << '\n'; }

}  // namespace duskhorn
