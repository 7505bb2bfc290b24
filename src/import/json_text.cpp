#include "import/json_text.hpp"

#include <cmath>
#include <stdexcept>

#include "base/limits.hpp"
#include "base/message.hpp"

namespace duskhorn::import::json {

std::string text(std::string_view words) { return '"' + printable(words) + '"'; }
std::string number(double value) { return fmt::format("{}", std::round(value * 1e6) / 1e6 + 0.0); }
std::string pair(Vec2 value) { return fmt::format("[{}, {}]", number(value.x), number(value.y)); }
std::string numberOrPair(Vec2 value) { return value.x == value.y ? number(value.x) : pair(value); }
std::string axes(Axes value) { return fmt::format(R"("{}{}")", value.x ? "x" : "", value.y ? "y" : ""); }

std::string box(const Rect& rect) {
    return fmt::format("[{}, {}, {}, {}]", number(rect.x.begin), number(rect.y.begin),
                       number(rect.x.length()), number(rect.y.length()));
}

std::string color(Color value) {
    return fmt::format(R"("#{:02x}{:02x}{:02x}{}")", value.r, value.g, value.b,
                       value.a == white.a ? "" : fmt::format("{:02x}", value.a));
}

void checkLength(std::size_t bytes) {
    if (bytes > limits::fileBytes) throw std::length_error("too large a level");
}

void Builder::add(std::string item) {
    m_bytes += item.size();
    checkLength(m_bytes);
    m_parts.push_back(std::move(item));
}

Builder& Builder::setIf(bool wanted, std::string_view key, std::string_view value) {
    if (wanted) add(fmt::format(R"("{}": {})", key, value));
    return *this;
}

Builder& Builder::setList(std::string_view key, const Builder& items, int depth) {
    return setIf(!items.m_parts.empty(), key, items.lines("[]", depth));
}

std::string Builder::line() const { return fmt::format("{{{}}}", fmt::join(m_parts, ", ")); }

std::string Builder::lines(std::string_view brackets, int depth) const {
    const std::string indent(toIndex(2 * depth), ' ');
    return fmt::format("{0}\n{1}  {2}\n{1}{3}", brackets.front(), indent,
                       fmt::join(m_parts, ",\n  " + indent), brackets.back());
}

}  // namespace duskhorn::import::json
