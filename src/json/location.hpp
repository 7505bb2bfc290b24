// Where a value was written. Plain values keep these, so that a later check can point into the file.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

namespace duskhorn {

struct Document;
class Diagnostics;

/// A value in a document, or the key that stands before it.
struct JsonLocation {
    std::shared_ptr<const Document> document;
    const nlohmann::json* value = nullptr;
    bool atKey = false;
};

/// A file that a document names.
struct FileRef {
    std::string written;  ///< As the author typed it; empty if that had an error.
    JsonLocation location;

    /// By `resolve`. Only the first call looks at the disk.
    std::filesystem::path path() const;

    /// If it is not, that is reported, calling it the `what`.
    bool isReadable(std::string_view what, Diagnostics& diagnostics) const;
};

}  // namespace duskhorn
