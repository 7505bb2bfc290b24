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
        /// Called with 0 when the item is chosen. If it has a value, Left and Right pass −1 and 1.
        std::function<void(int)> change{};
    };

    std::string heading;  ///< If it is empty, the logo is drawn instead, over an undarkened scene.
    std::vector<Item> items;
    std::vector<std::string> notes{};       ///< Under the items.
    std::optional<std::size_t> selected{};  ///< With none, the items are dim: they cannot be chosen yet.
};

void drawMenu(Pen& pen, const Menu& menu);

}  // namespace duskhorn
