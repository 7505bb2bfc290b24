#include "level/document.hpp"

#include <cerrno>
#include <fstream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "level/limits.hpp"
#include "level/scan.hpp"

namespace duskhorn {

std::optional<std::string> whyUnreadable(const std::filesystem::path& path) {
    std::error_code error;
    const auto status = std::filesystem::status(path, error);
    if (status.type() == std::filesystem::file_type::not_found) return "there is no such file";
    if (error) return error.message();
    if (std::filesystem::is_directory(status)) return "it is a folder, not a file";
    // Opening a pipe would wait for a writer.
    if (!std::filesystem::is_regular_file(status)) return "it is a pipe or a device, not an ordinary file";
    if (!std::ifstream(path)) return std::generic_category().message(errno);
    if (std::filesystem::is_empty(path, error)) return "the file is empty";
    return std::nullopt;
}

std::optional<Place> parseDocument(std::filesystem::path path, std::string text, Diagnostics& diagnostics) {
    constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
    if (text.starts_with(byteOrderMark)) text.erase(0, byteOrderMark.size());

    const auto document = std::make_shared<Document>(Document{std::move(path), std::move(text), nullptr});
    if (!checkSyntax(*document, diagnostics)) return std::nullopt;
    document->root = std::make_shared<nlohmann::json>(
        nlohmann::json::parse(document->text, nullptr, /*allow_exceptions=*/true, /*ignore_comments=*/true));
    return Place{document, document->root.get()};
}

std::optional<Place> loadDocument(const std::filesystem::path& path, Diagnostics& diagnostics) {
    const auto refuse = [&](const std::string& cause) {
        diagnostics.add({.file = path, .message = "cannot read it: " + cause});
        return std::nullopt;
    };
    if (const auto cause = whyUnreadable(path)) return refuse(*cause);

    std::error_code error;
    const std::uintmax_t bytes = std::filesystem::file_size(path, error);
    if (error) return refuse(error.message());
    if (bytes > limits::fileBytes)
        return refuse(fmt::format("it is {} bytes, and the limit is {} MiB", bytes, limits::fileBytes >> 20));

    std::string text(bytes, '\0');
    if (!std::ifstream(path, std::ios::binary).read(text.data(), static_cast<std::streamsize>(bytes)))
        return refuse("reading stopped before the end of the file");
    return parseDocument(path, std::move(text), diagnostics);
}

}  // namespace duskhorn
