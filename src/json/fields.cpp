#include "json/fields.hpp"

#include <limits>

#include <fmt/format.h>

#include "base/message.hpp"
#include "json/key_hints.hpp"

namespace duskhorn {

void reportUnknownKey(const Node& member, std::span<const std::string_view> known) {
    JsonLocation location = member.location();
    location.atKey = true;
    member.diagnostics().add(
        location, fmt::format("unknown key {}; {}", quote(member.name()), hintForKey(member.name(), known)));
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
