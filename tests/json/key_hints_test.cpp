// What is said of a key that is in the wrong place, or is another tool's word.
#include "json/key_hints.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "app/data.hpp"
#include "support/sandbox.hpp"

namespace duskhorn {
namespace {

using testing::ElementsAre;
using testing::EndsWith;

std::vector<std::string> keysOf(const char* schema, const char* pointer) {
    const auto all = nlohmann::json::parse(readFile(dataFolder() / schema));
    std::vector<std::string> keys;
    for (const auto& member : all.at(nlohmann::json::json_pointer(pointer)).at("properties").items())
        keys.push_back(member.key());
    return keys;
}

void expectSentHome(const char* schema, const char* from, const char* home, std::string_view hint) {
    const std::vector<std::string> own = keysOf(schema, from);
    const std::vector<std::string_view> known(own.begin(), own.end());
    for (const std::string& key : keysOf(schema, home))
        EXPECT_TRUE(std::ranges::contains(own, key) || hintForKey(key, known) == hint) << key;
}

TEST(KeyHints, EveryKeyOfTheActionOrOfAnActorsPartsIsSentHome) {
    expectSentHome("levels/level.schema.json", "", "/definitions/action", R"(it belongs in "action")");
    expectSentHome("levels/level.schema.json", "/definitions/action", "/definitions/camera",
                   R"(it belongs in "camera")");
    expectSentHome("assets/actor.schema.json", "", "/definitions/tuning", R"(it belongs in "tuning")");
    expectSentHome("assets/actor.schema.json", "", "/definitions/clips", R"(it belongs in "clips")");
    EXPECT_THAT(
        Sandbox().problems(R"({"hero": "block.json", "action": {"background": []}})"),
        ElementsAre(EndsWith(R"(unknown key "hero"; it belongs in "action")"), EndsWith("at the top level")));
}

TEST(KeyHints, AnotherToolsWordIsAnsweredWithOurs) {
    const Sandbox box;
    for (const auto& [theirs, ours] : {std::pair{"scroll_scale", R"("parallax")"},
                                       {"scrollFactor", R"("parallax")"},
                                       {"autoscroll", R"("drift")"},
                                       {"modulate", R"("tint")"},
                                       {"offset", R"("position")"},
                                       {"alpha", R"("opacity")"},
                                       {"repeatx", R"("repeat")"},
                                       {"speed", R"("parallax" or "drift")"}})
        EXPECT_THAT(
            box.problems(fmt::format(R"({{"background": [{{"image": "block.png", "{}": 1}}]}})", theirs)),
            ElementsAre(EndsWith(fmt::format("did you mean {}?", ours))));
}

}  // namespace
}  // namespace duskhorn
