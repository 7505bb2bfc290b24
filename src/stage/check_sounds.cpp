#include "stage/check_sounds.hpp"

#include <fmt/format.h>

#include "audio/sound_file.hpp"

namespace duskhorn {

void SoundChecker::check(const Playfield& playfield, Diagnostics& diagnostics) {
    const auto checkFile = [&](const std::optional<FileRef>& file) {
        if (!file || !file->isReadable("sound", diagnostics)) return;
        const auto [known, isNew] = m_findings.try_emplace(file->path());
        if (isNew) known->second = read(file->path());
        const auto& finding = known->second;
        if (!finding) return;
        const bool plays = finding->severity == Severity::Warning;
        diagnostics.add(file->location,
                        fmt::format("cannot use {}the sound {}: {}", plays ? "all of " : "",
                                    quote(file->written), finding->cause),
                        finding->severity);
    };
    checkFile(playfield.music);
    for (const Wave& wave : playfield.waves) checkFile(wave.music);
    for (int kind = heroKind; kind < std::ssize(playfield.kinds); ++kind)
        for (const auto& [pose, clip] : playfield.spec(kind).clips.all()) checkFile(clip.sound);
}

std::optional<SoundChecker::Finding> SoundChecker::read(const std::filesystem::path& path) const {
    try {
        SoundFile file(path);
        std::vector<std::int16_t> samples;
        if (!file.readMore(samples))
            return file.isCutShort() ? Finding{"it is cut short before its sound begins; export it again"}
                                     : Finding{"it has no samples", Severity::Warning};
        while (m_reading == Reading::Whole && file.readMore(samples)) samples.clear();
        if (!file.isCutShort()) return std::nullopt;
        return Finding{"it is cut short, or damaged part way; export it again", Severity::Warning};
    } catch (const SoundError& error) {
        return Finding{error.what()};
    }
}

}  // namespace duskhorn
