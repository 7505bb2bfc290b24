// What `--json` prints.
#pragma once

#include <string>

#include <nlohmann/json.hpp>

namespace duskhorn {

/// All ASCII, so that no text from a level can upset a terminal or a parser.
inline std::string toText(const nlohmann::ordered_json& json) {
    return json.dump(2, ' ', /*ensure_ascii=*/true, nlohmann::json::error_handler_t::replace) + '\n';
}

}  // namespace duskhorn
