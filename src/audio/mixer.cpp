#include "audio/mixer.hpp"

#include <sstream>

#include <SFML/System/Err.hpp>

#include "audio/sound_file.hpp"
#include "base/message.hpp"

#ifdef __unix__
#include <fcntl.h>
#include <unistd.h>
#endif

namespace duskhorn {
namespace {

/// Of SFML's 100. With music and effects both at this, their sum does not clip.
constexpr double loudest = 65;
constexpr double fadeSeconds = 0.4;

SoundCard probe() {
    std::stringbuf log;
    std::streambuf* const usual = sf::err().rdbuf(&log);
    auto card = std::make_unique<sf::SoundBuffer>();
    if (!log.str().empty()) card.reset();
    sf::err().rdbuf(usual);
    return card;
}

/// Decodes a piece as it plays, on a thread of SFML's.
class Music final : public sf::SoundStream {
public:
    explicit Music(const std::filesystem::path& path) : m_file(path) {
        initialize(m_file.channels(), m_file.sampleRate());
        setLoop(true);
    }
    ~Music() override { stop(); }  // Before the members go that the thread reads.
    Music(const Music&) = delete;
    Music& operator=(const Music&) = delete;

private:
    bool onGetData(Chunk& chunk) override {
        m_samples.clear();
        const bool goesOn = m_file.readMore(m_samples);
        chunk = {m_samples.data(), m_samples.size()};
        return goesOn;
    }
    void onSeek(sf::Time offset) override { m_file.seek(offset.asSeconds()); }

    SoundFile m_file;
    std::vector<std::int16_t> m_samples;
};

/// False if the file has no samples.
bool load(const std::filesystem::path& path, sf::SoundBuffer& buffer) {
    SoundFile file(path);
    std::vector<std::int16_t> samples;
    while (file.readMore(samples));
    return buffer.loadFromSamples(samples.data(), samples.size(), file.channels(), file.sampleRate());
}

std::string_view stockName(Event::Kind kind) {
    constexpr auto names = std::to_array<std::string_view>(
        {"", "hit", "pickup", "key", "checkpoint", "door", "locked", "victory"});
    return names[static_cast<std::size_t>(kind)];
}

}  // namespace

SoundCard openSoundCard() {
#ifdef __unix__
    // ALSA and OpenAL write straight to the descriptor.
    const int terminal = dup(STDERR_FILENO);
    const int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDERR_FILENO);
    SoundCard card = probe();
    dup2(terminal, STDERR_FILENO);
    close(nowhere);
    close(terminal);
    return card;
#else
    return probe();
#endif
}

void Mixer::setVolumes(double music, double effects) {
    // The ear hears the square as even steps.
    m_musicVolume = music * music;
    m_effectsVolume = effects * effects;
}

void Mixer::play(const Event& event, double offset) {
    if (std::abs(offset) > 1) return;
    // The same sample, heard again and again, needs some variety. The others are tunes.
    const bool varies = event.kind == Event::Kind::Sound || event.kind == Event::Kind::Hit;
    const double pitch = varies ? 0.95 + 0.025 * static_cast<double>(m_played * 3 % 5) : 1;
    play(event.sound ? event.sound->path() : m_stock / (std::string(stockName(event.kind)) + ".ogg"), offset,
         pitch);
}

void Mixer::play(const std::filesystem::path& file, double offset, double pitch) {
    const auto [entry, isNew] = m_sounds.try_emplace(file);
    auto& [stamp, buffer] = entry->second;
    if (isNew) {
        stamp = stampOf(file);
        try {
            if (!load(file, buffer.emplace())) buffer.reset();
        } catch (const SoundError& error) {
            buffer.reset();
            m_warn("cannot play the sound " + quote(file.string()) + ": " + error.what());
        }
    }
    if (!buffer) return;

    auto* voice = std::ranges::find_if(
        m_voices, [](const auto& it) { return !it || it->getStatus() == sf::Sound::Status::Stopped; });
    if (voice == m_voices.end()) voice = &m_voices[m_played % m_voices.size()];
    ++m_played;
    sf::Sound& sound = voice->emplace(*buffer);
    sound.setVolume(static_cast<float>(loudest * m_effectsVolume));
    sound.setPitch(static_cast<float>(pitch));
    sound.setPosition({static_cast<float>(offset), 0, -0.8F});
    sound.play();
}

void Mixer::keepPlaying(const std::filesystem::path& music, double seconds) {
    m_fade = std::clamp(m_fade + (music == m_piece ? seconds : -seconds) / fadeSeconds, 0.0, 1.0);
    if (m_music) m_music->setVolume(static_cast<float>(loudest * m_musicVolume * m_fade));
    if (music == m_piece || m_fade > 0) return;

    m_music.reset();
    m_piece = music;
    m_pieceStamp = stampOf(music);
    if (music.empty()) return;
    try {
        m_music = std::make_unique<Music>(music);
    } catch (const SoundError& error) {
        return m_warn("cannot play the music " + quote(music.string()) + ": " + error.what());
    }
    m_music->setVolume(0);
    m_music->play();
}

void Mixer::forgetChanged() {
    std::erase_if(m_sounds, [](const auto& entry) { return stampOf(entry.first) != entry.second.stamp; });
    if (stampOf(m_piece) != m_pieceStamp) m_piece.clear();
}

}  // namespace duskhorn
