#include "app/platform/sound_card.hpp"

#include <array>
#include <optional>
#include <sstream>

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>
#include <SFML/Audio/SoundStream.hpp>
#include <SFML/System/Err.hpp>

#include "audio/sound_file.hpp"

#ifdef __unix__
#include <fcntl.h>
#include <unistd.h>
#endif

namespace duskhorn {
namespace {

using Voices = std::array<std::optional<sf::Sound>, SoundDevice::voiceCount>;

float toSfmlVolume(double volume) { return static_cast<float>(100 * volume); }

/// Decodes the music as it plays, on a thread of SFML's.
class MusicStream final : public sf::SoundStream {
public:
    explicit MusicStream(SoundFile file) : m_file(std::move(file)) {
        initialize(m_file.channels(), m_file.sampleRate());
        setLoop(true);
    }
    ~MusicStream() override { stop(); }  // The thread must end before the members are destroyed.
    MusicStream(const MusicStream&) = delete;
    MusicStream& operator=(const MusicStream&) = delete;

protected:
    bool onGetData(Chunk& chunk) override {
        m_samples.clear();
        const bool hasMore = m_file.readMore(m_samples);
        chunk = {m_samples.data(), m_samples.size()};
        return hasMore;
    }
    void onSeek(sf::Time offset) override { m_file.seek(offset.asSeconds()); }

private:
    SoundFile m_file;
    std::vector<std::int16_t> m_samples;
};

struct SfmlSound final : DeviceSound {
    explicit SfmlSound(Voices& deviceVoices) : voices(&deviceVoices) {}

    void play(std::size_t voice, const VoiceSettings& settings) override {
        sf::Sound& sound = (*voices)[voice].emplace(buffer);
        sound.setVolume(toSfmlVolume(settings.volume));
        sound.setPitch(static_cast<float>(settings.pitch));
        // In front of the listener, so that no sound is in one ear alone.
        sound.setPosition({static_cast<float>(settings.pan), 0, -0.8F});
        sound.play();
    }

    Voices* voices;
    sf::SoundBuffer buffer;
};

class SfmlSoundDevice final : public SoundDevice {
public:
    std::unique_ptr<DeviceSound> load(std::span<const std::int16_t> samples, unsigned channels,
                                      unsigned sampleRate) override {
        auto sound = std::make_unique<SfmlSound>(m_voices);
        if (!sound->buffer.loadFromSamples(samples.data(), samples.size(), channels, sampleRate))
            return nullptr;
        return sound;
    }
    bool isPlaying(std::size_t voice) const override {
        return m_voices[voice] && m_voices[voice]->getStatus() != sf::Sound::Status::Stopped;
    }

    void playMusic(SoundFile file) override {
        m_music.emplace(std::move(file));
        m_music->setVolume(0);
        m_music->play();
    }
    void setMusicVolume(double volume) override {
        if (m_music) m_music->setVolume(toSfmlVolume(volume));
    }
    void stopMusic() override { m_music.reset(); }

private:
    sf::SoundBuffer m_keepOpen;  ///< SFML keeps the card open while any of its audio objects exists.
    Voices m_voices;
    std::optional<MusicStream> m_music;
};

/// SFML's log is the only sign that it found no card.
std::unique_ptr<SoundDevice> tryToOpen() {
    std::stringbuf log;
    std::streambuf* const usual = sf::err().rdbuf(&log);
    auto device = std::make_unique<SfmlSoundDevice>();
    if (!log.str().empty()) device.reset();
    sf::err().rdbuf(usual);
    return device;
}

}  // namespace

std::unique_ptr<SoundDevice> openSoundCard() {
#ifdef __unix__
    // ALSA and OpenAL write straight to the file descriptor.
    const int terminal = dup(STDERR_FILENO);
    const int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDERR_FILENO);
    auto device = tryToOpen();
    dup2(terminal, STDERR_FILENO);
    close(nowhere);
    close(terminal);
    return device;
#else
    return tryToOpen();
#endif
}

}  // namespace duskhorn
