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

    std::string heading;  ///< If it is empty, the logo is drawn instead, over an undarkened scene.
    std::vector<Item> items;
    std::vector<std::string> notes{};       ///< Under the items.
    std::optional<std::size_t> selected{};  ///< With none, the items are dim: they cannot be chosen yet.
};

void drawMenu(Pen& pen, const Menu& menu);

}  // namespace duskhorn
