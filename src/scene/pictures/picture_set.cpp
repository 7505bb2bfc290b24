#include "scene/pictures/picture_set.hpp"

#include <atomic>
#include <future>
#include <thread>

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/message.hpp"
#include "base/paths.hpp"

namespace duskhorn {

std::optional<PictureId> PictureSet::add(const FileRef& file) {
    if (file.written.empty() || m_diagnostics->full()) return std::nullopt;
    const auto [known, isNew] = m_asWritten.try_emplace({file.location.document.get(), file.written});
    if (isNew) known->second = open(file);
    return known->second;
}

PictureId PictureSet::add(Size size, std::string name, JsonLocation location, std::function<Picture()> make) {
    m_entries.push_back({std::move(name), std::move(location), [make = std::move(make)](PictureCache&) {
                             return std::make_shared<LoadedPicture>(make());
                         }});
    return static_cast<PictureId>(m_catalog.add(size));
}

std::optional<PictureId> PictureSet::open(const FileRef& file) {
    if (!file.isReadable("picture", *m_diagnostics)) return std::nullopt;
    const std::string name = "the picture " + quote(file.written);
    try {
        const std::size_t index = m_catalog.addFile(file.path());
        const std::filesystem::path path = realPath(file.path());
        if (index == m_entries.size())
            m_entries.push_back(
                {name, file.location, [path](PictureCache& cache) { return cache.load(path); }});
        return static_cast<PictureId>(index);
    } catch (const PictureError& error) {
        report(file.location, name, error);
        return std::nullopt;
    }
}

LoadedPictures PictureSet::decodeAll(PictureCache& cache) const {
    if (const auto index = m_catalog.firstPastLimit()) {
        const Entry& entry = m_entries[*index];
        m_diagnostics->add(entry.location, fmt::format("{} {}; use fewer or smaller pictures", entry.name,
                                                       PictureCatalog::pastLimitMessage()));
        return {};
    }

    // Decoding is nearly all of a load's time, and each picture is a job apart.
    LoadedPictures pictures(m_entries.size());
    std::vector<std::optional<PictureError>> errors(m_entries.size());
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t i = next++; i < m_entries.size(); i = next++) {
            try {
                pictures[i] = m_entries[i].make(cache);
                m_catalog.checkDecoded(i, pictures[i]->alphaMap.size());
            } catch (const PictureError& error) {
                errors[i] = error;
            }
        }
    };
    constexpr unsigned mostThreads = 8;
    std::vector<std::future<void>> helpers;
    for (unsigned i = 1; i < std::min(std::thread::hardware_concurrency(), mostThreads); ++i)
        helpers.push_back(std::async(std::launch::async, work));
    work();
    for (auto& helper : helpers) helper.get();

    for (std::size_t i = 0; i < errors.size(); ++i)
        if (errors[i]) report(m_entries[i].location, m_entries[i].name, *errors[i]);
    return pictures;
}

void PictureSet::report(const JsonLocation& location, const std::string& name,
                        const PictureError& error) const {
    m_diagnostics->add(location, fmt::format("cannot use {}: {}", name, error.what()));
}

}  // namespace duskhorn
