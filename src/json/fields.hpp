// Reading a JSON object from one table of its keys, which is also what finds unknown and missing ones.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "json/document.hpp"
#include "json/node.hpp"

namespace duskhorn {

enum class Need : std::uint8_t { Optional, Required };

template <class T>
struct Field {
    std::string_view name;
    void (*read)(const Node& value, T& into);
    Need need = Need::Optional;
};

struct KnownKey {
    std::string_view name;
    Need need = Need::Optional;
};

/// Calls `read` for each member, with the index of its key, and reports the keys that are unknown or missing.
void readMembers(const Node& object, std::span<const KnownKey> keys,
                 const std::function<void(std::size_t, const Node&)>& read);

void reportMissingKey(const Node& object, std::string_view key);

/// False, with an error, for a file of a later `format` than `known`, whose keys would only mislead.
bool isKnownFormat(const Node& top, int known);

/// Reads each member of `object` into a `T`, which brings the defaults. A `T` with a `location` is
/// told where the object stands.
template <class T, std::size_t N>
T readObject(const Node& object, const std::array<Field<T>, N>& fields) {
    T result{};
    if constexpr (requires { result.location; }) result.location = object.location();
    std::array<KnownKey, N> keys;
    for (std::size_t i = 0; i < N; ++i) keys[i] = {fields[i].name, fields[i].need};
    readMembers(object, keys, [&](std::size_t i, const Node& member) { fields[i].read(member, result); });
    return result;
}

/// Reads a list of objects that share one table.
template <class T, std::size_t N>
std::vector<T> readObjects(const Node& list, const std::array<Field<T>, N>& fields) {
    std::vector<T> result;
    list.forEachItem([&](const Node& item) { result.push_back(readObject(item, fields)); });
    return result;
}

/// Reads a whole file that has a `format`. Nothing if there is any fault in it.
template <class T, std::size_t N>
std::optional<T> loadObject(const std::filesystem::path& path, int format,
                            const std::array<Field<T>, N>& fields, Diagnostics& diagnostics) {
    const std::size_t errorsBefore = diagnostics.errorCount();
    const auto top = loadDocument(path, diagnostics);
    if (!top || !isKnownFormat({*top, "", diagnostics}, format)) return std::nullopt;
    T result = readObject({*top, "", diagnostics}, fields);
    return diagnostics.errorCount() == errorsBefore ? std::optional(std::move(result)) : std::nullopt;
}

}  // namespace duskhorn
