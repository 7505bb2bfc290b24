// A page of choices.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "ui/pen.hpp"

namespace duskhorn {

struct Menu {
    struct Item {
        std::string label;
        std::string value{};
        /// Called with 0 when it is chosen and, if it has a value, with −1 or 1 for left or right.
        std::function<void(int)> change{};
    };

    std::string heading;  ///< Without one, the logo stands there, and the scene behind is not darkened.
    std::vector<Item> items;
    std::vector<std::string> notes{};  ///< Under the items.
};

/// With none selected, the items are dim: they cannot be chosen yet.
void drawMenu(Pen& pen, const Menu& menu, std::optional<std::size_t> selected);

}  // namespace duskhorn
