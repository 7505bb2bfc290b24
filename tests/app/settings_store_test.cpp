#include "app/settings_store.hpp"

#include <gtest/gtest.h>

#include "support/sandbox.hpp"

namespace duskhorn {
namespace {

class StoredSettings : public testing::Test {
protected:
    Sandbox box;
    Saves saves{box / "settings.json", {}};
    WindowOptions options;
};

TEST_F(StoredSettings, TheCommandLineOverridesTheFile) {
    box.write("settings.json", R"({"music": 2, "fullscreen": true})");
    EXPECT_EQ(SettingsStore(saves, options).current(), (Settings{.music = 2, .fullscreen = true}));
    options.scale = 2;
    options.pixels = Pixels::Retro;
    EXPECT_EQ(SettingsStore(saves, options).current(), (Settings{.music = 2, .pixels = Pixels::Retro}));
    options.fullscreen = true;
    EXPECT_TRUE(SettingsStore(saves, options).current().fullscreen);
}

TEST_F(StoredSettings, AChangeIsSavedButOverridesAreNot) {
    options.pixels = Pixels::Retro;
    SettingsStore store(saves, options);
    store.toggleFullscreen();
    Settings changed = store.current();
    changed.music = 4;
    store.change(changed);
    EXPECT_EQ(store.current(), (Settings{.music = 4, .fullscreen = true, .pixels = Pixels::Retro}));
    EXPECT_EQ(saves.loadSettings(), Settings{.music = 4});
}

TEST_F(StoredSettings, AnEditedFileIsReadAgainButChangesNeitherTheWindowNorAnOverride) {
    options.pixels = Pixels::Retro;
    SettingsStore store(saves, options);
    EXPECT_FALSE(store.reloadIfChanged());
    box.write("settings.json", R"({"effects": 1, "fullscreen": true, "pixels": "smooth"})");
    EXPECT_TRUE(store.reloadIfChanged());
    EXPECT_EQ(store.current(), (Settings{.effects = 1, .pixels = Pixels::Retro}));
}

}  // namespace

}  // namespace duskhorn
