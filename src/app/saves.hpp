// The player's settings and progress, and the files in the user's folders that keep them.
#pragma once

#include <filesystem>
#include <optional>

#include "app/bindings.hpp"
#include "base/files.hpp"
#include "sim/campaign.hpp"
#include "view/fit.hpp"

namespace duskhorn {

/// The latest formats that this program reads.
constexpr int settingsFormat = 1;
constexpr int progressFormat = 1;

struct Settings {
    static constexpr int fullVolume = 10;

    int music = 9;
    int effects = 9;
    bool fullscreen = false;
    Pixels pixels = Pixels::Smooth;
    bool shake = true;
    Bindings bindings{};

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// One of the two files, and its state when it was last read.
struct SaveFile {
    enum class State : std::uint8_t { Absent, Good, Damaged, Newer };

    std::filesystem::path path;  ///< Empty if there is no home, and then nothing is saved.
    std::optional<FileStamp> stamp{};
    State state = State::Absent;

    bool hasChanged() const { return stamp != stampOf(path); }
};

/// Errors are reported, and never end the game. Each file is read again whenever it has changed, and nothing
/// that someone else wrote is lost. A damaged file, or another copy's progress, is renamed before a save
/// would replace it. A file of a newer format is never written.
class Saves {
public:
    /// In the folders that XDG_CONFIG_HOME and XDG_DATA_HOME name, or their usual places.
    Saves();
    Saves(std::filesystem::path settings, std::filesystem::path progress)
        : m_settingsFile{std::move(settings)}, m_progressFile{std::move(progress)} {}

    /// The last settings that could be read, or else the defaults.
    Settings loadSettings();
    bool haveSettingsChanged() const { return m_settingsFile.hasChanged(); }
    /// Edits the file in place, writing only the values that differ between the two.
    void saveChange(const Settings& before, const Settings& after);

    std::optional<Progress> loadProgress();
    void save(const Progress& progress);

private:
    SaveFile m_settingsFile;
    SaveFile m_progressFile;
    Settings m_settings;
    std::optional<Progress> m_progress;
};

}  // namespace duskhorn
