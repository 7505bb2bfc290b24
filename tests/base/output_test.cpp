// The one rule for every output that a user names.
#include "base/output.hpp"

#include <gmock/gmock.h>

#include "support/process.hpp"

namespace duskhorn {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

constexpr std::string_view replay = R"({"format": 1, "level": "level.json", "input": [[3, "r"]]})";

class Output : public testing::Test {
protected:
    Output() {
        fs::create_directory(box / "pack");
        box.write("pack/sky.png", pattern({64, 36}));
        box.write("level.json",
                  R"({"clear": "#000", "background": [{"image": "pack/sky.png", "parallax": 0}]})");
    }

    std::string refusal(std::string_view name, FileKind kind, const std::set<fs::path>& inputs = {}) const {
        try {
            checkOutput(box / name, kind, inputs);
            return "";
        } catch (const Failure& failure) {
            return failure.what();
        }
    }

    /// There is no display, so a command that got as far as drawing would complain of that instead.
    void expectKept(std::vector<std::string> command, std::string_view why) const {
        const fs::path file = box / command.back();
        const std::string before = readFile(file);
        const Outcome outcome = runDuskhorn(box, std::move(command));
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, HasSubstr(why));
        EXPECT_EQ(readFile(file), before);
    }

    Sandbox box;
};

TEST_F(Output, MayBeNewOrEmptyOrOfItsOwnKind) {
    box.write("empty", "");
    box.write("run.json", "\xef\xbb\xbf// Mine\r\n" + std::string(replay));
    box.write("broken.json", R"({"name": "A", "background": [,)");
    EXPECT_EQ(refusal("new.json", FileKind::Replay), "");
    EXPECT_EQ(refusal("empty", FileKind::Replay), "");
    EXPECT_EQ(refusal("run.json", FileKind::Replay), "");
    EXPECT_EQ(refusal("broken.json", FileKind::Level), "");
    EXPECT_EQ(refusal("block.png", FileKind::Png), "");
}

TEST_F(Output, NeverReplacesAFileOfAnotherKind) {
    for (const auto& [text, kind] : {std::pair<std::string_view, std::string_view>{replay, "a replay"},
                                     {R"({"clips": {}})", "an actor"},
                                     {R"({"format": 1, "music": 3})", "a file of settings"},
                                     {R"({"level": "a", "ticks": 3})", "a saved game"},
                                     {R"({"height": 1, "layers": []})", "a Tiled file"},
                                     {R"({"name": "app", "scripts": {}})", "some other JSON"},
                                     {"Dear diary", "a file of an unknown kind"}}) {
        box.write("old.json", text);
        EXPECT_THAT(refusal("old.json", FileKind::Level), HasSubstr("it is " + std::string(kind)));
        EXPECT_THROW(writeOutput(box / "old.json", FileKind::Level, "{}"), Failure);
        EXPECT_EQ(readFile(box / "old.json"), text);
    }
    box.write("photo.png", "\xff\xd8\xff\xe0");
    EXPECT_THAT(refusal("photo.png", FileKind::Png), HasSubstr("it is a JPEG picture"));
}

TEST_F(Output, NeverReplacesAnInputByAnyPathOrLink) {
    fs::create_symlink("block.png", box / "soft.png");
    fs::create_hard_link(box / "block.png", box / "hard.png");
    fs::create_directory_symlink(".", box / "here");
    for (const std::string_view name :
         {"block.png", "pack/../block.png", "soft.png", "hard.png", "here/block.png"})
        EXPECT_THAT(refusal(name, FileKind::Png, {box / "block.png"}), HasSubstr("this command reads it"))
            << name;
}

TEST_F(Output, GoesThroughALinkToAFileThatIsNotThereYet) {
    fs::create_symlink("pack/later.json", box / "link.json");
    writeOutput(box / "link.json", FileKind::Replay, replay);
    EXPECT_TRUE(fs::is_symlink(box / "link.json"));
    EXPECT_EQ(readFile(box / "pack/later.json"), replay);
}

TEST_F(Output, EachCommandRefusesBeforeItBegins) {
    box.write("other.json", "{}");
    box.write("run.json", replay);
    box.write("notes.png", "Dear diary");
    expectKept({"play", "level.json", "--record", "level.json"}, "this command reads it");
    expectKept({"play", "level.json", "--record", "other.json"}, "it is a level");
    expectKept({"shot", "level.json", "-o", "pack/sky.png"}, "this command reads it");
    expectKept({"shot", "absent.json", "-o", "notes.png"}, "only its own kind");
    expectKept({"import", "absent", "--force", "-o", "run.json"}, "it is a replay");
    expectKept({"import", "absent", "-o", "other.json"}, "add --force");

    for (const char* const name : {"block.png", "run.json", "other.json"})
        fs::permissions(box / name, fs::perms::owner_read);
    expectKept({"shot", "level.json", "-o", "block.png"}, "it is read-only");
    expectKept({"play", "level.json", "--record", "run.json"}, "it is read-only");
    expectKept({"import", "pack", "--force", "-o", "other.json"}, "it is read-only");
}

TEST_F(Output, IsSyncedBeforeItTakesTheOldOnesPlace) {
    Process({"strace", "-f", "-o", "calls", "-e", "trace=fsync,/^rename", "-E", "ASAN_OPTIONS=detect_leaks=0",
             DUSKHORN_PROGRAM, "import", "pack", "-o", "new.json"},
            box.folder())
        .finish();
    EXPECT_THAT(readFile(box / "calls"), testing::ContainsRegex("fsync.*rename.*new.json.*fsync"));
}

TEST(Failures, TheTextOfALibrarysExceptionIsNeverShown) {
    EXPECT_EQ(messageOf(Failure("our own words")), "our own words");
    EXPECT_THAT(messageOf(std::bad_optional_access()), HasSubstr("a fault of its own"));
    EXPECT_EQ(
        messageOf(fs::filesystem_error("status", "a", std::make_error_code(std::errc::not_a_directory))),
        "cannot use \"a\": Not a directory");
}

}  // namespace
}  // namespace duskhorn
