// The schemas, the loader, the shipped files and the manual all say the same thing.
#include <regex>
#include <set>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "app/data.hpp"
#include "base/output.hpp"
#include "json/document.hpp"
#include "level/read.hpp"
#include "sim/load/read.hpp"
#include "support/sandbox.hpp"

namespace duskhorn {
namespace {

using Json = nlohmann::ordered_json;
using Words = std::set<std::string>;

/// Walks a schema, and asks the loader about each thing that it finds there.
class Probe {
public:
    Probe(const std::filesystem::path& schema, std::function<void(const JsonLocation&, Diagnostics&)> read)
        : m_root(Json::parse(readFile(schema))), m_read(std::move(read)) {}

    /// Gives the number of questions asked.
    int run() {
        walk(m_root, {"", [](const Json& value) { return value; }});
        return m_asked;
    }

private:
    /// A place in a document that holds nothing but the way to it.
    struct Spot {
        std::string pointer;
        std::function<Json(const Json&)> wrap;

        Spot at(const std::string& key) const {
            return {pointer + '/' + key,
                    [key, wrap = wrap](const Json& value) { return wrap(Json{{key, value}}); }};
        }
        Spot at(std::size_t index, std::size_t count) const {
            return {pointer + '/' + std::to_string(index), [=, wrap = wrap](const Json& value) {
                        Json list(count, 1);
                        list[index] = value;
                        return wrap(list);
                    }};
        }
    };

    /// All that the loader says of the value at `spot`, or of its member `below`.
    std::string ask(const Spot& spot, const Json& value, const std::string& below = "") {
        ++m_asked;
        Diagnostics diagnostics;
        m_read(parseDocument("probe.json", spot.wrap(value).dump(), diagnostics).value(), diagnostics);
        std::string said;
        for (const Diagnostic& diagnostic : diagnostics.list())
            if (diagnostic.pointer == spot.pointer + below) said += diagnostic.message + '\n';
        return said;
    }

    static Words wordsIn(const std::string& text, const std::string& pattern) {
        const std::regex expression(pattern);
        Words words;
        for (std::sregex_iterator match(text.begin(), text.end(), expression);
             match != std::sregex_iterator(); ++match)
            words.insert((*match)[1]);
        return words;
    }

    static Words listedIn(const std::string& message) {
        return wordsIn(message, R"re((?:one of|,) "([^"]*)")re");
    }

    void expectAccepted(const Spot& spot, const Json& value) {
        EXPECT_THAT(ask(spot, value),
                    testing::Not(testing::ContainsRegex("\" needs (a|t|o|f)|unknown value")))
            << spot.pointer << " = " << value;
    }

    void walkObject(const Json& schema, const Spot& spot) {
        Words keys;
        for (const auto& [key, property] : schema["properties"].items()) {
            keys.insert(key);
            EXPECT_TRUE(property.contains("description")) << spot.pointer << '/' << key;
            if (property.contains("default")) expectAccepted(spot.at(key), property["default"]);
            walk(property, spot.at(key));
        }
        EXPECT_EQ(listedIn(ask(spot, {{nonsense, 1}}, '/' + nonsense)), keys) << spot.pointer;
        EXPECT_EQ(wordsIn(ask(spot, Json::object()), R"re(the key "([^"]*)" is missing)re"),
                  schema.value("required", Words()))
            << spot.pointer;
    }

    void walkNumber(const Json& schema, const Spot& spot) {
        const double least = schema["minimum"];
        const double most = schema["maximum"];
        for (const double inside : {least, most}) expectAccepted(spot, inside);
        for (const double outside : {least - 1, most + 1})
            EXPECT_NE(ask(spot, outside), "") << spot.pointer << " = " << outside;
        if (schema["type"] == "integer")
            EXPECT_NE(ask(spot, least + 0.5), "") << spot.pointer;
        else
            expectAccepted(spot, least + 0.5);
    }

    void walk(const Json& schema, const Spot& spot) {
        if (schema.contains("$ref"))
            return walk(m_root.at(Json::json_pointer(schema["$ref"].get<std::string>().substr(1))), spot);
        for (const char* const choice : {"allOf", "anyOf"})
            for (const Json& branch : schema.value(choice, Json::array())) walk(branch, spot);
        if (schema.contains("properties")) walkObject(schema, spot);
        if (schema.contains("minimum")) walkNumber(schema, spot);
        if (schema.contains("enum")) {
            EXPECT_EQ(listedIn(ask(spot, nonsense)), schema["enum"].get<Words>()) << spot.pointer;
        }
        if (schema.value("type", "") == "boolean") expectAccepted(spot, true);
        if (schema.value("type", "") == "string" && !schema.contains("pattern")) expectAccepted(spot, "text");
        if (const Json entry = schema.value("additionalProperties", Json()); entry.is_object())
            walk(entry, spot.at("#"));
        const Json items = schema.value("items", Json::array());
        if (items.is_object()) return walk(items, spot.at(0, 1));
        for (std::size_t i = 0; i < items.size(); ++i) walk(items[i], spot.at(i, items.size()));
    }

    static inline const std::string nonsense = std::string(30, 'z');

    Json m_root;
    std::function<void(const JsonLocation&, Diagnostics&)> m_read;
    int m_asked = 0;
};

TEST(Schema, HasTheLevelLoadersKeysWordsAndRanges) {
    const Sandbox box;
    const auto read = [&](const JsonLocation& top, Diagnostics& diagnostics) {
        if (const auto level = readLevel(top, diagnostics))
            readPlayfield(*level, box / "block.json", diagnostics);
    };
    EXPECT_GT(Probe(dataFolder() / "levels/level.schema.json", read).run(), 500);
}

TEST(Schema, HasTheActorLoadersKeysWordsAndRanges) {
    EXPECT_GT(Probe(assetFolder() / "actor.schema.json", readActorSpec).run(), 500);
}

std::string tableOf(const Json& object) {
    std::string table = "| Key | Meaning | Default |\n|---|---|---|\n";
    for (const auto& [key, property] : object["properties"].items()) {
        const Json usual = property.value("default", Json::array());
        std::string shown = usual.is_structured() && usual.empty() ? "" : fmt::format("`{}` ", usual.dump());
        if (object.value("required", Words()).contains(key)) shown = "required ";
        table += fmt::format("| `{}` | {} | {}|\n", key, property["description"].get<std::string>(), shown);
    }
    return table;
}

/// Each table of keys follows a line such as `<!-- levels/level.schema.json#/definitions/layer -->`.
TEST(Schema, GivesTheManualsTablesOfKeys) {
    int tables = 0;
    for (const auto& page : std::filesystem::directory_iterator(dataFolder() / "docs")) {
        if (page.path().extension() != ".md") continue;
        const std::string text = readFile(page);
        std::istringstream lines(text);
        std::string expected;
        bool inTable = false;
        for (std::string line; std::getline(lines, line);) {
            inTable = inTable && line.starts_with('|');
            if (!inTable) expected += line + '\n';
            std::smatch marker;
            if (!line.starts_with("<!--") ||
                !std::regex_match(line, marker, std::regex("<!-- (.*)#(.*) -->")))
                continue;
            expected += tableOf(
                Json::parse(readFile(dataFolder() / marker[1].str())).at(Json::json_pointer(marker[2])));
            inTable = true;
            ++tables;
        }
        if (std::getenv("DUSKHORN_UPDATE_DOCS"))
            writeWhole(page, expected);
        else
            EXPECT_EQ(text, expected)
                << page << " is out of date; run DUSKHORN_UPDATE_DOCS=1 ./run test unit";
    }
    EXPECT_GT(tables, 10);
}

}  // namespace
}  // namespace duskhorn
