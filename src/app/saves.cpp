#include "app/saves.hpp"

#include <cstdlib>

#include <SFML/Window/Joystick.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/data.hpp"
#include "app/report.hpp"
#include "level/keys.hpp"
#include "level/message.hpp"
#include "level/output.hpp"
#include "level/paths.hpp"

namespace duskhorn {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

constexpr std::array<std::string_view, 2> pixelWords{"smooth", "retro"};

/// Empty if there is no home, and then nothing is kept.
fs::path userFile(const char* variable, const char* underHome, const char* name) {
    const auto folder = [](const char* named) {
        const char* const value = std::getenv(named);
        return value && fs::path(value).is_absolute() ? fs::path(value) : fs::path();
    };
    if (!folder(variable).empty()) return folder(variable) / "duskhorn" / name;
    if (!folder("HOME").empty()) return folder("HOME") / underHome / "duskhorn" / name;
    return folder("APPDATA").empty() ? fs::path() : folder("APPDATA") / "duskhorn" / name;
}

/// An object with a list for each button that differs from its default.
void readLists(const Node& node, Settings& settings, const std::function<void(const Node&, Binding&)>& read) {
    node.forEachMember([&](const Node& list) {
        const auto* const name = std::ranges::find(buttonNames, list.name());
        if (name == buttonNames.end()) return reportUnknownKey(list, buttonNames);
        read(list, settings.bindings[static_cast<Button>(name - buttonNames.begin())]);
    });
}

void readKeys(const Node& list, Binding& binding) {
    binding.keys.clear();
    list.forEachItem([&](const Node& item) {
        if (!canBeBound(binding.keys.emplace_back(static_cast<sf::Keyboard::Key>(item.word(keyNames())))))
            item.error("Escape always pauses, and cannot be bound; choose another key");
    });
}

void readPad(const Node& list, Binding& binding) {
    binding.pad.clear();
    list.forEachItem(
        [&](const Node& item) { binding.pad.push_back(item.wholeUpTo(sf::Joystick::ButtonCount - 1)); });
}

constexpr auto settingsKeys = std::to_array<Key<Settings>>({
    {"format", [](auto&, auto&) {}},  // Read before all the others.
    {"music", [](auto& n, auto& settings) { settings.music = n.whole({0, Settings::fullVolume}); }},
    {"effects", [](auto& n, auto& settings) { settings.effects = n.whole({0, Settings::fullVolume}); }},
    {"fullscreen", [](auto& n, auto& settings) { settings.fullscreen = n.boolean(); }},
    {"pixels", [](auto& n, auto& settings) { settings.pixels = static_cast<Pixels>(n.word(pixelWords)); }},
    {"shake", [](auto& n, auto& settings) { settings.shake = n.boolean(); }},
    {"keys", [](auto& n, auto& settings) { readLists(n, settings, readKeys); }},
    {"gamepad", [](auto& n, auto& settings) { readLists(n, settings, readPad); }},
});

/// The level is named from the game's own folder, so that it is found again if that has moved.
void readLevelName(const Node& node, Progress& progress) {
    progress.level = dataFolder() / toPath(node.file().written);
    if (const auto cause = whyUnreadable(progress.level); cause && node.allSound())
        node.error(fmt::format("cannot use the level {}: {}", quote(progress.level.string()), *cause));
}

constexpr auto progressKeys = std::to_array<Key<Progress>>({
    {"format", [](auto&, auto&) {}},
    {"level", readLevelName, Need::Required},
    {"checkpoint", [](auto& n, auto& progress) { progress.checkpoint = n.text(); }},
    {"keys",
     [](auto& n, auto& progress) {
         n.forEachItem([&](const Node& key) { progress.keys.insert(key.text()); });
     }},
    {"ticks", [](auto& n, auto& progress) { progress.ticks = n.wholeUpTo(UINT32_MAX); }},
    {"deaths", [](auto& n, auto& progress) { progress.deaths = n.whole({0, 1e9}); }},
});

template <class T, std::size_t N>
std::optional<T> load(Saves::File& file, int format, const std::array<Key<T>, N>& keys) {
    std::error_code error;
    if (file.path.empty() || !fs::exists(file.path, error)) return std::nullopt;
    Diagnostics diagnostics;
    auto result = loadObject(file.path, format, keys, diagnostics);
    file.isDamaged = !result;
    report(diagnostics);
    if (!result)
        reportWarning(fmt::format("{} is kept, but the game starts without it", quote(file.path.string())));
    return result;
}

void store(Saves::File& file, const Json& json) {
    if (file.path.empty()) return;
    try {
        fs::create_directories(file.path.parent_path());
        if (file.isDamaged && fs::exists(file.path)) {
            const fs::path aside = unusedName(file.path.string() + ".damaged-", "");
            fs::rename(file.path, aside);
            reportWarning("the damaged file is now " + quote(aside.string()));
        }
        file.isDamaged = false;
        writeWhole(file.path, json.dump(2) + '\n');
    } catch (const std::exception& error) {
        reportError(printable(error.what()));
    }
}

}  // namespace

Saves::Saves()
    : Saves(userFile("XDG_CONFIG_HOME", ".config", "settings.json"),
            userFile("XDG_DATA_HOME", ".local/share", "progress.json")) {}

Settings Saves::loadSettings() { return load(m_settings, settingsFormat, settingsKeys).value_or(Settings{}); }

std::optional<Progress> Saves::loadProgress() { return load(m_progress, progressFormat, progressKeys); }

void Saves::save(const Settings& settings) {
    Json json{{"format", settingsFormat},
              {"music", settings.music},
              {"effects", settings.effects},
              {"fullscreen", settings.fullscreen},
              {"pixels", pixelWords[static_cast<std::size_t>(settings.pixels)]},
              {"shake", settings.shake}};
    for (std::size_t i = 0; i < buttonNames.size(); ++i) {
        const Binding& binding = settings.bindings[static_cast<Button>(i)];
        const std::string name(buttonNames[i]);
        Json& keys = json["keys"][name] = Json::array();
        for (const sf::Keyboard::Key key : binding.keys)
            keys.push_back(keyNames()[static_cast<std::size_t>(key)]);
        json["gamepad"][name] = binding.pad;
    }
    store(m_settings, json);
}

void Saves::save(const Progress& progress) {
    store(m_progress, {{"format", progressFormat},
                       {"level", progress.level.lexically_proximate(dataFolder()).generic_string()},
                       {"checkpoint", progress.checkpoint},
                       {"keys", progress.keys},
                       {"ticks", progress.ticks},
                       {"deaths", progress.deaths}});
}

}  // namespace duskhorn
