#include "import/tiled/element.hpp"

#include <charconv>
#include <cmath>

#include <fmt/format.h>

#include "base/message.hpp"
#include "base/paths.hpp"
#include "json/document.hpp"

namespace duskhorn::import {
namespace {

/// Templates multiply whatever they hold, so these two keep the cost of an element small.
constexpr std::size_t maxTextBytes = 1'024;
constexpr std::size_t maxAttributes = 64;

/// Finds what pugixml lets through.
class XmlChecker : public pugi::xml_tree_walker {
public:
    explicit XmlChecker(const MarkupFile& file) : m_file(&file) {}

    bool for_each(pugi::xml_node& node) override {
        const Element element(*m_file, node);
        if (toIndex(depth()) >= limits::nesting)
            element.fail(fmt::format("nesting goes past the limit of {} elements", limits::nesting));
        std::size_t count = 0;
        for (const pugi::xml_attribute attribute : node.attributes()) {
            if (++count > maxAttributes)
                element.fail(fmt::format("this is past the limit of {} attributes", maxAttributes));
            if (node.attribute(attribute.name()) != attribute)
                element.fail(
                    fmt::format("duplicate attribute {}; keep one of the two", quote(attribute.name())),
                    attribute.name());
        }
        return true;
    }

private:
    const MarkupFile* m_file;
};

Element parseXml(MarkupFile& file, std::string text) {
    dropByteOrderMark(text);
    const pugi::xml_parse_result result = file.xml.load_buffer(text.data(), text.size());
    // In any other encoding, pugixml's offsets count bytes of a converted copy.
    if (result.encoding == pugi::encoding_utf8) file.source->text = std::move(text);
    if (result.status != pugi::status_ok)
        SourceLocation(file.source, result.offset, *file.diagnostics)
            .fail("this is not valid XML: " + lowerCase(result.description()));
    XmlChecker checker(file);
    file.xml.traverse(checker);
    const pugi::xml_node top = file.xml.document_element();
    if (const pugi::xml_node extra = top.next_sibling(); !extra.empty())
        Element(file, extra).fail("the file should have ended before this");
    return {file, top};
}

Element parseJson(MarkupFile& file, std::string text) {
    const auto top = parseDocument(file.source->path, std::move(text), *file.diagnostics);
    if (!top) throw ImportAborted();
    file.json = *top;
    const Element element(file, Node(*top, "", *file.diagnostics));
    if (!element.json().isObject()) element.json().expected("an object in curly brackets");
    element.stopOnErrors();
    return element;
}

}  // namespace

std::optional<double> parseNumber(std::string_view text) {
    text = text.substr(0, text.find_last_not_of(spaces) + 1);
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    double value = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && stop == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

std::string Element::kind() const { return isXml() ? m_xml.name() : text("type"); }

bool Element::has(const char* key) const {
    return isXml() ? !m_xml.attribute(key).empty() : json().find(key).has_value();
}

double Element::number(const char* key, Range range, std::optional<double> fallback) const {
    if (!has(key)) {
        if (!fallback) fail(fmt::format("{} is missing", quote(key)));
        return *fallback;
    }
    const auto value = isXml() ? parseNumber(attribute(key)) : json().find(key)->number(range);
    stopOnErrors();
    if (!value || !range.contains(*value))
        expected(key, fmt::format("a number from {} to {}", range.least, range.most));
    return *value;
}

std::int64_t Element::whole64(const char* key, Range range, std::optional<std::int64_t> fallback) const {
    if (fallback && !has(key)) return *fallback;
    const double value = number(key, range);
    if (value != std::floor(value)) expected(key, "a whole number");
    return static_cast<std::int64_t>(value);
}

bool Element::flag(const char* key, bool fallback) const {
    if (!has(key)) return fallback;
    constexpr auto flags =
        std::to_array<Named<bool>>({{false, "0"}, {true, "1"}, {false, "false"}, {true, "true"}});
    return choice(key, flags);
}

std::string Element::text(const char* key) const {
    if (!has(key)) return {};
    if (isXml()) return checkedText(std::string(attribute(key)), key);
    std::string value = json().find(key)->scalarText();
    stopOnErrors();
    return checkedText(std::move(value), key);
}

std::string Element::value() const {
    return has("value") || !isXml() ? text("value") : checkedText(m_xml.child_value(), "value");
}

std::string Element::checkedText(std::string words, const char* key) const {
    if (words.size() > maxTextBytes)
        fail(fmt::format("{} is past the limit of {} bytes", quote(key), maxTextBytes), key);
    // pugixml takes any bytes, and `printable` marks those that are not UTF-8.
    constexpr std::string_view mark = "\xef\xbf\xbd";
    const bool isAscii = std::ranges::all_of(words, [](unsigned char c) { return c < 0x80; });
    if (!isAscii && !words.contains(mark) && printable(words).contains(mark))
        fail(fmt::format("{} is not UTF-8; save the file as UTF-8", quote(key)), key);
    return words;
}

std::size_t Element::indexOfWord(const char* key, std::span<const std::string_view> words) const {
    const std::string given = text(key);
    if (given.empty()) return 0;
    const auto match = std::ranges::find(words, lowerCase(given));
    if (match == words.end())
        fail(fmt::format("unknown value {} for {}; {}", quote(given), quote(key), suggest(given, words)),
             key);
    return static_cast<std::size_t>(match - words.begin());
}

std::optional<Color> Element::color(const char* key) const {
    std::string digits = text(key);
    if (digits.empty()) return std::nullopt;
    if (digits.starts_with('#')) digits.erase(0, 1);
    if (digits.size() == 8) std::ranges::rotate(digits, digits.begin() + 2);
    const auto value = parseColor('#' + digits);
    if (!value) expected(key, R"(a colour written "#rrggbb" or "#aarrggbb")");
    return value;
}

std::filesystem::path Element::path(const char* key) const {
    const std::string written = text(key);
    if (written.contains('\0')) expected(key, "the path of a file");
    return written.empty() ? "" : resolve(file(), toPath(written));
}

std::optional<Element> Element::child(const char* name) const {
    if (isXml()) {
        const pugi::xml_node found = m_xml.child(name);
        return found.empty() ? std::nullopt : std::optional(Element(*m_file, found));
    }
    const auto found = json().find(name);
    return found ? std::optional(Element(*m_file, *found)) : std::nullopt;
}

void Element::forEach(const char* list, std::string_view tag, const Visit& visit) const {
    if (isXml()) {
        for (const pugi::xml_node node : m_xml.children())
            if (node.type() == pugi::node_element && (tag.empty() || tag == node.name()))
                visit({*m_file, node});
        return;
    }
    const auto items = json().find(list);
    if (!items) return;
    // Before Tiled 1.2, tiles and properties were members, and their keys were their ids and names.
    if (items->isObject()) {
        items->forEachMember([&](const Node& member) { visit({*m_file, member}); });
        return;
    }
    items->forEachItem([&](const Node& item) {
        if (!item.isObject()) item.expected("objects in curly brackets");
        stopOnErrors();
        visit({*m_file, item});
    });
    stopOnErrors();
}

SourceLocation Element::location(const char* key) const {
    if (!isXml()) return {json().find(key).value_or(json()).location(), *m_file->diagnostics};
    // pugixml parses in place, so two names are as far apart in memory as they are in the file.
    const std::ptrdiff_t fromName = has(key) ? m_xml.attribute(key).name() - m_xml.name() : -1;
    return {m_file->source, m_xml.offset_debug() + fromName, *m_file->diagnostics};
}

void Element::fail(std::string message, const char* key) const { location(key).fail(std::move(message)); }

void Element::stopOnErrors() const {
    if (m_file->diagnostics->errorCount() > 0) throw ImportAborted();
}

void Element::expected(const char* key, std::string_view what) const {
    if (isXml()) fail(fmt::format("{} needs {}, not {}", quote(key), what, quote(attribute(key))), key);
    json().find(key)->expected(what);
    throw ImportAborted();
}

Element MarkupFiles::open(const std::filesystem::path& path, std::string_view kind) {
    MarkupFile& file = m_files.emplace_back();
    file.diagnostics = m_diagnostics;
    file.source = std::make_shared<SourceText>(SourceText{path, {}});
    auto text = loadText(path, *m_diagnostics, "; in Tiled, choose a compressed Tile Layer Format");
    if (!text) throw ImportAborted();
    // Tiled's files go by many endings, so it is the first bracket that tells the format.
    const std::size_t bracket = text->find_first_of("<{[");
    const bool isXml = bracket != std::string::npos && (*text)[bracket] == '<';
    const Element top = (isXml ? parseXml : parseJson)(file, std::move(*text));
    if (const std::string found = top.kind(); !found.empty() && found != kind)
        top.fail(fmt::format("a Tiled {} is wanted here, and this is a {}", kind, quote(found)));
    return top;
}

}  // namespace duskhorn::import
