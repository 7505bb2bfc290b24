#include "stage/check_text.hpp"

#include <map>

#include <fmt/format.h>

#include "base/message.hpp"
#include "json/node.hpp"
#include "text/characters.hpp"
#include "text/font_sheet.hpp"

namespace duskhorn {
namespace {

class TextChecker {
public:
    TextChecker(Unifont& unifont, Diagnostics& diagnostics)
        : m_unifont(&unifont), m_diagnostics(&diagnostics) {}

    /// `text` is the value of `key` in `object`, or what stands in for that.
    void check(std::string_view text, const JsonLocation& object, std::string_view key) {
        if (m_diagnostics->warningCount() >= Diagnostics::mostKept) return;
        constexpr std::size_t mostNamed = 8;
        std::u32string lacking;
        for (const char32_t character : charactersOf(text))
            if (lacking.size() <= mostNamed && !canDraw(character) && !lacking.contains(character))
                lacking += character;
        if (lacking.empty()) return;

        std::string names;
        for (const char32_t character : lacking.substr(0, mostNamed))
            names += fmt::format("{}{} ({})", names.empty() ? "" : ", ", quote(toUtf8({&character, 1})),
                                 nameOfCharacter(character));
        const bool needsUnifont = std::ranges::any_of(lacking, hasShape) && !m_unifont->isInstalled();
        const Node node(object, "", *m_diagnostics);
        node.find(key).value_or(node).warn(fmt::format(
            "no font here can draw {}{}, so a box will show; {}", names,
            lacking.size() > mostNamed ? " and more" : "",
            needsUnifont ? "install GNU Unifont (on Debian, fonts-unifont)" : "write something else"));
    }

private:
    bool canDraw(char32_t character) {
        if (character == '\n' || font_sheet::cellOf(character)) return true;
        const auto [known, isNew] = m_known.try_emplace(character);
        if (isNew) known->second = m_unifont->shapeOf(character).has_value();
        return known->second;
    }

    Unifont* m_unifont;
    Diagnostics* m_diagnostics;
    std::map<char32_t, bool> m_known;
};

}  // namespace

void checkText(const Level& level, const Playfield& playfield, Unifont& unifont, Diagnostics& diagnostics) {
    TextChecker checker(unifont, diagnostics);
    checker.check(level.name, level.location, "name");
    for (const Sign& sign : playfield.signs) checker.check(sign.text, sign.location, "text");
    for (const Door& door : playfield.doors) {
        checker.check(door.label, door.location, "label");
        checker.check(door.key, door.location, "key");
    }
    for (const ActorSpec& actor : playfield.kinds)
        if (actor.behaviour->isKey || actor.behaviour->isBoss)
            checker.check(actor.name, actor.location, "name");
}

}  // namespace duskhorn
