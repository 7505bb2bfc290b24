// One JSON value, read with its type and range checked.
//
// A read that fails reports the fault and gives a harmless value, so that one run finds every fault.
// Whoever began the reading throws the result away if there were errors.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/color.hpp"
#include "base/limits.hpp"
#include "base/words.hpp"
#include "json/diagnostics.hpp"
#include "view/geometry.hpp"

namespace duskhorn {

class Node {
public:
    /// `name` is what messages call the value: its key, or the key of the list that holds it.
    Node(JsonLocation location, std::string_view name, Diagnostics& diagnostics)
        : m_location(std::move(location)), m_name(name), m_diagnostics(&diagnostics) {}

    const JsonLocation& location() const { return m_location; }
    std::string_view name() const { return m_name; }
    Diagnostics& diagnostics() const { return *m_diagnostics; }

    /// False once any error is known. A check between values waits for this, so that a value that
    /// could not be read raises no second, false alarm.
    bool hasNoErrors() const { return m_diagnostics->errorCount() == 0; }

    void error(std::string message) const;
    void warn(std::string message) const;
    /// Reports that this value should have been `what`.
    void expected(std::string_view what) const;

    /// For values that may be written in more than one way.
    bool isText() const;
    bool isList() const;
    bool isObject() const;

    bool boolean() const;
    double number(Range range) const;
    int whole(Range range) const;
    std::uint32_t wholeUpTo(std::uint32_t most) const;
    std::string text() const;
    /// As `text`, but a number or a bool is accepted too, and spelt as in JSON.
    std::string scalarText() const;
    Color color() const;
    FileRef file() const;
    /// What `toStoredPath` wrote, not yet resolved.
    std::filesystem::path storedPath() const;
    Vec2 pair(Range range) const;
    Vec2 numberOrPair(Range range) const;
    Size wholePair(Range range) const;
    Rect box() const;
    Axes axes() const;
    /// Which of `words` this is, in either case.
    std::size_t word(std::span<const std::string_view> words) const;

    /// The value that this word names in `table`.
    template <class T, std::size_t N>
    T oneOf(const std::array<Named<T>, N>& table) const {
        return table[word(wordsOf(table))].value;
    }

    /// These two visit a list's items, and an object's members, each named by its key. They stop
    /// when the diagnostics are full. The second is false if this is not an object.
    void forEachItem(const std::function<void(const Node&)>& visit) const;
    bool forEachMember(const std::function<void(const Node&)>& visit) const;

    /// The items of a list that must have exactly `count`, written like `form`; none if it has not.
    std::vector<Node> tuple(std::size_t count, std::string_view form) const;
    std::optional<Node> find(std::string_view key) const;

    /// For lists: the number of items, without reading them.
    std::size_t length() const;
    Node item(std::size_t index) const;

private:
    const nlohmann::json& json() const { return *m_location.value; }
    Node child(const nlohmann::json& value, std::string_view name) const;
    double checkedNumber(Range range, bool mustBeWhole) const;

    JsonLocation m_location;
    std::string_view m_name;
    Diagnostics* m_diagnostics;
};

}  // namespace duskhorn
