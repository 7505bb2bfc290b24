// What the mixer needs of a sound card. app/platform/ implements it with SFML.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

namespace duskhorn {

class SoundFile;

struct VoiceSettings {
    double volume = 1;  ///< From 0 to 1.
    double pitch = 1;
    double pan = 0;  ///< From −1 on the left to 1 on the right.
};

/// A decoded sound on a device. It must not outlive the device, and destroying it stops it.
class DeviceSound {
public:
    virtual ~DeviceSound() = default;

    /// Replaces whatever that voice is playing.
    virtual void play(std::size_t voice, const VoiceSettings& settings) = 0;
};

class SoundDevice {
public:
    /// How many sounds can play at once, besides the music.
    static constexpr std::size_t voiceCount = 24;

    virtual ~SoundDevice() = default;

    /// The samples' channels are interleaved. Null if the device refuses them.
    virtual std::unique_ptr<DeviceSound> load(std::span<const std::int16_t> samples, unsigned channels,
                                              unsigned sampleRate) = 0;
    virtual bool isPlaying(std::size_t voice) const = 0;

    /// Streams the file in a loop, starting at volume 0.
    virtual void playMusic(SoundFile file) = 0;
    /// From 0 to 1.
    virtual void setMusicVolume(double volume) = 0;
    virtual void stopMusic() = 0;
};

}  // namespace duskhorn
