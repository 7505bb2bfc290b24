// Files as people save them, and what is said about the ones that cannot be read.
#include "json/document.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <sys/stat.h>

#include "level/read.hpp"
#include "support/sandbox.hpp"

namespace duskhorn {
namespace {

using namespace std::string_literals;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

class Documents : public testing::Test {
protected:
    void expectRefusal(std::string_view json, std::string_view where, std::string_view why) {
        EXPECT_THAT(
            box.problems(json),
            ElementsAre(AllOf(StartsWith(fmt::format("level.json{}: error: ", where)), HasSubstr(why))))
            << json.substr(0, 100);
    }

    static std::string whyNot(const std::filesystem::path& path) {
        Diagnostics diagnostics;
        EXPECT_FALSE(loadDocument(path, diagnostics));
        return diagnostics.list().at(0).message;
    }

    Sandbox box;
};

TEST_F(Documents, LoadWithAByteOrderMarkCrlfTabsAndComments) {
    const LoadedLevel loaded = box.load(
        "\xef\xbb\xbf// A level\r\n{\r\n\t\"name\": /* its title */ \"Crème // brûlée\"\r\n} // end");
    EXPECT_EQ(loaded.name, "Crème // brûlée");
}

TEST_F(Documents, CommonMistakesAreNamedWhereTheyAre) {
    expectRefusal("{\"view\": [320, 200],\n}", ":1:20", "no comma after the last item");
    expectRefusal("{\"view\": [320, 200, /* z */ ]}", ":1:19", "no comma after the last item");
    expectRefusal(R"({"format":  1,0})", ":1:14", "write a point");
    expectRefusal("{“format”: 1}", ":1:2", "straight double quotes");
    expectRefusal("{'format': 1}", ":1:2", "straight double quotes");
    expectRefusal("{name: 1}", ":1:2", "need double quotes");
    expectRefusal(R"({"name": "art\sky.png"})", ":1:10", "in a path write /");
    expectRefusal("{\"format\": 1\n \"name\": \"a\"}", ":2:2", "a comma or a closing bracket is missing");
    expectRefusal(R"({"background": [)", ":1:16", "ends too soon");
    expectRefusal(R"({"size": [1e999, 1]})", ":1:11", "too large");
    expectRefusal("{} {}", ":1:4", "should have ended before this");
    expectRefusal("{} /* open", ":1:4", "this comment is never closed");
    expectRefusal("[]", ":1:1", "the file needs an object");
}

TEST_F(Documents, NoMistakeIsAnsweredInTheParsersOwnWords) {
    expectRefusal(R"({"name" "a"})", ":1:9", "a colon is missing");
    expectRefusal(R"({"name": })", ":1:10", "a value is missing");
    expectRefusal(R"({"name": "a"}})", ":1:14", "should have ended");
    expectRefusal(R"({"size": [1.]})", ":1:11", "digits on both sides of a point");
    expectRefusal(R"({"size": [1: 2]})", ":1:12", "JSON has no place for this");
    expectRefusal("{\"name\": \"a\n}", ":1:10", "no closing quote");
    expectRefusal(R"({"name": "\ud83d"})", ":1:10", "half of a character");
    expectRefusal("// Nothing yet", ":1:15", "holds no JSON");
    expectRefusal(readFile(box / "block.png"), "", "this is a PNG picture");
}

TEST_F(Documents, ABracketThatIsLeftOpenIsShownWhereItWasOpened) {
    expectRefusal("{\n  \"background\": [\n    {},\n  \"name\": \"a\"\n}", ":2:17",
                  R"(not closed before line 4; add its "]")");
    expectRefusal("{\n  \"view\": [1, 2\n  \"name\": \"a\"\n}", ":2:11", "not closed before line 3");
    expectRefusal("{\n  \"background\": [\n    {\"parallax\": 0\n  ]\n}", ":3:5", R"(add its "}")");
    expectRefusal("{\n  \"background\": [\n    {\"parallax\": 0,\n    {}\n  ]\n}", ":3:5", "before line 4");
    expectRefusal("{\n  \"action\": {\n    \"floor\": 1,\n  \"name\": \"a\"\n}\n", ":2:13", "ends too soon");
    expectRefusal(R"({"view": [1, 2})", ":1:10", R"(not closed before "}")");
    expectRefusal(R"({"format": 1)", ":1:1", "ends too soon");
}

TEST_F(Documents, OtherEncodingsAreNamed) {
    expectRefusal("{\"name\": \"Cr\xe8me\"}", ":1:10", "not UTF-8");
    expectRefusal("\xff\xfe{\0}\0"s, ":1:4", "UTF-16");
    expectRefusal("{}\0 lost"s, ":1:3", "not UTF-8");
}

TEST_F(Documents, ADuplicateKeyIsAnErrorAndHidesNoOther) {
    EXPECT_THAT(box.problems("{\"view\": [[1], {\"a\": 2}, 3],\n \"view\": 7}"),
                ElementsAre(StartsWith("level.json:2:2: error: duplicate key \"view\""),
                            StartsWith("level.json:2:10: error: \"view\" needs two whole numbers")));
}

TEST_F(Documents, ColumnsCountCharactersNotBytes) {
    expectRefusal("\xef\xbb\xbf{\"name\": \"éé\", \"clear\": 5}", ":1:25", "a colour");
}

TEST_F(Documents, ADiagnosticCarriesItsJsonPointer) {
    Diagnostics diagnostics;
    const auto top = parseDocument(
        "a.json",
        R"({"background": [{"sprites": [], "parallax": 1}, {"sprites": [], "parallax": [1, null]}]})",
        diagnostics);
    readLevel(top.value(), diagnostics);
    EXPECT_EQ(diagnostics.list().at(0).pointer, "/background/1/parallax/1");
}

TEST_F(Documents, NestingStopsAtSixtyFour) {
    const auto nested = [](std::size_t depth) { return std::string(depth, '[') + std::string(depth, ']'); };
    expectRefusal(nested(64), ":1:1", "needs an object");
    expectRefusal(nested(1'000'000), ":1:65", "limit of 64");
}

TEST_F(Documents, OnlyOrdinaryFilesWithinTheLimitAreRead) {
    EXPECT_THAT(whyNot(box / "absent.json"), HasSubstr("no such file"));
    EXPECT_THAT(whyNot(box.folder()), HasSubstr("a folder"));
    ASSERT_EQ(mkfifo((box / "pipe").c_str(), 0600), 0);
    EXPECT_THAT(whyNot(box / "pipe"), HasSubstr("a pipe"));
    box.write("big.json", "");
    EXPECT_THAT(whyNot(box / "big.json"), HasSubstr("empty"));
    std::filesystem::resize_file(box / "big.json", (32 << 20) + 1);
    EXPECT_THAT(whyNot(box / "big.json"), HasSubstr("limit is 32 MiB"));
}

TEST_F(Documents, QuotedTextIsCutAndCarriesNoControlCodes) {
    expectRefusal(R"({"clear": "\u001b[2J\u009b\u007f\n"})", ":1:11", R"("\u001b[2J\u009b\u007f\n")");
    std::string accents;
    for (int i = 0; i < 200; ++i) accents += "é";
    expectRefusal(fmt::format(R"({{"clear": "{}xyz"}})", accents), ":1:11", '"' + accents + "\"...");
}

TEST_F(Documents, AFloodOfErrorsIsCutShort) {
    std::string layers = "0";
    for (int i = 1; i < 150; ++i) layers += ",0";
    const auto lines = box.problems(R"({"background": [)" + layers + "]}");
    ASSERT_EQ(lines.size(), 101);
    EXPECT_EQ(lines.back(), "level.json: error: stopped after 100 errors");
}

}  // namespace
}  // namespace duskhorn
