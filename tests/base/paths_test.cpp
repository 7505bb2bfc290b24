#include "base/paths.hpp"

#include <gmock/gmock.h>

#include "app/data.hpp"
#include "sim/replay.hpp"
#include "support/process.hpp"

namespace duskhorn {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

TEST(Paths, DotsAfterALinkLeadWhereTheSystemSays) {
    const Sandbox box;
    fs::create_directories(box / "game/levels");
    fs::create_directory_symlink("game/levels", box / "lv");
    EXPECT_EQ(resolve(box / "lv/a.json", "../art/./b.png"), realPath(box / "game/art/b.png"));
    EXPECT_EQ(resolve(box / "game/levels/a.json", "../levels/../b.png"), box / "game/b.png");
}

TEST(Paths, ALinkedFilesNamesStartBesideTheLinkOrElseBesideTheFile) {
    const Sandbox box;
    fs::create_directory(box / "real");
    for (const char* const name : {"real/a.json", "real/block.png", "real/only.png"}) box.write(name, "{}");
    fs::create_symlink("real/a.json", box / "link.json");
    EXPECT_EQ(resolve(box / "link.json", "block.png"), box / "block.png");
    EXPECT_EQ(resolve(box / "link.json", "only.png"), realPath(box / "real/only.png"));
}

TEST(Paths, DoorsAndMusicAreFoundThroughALinkedFolder) {
    const Sandbox box;
    fs::create_directories(box / "game/levels");
    fs::create_directory_symlink("game/levels", box / "lv");
    fs::copy(assetFolder() / "sounds/hit.ogg", box / "game/tune.ogg");
    box.write("game/hall.json", R"({"clear": "#000", "action": {"start": [77, 300]}})");
    box.write("game/levels/yard.json", R"({"clear": "#000", "action": {"music": "../tune.ogg",
        "doors": [{"name": "out", "position": [320, 300], "to": "../hall.json"}]}})");
    box.write("run.json", R"({"level": "lv/yard.json", "input": [[1, "uU"], [60, ""]]})");
    EXPECT_EQ(runDuskhorn(box, {"check", "--strict", "lv/yard.json"}).out,
              "lv/yard.json: ok\ngame/hall.json: ok\n");
    EXPECT_THAT(runDuskhorn(box, {"replay", "run.json", "--json"}).out, HasSubstr(R"("level": "hall.json")"));
}

TEST(Paths, AReplayNamesAnyLevelFromAnyPlace) {
    const Sandbox box;
    fs::create_directories(box / "deep/runs");
    fs::create_directory_symlink("deep/runs", box / "runs");
    fs::create_symlink("deep/runs/linked.json", box / "link.json");
    for (const char* const level :
         {"plain \"é\".json", "caf\xe9.json", "back\\slash.json", "new\nline.json"}) {
        box.write(level, "{}");
        for (const char* const file : {"runs/a.json", "link.json"}) {
            saveReplay({box / level}, box / file);
            Diagnostics diagnostics;
            EXPECT_TRUE(fs::equivalent(loadReplay(box / file, diagnostics).value().level, box / level))
                << level;
        }
    }
}

}  // namespace
}  // namespace duskhorn
