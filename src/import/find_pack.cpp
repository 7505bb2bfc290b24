#include "import/find_pack.hpp"

#include <fmt/format.h>

#include "base/message.hpp"
#include "import/pack_names.hpp"
#include "level/level.hpp"

namespace duskhorn::import {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t mostEntries = 20'000;
constexpr int deepest = 4;

using Files = std::vector<fs::path>;

struct Survey {
    std::map<fs::path, Files> pictures;  ///< By folder.
    std::set<std::string> unread;        ///< Art of other kinds.
    std::set<std::string> maps;
};

bool endsInAny(const fs::path& file, std::initializer_list<std::string_view> endings) {
    return std::ranges::count(endings, lowerCase(file.extension().string())) > 0;
}

Survey survey(Job& job) {
    const fs::path& top = job.request.source;
    Survey found;
    std::error_code error;
    std::size_t count = 0;
    for (fs::recursive_directory_iterator entry(top, fs::directory_options::skip_permission_denied, error);
         !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
        if (++count > mostEntries)
            job.refuse(top,
                       fmt::format("it holds more than the limit of {} files; name the pack's own folder",
                                   mostEntries));
        const fs::path& path = entry->path();
        const bool isHidden = path.filename().string().starts_with('.') || path.filename() == "__MACOSX";
        if (isHidden || entry.depth() >= deepest) entry.disable_recursion_pending();
        std::error_code ignored;
        if (isHidden || entry->is_directory(ignored)) continue;

        const std::string name = path.lexically_relative(top).generic_string();
        if (isPictureName(path))
            found.pictures[path.parent_path()].push_back(path);
        else if (endsInAny(path,
                           {".psd", ".xcf", ".kra", ".ase", ".aseprite", ".svg", ".webp", ".tif", ".tiff"}))
            found.unread.insert(name);
        else if (endsInAny(path, {".tmx", ".tmj"}))
            found.maps.insert(name);
        else
            continue;
        job.sources.insert(path);
    }
    if (error) job.refuse(top, "cannot read it: " + error.message());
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
using Promise = std::tuple<bool, bool, int, std::int64_t>;

Promise promise(const fs::path& folder, Files files, bool isTop) {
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

void noteAny(std::string_view what, const std::vector<std::string>& names, Job& job) {
    if (!names.empty()) job.notes.push_back(fmt::format("{}: {}.", what, listed(names)));
}

}  // namespace

std::vector<fs::path> findPack(Job& job) {
    const fs::path& top = job.request.source;
    const Survey found = survey(job);
    const std::vector<std::string> unread(found.unread.begin(), found.unread.end());
    if (found.pictures.empty())
        job.refuse(top, "it holds no PNG, JPEG, BMP, TGA or GIF picture" +
                            (unread.empty() ? "" : "; export the layers of " + listed(unread) + " as PNG"));

    const auto nameOf = [&](const fs::path& folder) {
        return (folder / "").lexically_relative(top / "").lexically_normal().generic_string();
    };
    std::vector<Promise> promises;
    promises.reserve(found.pictures.size());
    for (const auto& [folder, files] : found.pictures)
        promises.push_back(promise(folder, files, nameOf(folder) == "."));
    const auto chosen =
        std::next(found.pictures.begin(), std::ranges::max_element(promises) - promises.begin());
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
    if (nameOf(chosen->first) != ".") noteAny("The layers are in", {nameOf(chosen->first)}, job);
    noteAny("Left out what lies elsewhere; to use another folder, import that", others, job);
    noteAny("Left out as previews, by their names", takePreviews(files), job);
    noteAny("Left out art of kinds that cannot be read", unread, job);
    noteAny("Left out Tiled maps; to use one, import it", {found.maps.begin(), found.maps.end()}, job);
    if (files.size() > limits::layers)
        job.refuse(chosen->first, fmt::format("it holds {} pictures, and the limit is {} layers",
                                              files.size(), limits::layers));
    return files;
}

}  // namespace duskhorn::import
