// What to tell an author about a key that an object does not have.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace duskhorn {

/// Where the key belongs; or our word for what other tools call so; or a near spelling; or else all of
/// `known`, the object's own keys.
std::string hintForKey(std::string_view key, std::span<const std::string_view> known);

}  // namespace duskhorn
