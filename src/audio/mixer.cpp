#include "audio/mixer.hpp"

#include "audio/sound_file.hpp"
#include "base/message.hpp"
#include "base/words.hpp"

namespace duskhorn {
namespace {

/// With music and effects both at this volume, their sum does not clip.
constexpr double loudest = 0.65;
constexpr double fadeSeconds = 0.4;

/// `Event::Kind::Sound` has no row, because such an event names its own file.
constexpr auto eventSounds = std::to_array<Named<Event::Kind>>({{Event::Kind::Hit, "hit.ogg"},
                                                                {Event::Kind::Potion, "pickup.ogg"},
                                                                {Event::Kind::Key, "key.ogg"},
                                                                {Event::Kind::Checkpoint, "checkpoint.ogg"},
                                                                {Event::Kind::Door, "door.ogg"},
                                                                {Event::Kind::Locked, "locked.ogg"},
                                                                {Event::Kind::Won, "victory.ogg"}});

constexpr auto uiSounds =
    std::to_array<Named<UiSound>>({{UiSound::Menu, "menu.ogg"}, {UiSound::Heartbeat, "heartbeat.ogg"}});

}  // namespace

void Mixer::setVolumes(double music, double effects) {
    // Squared, equal steps of the setting sound equal.
    m_musicVolume = music * music;
    m_effectsVolume = effects * effects;
}

void Mixer::play(const Event& event, double offset) {
    if (std::abs(offset) > 1) return;
    // Effects that repeat often vary in pitch. The rest are tunes, which must stay in key.
    const bool varies = event.kind == Event::Kind::Sound || event.kind == Event::Kind::Hit;
    const double pitch = varies ? 0.95 + 0.025 * static_cast<double>(m_playCount * 3 % 5) : 1;
    play(event.sound ? event.sound->path() : m_stockFolder / wordFor(event.kind, eventSounds), offset, pitch);
}

void Mixer::play(UiSound sound) { play(m_stockFolder / wordFor(sound, uiSounds), 0, 1); }

void Mixer::play(const std::filesystem::path& file, double pan, double pitch) {
    const auto [entry, isNew] = m_sounds.try_emplace(file);
    CachedSound& cached = entry->second;
    if (isNew) cached = {stampOf(file), load(file)};
    if (!cached.sound) return;
    cached.sound->play(chooseVoice(), {.volume = loudest * m_effectsVolume, .pitch = pitch, .pan = pan});
    ++m_playCount;
}

std::unique_ptr<DeviceSound> Mixer::load(const std::filesystem::path& path) {
    try {
        SoundFile file(path);
        std::vector<std::int16_t> samples;
        while (file.readMore(samples));
        return m_device->load(samples, file.channels(), file.sampleRate());
    } catch (const SoundError& error) {
        m_warn("cannot play the sound " + quote(path.string()) + ": " + error.what());
        return nullptr;
    }
}

/// The first free voice. If all are busy, each is interrupted in turn.
std::size_t Mixer::chooseVoice() const {
    for (std::size_t voice = 0; voice < SoundDevice::voiceCount; ++voice)
        if (!m_device->isPlaying(voice)) return voice;
    return m_playCount % SoundDevice::voiceCount;
}

void Mixer::updateMusic(const std::filesystem::path& wanted, double seconds) {
    m_musicFade = std::clamp(m_musicFade + (wanted == m_music ? seconds : -seconds) / fadeSeconds, 0.0, 1.0);
    m_device->setMusicVolume(loudest * m_musicVolume * m_musicFade);
    if (wanted == m_music || m_musicFade > 0) return;

    m_device->stopMusic();
    m_music = wanted;
    m_musicStamp = stampOf(wanted);
    if (wanted.empty()) return;
    try {
        m_device->playMusic(SoundFile(wanted));
    } catch (const SoundError& error) {
        m_warn("cannot play the music " + quote(wanted.string()) + ": " + error.what());
    }
}

void Mixer::forgetChangedFiles() {
    std::erase_if(m_sounds, [](const auto& entry) { return stampOf(entry.first) != entry.second.stamp; });
    if (stampOf(m_music) != m_musicStamp) m_music.clear();
}

}  // namespace duskhorn
