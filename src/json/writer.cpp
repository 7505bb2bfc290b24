#include "json/writer.hpp"

#include <vector>

#include <nlohmann/json.hpp>

#include "json/edit.hpp"

namespace duskhorn {
namespace {

using OrderedJson = nlohmann::ordered_json;

std::string indented(const OrderedJson& json, bool isAscii) {
    return json.dump(2, ' ', isAscii, OrderedJson::error_handler_t::replace) + '\n';
}

/// `keys` lead to `before` and `after`.
void applyChanges(const OrderedJson& before, const OrderedJson& after, std::vector<std::string>& keys,
                  std::string& text) {
    if (before == after) return;
    if (!after.is_object()) {
        text = withValue(text, keys, after.dump());
        return;
    }
    for (const auto& [key, value] : after.items()) {
        keys.push_back(key);
        applyChanges(before.at(key), value, keys, text);
        keys.pop_back();
    }
}

}  // namespace

JsonValue::JsonValue() : m_json(std::make_unique<OrderedJson>()) {}
JsonValue::JsonValue(bool value) : m_json(std::make_unique<OrderedJson>(value)) {}
JsonValue::JsonValue(std::int64_t value) : m_json(std::make_unique<OrderedJson>(value)) {}
JsonValue::JsonValue(double value) : m_json(std::make_unique<OrderedJson>(value)) {}
JsonValue::JsonValue(std::string_view text) : m_json(std::make_unique<OrderedJson>(text)) {}
JsonValue::JsonValue(const JsonValue& other) : m_json(std::make_unique<OrderedJson>(*other.m_json)) {}
JsonValue::~JsonValue() = default;

JsonValue& JsonValue::operator=(const JsonValue& other) {
    if (this != &other) *m_json = *other.m_json;
    return *this;
}

JsonValue JsonValue::object(std::initializer_list<std::pair<std::string_view, JsonValue>> members) {
    JsonValue result;
    *result.m_json = OrderedJson::object();
    for (const auto& [key, value] : members) result.set(key, value);
    return result;
}

JsonValue JsonValue::list(std::initializer_list<JsonValue> items) {
    JsonValue result;
    *result.m_json = OrderedJson::array();
    for (const JsonValue& item : items) result.add(item);
    return result;
}

JsonValue JsonValue::parse(std::string_view text) {
    JsonValue result;
    *result.m_json = nlohmann::json::parse(text);  // The parser that the reader has already compiled.
    return result;
}

void JsonValue::add(const JsonValue& item) { m_json->push_back(*item.m_json); }
void JsonValue::set(std::string_view key, const JsonValue& value) {
    (*m_json)[std::string(key)] = *value.m_json;
}

std::string JsonValue::forFile() const { return indented(*m_json, false); }
std::string JsonValue::forStandardOutput() const { return indented(*m_json, true); }

std::string withChanges(std::string text, const JsonValue& before, const JsonValue& after) {
    std::vector<std::string> keys;
    applyChanges(*before.m_json, *after.m_json, keys, text);
    return text;
}

}  // namespace duskhorn
