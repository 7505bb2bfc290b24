// The settings that are in force: the saved ones, as the command line and F11 have changed them.
#pragma once

#include "app/options.hpp"
#include "app/saves.hpp"

namespace duskhorn {

class SettingsStore {
public:
    /// `saves` must outlive the store.
    SettingsStore(Saves& saves, const WindowOptions& options);

    const Settings& current() const { return m_current; }

    /// Saves only the values that differ from the current ones. So an override from the command line or F11
    /// never reaches the file.
    void change(const Settings& changed);

    /// For this run only.
    void toggleFullscreen() { m_current.fullscreen = !m_current.fullscreen; }

    /// Reads the file again if a text editor, or another copy of the game, has changed it, and then returns
    /// true. Fullscreen stays as it is, and so does `pixels` if the command line set it.
    bool reloadIfChanged();

private:
    Saves* m_saves;
    Settings m_current;
    bool m_overridesPixels;
};

}  // namespace duskhorn
