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
#include <vector>

#include "base/files.hpp"
#include "json/node.hpp"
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

/// A picture's index in its album.
enum class PictureId : std::uint32_t {};

class Album {
public:
    explicit Album(Diagnostics& diagnostics) : m_diagnostics(&diagnostics) {}

    /// A file is read once, however often and by whatever path it is named.
    std::optional<PictureId> add(const FileRef& file);

    /// A picture that `make` will produce, or throw a PictureError about. Messages call it `name`.
    PictureId add(Size size, std::string name, Place place, std::function<Picture()> make);

    Size size(PictureId id) const { return m_entries[static_cast<std::size_t>(id)].size; }

    /// The pixels, in the order of their ids. Complete only if there are no errors.
    Artworks develop(ArtworkCache& cache) const;

private:
    struct Entry {
        Size size;
        std::string name;
        Place place;
        std::function<std::shared_ptr<Artwork>(ArtworkCache&)> make;
    };

    std::optional<PictureId> open(const FileRef& file);
    void report(const Place& place, const std::string& name, const PictureError& error) const;

    Diagnostics* m_diagnostics;
    std::vector<Entry> m_entries;
    std::map<std::pair<const Document*, std::string>, std::optional<PictureId>> m_asWritten;
    std::map<std::filesystem::path, PictureId> m_byFile;
};

}  // namespace duskhorn
