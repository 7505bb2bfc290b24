// Passes over a document's text for what the parsed values no longer show: duplicate keys, depth,
// and the line and column of each value.
#pragma once

#include <span>

#include "json/diagnostics.hpp"

namespace duskhorn {

/// Reports bad syntax, deep nesting, duplicate keys and lists past their limits.
/// True if the text can be parsed, once repaired.
bool checkSyntax(Document& document, Diagnostics& diagnostics);

/// A diagnostic that is waiting for the position of a place.
struct Query {
    const JsonLocation* location = nullptr;
    Diagnostic* answer = nullptr;
};

/// Fills in each query's line, column and pointer, all in one pass.
void locate(const Document& document, std::span<const Query> queries);

}  // namespace duskhorn
