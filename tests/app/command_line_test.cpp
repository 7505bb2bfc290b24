// The real program, where it has no need of a display or is given none.
#include <gmock/gmock.h>

#include "support/process.hpp"

namespace duskhorn {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class CommandLine : public testing::Test {
protected:
    CommandLine() {
        unsetenv("DISPLAY");
        box.write("level.json", R"({"clear": "#000"})");
    }

    void expectOneMessage(std::vector<std::string> arguments, int status, std::string_view message) {
        const Outcome outcome = runDuskhorn(box, std::move(arguments));
        EXPECT_EQ(outcome.status, status) << outcome.err;
        EXPECT_THAT(outcome.err, HasSubstr(message));
        EXPECT_EQ(std::ranges::count(outcome.err, '\n'), outcome.err.ends_with("^\n") ? 3 : 1) << outcome.err;
        EXPECT_EQ(outcome.out, "");
    }

    Sandbox box;
};

TEST_F(CommandLine, GivesHelpAndItsVersion) {
    const Outcome help = runDuskhorn(box, {"--help"});
    EXPECT_EQ(help.status, 0);
    EXPECT_THAT(help.out, AllOf(HasSubstr("play"), HasSubstr("shot")));
    EXPECT_THAT(runDuskhorn(box, {"shot", "--help"}).out, HasSubstr("--camera"));
    EXPECT_EQ(runDuskhorn(box, {"--version"}).out, "duskhorn " DUSKHORN_VERSION "\n");
}

TEST_F(CommandLine, WrongUsageIsStatusTwo) {
    expectOneMessage({"dance"}, 2, "dance");
    expectOneMessage({"play"}, 2, "LEVEL is required");
    expectOneMessage({"play", "level.json", "--scale", "0"}, 2, "--scale");
    expectOneMessage({"play", "level.json", "--scale", "1.5"}, 2, "--scale");
    expectOneMessage({"play", "level.json", "--pixels", "blurry"}, 2, "--pixels");
    expectOneMessage({"shot", "level.json"}, 2, "--output is required");
    expectOneMessage({"shot", "level.json", "-o", "a.jpg"}, 2, "ends in .png");
    expectOneMessage({"--scale", "2", "shot", "level.json", "-o", "a.png"}, 2, "after \"shot\"");
    for (const std::string option :
         {"--camera=5", "--camera=1,2,3", "--camera=1,", "--player=a,b", "--player=1e99,0", "--time=nan"})
        expectOneMessage({"shot", "level.json", "-o", "a.png", option}, 2,
                         option.substr(0, option.find('=')));
}

TEST_F(CommandLine, BadInputIsStatusOne) {
    expectOneMessage({"play", "absent.json"}, 1, "absent.json: error: cannot read it: there is no such file");
    box.write("broken.json", R"({"background": [{"image": "absent.png", "parallax": 0}]})");
    expectOneMessage({"shot", "broken.json", "-o", "a.png"}, 1,
                     "broken.json:1:27: error: cannot use the picture \"absent.png\"");
    expectOneMessage({"shot", "level.json", "-o", "a.png", "--scale", "30"}, 1,
                     "--scale 30 makes too large a picture");
    EXPECT_FALSE(std::filesystem::exists(box / "a.png"));
}

TEST_F(CommandLine, NoDisplayIsExplained) {
    expectOneMessage({}, 1, "there is no display");
    expectOneMessage({"play", "level.json"}, 1, "there is no display");
    expectOneMessage({"shot", "level.json", "-o", "a.png"}, 1, "there is no display");
    setenv("DISPLAY", "nonsense", 1);
    expectOneMessage({"play", "level.json"}, 1, "cannot open the display \"nonsense\"");
}

}  // namespace
}  // namespace duskhorn
