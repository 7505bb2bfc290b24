#include "app/settings_store.hpp"

namespace duskhorn {

SettingsStore::SettingsStore(Saves& saves, const WindowOptions& options)
    : m_saves(&saves), m_current(saves.loadSettings()), m_overridesPixels(options.pixels.has_value()) {
    // --scale asks for a window of a certain size.
    m_current.fullscreen = options.fullscreen || (m_current.fullscreen && !options.scale);
    m_current.pixels = options.pixels.value_or(m_current.pixels);
}

void SettingsStore::change(const Settings& changed) {
    m_saves->saveChange(m_current, changed);
    m_current = changed;
}

bool SettingsStore::reloadIfChanged() {
    if (!m_saves->haveSettingsChanged()) return false;
    Settings saved = m_saves->loadSettings();
    saved.fullscreen = m_current.fullscreen;
    if (m_overridesPixels) saved.pixels = m_current.pixels;
    m_current = saved;
    return true;
}

}  // namespace duskhorn
