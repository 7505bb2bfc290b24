#include "support/random_level.hpp"

#include <fmt/format.h>

namespace duskhorn {
namespace {

/// A braced list is evaluated from left to right, so every compiler throws the dice in one order.
std::string fill(std::string form, const std::vector<std::string>& parts) {
    for (const std::string& part : parts) form.replace(form.find('?'), 1, part);
    return form;
}

Picture withAlpha(Size size, const std::function<int(int, int)>& alphaAt) {
    return paint(size, [&, base = pattern(size)](int x, int y) {
        Color color = base.at(x, y);
        color.a = static_cast<std::uint8_t>(std::clamp(alphaAt(x, y), 0, 255));
        return color;
    });
}

}  // namespace

void RandomLevel::writePictures(const Sandbox& box) {
    box.write("solid.png", pattern({24, 17}));
    box.write("dot.png", flat({1, 1}, {200, 100, 50, 160}));
    box.write("soft.png", withAlpha({31, 20}, [](int x, int y) { return (x + y) * 12 - 150; }));
    // A skyline wider than two words of bits, with a pinhole and a speck for a careless planner to miss.
    box.write("hills.png", withAlpha({150, 48}, [](int x, int y) {
                  if (x == 70 && y == 40) return 254;
                  if (x == 64 && y == 2) return 1;
                  return y > 10 + std::abs(x % 50 - 25) / 2 ? 255 : 0;
              }));
}

int RandomLevel::whole(int least, int most) {
    return least + static_cast<int>(m_random() % static_cast<unsigned>(most - least + 1));
}

std::string RandomLevel::level() {
    return fill(R"({"view": ?, "clear": "#345", ? "background": [?, ?, ?], "foreground": [?]})",
                {pick({"[96, 64]", "[97, 63]", m_awkward ? "[333, 150]" : "[96, 64]"}),
                 pick({"", R"("parallax_origin": [0, 0],)", R"("parallax_origin": [33, -7.5],)"}), layer(),
                 layer(), layer(), layer()});
}

std::string RandomLevel::pick(const std::vector<std::string>& choices) {
    return choices[m_random() % choices.size()];
}

std::string RandomLevel::point(int reach) {
    const auto quarters = [&] { return fmt::format("{}", whole(-4 * reach, 4 * reach) / 4.0); };
    return fill("[?, ?]", {quarters(), quarters()});
}

std::string RandomLevel::scale() {
    if (m_awkward && whole(0, 2) == 0) return fmt::format("{}", whole(300, 4'000) / 997.0);
    return pick({"1", "1", "2", "0.5", "1.5"});
}

std::string RandomLevel::sprite() {
    return fill(R"({"image": "?.png", "position": ?, "flip": "?", ? "scale": ?})",
                {pick({"solid", "soft", "hills"}), point(30), pick({"none", "x", "y", "xy"}),
                 pick({"", R"("source": [3, 2, 11, 9],)"}), pick({"1", "2", "[1.5, 1]"})});
}

std::string RandomLevel::tiles() {
    std::string rows;
    const std::string symbols = pick({"#.", "##%/", "#%/*.", "#%/*T.", "#%/*TWr."});
    for (int row = whole(2, 7); row > 0; --row) {
        rows += '"';
        for (int column = whole(6, 9); column > 0; --column) rows += symbols[m_random() % symbols.size()];
        rows += row > 1 ? "\"," : "\"";
    }
    return fill(R"("tiles": {"size": [10, 7], "rows": [?],
        "tilesets": [{"image": "solid.png", "margin": 1, "spacing": 2}, {"image": "soft.png"},
                     {"image": "hills.png", "size": [10, 24], "first": 20}, {"image": "hills.png", "size": [25, 7]}],
        "legend": {"#": 1, "%": {"tile": 4, "flip": "xy"}, "/": 9, "*": {"frames": [2, 0, 6], "fps": 3},
                   "T": 22, "W": 63, "r": {"tile": 8, "rotation": 90}}})",
                {rows});
}

std::string RandomLevel::art() {
    const std::string scroll = pick({"", "", "", R"(, "parallax_bottom": 0.7)",
                                     R"(, "ripple": {"amplitude": 2.3, "wavelength": 11, "speed": 0.3})"});
    switch (whole(0, 5)) {
        case 0:
            return fill(
                R"("gradient": [[-5, "#102040"], [20, "#f08040?"], [20, "#0f0"], [47, "#fff8e0"]]?)",
                {pick({"", "c0"}), pick({"", R"(, "bars": 5)", R"(, "bars": 4, "interlace": true)"})});
        case 1:
            if (!m_awkward || !scroll.empty())
                return fill(R"("sprites": [?, ?, ?])", {sprite(), sprite(), sprite()}) + scroll;
            return fill(R"("sprites": [?, {"image": "solid.png", "rotation": 33}, ?, ?])",
                        {sprite(), sprite(), sprite()});
        case 2: return tiles() + scroll;
        default:
            return fill(R"("image": "?.png")", {pick({"solid", "soft", "hills", "hills", "dot"})}) + scroll;
    }
}

std::string RandomLevel::layer() {
    const std::string shown = art();
    // Where tiles of several copies overlap, their order is the renderer's own affair.
    const bool isTiles = shown.starts_with("\"tiles");
    return fill(
        R"({?, "parallax": ?, "position": ?, "drift": ?, "scale": ?, "repeat": "?"?, "blend": "?"?})",
        {shown, pick({"0", "0.13", "[0.5, 0.25]", "1", "[2.1, -0.3]"}), point(40), point(3), scale(),
         pick({"xy", "xy", "x", "y", "none"}),
         pick(
             {"", "", isTiles && !m_awkward ? "" : pick({R"(, "period": [40, 33])", R"(, "period": 48.5)"})}),
         pick({"alpha", "alpha", "alpha", "alpha", "add", "multiply"}),
         pick({"", "", "", "", R"(, "tint": "#ff8040")", R"(, "opacity": 0.6)", R"(, "tint": "#80c0ffe0")",
               R"(, "visible": false)"})});
}

}  // namespace duskhorn
