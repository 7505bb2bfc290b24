#include <fmt/format.h>

#include "base/message.hpp"
#include "import/pack/pack.hpp"
#include "import/pack/pack_names.hpp"
#include "level/level.hpp"

namespace duskhorn::import {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t maxEntries = 20'000;
constexpr int maxDepth = 4;

using Files = std::vector<fs::path>;

struct FolderScan {
    std::map<fs::path, Files> pictures;  ///< By folder.
    std::set<std::string> unsupported;   ///< Art of other kinds.
    std::set<std::string> maps;
};

bool hasExtension(const fs::path& file, std::initializer_list<std::string_view> extensions) {
    return std::ranges::contains(extensions, lowerCase(file.extension().string()));
}

FolderScan scanFolder(ImportContext& context) {
    const fs::path& top = context.request.source;
    FolderScan found;
    std::error_code error;
    std::size_t count = 0;
    for (fs::recursive_directory_iterator entry(top, fs::directory_options::skip_permission_denied, error);
         !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
        if (++count > maxEntries)
            context.fail(top,
                         fmt::format("it holds more than the limit of {} files; name the pack's own folder",
                                     maxEntries));
        const fs::path& path = entry->path();
        const bool isHidden = path.filename().string().starts_with('.') || path.filename() == "__MACOSX";
        if (isHidden || entry.depth() >= maxDepth) entry.disable_recursion_pending();
        std::error_code ignored;
        if (isHidden || entry->is_directory(ignored)) continue;

        const std::string name = path.lexically_relative(top).generic_string();
        if (isPictureName(path))
            found.pictures[path.parent_path()].push_back(path);
        else if (hasExtension(
                     path, {".psd", ".xcf", ".kra", ".ase", ".aseprite", ".svg", ".webp", ".tif", ".tiff"}))
            found.unsupported.insert(name);
        else if (hasExtension(path, {".tmx", ".tmj"}))
            found.maps.insert(name);
        else
            continue;
        context.sources.insert(path);
    }
    if (error) context.fail(top, "cannot read it: " + error.message());
    return found;
}

/// Takes out the pictures whose names say that they are previews, and gives those names.
std::vector<std::string> takePreviews(Files& files) {
    std::ranges::sort(files);
    std::vector<std::string> stems;
    stems.reserve(files.size());
    for (const fs::path& file : files) stems.push_back(file.stem().string());
    const std::vector<PackName> names = readNames(stems);
    Files kept;
    std::vector<std::string> previews;
    for (std::size_t i = 0; i < files.size(); ++i) {
        if (names[i].saysPreview())
            previews.push_back(files[i].filename().string());
        else
            kept.push_back(files[i]);
    }
    if (kept.empty()) return {};
    files = std::move(kept);
    return previews;
}

/// A picture that cannot be read counts as a layer, so that it is reported.
Size sizeOf(const fs::path& file) {
    try {
        return readPictureSize(file);
    } catch (const PictureError&) {
        return Level().view;
    }
}

/// A sprite's frame is small, and a strip of its frames is low.
bool couldBeLayer(Size size) { return size.height >= 96 && std::max(size.width, size.height) > 128; }

/// The greater is the likelier.
using FolderScore = std::tuple<bool, bool, int, std::int64_t>;

FolderScore scoreFolder(const fs::path& folder, Files files, bool isTop) {
    takePreviews(files);
    int layers = 0;
    std::int64_t largest = 0;
    for (const fs::path& file : files) {
        const Size size = sizeOf(file);
        if (couldBeLayer(size)) ++layers;
        largest = std::max(largest, toIntRect(size).area());
    }
    return {layers >= 2 && saysLayers(folder.filename().string()), isTop && layers >= 3, layers, largest};
}

void noteAny(std::string_view what, const std::vector<std::string>& names, ImportContext& context) {
    if (!names.empty()) context.notes.push_back(fmt::format("{}: {}.", what, listed(names)));
}

}  // namespace

std::vector<fs::path> findPack(ImportContext& context) {
    const fs::path& top = context.request.source;
    const FolderScan found = scanFolder(context);
    const std::vector<std::string> unsupported(found.unsupported.begin(), found.unsupported.end());
    if (found.pictures.empty())
        context.fail(
            top,
            "it holds no PNG, JPEG, BMP, TGA or GIF picture" +
                (unsupported.empty() ? "" : "; export the layers of " + listed(unsupported) + " as PNG"));

    const auto nameOf = [&](const fs::path& folder) {
        return (folder / "").lexically_relative(top / "").lexically_normal().generic_string();
    };
    std::vector<FolderScore> scores;
    scores.reserve(found.pictures.size());
    for (const auto& [folder, files] : found.pictures)
        scores.push_back(scoreFolder(folder, files, nameOf(folder) == "."));
    const auto chosen = std::next(found.pictures.begin(), std::ranges::max_element(scores) - scores.begin());
    std::vector<std::string> others;
    for (const auto& [folder, files] : found.pictures) {
        if (folder == chosen->first) continue;
        if (nameOf(folder) != ".")
            others.push_back(nameOf(folder));
        else
            for (const fs::path& file : files) others.push_back(file.filename().string());
    }
    std::ranges::sort(others);

    Files files = chosen->second;
    if (nameOf(chosen->first) != ".") noteAny("The layers are in", {nameOf(chosen->first)}, context);
    noteAny("Left out what lies elsewhere; to use another folder, import that", others, context);
    noteAny("Left out as previews, by their names", takePreviews(files), context);
    noteAny("Left out art of kinds that cannot be read", unsupported, context);
    noteAny("Left out Tiled maps; to use one, import it", {found.maps.begin(), found.maps.end()}, context);
    if (files.size() > limits::layers)
        context.fail(chosen->first, fmt::format("it holds {} pictures, and the limit is {} layers",
                                                files.size(), limits::layers));
    return files;
}

}  // namespace duskhorn::import
