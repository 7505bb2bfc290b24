// A JSON file, read whole and within limits.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include <nlohmann/json_fwd.hpp>

#include "level/diagnostics.hpp"

namespace duskhorn {

struct Document {
    std::filesystem::path path;
    std::string text;  ///< Kept to find lines and columns; without its byte order mark.
    std::shared_ptr<const nlohmann::json> root;
};

/// Why `path` is not an ordinary file that can be opened, if it is not.
std::optional<std::string> whyUnreadable(const std::filesystem::path& path);

/// The top of the document, or nothing if it is not sound JSON. Comments are allowed.
std::optional<Place> parseDocument(std::filesystem::path path, std::string text, Diagnostics& diagnostics);
std::optional<Place> loadDocument(const std::filesystem::path& path, Diagnostics& diagnostics);

}  // namespace duskhorn
