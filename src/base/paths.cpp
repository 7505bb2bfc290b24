#include "base/paths.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/message.hpp"

namespace duskhorn {
namespace {

namespace fs = std::filesystem;

/// Where `..` leads from `folder`. A relative path stays relative, since messages show it.
fs::path parentOf(const fs::path& folder) {
    std::error_code error;
    if (folder.empty() || folder.filename() == ".." || !fs::is_directory(folder, error)) return folder / "..";
    if (!fs::is_symlink(folder, error)) return folder.parent_path();
    const fs::path real = realPath(folder).parent_path();
    const fs::path parent = folder.is_absolute() ? real : real.lexically_proximate(realPath("."));
    return parent == "." ? fs::path() : parent;
}

/// `lexically_normal` would take `link/..` for the link's own folder.
fs::path simplified(const fs::path& path) {
    fs::path result;
    for (const fs::path& part : path)
        if (part != ".") result = part == ".." ? parentOf(result) : result / part;
    return result.empty() ? "." : result;
}

}  // namespace

fs::path toPath(std::string_view written) {
    std::u8string portable(written.begin(), written.end());
    std::ranges::replace(portable, u8'\\', u8'/');
    return portable;
}

fs::path resolve(const fs::path& namer, const fs::path& wanted) {
    std::error_code error;
    const fs::path beside = namer.parent_path() / wanted;
    if (fs::is_symlink(namer, error) && !fs::exists(beside, error))
        if (const fs::path other = realPath(namer).parent_path() / wanted; fs::exists(other, error))
            return simplified(other);
    return simplified(beside);
}

fs::path realPath(const fs::path& path) {
    std::error_code error;
    fs::path last = fs::absolute(path.empty() ? "." : path, error);
    // `weakly_canonical` stops at a link to a file that is not there yet.
    constexpr int mostLinks = 40;
    for (int links = 0; links < mostLinks && fs::is_symlink(last, error); ++links)
        last = last.parent_path() / fs::read_symlink(last, error);
    const fs::path real = fs::weakly_canonical(last, error);
    return error ? last : real;
}

fs::path inRealFolder(const fs::path& path) { return realPath(path.parent_path()) / path.filename(); }

fs::path pathFrom(const fs::path& folder, const fs::path& file) {
    return inRealFolder(file).lexically_proximate(realPath(folder));
}

bool canBeText(const fs::path& path) {
    std::string unquoted = path.generic_string();
    std::erase(unquoted, '"');
    return printable(unquoted) == unquoted;
}

std::string toStoredPath(const fs::path& path) {
    const std::string name = path.generic_string();
    if (canBeText(path)) return '"' + printable(name) + '"';
    return fmt::format("[{}]", fmt::join(std::vector<unsigned char>(name.begin(), name.end()), ", "));
}

}  // namespace duskhorn
