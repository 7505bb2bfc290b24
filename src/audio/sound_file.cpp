#include "audio/sound_file.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <span>

#include <fmt/format.h>

#include "base/file_kind.hpp"
#include "base/files.hpp"

namespace duskhorn {
namespace {

constexpr sf_count_t blockFrames = 16'384;

SoundError whyUnopened(const std::filesystem::path& path) {
    if (const auto cause = whyUnreadable(path)) return SoundError(*cause);
    constexpr std::array known{FileKind::Ogg, FileKind::Wav, FileKind::Flac, FileKind::Mp3};
    const FileKind kind = kindOfFile(path);
    if (!std::ranges::contains(known, kind))
        return SoundError(fmt::format("it is {}, and not an OGG, WAV, FLAC or MP3 sound", nameOf(kind)));
    return SoundError(
        "it is cut short or damaged before its sound begins, or its codec is a rare one; "
        "export it again");
}

/// libsndfile reads a truncated WAV or OGG without an error, and mentions it only in its log.
std::string logOf(SNDFILE* file) {
    std::string log(8'192, '\0');
    sf_command(file, SFC_GET_LOG_INFO, log.data(), static_cast<int>(log.size()));
    return log;
}

bool isShortWav(const std::string& log) {
    const std::size_t data = log.find("\ndata : ");
    if (data == std::string::npos) return false;
    const std::string line = log.substr(data + 1, log.find('\n', data + 1) - data);
    // A WAV that was written to a pipe claims about 2 or 4 GiB.
    constexpr double unknownLength = 2e9;
    return line.contains("should be") &&
           std::strtod(line.substr(line.find(':') + 1).c_str(), nullptr) < unknownLength;
}

std::int16_t toSample(float level) {
    return static_cast<std::int16_t>(std::isnan(level) ? 0 : std::clamp(level * 32'768, -32'768.F, 32'767.F));
}

}  // namespace

SoundFile::SoundFile(const std::filesystem::path& path)
    : m_file(whyUnreadable(path) ? nullptr : sf_open(path.string().c_str(), SFM_READ, &m_info), sf_close) {
    if (!m_file) throw whyUnopened(path);
    m_isCutShort = isShortWav(logOf(m_file.get()));
    m_block.resize(static_cast<std::size_t>(blockFrames * m_info.channels));
}

bool SoundFile::readMore(std::vector<std::int16_t>& samples) {
    const sf_count_t frames = sf_readf_float(m_file.get(), m_block.data(), blockFrames);
    m_framesRead += frames;
    if (frames == 0 && hasEndedEarly()) m_isCutShort = true;

    const auto levels = std::span(m_block).first(static_cast<std::size_t>(frames * m_info.channels));
    const auto mixed = static_cast<std::size_t>(m_info.channels) / channels();
    const float gain = 1 / std::sqrt(static_cast<float>(mixed));
    for (std::size_t i = 0; i < levels.size(); i += mixed)
        samples.push_back(toSample(gain * std::accumulate(&levels[i], &levels[i] + mixed, 0.F)));
    return frames > 0;
}

bool SoundFile::hasEndedEarly() const {
    // The length of an MP3 is only an estimate.
    const int format = m_info.format & SF_FORMAT_TYPEMASK;
    if (format != SF_FORMAT_FLAC && format != SF_FORMAT_OGG) return false;
    if (m_info.frames < SF_COUNT_MAX) return m_framesRead + blockFrames / 4 < m_info.frames;
    // An OGG's length is in its last page. It is unknown if that page is missing, or is followed by a tag.
    return logOf(m_file.get()).contains("without an End-Of-Stream");
}

void SoundFile::seek(double seconds) {
    m_framesRead = std::llround(seconds * m_info.samplerate);
    sf_seek(m_file.get(), m_framesRead, SEEK_SET);
}

}  // namespace duskhorn
