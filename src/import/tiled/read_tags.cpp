// Tiled's classes and custom properties, as the neutral tags that import/action works on.
#include "import/tiled/read.hpp"

namespace duskhorn::import {
namespace {

class TiledProperty final : public PropertyValue {
public:
    explicit TiledProperty(const Element& element) : m_element(element) {}

    std::string text() const override { return m_element.value(); }
    bool flag() const override { return m_element.flag("value", false); }
    std::filesystem::path path() const override { return m_element.path("value"); }

    std::optional<ObjectId> object() const override {
        if (m_element.text("type") != "object") return std::nullopt;
        return static_cast<ObjectId>(m_element.whole64("value", objectIds, 0));
    }

    SourceLocation propertyLocation() const override { return m_element.location(); }
    SourceLocation valueLocation() const override { return m_element.location("value"); }

private:
    Element m_element;
};

bool holdsSeveralValues(const Element& property) {
    const std::string type = property.text("type");
    return type == "class" || type == "list";
}

}  // namespace

GameTags readTags(const Element& element, const char* olderKey, GroupedWarnings& warnings) {
    GameTags tags;
    const std::string type = element.text(element.has("class") ? "class" : olderKey);
    if (const auto known = findClass(type))
        tags.type = *known;
    else
        warnings.add(element.location(), "left out classes that mean nothing to the game", type);

    element.listParent("properties").forEach("properties", "property", [&](const Element& property) {
        // Before Tiled 1.2, a JSON property was a member of an object, and its key was its name.
        const bool isOldStyle = !property.isXml() && !property.has("name");
        const std::string name = isOldStyle ? std::string(property.json().name()) : property.text("name");
        const auto known = findProperty(name);
        if (isOldStyle || !known || holdsSeveralValues(property))
            warnings.add(property.location(), "left out properties that mean nothing to the game", name);
        else
            tags.properties.emplace(*known, std::make_shared<TiledProperty>(property));
    });
    return tags;
}

}  // namespace duskhorn::import
