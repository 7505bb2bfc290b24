// Decodes a sound or a piece of music. The mixer and `check` both use this, and it needs no sound card.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <vector>

#include <sndfile.h>

#include "base/message.hpp"

namespace duskhorn {

/// Why a sound cannot be played. The caller knows which file it was and who named it.
struct SoundError : Failure {
    explicit SoundError(const std::string& cause) : Failure(cause) {}
};

class SoundFile {
public:
    /// Throws a SoundError.
    explicit SoundFile(const std::filesystem::path& path);

    /// 1 or 2. More channels are mixed down to one, because not every sound card accepts them.
    unsigned channels() const { return m_info.channels == 2 ? 2 : 1; }
    unsigned sampleRate() const { return static_cast<unsigned>(m_info.samplerate); }

    /// Appends the next fraction of a second, its channels interleaved. False at the end.
    bool readMore(std::vector<std::int16_t>& samples);
    void seek(double seconds);

    /// Whether the file is truncated. This may become true only when the reading reaches its end.
    bool isCutShort() const { return m_isCutShort; }

private:
    bool hasEndedEarly() const;

    SF_INFO m_info{};
    std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> m_file;
    std::vector<float> m_block;
    sf_count_t m_framesRead = 0;
    bool m_isCutShort = false;
};

}  // namespace duskhorn
