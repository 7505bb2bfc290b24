#include "sim/replay.hpp"

#include <fmt/format.h>

#include "base/output.hpp"
#include "base/paths.hpp"
#include "json/document.hpp"
#include "json/fields.hpp"

namespace duskhorn {
namespace {

/// A small letter is a button that is held, and a capital one that has just gone down.
constexpr auto letters = std::to_array<std::pair<char, bool Input::*>>({
    {'l', &Input::left},
    {'r', &Input::right},
    {'u', &Input::up},
    {'d', &Input::down},
    {'j', &Input::jump},
    {'U', &Input::upPressed},
    {'J', &Input::jumpPressed},
    {'A', &Input::attackPressed},
});

Input readInput(const Node& node) {
    Input input;
    for (const char letter : node.text()) {
        const auto* const known =
            std::ranges::find(letters, letter, [](const auto& entry) { return entry.first; });
        if (known == letters.end()) {
            node.expected(R"(some of the letters "lrudjUJA")");
            break;
        }
        input.*known->second = true;
    }
    return input;
}

void readRuns(const Node& list, Replay& replay) {
    std::int64_t total = 0;
    list.forEachItem([&](const Node& item) {
        const bool hasClick = item.length() == 3;
        const auto parts = item.tuple(hasClick ? 3 : 2, R"(ticks and buttons, as [30, "rj"])");
        if (parts.empty()) return;
        Replay::Run run{parts[0].whole({1, Replay::mostTicks}), readInput(parts[1])};
        if (hasClick) {
            const auto [column, row] = parts[2].wholePair({0, limits::tileCells});
            run.input.click = {column, row};
        }
        total += replay.runs.emplace_back(run).ticks;
    });
    if (total > Replay::mostTicks)
        list.error(fmt::format("this makes {} ticks, and the limit is {}", total, Replay::mostTicks));
}

void readLevelName(const Node& node, Replay& replay) {
    const std::filesystem::path wanted = node.storedPath();
    if (wanted.empty()) return;
    const std::filesystem::path& namer = node.location().document->path;
    if (const auto fault = whyUnusable("level", wanted, namer)) node.error(*fault);
    replay.level = resolve(namer, wanted);
}

constexpr auto replayFields = std::to_array<Field<Replay>>({
    {"format", [](auto&, auto&) {}},  // Read before all the others.
    {"level", readLevelName, Need::Required},
    {"input", readRuns, Need::Required},
});

}  // namespace

void Replay::add(Input input) {
    if (runs.empty() || runs.back().input != input) runs.push_back({0, input});
    ++runs.back().ticks;
}

Input ReplayReader::next() {
    if (isDone()) return {};
    const auto [ticks, input] = m_replay.runs[m_run];
    if (++m_used == ticks) {
        ++m_run;
        m_used = 0;
    }
    return input;
}

std::optional<Replay> loadReplay(const std::filesystem::path& path, Diagnostics& diagnostics) {
    return loadObject(path, replayFormat, replayFields, diagnostics);
}

void saveReplay(const Replay& replay, const std::filesystem::path& path) {
    std::string text = fmt::format("{{\n  \"format\": {},\n  \"level\": {},\n  \"input\": [", replayFormat,
                                   toStoredPath(pathFrom(realPath(path).parent_path(), replay.level)));
    constexpr std::size_t inLine = 10;
    for (std::size_t i = 0; i < replay.runs.size(); ++i) {
        std::string buttons;
        for (const auto& [letter, button] : letters)
            if (replay.runs[i].input.*button) buttons += letter;
        const auto& click = replay.runs[i].input.click;
        text += fmt::format("{}{}[{}, \"{}\"{}]", i > 0 ? "," : "", i % inLine == 0 ? "\n    " : " ",
                            replay.runs[i].ticks, buttons,
                            click ? fmt::format(", [{}, {}]", click->column, click->row) : "");
    }
    writeOutput(path, FileKind::Replay, text + "\n  ]\n}\n");
}

}  // namespace duskhorn
