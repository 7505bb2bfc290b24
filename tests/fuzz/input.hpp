// What the fuzz targets share. They run in a folder where tests/fuzz/run has put the files that seeds name.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <fstream>

#include "json/diagnostics.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): the name that libFuzzer calls
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count);

namespace duskhorn {

inline std::filesystem::path saved(const char* name, const std::uint8_t* bytes, std::size_t count) {
    std::ofstream(name, std::ios::binary)
        .write(reinterpret_cast<const char*>(bytes), static_cast<std::streamsize>(count));
    return name;
}

inline void require(bool promise) {
    if (!promise) std::abort();
}

/// A refusal has its reason, and no message can upset a terminal.
inline void checkMessages(bool accepted, const Diagnostics& diagnostics) {
    require(accepted == (diagnostics.errorCount() == 0));
    for (const Diagnostic& diagnostic : diagnostics.list())
        require(std::ranges::none_of(withExcerpt(diagnostic), [](unsigned char c) {
            return (c < ' ' && c != '\n' && c != '\t') || c == 0x7f;
        }));
}

}  // namespace duskhorn
