// JSON text as a stream of keys and values, each with the offset of its first character.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace duskhorn {

struct Token {
    enum class Kind : std::uint8_t { Key, Scalar, Open, Close };  ///< Open and Close: objects and lists.

    Kind kind = Kind::Scalar;
    std::size_t offset = 0;
    std::size_t end = 0;  ///< Just past its last character.
    std::string_view key{};
};

struct SyntaxError {
    std::size_t offset = 0;
    std::string message;
    std::string fix{};  ///< What as many bytes from the offset were surely meant to be, if that is known.
    std::optional<std::size_t> cause{};  ///< An earlier place to point at: the bracket that is left open.
};

/// Calls `visit` for each token, until it returns false or the syntax goes wrong.
std::optional<SyntaxError> forEachToken(std::string_view text,
                                        const std::function<bool(const Token&)>& visit);

}  // namespace duskhorn
