// valijson, for nlohmann/json.
#pragma once

#include <nlohmann/json.hpp>

// Debian's valijson puts these two in a std::optional while their iterators are incomplete. GCC 16's library
// then asks whether they convert to JSON, which is an error unless the answer is given first.
namespace valijson::adapters {
class NlohmannJsonArray;
class NlohmannJsonObject;
}  // namespace valijson::adapters

template <>
struct nlohmann::adl_serializer<valijson::adapters::NlohmannJsonArray> {};
template <>
struct nlohmann::adl_serializer<valijson::adapters::NlohmannJsonObject> {};

#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>
