#include "json/fields.hpp"

#include <limits>

#include <fmt/format.h>

#include "base/message.hpp"
#include "json/key_hints.hpp"

namespace duskhorn {
namespace {

void reportUnknownKey(const Node& member, std::span<const KnownKey> keys) {
    std::vector<std::string_view> known(keys.size());
    std::ranges::transform(keys, known.begin(), &KnownKey::name);
    JsonLocation location = member.location();
    location.atKey = true;
    member.diagnostics().add(
        location, fmt::format("unknown key {}; {}", quote(member.name()), hintForKey(member.name(), known)));
}

}  // namespace

void readMembers(const Node& object, std::span<const KnownKey> keys,
                 const std::function<void(std::size_t, const Node&)>& read) {
    bool misspelt = false;
    const bool isObject = object.forEachMember([&](const Node& member) {
        const auto key = std::ranges::find(keys, member.name(), &KnownKey::name);
        if (key != keys.end()) return read(static_cast<std::size_t>(key - keys.begin()), member);
        reportUnknownKey(member, keys);
        misspelt = true;
    });
    // An unknown key is most often the missing one, and one mistake deserves one message.
    if (!isObject || misspelt) return;
    for (const KnownKey& key : keys)
        if (key.need == Need::Required && !object.find(key.name)) reportMissingKey(object, key.name);
}

void reportMissingKey(const Node& object, std::string_view key) {
    object.error(fmt::format("the key \"{}\" is missing here; add it", key));
}

bool isKnownFormat(const Node& top, int known) {
    const auto node = top.find("format");
    const int format = node ? node->whole({1, std::numeric_limits<int>::max()}) : 1;
    if (format > known)
        node->error(
            fmt::format("this file is format {}, and this Duskhorn reads up to format {}; "
                        "open it with a later Duskhorn",
                        format, known));
    return format <= known;
}

}  // namespace duskhorn
