// Reports problems to the user, on standard error.
#pragma once

#include <iostream>
#include <string_view>

#include "json/diagnostics.hpp"

namespace duskhorn {

/// These two are for problems that have no location in a file.
inline void reportError(std::string_view message) { std::cerr << "duskhorn: error: " << message << '\n'; }
inline void reportWarning(std::string_view message) { std::cerr << "duskhorn: warning: " << message << '\n'; }

inline void report(const std::vector<Diagnostic>& list) {
    for (const Diagnostic& diagnostic : list) std::cerr << withExcerpt(diagnostic);
}
inline void report(const Diagnostics& diagnostics) { report(diagnostics.list()); }

}  // namespace duskhorn
