// The player's settings and progress, and the files in the user's folders that keep them.
#pragma once

#include <filesystem>
#include <optional>

#include "app/bindings.hpp"
#include "sim/journey.hpp"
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

/// Nothing here ends the game: a fault is reported, and play goes on. A file that cannot be read counts as
/// absent, and is moved aside, never overwritten, when there is something to save in its place.
class Saves {
public:
    /// In the folders that XDG_CONFIG_HOME and XDG_DATA_HOME name, or their usual places.
    Saves();
    Saves(std::filesystem::path settings, std::filesystem::path progress)
        : m_settings{std::move(settings)}, m_progress{std::move(progress)} {}

    Settings loadSettings();
    std::optional<Progress> loadProgress();

    void save(const Settings& settings);
    void save(const Progress& progress);

    struct File {
        std::filesystem::path path;
        bool isDamaged = false;
    };

private:
    File m_settings;
    File m_progress;
};

}  // namespace duskhorn
