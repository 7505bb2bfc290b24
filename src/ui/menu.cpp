#include "ui/menu.hpp"

#include <fmt/format.h>

namespace duskhorn {

void drawMenu(Pen& pen, const Menu& menu) {
    const std::optional<std::size_t> selected = menu.selected;
    constexpr double pitch = 17;
    const Vec2 middle = pen.size() / 2;
    const double itemsHeight = pitch * static_cast<double>(menu.items.size());
    double y = middle.y + 10;
    if (menu.heading.empty()) {
        pen.logo({middle.x, middle.y - 164});
        pen.box(rectAt({std::round(middle.x) - 80, std::round(y) - 8}, {160, itemsHeight + 16}),
                Pen::faded(ink::night, 0.7));
    } else {
        pen.veil(0.78);
        y = std::max(0.0,
                     middle.y - (56 + itemsHeight + Pen::line * static_cast<double>(menu.notes.size())) / 2);
        pen.heading(menu.heading, {middle.x, y});
        y += 42;
    }
    for (std::size_t i = 0; i < menu.items.size(); ++i, y += pitch) {
        const auto& [label, value, change] = menu.items[i];
        const Color usual = selected ? ink::plain : Pen::faded(ink::dim, 0.5);
        const Color color = i == selected ? ink::gold : usual;
        if (value.empty()) {
            pen.text(i == selected ? fmt::format("»  {}  «", label) : label, {middle.x, y}, color,
                     Align::Middle);
        } else {
            pen.text(i == selected ? "»  " + label : label, {middle.x - 8, y}, color, Align::Right);
            pen.text(value, {middle.x + 8, y}, i == selected ? ink::gold : ink::dim);
        }
    }
    for (const std::string& note : menu.notes)
        pen.text(note, {middle.x, y += Pen::line}, ink::dim, Align::Middle);
}

}  // namespace duskhorn
