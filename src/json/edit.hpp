// Changing one value in JSON text, and leaving every other byte, comments too, as its author wrote it.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace duskhorn {

/// `object` is valid JSON. `keys` lead down through its objects, and any that is missing is added.
/// `value` is JSON text.
std::string withValue(std::string_view object, std::span<const std::string> keys, std::string_view value);

}  // namespace duskhorn
