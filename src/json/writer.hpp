// Building JSON and writing it as text. nlohmann/json does the work, in one file, since it is slow to
// compile.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include <nlohmann/json_fwd.hpp>

namespace duskhorn {

/// Members keep the order in which they were added.
class JsonValue {
public:
    JsonValue();  ///< Null.
    JsonValue(bool value);
    JsonValue(std::int64_t value);
    JsonValue(std::integral auto value) : JsonValue(static_cast<std::int64_t>(value)) {}
    JsonValue(double value);
    JsonValue(std::string_view text);
    JsonValue(const char* text) : JsonValue(std::string_view(text)) {}
    JsonValue(const std::string& text) : JsonValue(std::string_view(text)) {}

    JsonValue(const JsonValue& other);
    JsonValue& operator=(const JsonValue& other);
    ~JsonValue();

    static JsonValue object(std::initializer_list<std::pair<std::string_view, JsonValue>> members = {});
    static JsonValue list(std::initializer_list<JsonValue> items = {});

    static JsonValue listOf(const auto& items) {
        JsonValue result = list();
        for (const auto& item : items) result.add(item);
        return result;
    }

    /// `text` must be valid JSON.
    static JsonValue parse(std::string_view text);

    void add(const JsonValue& item);
    void set(std::string_view key, const JsonValue& value);

    /// These two are indented, and end in a newline. For standard output it is all ASCII, so that no text
    /// from a level can upset a terminal or a parser.
    std::string forFile() const;
    std::string forStandardOutput() const;

    /// Edits `text`, which is a JSON object, where `after` differs from `before`. Those two have the same
    /// keys.
    friend std::string withChanges(std::string text, const JsonValue& before, const JsonValue& after);

private:
    std::unique_ptr<nlohmann::ordered_json> m_json;
};

}  // namespace duskhorn
