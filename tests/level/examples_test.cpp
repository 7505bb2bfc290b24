// Every shipped level and actor, and every example in the manual, satisfies both its schema and the loader.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "app/data.hpp"
#include "support/process.hpp"
#include "support/validator.hpp"

namespace duskhorn {
namespace {

namespace fs = std::filesystem;
using Adapter = valijson::adapters::NlohmannJsonAdapter;

nlohmann::json parse(const std::string& text) {
    return nlohmann::json::parse(text, nullptr, true, /*ignore_comments=*/true);
}

bool satisfies(const nlohmann::json& document, const fs::path& schemaFile) {
    const nlohmann::json source = parse(readFile(schemaFile));
    valijson::Schema schema;
    valijson::SchemaParser(valijson::SchemaParser::kDraft7).populateSchema(Adapter(source), schema);
    return valijson::Validator().validate(schema, Adapter(document), nullptr);
}

const fs::path levelSchema = dataFolder() / "levels/level.schema.json";

TEST(Examples, TheSchemaRefusesWhatTheLoaderWould) {
    EXPECT_TRUE(satisfies(parse(R"({"background": [{"image": "a.png", "parallax": 1, "repeat": "XY"}]})"),
                          levelSchema));
    for (const char* const layer : {R"({"parallax": 1})", R"({"image": "a.png", "paralax": 1})",
                                    R"({"image": "a.png", "parallax": 1, "tint": "red"})",
                                    R"({"image": "a.png", "sprites": [], "parallax": 1})"})
        EXPECT_FALSE(satisfies({{"background", {parse(layer)}}}, levelSchema)) << layer;
}

TEST(Examples, EveryShippedLevelAndActorSatisfiesTheSchemaThatItNames) {
    int count = 0;
    for (const char* const folder : {"levels", "assets/hero", "assets/creatures"}) {
        for (const fs::path& file : fs::recursive_directory_iterator(dataFolder() / folder)) {
            if (file.extension() != ".json" || file == levelSchema) continue;
            const nlohmann::json document = parse(readFile(file));
            EXPECT_TRUE(satisfies(document, file.parent_path() / document.value("$schema", ""))) << file;
            ++count;
        }
    }
    EXPECT_GT(count, 20);
}

TEST(Examples, EveryShippedLevelPassesAStrictCheck) {
    std::vector<std::string> command{"check", "--strict"};
    for (const fs::path& file : fs::recursive_directory_iterator(dataFolder() / "levels"))
        if (file.extension() == ".json" && file != levelSchema) command.push_back(file);
    const Outcome outcome = runDuskhorn(Sandbox(), command);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");
    EXPECT_GE(std::ranges::count(outcome.out, '\n'), 6);
}

/// Each `json` block in the manual is a whole level, as if it were in levels/.
TEST(Examples, EveryLevelInTheManualLoads) {
    const Sandbox box;
    fs::create_directory_symlink(assetFolder(), box / "assets");
    fs::copy(dataFolder() / "levels", box / "levels");
    constexpr std::string_view opening = "```json\n";
    int count = 0;
    for (const fs::path& page : fs::directory_iterator(dataFolder() / "docs")) {
        const std::string text = page.extension() == ".md" ? readFile(page) : "";
        for (std::size_t at = 0; (at = text.find(opening, at)) != std::string::npos; ++count) {
            at += opening.size();
            const std::string level = text.substr(at, text.find("```", at) - at);
            EXPECT_TRUE(satisfies(parse(level), levelSchema)) << level;
            box.write("levels/mine.json", level);
            const Outcome outcome = runDuskhorn(box, {"check", "levels/mine.json"});
            EXPECT_EQ(outcome.status, 0) << outcome.err;
        }
    }
    EXPECT_GE(count, 6);
}

}  // namespace
}  // namespace duskhorn
