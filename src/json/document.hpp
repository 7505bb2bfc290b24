// A JSON file, read whole and within limits.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include "json/diagnostics.hpp"

namespace duskhorn {

struct Document {
    std::filesystem::path path;
    std::string text;  ///< Kept to find lines and columns; without its byte order mark.
    std::shared_ptr<const nlohmann::json> root;
    std::string repaired{};  ///< The text with its mistakes fixed, byte for byte, if it has any.
    mutable std::map<std::string, std::filesystem::path> resolved{};  ///< Paths in it, as they are asked for.

    const std::string& parsed() const { return repaired.empty() ? text : repaired; }
};

/// The whole of a file, or nothing and an error. `ifTooLarge` ends the error for one that is past the limit.
std::optional<std::string> loadText(const std::filesystem::path& path, Diagnostics& diagnostics,
                                    std::string_view ifTooLarge = "");

void dropByteOrderMark(std::string& text);

/// The top of the document, or nothing if it cannot be parsed. Comments are allowed. A mistake with one
/// sure fix is an error too, but the rest is still given, so that one run can find every fault.
std::optional<JsonLocation> parseDocument(std::filesystem::path path, std::string text,
                                          Diagnostics& diagnostics);
std::optional<JsonLocation> loadDocument(const std::filesystem::path& path, Diagnostics& diagnostics);

/// Whether two places hold equal values, however those are laid out or commented; or are both empty.
bool isSameValue(const JsonLocation& a, const JsonLocation& b);

}  // namespace duskhorn
