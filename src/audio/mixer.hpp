// Turns the game's events into sound, and fades from one piece of music to the next.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>

#include "audio/sound_device.hpp"
#include "base/files.hpp"
#include "sim/world.hpp"

namespace duskhorn {

/// The sounds that no event of the simulation causes.
enum class UiSound : std::uint8_t { Menu, Heartbeat };

class Mixer {
public:
    /// `stockFolder` holds the sounds that belong to no actor. `warn` is called once for each bad file.
    Mixer(std::unique_ptr<SoundDevice> device, std::filesystem::path stockFolder,
          std::function<void(const std::string&)> warn)
        : m_device(std::move(device)), m_stockFolder(std::move(stockFolder)), m_warn(std::move(warn)) {}

    /// From 0 to 1.
    void setVolumes(double music, double effects);

    /// `offset` is the event's distance from the middle of the screen, in screen widths.
    void play(const Event& event, double offset);
    void play(UiSound sound);

    /// Call this each frame with the music that should be playing, or an empty path for none. The old piece
    /// fades out before the new one fades in.
    void updateMusic(const std::filesystem::path& wanted, double seconds);

    /// Makes it read again any file that has changed on disk.
    void forgetChangedFiles();

private:
    struct CachedSound {
        FileStamp stamp{};
        std::unique_ptr<DeviceSound> sound;  ///< Null if the file cannot be played.
    };

    void play(const std::filesystem::path& file, double pan, double pitch);
    std::unique_ptr<DeviceSound> load(const std::filesystem::path& path);
    std::size_t chooseVoice() const;

    std::unique_ptr<SoundDevice> m_device;
    std::filesystem::path m_stockFolder;
    std::function<void(const std::string&)> m_warn;
    std::map<std::filesystem::path, CachedSound> m_sounds;
    std::size_t m_playCount = 0;

    std::filesystem::path m_music;
    FileStamp m_musicStamp{};
    double m_musicFade = 0;  ///< From 0, silent, to 1.
    double m_musicVolume = 1;
    double m_effectsVolume = 1;
};

}  // namespace duskhorn
