#include "json/node.hpp"

#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "base/message.hpp"
#include "base/paths.hpp"
#include "json/document.hpp"

namespace duskhorn {
namespace {

std::string describe(const nlohmann::json& value) {
    if (value.is_string()) return quote(value.get_ref<const std::string&>());
    if (value.is_array()) return fmt::format("a list of {}", value.size());
    if (value.is_object()) return "an object";
    return value.dump();
}

}  // namespace

std::filesystem::path FileRef::path() const {
    if (written.empty()) return {};
    const auto [known, isNew] = location.document->resolved.try_emplace(written);
    if (isNew) known->second = resolve(location.document->path, toPath(written));
    return known->second;
}

bool FileRef::isReadable(std::string_view what, Diagnostics& diagnostics) const {
    if (written.empty() || diagnostics.full()) return false;
    diagnostics.files().note(path());
    const auto fault = whyUnusable(what, toPath(written), location.document->path);
    if (fault) diagnostics.add(location, *fault);
    return !fault;
}

void Node::error(std::string message) const { m_diagnostics->add(m_location, std::move(message)); }

void Node::warn(std::string message) const {
    m_diagnostics->add(m_location, std::move(message), Severity::Warning);
}

void Node::expected(std::string_view what) const {
    error(fmt::format("{} needs {}, not {}", m_name.empty() ? "the file" : quote(m_name), what,
                      describe(json())));
}

bool Node::isText() const { return json().is_string(); }

bool Node::isList() const { return json().is_array(); }

bool Node::isObject() const { return json().is_object(); }

bool Node::boolean() const {
    if (json().is_boolean()) return json().get<bool>();
    expected("true or false, without quotes");
    return false;
}

double Node::checkedNumber(Range range, bool mustBeWhole) const {
    if (json().is_number()) {
        const auto value = json().get<double>();
        if (range.contains(value) && (!mustBeWhole || value == std::floor(value))) return value;
    }
    expected(fmt::format("a {}number from {} to {}{}", mustBeWhole ? "whole " : "", range.least, range.most,
                         json().is_string() ? ", without quotes" : ""));
    return std::clamp(1.0, range.least, range.most);
}

double Node::number(Range range) const { return checkedNumber(range, false); }

int Node::whole(Range range) const { return static_cast<int>(checkedNumber(range, true)); }

std::uint32_t Node::wholeUpTo(std::uint32_t most) const {
    return static_cast<std::uint32_t>(checkedNumber({0, 1.0 * most}, true));
}

std::string Node::text() const {
    if (json().is_string()) return json().get<std::string>();
    expected("text in double quotes");
    return {};
}

std::string Node::scalarText() const {
    return json().is_number() || json().is_boolean() ? json().dump() : text();
}

Color Node::color() const {
    if (json().is_string())
        if (const auto color = parseColor(text())) return *color;
    expected(R"(a colour written "#rgb", "#rrggbb" or "#rrggbbaa")");
    return {};
}

FileRef Node::file() const {
    std::string written = json().is_string() ? text() : "";
    if (written.empty()) expected("the path of a file, in double quotes");
    if (std::ranges::any_of(written, [](unsigned char c) { return c < ' '; })) {
        error(fmt::format(R"(a backslash has put a control code in the path {}; write / or \\)",
                          quote(written)));
        written.clear();
    }
    return {std::move(written), m_location};
}

std::filesystem::path Node::storedPath() const {
    if (length() == 0) return toPath(file().written);
    std::string bytes;
    forEachItem([&](const Node& byte) { bytes += static_cast<char>(byte.whole({1, UINT8_MAX})); });
    return bytes;
}

Vec2 Node::pair(Range range) const {
    const auto items = tuple(2, "two numbers, as [x, y]");
    return items.empty() ? Vec2{1, 1} : Vec2{items[0].number(range), items[1].number(range)};
}

Vec2 Node::numberOrPair(Range range) const {
    if (json().is_array()) return pair(range);
    const double both = number(range);
    return {both, both};
}

Size Node::wholePair(Range range) const {
    const auto items = tuple(2, "two whole numbers, as [width, height]");
    return items.empty() ? Size{1, 1} : Size{items[0].whole(range), items[1].whole(range)};
}

Rect Node::box() const {
    const auto items = tuple(4, "four numbers, as [x, y, width, height]");
    if (items.empty()) return {};
    return rectAt({items[0].number(limits::position), items[1].number(limits::position)},
                  {items[2].number(limits::worldSide), items[3].number(limits::worldSide)});
}

Axes Node::axes() const {
    constexpr auto axes = std::to_array<Named<Axes>>(
        {{{false, false}, "none"}, {{true, false}, "x"}, {{false, true}, "y"}, {{true, true}, "xy"}});
    return oneOf(axes);
}

std::size_t Node::word(std::span<const std::string_view> words) const {
    if (!json().is_string()) {
        expected(fmt::format("one of \"{}\"", fmt::join(words, "\", \"")));
        return 0;
    }
    const auto match = std::ranges::find(words, lowerCase(text()));
    if (match != words.end()) return static_cast<std::size_t>(match - words.begin());
    error(fmt::format("unknown value {} for {}; {}", quote(text()), quote(m_name), suggest(text(), words)));
    return 0;
}

void Node::forEachItem(const std::function<void(const Node&)>& visit) const {
    if (!json().is_array()) {
        expected("a list in square brackets");
        return;
    }
    for (auto item = json().begin(); item != json().end() && !m_diagnostics->full(); ++item)
        visit(child(*item, m_name));
}

bool Node::forEachMember(const std::function<void(const Node&)>& visit) const {
    if (!json().is_object()) {
        expected("an object in curly brackets");
        return false;
    }
    for (auto member = json().begin(); member != json().end() && !m_diagnostics->full(); ++member)
        visit(child(*member, member.key()));
    return true;
}

std::vector<Node> Node::tuple(std::size_t count, std::string_view form) const {
    std::vector<Node> items;
    if (length() != count)
        expected(length() > count ? fmt::format("{} (with a point in any decimal)", form)
                                  : std::string(form));
    else
        for (const auto& item : json()) items.push_back(child(item, m_name));
    return items;
}

std::optional<Node> Node::find(std::string_view key) const {
    const auto member = json().find(std::string(key));
    if (member == json().end()) return std::nullopt;
    return child(*member, member.key());
}

std::size_t Node::length() const { return json().is_array() ? json().size() : 0; }

Node Node::item(std::size_t index) const { return child(json().at(index), m_name); }

Node Node::child(const nlohmann::json& value, std::string_view name) const {
    return {{m_location.document, &value}, name, *m_diagnostics};
}

}  // namespace duskhorn
