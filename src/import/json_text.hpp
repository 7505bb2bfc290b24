// JSON as a person would lay it out: single values, and lists and objects of them.
#pragma once

#include <string>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/color.hpp"
#include "view/geometry.hpp"

namespace duskhorn::import::json {

std::string text(std::string_view words);
std::string number(double value);
std::string pair(Vec2 value);
std::string numberOrPair(Vec2 value);
std::string axes(Axes value);
std::string box(const Rect& rect);
std::string color(Color value);

template <class Numbers>
std::string numbers(const Numbers& values) {
    return fmt::format("[{}]", fmt::join(values, ", "));
}

/// Throws a `std::length_error` if this is too much for a level's file.
void checkLength(std::size_t bytes);

/// The items of a list or the members of an object, each already JSON.
class Builder {
public:
    void add(std::string item);

    Builder& set(std::string_view key, std::string_view value) { return setIf(true, key, value); }
    Builder& setIf(bool wanted, std::string_view key, std::string_view value);
    /// Leaves an empty list out.
    Builder& setList(std::string_view key, const Builder& items, int depth);

    std::string line() const;
    /// One part a line, between brackets that are `depth` deep.
    std::string lines(std::string_view brackets, int depth) const;

private:
    std::vector<std::string> m_parts;
    std::size_t m_bytes = 0;
};

template <class T, class Write>
Builder each(const std::vector<T>& items, Write write) {
    Builder parts;
    for (const T& item : items) parts.add(write(item));
    return parts;
}

}  // namespace duskhorn::import::json
