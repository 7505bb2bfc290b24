#include "json/document.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/file_kind.hpp"
#include "base/limits.hpp"
#include "json/scan.hpp"

namespace duskhorn {

std::optional<std::string> loadText(const std::filesystem::path& path, Diagnostics& diagnostics,
                                    std::string_view ifTooLarge) {
    const auto refuse = [&](const std::string& cause) {
        diagnostics.add({.file = path, .message = "cannot read it: " + cause});
        return std::nullopt;
    };
    diagnostics.files().note(path);
    if (const auto cause = whyUnreadable(path)) return refuse(*cause + suggestFile({}, path));

    std::error_code error;
    const std::uintmax_t bytes = std::filesystem::file_size(path, error);
    if (error) return refuse(error.message());
    if (bytes > limits::fileBytes)
        return refuse(fmt::format("it is {} bytes, and the limit is {} MiB{}", bytes, limits::fileBytes >> 20,
                                  ifTooLarge));

    std::string text = readStart(path, bytes);
    if (text.size() < bytes) return refuse("reading stopped before the end of the file");
    return text;
}

void dropByteOrderMark(std::string& text) {
    constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
    if (text.starts_with(byteOrderMark)) text.erase(0, byteOrderMark.size());
}

std::optional<JsonLocation> parseDocument(std::filesystem::path path, std::string text,
                                          Diagnostics& diagnostics) {
    dropByteOrderMark(text);
    const auto document = std::make_shared<Document>(Document{std::move(path), std::move(text), nullptr});
    if (!checkSyntax(*document, diagnostics)) return std::nullopt;
    document->root = std::make_shared<nlohmann::json>(nlohmann::json::parse(
        document->parsed(), nullptr, /*allow_exceptions=*/true, /*ignore_comments=*/true));
    return JsonLocation{document, document->root.get()};
}

std::optional<JsonLocation> loadDocument(const std::filesystem::path& path, Diagnostics& diagnostics) {
    auto text = loadText(path, diagnostics);
    if (!text) return std::nullopt;
    // For the kinds that may be damaged JSON, the parser can say more.
    constexpr std::array parsed{FileKind::OtherJson, FileKind::OtherBinary, FileKind::Other};
    const FileKind kind = kindOfBytes(*text);
    if (std::ranges::contains(parsed, kind)) return parseDocument(path, std::move(*text), diagnostics);
    diagnostics.add(
        {.file = path, .message = fmt::format("JSON is wanted here, and this is {}", nameOf(kind))});
    return std::nullopt;
}

bool isSameValue(const JsonLocation& a, const JsonLocation& b) {
    return a.value && b.value ? *a.value == *b.value : a.value == b.value;
}

}  // namespace duskhorn
