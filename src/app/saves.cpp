#include "app/saves.hpp"

#include <fmt/format.h>

#include "app/data.hpp"
#include "app/options.hpp"
#include "app/platform/system.hpp"
#include "app/report.hpp"
#include "base/message.hpp"
#include "base/output.hpp"
#include "base/paths.hpp"
#include "json/fields.hpp"
#include "json/writer.hpp"

namespace duskhorn {
namespace {

namespace fs = std::filesystem;

/// An object with a list for each button that differs from its default.
void readLists(const Node& node, Settings& settings, const std::function<void(const Node&, Binding&)>& read) {
    std::vector<KnownKey> keys;
    keys.reserve(buttonNames.size());
    for (const auto& button : buttonNames) keys.push_back({button.word});
    readMembers(node, keys, [&](std::size_t i, const Node& list) {
        read(list, settings.bindings[buttonNames[i].value]);
    });
}

void readKeys(const Node& list, Binding& binding) {
    binding.keys.clear();
    list.forEachItem([&](const Node& item) {
        if (!canBeBound(binding.keys.emplace_back(item.oneOf(keyNames))))
            item.error("Escape always pauses, and cannot be bound; choose another key");
    });
}

void readPad(const Node& list, Binding& binding) {
    binding.pad.clear();
    list.forEachItem([&](const Node& item) { binding.pad.push_back(item.wholeUpTo(padButtonCount - 1)); });
}

constexpr auto settingsFields = std::to_array<Field<Settings>>({
    {"format", [](auto&, auto&) {}},  // Read before all the others.
    {"music", [](auto& n, auto& settings) { settings.music = n.whole({0, Settings::fullVolume}); }},
    {"effects", [](auto& n, auto& settings) { settings.effects = n.whole({0, Settings::fullVolume}); }},
    {"fullscreen", [](auto& n, auto& settings) { settings.fullscreen = n.boolean(); }},
    {"pixels", [](auto& n, auto& settings) { settings.pixels = n.oneOf(pixelsNames); }},
    {"shake", [](auto& n, auto& settings) { settings.shake = n.boolean(); }},
    {"keys", [](auto& n, auto& settings) { readLists(n, settings, readKeys); }},
    {"gamepad", [](auto& n, auto& settings) { readLists(n, settings, readPad); }},
});

/// The level's path is relative to the data folder, so that it still works if the game is moved.
void readLevelName(const Node& node, Progress& progress) {
    progress.level = dataFolder() / node.storedPath();
    if (const auto cause = whyUnreadable(progress.level); cause && node.hasNoErrors())
        node.error(fmt::format("cannot use the level {}: {}", quote(progress.level.string()), *cause));
}

constexpr auto progressFields = std::to_array<Field<Progress>>({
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

using State = SaveFile::State;

template <class T, std::size_t N>
std::optional<T> load(SaveFile& file, int format, const std::array<Field<T>, N>& keys) {
    file.stamp = stampOf(file.path);
    file.state = State::Absent;
    std::error_code error;
    if (file.path.empty() || !fs::exists(file.path, error)) return std::nullopt;

    Diagnostics diagnostics;
    const auto top = loadDocument(file.path, diagnostics);
    if (top && !isKnownFormat({*top, "", diagnostics}, format)) {
        file.state = State::Newer;
        reportWarning(
            fmt::format("{} is from a newer Duskhorn, so it is left alone, and nothing is saved in it",
                        quote(file.path.string())));
        return std::nullopt;
    }
    T result = top ? readObject({*top, "", diagnostics}, keys) : T{};
    file.state = diagnostics.errorCount() == 0 ? State::Good : State::Damaged;
    report(diagnostics);
    if (file.state == State::Good) return result;
    reportWarning(fmt::format("{} is kept, but the game goes on without it", quote(file.path.string())));
    return std::nullopt;
}

void moveAside(const SaveFile& file, std::string_view ending, std::string_view what) {
    const fs::path aside = unusedName(fmt::format("{}.{}-", file.path.string(), ending), "");
    fs::rename(file.path, aside);
    reportWarning(fmt::format("{} is now {}", what, quote(aside.string())));
}

/// Makes the folder and moves a damaged file aside, and then calls `write`.
void store(const SaveFile& file, const std::function<void()>& write) {
    if (file.path.empty() || file.state == State::Newer) return;
    try {
        fs::create_directories(file.path.parent_path());
        if (file.state == State::Damaged) moveAside(file, "damaged", "the damaged file");
        write();
    } catch (const std::exception& error) {
        reportError(messageOf(error));
    }
}

JsonValue toJson(const Settings& settings) {
    JsonValue keys = JsonValue::object();
    JsonValue gamepad = JsonValue::object();
    for (const auto& [button, word] : buttonNames) {
        JsonValue names = JsonValue::list();
        for (const Key key : settings.bindings[button].keys) names.add(wordFor(key, keyNames));
        keys.set(word, names);
        gamepad.set(word, JsonValue::listOf(settings.bindings[button].pad));
    }
    return JsonValue::object({{"format", settingsFormat},
                              {"music", settings.music},
                              {"effects", settings.effects},
                              {"fullscreen", settings.fullscreen},
                              {"pixels", wordFor(settings.pixels, pixelsNames)},
                              {"shake", settings.shake},
                              {"keys", keys},
                              {"gamepad", gamepad}});
}

std::string toText(const Progress& progress) {
    return JsonValue::object(
               {{"format", progressFormat},
                {"level", JsonValue::parse(toStoredPath(pathFrom(dataFolder(), progress.level)))},
                {"checkpoint", progress.checkpoint},
                {"keys", JsonValue::listOf(progress.keys)},
                {"ticks", progress.ticks},
                {"deaths", progress.deaths}})
        .forFile();
}

}  // namespace

Saves::Saves() : Saves(userConfigFile("settings.json"), userDataFile("progress.json")) {}

Settings Saves::loadSettings() {
    if (!haveSettingsChanged()) return m_settings;
    m_settings = load(m_settingsFile, settingsFormat, settingsFields).value_or(m_settings);
    for (const Button button : m_settings.bindings.fillGaps())
        reportWarning(fmt::format("{} leaves {} with no key of its own, so it has {}",
                                  quote(m_settingsFile.path.string()), quote(wordFor(button, buttonNames)),
                                  m_settings.bindings.describe(button)));
    return m_settings;
}

void Saves::saveChange(const Settings& before, const Settings& after) {
    if (before == after) return;
    const Settings known = loadSettings();
    store(m_settingsFile, [&] {
        std::string text = m_settingsFile.state == State::Good
                               ? readStart(m_settingsFile.path, limits::fileBytes)
                               : toJson(known).forFile();
        writeWhole(m_settingsFile.path, withChanges(std::move(text), toJson(before), toJson(after)));
    });
}

std::optional<Progress> Saves::loadProgress() {
    if (m_progressFile.hasChanged()) m_progress = load(m_progressFile, progressFormat, progressFields);
    return m_progress;
}

void Saves::save(const Progress& progress) {
    const std::optional<Progress> ours = m_progress;
    const std::optional<Progress> found = loadProgress();
    m_progress = progress;
    store(m_progressFile, [&] {
        if (found && (!ours || toText(*found) != toText(*ours)))
            moveAside(m_progressFile, "other", "the progress that was saved from outside this game");
        writeWhole(m_progressFile.path, toText(progress));
        m_progressFile.stamp = stampOf(m_progressFile.path);
        m_progressFile.state = State::Good;
    });
}

}  // namespace duskhorn
