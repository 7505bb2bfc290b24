#include "support/pictures.hpp"

#include <fmt/format.h>

namespace duskhorn {

std::ostream& operator<<(std::ostream& out, Color color) {
    return out << fmt::format("#{:02x}{:02x}{:02x}{:02x}", color.r, color.g, color.b, color.a);
}

Picture paint(Size size, const std::function<Color(int, int)>& colorAt) {
    Picture picture{size, {}};
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x) picture.pixels.push_back(colorAt(x, y));
    return picture;
}

Picture flat(Size size, Color color) {
    return paint(size, [=](int, int) { return color; });
}

Picture pattern(Size size) {
    return paint(size, [](int x, int y) {
        return Color{static_cast<std::uint8_t>(x * 53 + y * 7), static_cast<std::uint8_t>(y * 59 + x * 11),
                     128};
    });
}

std::optional<Rect> boxOf(const Picture& picture, Color color) {
    std::optional<Rect> box;
    for (int y = 0; y < picture.size.height; ++y) {
        for (int x = 0; x < picture.size.width; ++x) {
            if (picture.at(x, y) != color) continue;
            const Rect pixel = rectAt(toVec2({x, y}), {1, 1});
            box = box ? hull(*box, pixel) : pixel;
        }
    }
    return box;
}

testing::AssertionResult alike(const Picture& actual, const Picture& expected, int tolerance) {
    if (actual.size != expected.size)
        return testing::AssertionFailure() << "the size is " << actual.size << ", not " << expected.size;
    for (int y = 0; y < actual.size.height; ++y) {
        for (int x = 0; x < actual.size.width; ++x) {
            const Color a = actual.at(x, y);
            const Color b = expected.at(x, y);
            if (std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b),
                          std::abs(a.a - b.a)}) > tolerance)
                return testing::AssertionFailure() << "(" << x << ", " << y << ") is " << a << ", not " << b;
        }
    }
    return testing::AssertionSuccess();
}

}  // namespace duskhorn
