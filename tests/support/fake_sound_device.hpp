// A sound device that only notes what it is asked to play. Tests tell sounds apart by their sample rates.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "audio/sound_device.hpp"
#include "audio/sound_file.hpp"

namespace duskhorn {

/// A short, silent WAV, whatever the file's name says.
inline void writeSound(const std::filesystem::path& path, unsigned sampleRate) {
    SF_INFO info{0, static_cast<int>(sampleRate), 1, SF_FORMAT_WAV | SF_FORMAT_PCM_16, 0, 0};
    SNDFILE* const file = sf_open(path.c_str(), SFM_WRITE, &info);
    // The length varies too, so that a rewritten file always has a new stamp.
    const std::vector<std::int16_t> samples(sampleRate);
    sf_write_short(file, samples.data(), std::ssize(samples));
    sf_close(file);
}

struct SoundLog {
    struct Played {
        unsigned sampleRate = 0;
        std::size_t voice = 0;
        VoiceSettings settings;
    };

    std::vector<Played> played;
    std::array<bool, SoundDevice::voiceCount> isBusy{};  ///< A voice plays until the test clears this.
    int loads = 0;
    std::optional<unsigned> music;  ///< Its sample rate.
    double musicVolume = 0;
};

class FakeSoundDevice final : public SoundDevice {
public:
    explicit FakeSoundDevice(SoundLog& log) : m_log(&log) {}

    std::unique_ptr<DeviceSound> load(std::span<const std::int16_t> /*samples*/, unsigned /*channels*/,
                                      unsigned sampleRate) override {
        ++m_log->loads;
        return std::make_unique<Sound>(*m_log, sampleRate);
    }
    bool isPlaying(std::size_t voice) const override { return m_log->isBusy.at(voice); }
    void playMusic(SoundFile file) override {
        m_log->music = file.sampleRate();
        m_log->musicVolume = 0;
    }
    void setMusicVolume(double volume) override { m_log->musicVolume = volume; }
    void stopMusic() override { m_log->music.reset(); }

private:
    class Sound final : public DeviceSound {
    public:
        Sound(SoundLog& log, unsigned sampleRate) : m_log(&log), m_sampleRate(sampleRate) {}

        void play(std::size_t voice, const VoiceSettings& settings) override {
            m_log->played.push_back({m_sampleRate, voice, settings});
            m_log->isBusy.at(voice) = true;
        }

    private:
        SoundLog* m_log;
        unsigned m_sampleRate;
    };

    SoundLog* m_log;
};

}  // namespace duskhorn
