// All the pictures of one level. Sizes come first, from headers; pixels are made last, and only if
// the whole level is within its limit.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "json/node.hpp"
#include "scene/pictures/artwork.hpp"

namespace duskhorn {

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
