// All the pictures of one level. Sizes come first, from headers; pixels are made last, and only if
// the whole level is within its limit.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/files.hpp"
#include "json/diagnostics.hpp"
#include "overdraw/alpha_map.hpp"
#include "scene/pictures/picture.hpp"
#include "scene/pictures/picture_catalog.hpp"

namespace duskhorn {

/// A decoded picture, and where it is opaque.
struct LoadedPicture {
    explicit LoadedPicture(Picture source)
        : picture(std::move(source)), alphaMap(picture.size, std::as_bytes(std::span(picture.pixels))) {}

    /// Hands the pixels over, for the one painter that makes a texture of them, so that they are not held
    /// twice.
    Picture takePixels() { return {picture.size, std::exchange(picture.pixels, {})}; }

    Picture picture;
    AlphaMap alphaMap;
};

/// Indexed by PictureId.
using LoadedPictures = std::vector<std::shared_ptr<LoadedPicture>>;

/// Finds the pictures that some scene still holds, so that a reload reads only what has changed.
class PictureCache {
public:
    /// Throws a PictureError. Threads may load different files at once.
    std::shared_ptr<LoadedPicture> load(const std::filesystem::path& path) {
        const FileStamp stamp = stampOf(path);
        auto& [knownStamp, known] = entryFor(path);
        auto loaded = knownStamp == stamp ? known.lock() : nullptr;
        if (!loaded) loaded = std::make_shared<LoadedPicture>(decodePicture(path));
        knownStamp = stamp;
        known = loaded;
        return loaded;
    }

private:
    using Entry = std::pair<FileStamp, std::weak_ptr<LoadedPicture>>;

    Entry& entryFor(const std::filesystem::path& path) {
        const std::scoped_lock lock(m_mutex);
        return m_files[path];
    }

    std::mutex m_mutex;
    std::map<std::filesystem::path, Entry> m_files;
};

/// A picture's index in its `PictureSet`.
enum class PictureId : std::uint32_t {};

class PictureSet {
public:
    explicit PictureSet(Diagnostics& diagnostics) : m_diagnostics(&diagnostics) {}

    /// A file is read once, however often and by whatever path it is named.
    std::optional<PictureId> add(const FileRef& file);

    /// A picture that `make` will produce, or throw a PictureError about. Messages call it `name`.
    PictureId add(Size size, std::string name, JsonLocation location, std::function<Picture()> make);

    Size size(PictureId id) const { return m_catalog.size(std::to_underlying(id)); }

    /// The pixels, in the order of their ids. Complete only if there are no errors.
    LoadedPictures decodeAll(PictureCache& cache) const;

private:
    struct Entry {
        std::string name;
        JsonLocation location;
        std::function<std::shared_ptr<LoadedPicture>(PictureCache&)> make;
    };

    std::optional<PictureId> open(const FileRef& file);
    void report(const JsonLocation& location, const std::string& name, const PictureError& error) const;

    Diagnostics* m_diagnostics;
    PictureCatalog m_catalog;
    std::vector<Entry> m_entries;  ///< In the catalog's order.
    std::map<std::pair<const Document*, std::string>, std::optional<PictureId>> m_asWritten;
};

}  // namespace duskhorn
