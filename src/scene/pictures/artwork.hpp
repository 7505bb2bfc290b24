// A picture as the renderer holds it, and the memory of those that have been read.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <mutex>

#include "base/files.hpp"
#include "overdraw/alpha_map.hpp"
#include "scene/pictures/picture.hpp"

namespace duskhorn {

struct Artwork {
    explicit Artwork(Picture source)
        : picture(std::move(source)), opacity(picture.size, std::as_bytes(std::span(picture.pixels))) {}

    Picture picture;  ///< Its pixels go once the graphics card has them.
    Opacity opacity;
    std::shared_ptr<void> texture;  ///< The painter's, kept here so that it lasts as long as the picture.
};

/// Indexed by PictureId.
using Artworks = std::vector<std::shared_ptr<Artwork>>;

/// Finds the pictures that some scene still holds, so that a reload reads only what has changed.
class ArtworkCache {
public:
    /// Throws a PictureError. Threads may load different files at once.
    std::shared_ptr<Artwork> load(const std::filesystem::path& path) {
        const FileStamp stamp = stampOf(path);
        auto& [knownStamp, known] = entryFor(path);
        auto artwork = knownStamp == stamp ? known.lock() : nullptr;
        if (!artwork) artwork = std::make_shared<Artwork>(decodePicture(path));
        knownStamp = stamp;
        known = artwork;
        return artwork;
    }

private:
    using Entry = std::pair<FileStamp, std::weak_ptr<Artwork>>;

    Entry& entryFor(const std::filesystem::path& path) {
        const std::scoped_lock lock(m_mutex);
        return m_files[path];
    }

    std::mutex m_mutex;
    std::map<std::filesystem::path, Entry> m_files;
};

}  // namespace duskhorn
