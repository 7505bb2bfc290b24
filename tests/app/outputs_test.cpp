// Everything that the program writes: when it cannot be written, and when a level's text is hostile.
#include <map>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <unistd.h>

#include "support/live_game.hpp"

namespace duskhorn {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

struct Outputs : testing::Test {
    Outputs() {
        fs::create_directories(box / "pack");
        fs::create_directories(box / "out");
        box.write("pack/sky.png", pattern({64, 36}));
        box.write("level.json", R"({"view": [64, 36], "action": {"hero": "block.json"},
            "background": [{"image": "pack/sky.png", "parallax": 0}]})");
    }

    /// Runs the program inside `wrapper`.
    Outcome run(Words wrapper, const Words& arguments) const {
        wrapper.emplace_back(DUSKHORN_PROGRAM);
        wrapper.append_range(arguments);
        return Process(wrapper, box.folder()).finish();
    }

    void expectOldFilesKept(const Words& wrapper, bool isReadOnly) const {
        for (const Words& command : {Words{"shot", "level.json", "-o", "out/old.png"},
                                     {"import", "pack", "--force", "-o", "out/old.json"},
                                     {"play", "level.json", "--mute", "--record", "out/old.json"}}) {
            const std::map<std::string, std::string> ofItsKind{{"shot", readFile(box / "block.png")},
                                                               {"import", "{}"},
                                                               {"play", R"({"level": "old", "input": []})"}};
            const std::string& old = ofItsKind.at(command.front());
            box.write(command.back(), old);
            if (isReadOnly) fs::permissions(box / "out", fs::perms::owner_write, fs::perm_options::remove);
            // A read-only folder is refused before the window opens. A full disk shows only when `play`
            // saves.
            const bool opensWindow = command.front() == "play" && !isReadOnly;
            const Outcome outcome =
                opensWindow ? LiveGame(box, command, wrapper).quit() : run(wrapper, command);
            fs::permissions(box / "out", fs::perms::owner_write, fs::perm_options::add);
            EXPECT_EQ(outcome.status, 1) << command.front();
            EXPECT_THAT(outcome.err, testing::HasSubstr(isReadOnly ? "Permission denied" : "File too large"))
                << command.front();
            EXPECT_EQ(readFile(box / command.back()), old);
        }
        EXPECT_EQ(std::distance(fs::directory_iterator(box / "out"), {}), 2);
    }

    Sandbox box;
};

TEST_F(Outputs, AFullDiskLeavesTheOldFileAndNoLitter) {
    // The messages go through a pipe, which the limit on files does not stop.
    expectOldFilesKept(
        {"bash", "-c",
         R"(set -o pipefail; MESA_SHADER_CACHE_DISABLE=true prlimit --fsize=16 "$@" 2>&1 | cat >&2)", "-"},
        false);
}

TEST_F(Outputs, SoDoesAFolderThatIsReadOnly) {
    expectOldFilesKept(geteuid() == 0
                           ? Words{"setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"}
                           : Words{},
                       true);
}

TEST_F(Outputs, AReportThatCannotBeWrittenIsAFailure) {
    EXPECT_EQ(run({"bash", "-c", R"("$@" >/dev/full)", "-"}, {"check", "level.json", "--json"}).status, 1);
}

TEST_F(Outputs, TextFromALevelPutsNoControlCodeOnTheTerminalAndBreaksNoJson) {
    constexpr std::string_view hostile = R"(\u001b]0;x\u0007\u009b2J\r\"\u007f)";
    const std::string name = "\x1b[2J\xff.json";
    box.write(
        name,
        fmt::format(
            R"({{"name": "{0}", "view": [64, 36], "background": [{{"name": "{0}", "image": "pack/sky.png", "parallax": 1}}],
        "action": {{"start": [30, 30], "checkpoints": [{{"name": "{0}", "position": [30, 30]}}]}}}})",
            hostile));
    box.write(
        "bad.json",
        fmt::format(
            R"({{"{0}": 1, "clear": "{0}", "action": {{"ground": "{0}", "hero": "{0}", "terrain": {{"layer": "{0}"}}}}}})",
            hostile));
    fs::copy(box / name, box / "good.json");
    box.write("replay.json", R"({"level": "good.json", "input": [[2, ""]]})");
    for (const Words& command : {Words{"check", name, "bad.json", "--sizes"},
                                 {"check", name, "bad.json", "--sizes", "--json"},
                                 {"shot", name, "-v", "-o", "out.png"},
                                 {"shot", name, "--hide", "none", "-o", "out.png"},
                                 {"bench", name, "--frames=1", "-v"},
                                 {"bench", name, "--frames=1", "-v", "--json"},
                                 {"replay", "replay.json", "--json"}}) {
        const Outcome outcome = run({}, command);
        const std::string all = outcome.out + outcome.err;
        EXPECT_THAT(all, testing::HasSubstr("u001b")) << command.front();
        EXPECT_EQ(all.find_first_of("\x1b\a\r\x7f\x9b\xff"), std::string::npos) << all;
        EXPECT_TRUE(command.back() != "--json" || nlohmann::json::accept(outcome.out)) << all;
    }
}

}  // namespace
}  // namespace duskhorn
