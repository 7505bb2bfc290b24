#include "app/bindings.hpp"

#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace duskhorn {
namespace {

std::string label(Key key) {
    std::string name(wordFor(key, keyNames));
    name[0] = static_cast<char>(std::toupper(name[0]));
    return name;
}

}  // namespace

// The first button is A or Cross on nearly every pad. Start is 7 on Xbox pads and 9 on PlayStation ones.
Bindings::Bindings()
    : m_bindings{{{{Key::Left, Key::A}, {}},
                  {{Key::Right, Key::D}, {}},
                  {{Key::Up, Key::W}, {}},
                  {{Key::Down, Key::S}, {}},
                  {{Key::Space, Key::Z}, {0}},
                  {{Key::X}, {1, 2}},
                  {{}, {7, 9}}}} {}

template <class T>
std::optional<Button> Bindings::bind(Button button, std::vector<T> Binding::* list, T value) {
    const auto other = find(list, value);
    const std::vector<T> old = std::exchange((*this)[button].*list, {value});
    if (!other || other == button) return std::nullopt;
    std::vector<T>& theirs = (*this)[*other].*list;
    std::erase(theirs, value);
    if (theirs.empty()) theirs = old;
    return theirs.empty() ? other : std::nullopt;
}

void Bindings::bind(Button button, Key key) {
    bind(button, &Binding::keys, key);
    fillGaps();
}

void Bindings::bindPad(Button button, unsigned number) {
    const auto unbound = bind(button, &Binding::pad, number);
    for (unsigned spare = 0; unbound && (*this)[*unbound].pad.empty() && spare < padButtonCount; ++spare)
        if (!buttonForPad(spare)) (*this)[*unbound].pad = {spare};
}

std::vector<Button> Bindings::fillGaps() {
    std::vector<Button> filled;
    for (const Named<Button>& named : buttonNames) {
        const Button button = named.value;
        std::vector<Key>& keys = (*this)[button].keys;
        if (button == Button::Pause ||
            std::ranges::any_of(keys, [&](Key key) { return buttonFor(key) == button; }))
            continue;
        // Try its default keys first, then those beside X, and then any.
        std::vector<Key> spares = Bindings()[button].keys;
        spares.insert(spares.end(), {Key::C, Key::V});
        std::ranges::transform(keyNames, std::back_inserter(spares), &Named<Key>::value);
        const auto spare =
            std::ranges::find_if(spares, [&](Key key) { return canBeBound(key) && !buttonFor(key); });
        if (spare == spares.end()) continue;
        keys = {*spare};
        filled.push_back(button);
    }
    return filled;
}

std::string Bindings::describe(Button button) const {
    std::vector<std::string> parts;
    if (button == Button::Pause) parts.emplace_back("Esc");
    std::ranges::transform((*this)[button].keys, std::back_inserter(parts), label);
    for (const unsigned number : (*this)[button].pad) parts.push_back(fmt::format("button {}", number));
    return parts.empty() ? "none" : fmt::format("{}", fmt::join(parts, ", "));
}

std::string Bindings::fillIn(std::string text) const {
    for (const auto& [button, name] : buttonNames) {
        const std::string token = fmt::format("{{{}}}", name);
        const auto& keys = (*this)[button].keys;
        for (std::size_t at = 0; (at = text.find(token, at)) != std::string::npos;)
            text.replace(at, token.size(), keys.empty() ? describe(button) : label(keys.front()));
    }
    return text;
}

bool canBeBound(Key key) { return key < Key::F1 && key != Key::Escape; }

}  // namespace duskhorn
