#include "import/import.hpp"

#include <fmt/format.h>

#include "import/convert_map.hpp"
#include "import/convert_pack.hpp"
#include "import/write_level.hpp"
#include "level/message.hpp"

namespace duskhorn::import {
namespace {

namespace fs = std::filesystem;

void checkNotSource(const fs::path& path, const std::set<fs::path>& sources) {
    std::error_code error;
    if (!fs::exists(path, error)) return;
    if (std::ranges::any_of(sources, [&](const fs::path& file) { return fs::equivalent(file, path, error); }))
        throw std::runtime_error(fmt::format(
            "{} is one of the files being imported; give the level another name", quote(path.string())));
}

void checkTarget(const fs::path& path, Existing existing) {
    checkWritable(path);
    if (existing == Existing::Keep && fs::exists(fs::symlink_status(path)))
        throw std::runtime_error(fmt::format("{} exists; choose another name, or add --force to replace it",
                                             quote(path.string())));
}

}  // namespace

std::optional<Conversion> convert(const Request& request, Diagnostics& diagnostics) {
    try {
        Job job(request, diagnostics);
        std::error_code error;
        const Draft draft = fs::is_directory(request.source, error) ? convertPack(job) : convertMap(job);
        return Conversion{request.level, writeLevel(draft, job), job.gallery.copies(), std::move(job.sources),
                          std::move(job.notes)};
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

void save(const Conversion& conversion, Existing existing) {
    std::vector<fs::path> targets{conversion.level};
    for (const KeyedCopy& copy : conversion.copies) targets.push_back(copy.path);
    for (const fs::path& path : targets) {
        checkNotSource(path, conversion.sources);
        checkTarget(path, existing);
    }

    std::erase_if(targets, [](const fs::path& path) { return fs::exists(fs::symlink_status(path)); });
    try {
        for (const KeyedCopy& copy : conversion.copies) saveCopy(copy);
        writeWhole(conversion.level, conversion.text);
    } catch (...) {
        std::error_code ignored;
        for (const fs::path& path : targets) fs::remove(path, ignored);
        throw;
    }
}

}  // namespace duskhorn::import
