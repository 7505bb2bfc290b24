#include "sound/ogg.hpp"

#include <cstdint>
#include <cstdlib>
#include <stdexcept>

#include <SFML/Audio/InputSoundFile.hpp>
#include <SFML/Audio/OutputSoundFile.hpp>

namespace art::sound {
namespace {

constexpr double fullScale = 32767;

void encode(const Channels& channels, const std::filesystem::path& path) {
    std::vector<std::int16_t> samples;
    for (std::size_t i = 0; i < channels.front().size(); ++i)
        for (const Signal& signal : channels)
            samples.push_back(static_cast<std::int16_t>(roundInt(signal[i] * fullScale)));

    std::srand(1);  // SFML numbers the stream with rand(), and the same sound should give the same bytes.
    sf::OutputSoundFile file;
    if (file.openFromFile(path.string(), sampleRate, static_cast<unsigned>(channels.size())))
        file.write(samples.data(), samples.size());
}

/// Empty if the file cannot be read.
Channels decode(const std::filesystem::path& path) {
    sf::InputSoundFile file;
    if (!file.openFromFile(path.string())) return {};
    std::vector<std::int16_t> samples(file.getSampleCount());
    samples.resize(file.read(samples.data(), samples.size()));
    Channels channels(file.getChannelCount());
    for (std::size_t i = 0; i < samples.size(); ++i)
        channels[i % channels.size()].push_back(samples[i] / fullScale);
    return channels;
}

}  // namespace

Channels writeOgg(const Channels& channels, const std::filesystem::path& path) {
    for (const Signal& signal : channels)
        if (!std::ranges::all_of(signal, [](double sample) { return std::abs(sample) <= 1; }))
            throw std::runtime_error(path.string() + " would clip; lower its loudness");

    std::filesystem::create_directories(path.parent_path());
    const auto draft = std::filesystem::path(path).replace_extension(".tmp.ogg");
    encode(channels, draft);
    Channels decoded = decode(draft);  // SFML reports no failed write, so this is the only check.
    if (decoded.empty() || decoded.front().size() != channels.front().size()) {
        std::filesystem::remove(draft);
        throw std::runtime_error("cannot write " + path.string());
    }
    std::filesystem::rename(draft, path);
    return decoded;
}

}  // namespace art::sound
