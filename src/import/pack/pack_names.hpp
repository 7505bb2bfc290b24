// What the name of a pack's picture says about it.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace duskhorn::import {

struct PackName {
    std::set<std::string, std::less<>> words;  ///< In lower case and the singular.
    std::vector<double> numbers;               ///< In order, leaving out sizes such as 1920x1080.

    /// From 0, the sky, to 1, in front of everything; nothing if no word tells.
    std::optional<double> nearness() const;
    bool saysPreview() const;
    /// Words such as "full" and "cover", which a layer's name may also have.
    bool hintsAtPreview() const;
    bool saysGround() const;
};

/// Whether a folder's name has "layer" or "layered" as a word of its own.
bool saysLayers(std::string_view folder);

/// Words that all the names share are the pack's title, and are left out.
std::vector<PackName> readNames(const std::vector<std::string>& stems);

}  // namespace duskhorn::import
