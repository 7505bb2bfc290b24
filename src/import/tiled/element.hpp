// An XML element or a JSON object of Tiled's. The two formats have nearly the same names, so one
// reader serves both. Every read checks its type and range, and refuses with a line and a column.
#pragma once

#include <deque>

#include <pugixml.hpp>

#include "base/words.hpp"
#include "import/source_location.hpp"
#include "json/node.hpp"

namespace duskhorn::import {

/// A map, tileset or template, parsed.
struct MarkupFile {
    Diagnostics* diagnostics = nullptr;
    std::shared_ptr<SourceText> source;  ///< It has the text only of XML.
    pugi::xml_document xml;
    JsonLocation json;
};

/// A handle, which is good while its `MarkupFiles` lasts. A key is an attribute in XML.
class Element {
public:
    using Visit = std::function<void(const Element&)>;

    Element(const MarkupFile& file, pugi::xml_node xml) : m_file(&file), m_xml(xml) {}
    Element(const MarkupFile& file, const Node& node)
        : m_file(&file), m_json(node.location().value), m_name(node.name()) {}

    bool isXml() const { return m_json == nullptr; }
    pugi::xml_node xml() const { return m_xml; }
    Node json() const { return {{m_file->json.document, m_json}, m_name, *m_file->diagnostics}; }
    const std::filesystem::path& file() const { return m_file->source->path; }

    /// In XML, the element's name; in JSON, its "type".
    std::string kind() const;

    bool has(const char* key) const;
    /// Without a fallback, the key is required.
    double number(const char* key, Range range, std::optional<double> fallback = {}) const;
    std::int64_t whole64(const char* key, Range range, std::optional<std::int64_t> fallback = {}) const;
    int whole(const char* key, Range range, std::optional<int> fallback = {}) const {
        return static_cast<int>(whole64(key, range, fallback));
    }
    Vec2 pair(const char* x, const char* y, Range range, Vec2 fallback = {}) const {
        return {number(x, range, fallback.x), number(y, range, fallback.y)};
    }
    bool flag(const char* key, bool fallback) const;
    /// Empty if it is not given. A number or a bool in JSON is spelt out, as it is in XML.
    std::string text(const char* key) const;
    /// A property's text. In XML, one of several lines is the element's content.
    std::string value() const;
    /// The value whose word this is, in either case. The table's first is the default.
    template <class T, std::size_t N>
    T choice(const char* key, const std::array<Named<T>, N>& table) const {
        return table[indexOfWord(key, wordsOf(table))].value;
    }
    /// Tiled puts alpha first.
    std::optional<Color> color(const char* key) const;
    /// From the folder of the file that names it; empty if it is not given.
    std::filesystem::path path(const char* key) const;

    std::optional<Element> child(const char* name) const;
    /// The element to call `forEach` on, for a list that XML wraps in a child of this name.
    Element listParent(const char* list) const { return isXml() ? child(list).value_or(*this) : *this; }
    /// Visits the objects of the JSON list `list`, or the XML children called `tag`; all, if that is empty.
    void forEach(const char* list, std::string_view tag, const Visit& visit) const;

    /// These two point at `key` if the element has it, and otherwise at the element.
    SourceLocation location(const char* key = "") const;
    [[noreturn]] void fail(std::string message, const char* key = "") const;
    /// Throws if a `Node` has reported an error.
    void stopOnErrors() const;

private:
    std::string_view attribute(const char* key) const { return m_xml.attribute(key).value(); }
    std::size_t indexOfWord(const char* key, std::span<const std::string_view> words) const;
    std::string checkedText(std::string words, const char* key) const;
    [[noreturn]] void expected(const char* key, std::string_view what) const;

    const MarkupFile* m_file;
    pugi::xml_node m_xml;
    const nlohmann::json* m_json = nullptr;
    std::string_view m_name;
};

class MarkupFiles {
public:
    explicit MarkupFiles(Diagnostics& diagnostics) : m_diagnostics(&diagnostics) {}

    /// The top of a file, which must be a `kind`: "map", for one.
    Element open(const std::filesystem::path& path, std::string_view kind);

private:
    Diagnostics* m_diagnostics;
    std::deque<MarkupFile> m_files;
};

/// The whole of `text`, spaces aside, as a number.
std::optional<double> parseNumber(std::string_view text);

constexpr std::string_view spaces = " \t\r\n";

}  // namespace duskhorn::import
