// Tries each limit just inside, just outside and far outside. It fails if a verdict is wrong, and prints the
// costs.
#include <iostream>

#include "app/data.hpp"
#include "measure.hpp"

namespace duskhorn {
namespace {

struct Limit {
    std::string_view name;
    std::array<int, 3> amounts;
    std::function<std::string(const Sandbox&, int)> level;
};

/// One that is to be refused needs only its header.
void writePicture(const Sandbox& box, std::string_view name, Size size, bool isWhole) {
    box.write(name, flat(isWhole ? size : Size{1, 1}, red));
    std::string png = readFile(box / name);
    constexpr std::size_t widthAt = 16;
    for (std::size_t byte = 0; byte < 8; ++byte)
        png[widthAt + byte] = static_cast<char>((byte < 4 ? size.width : size.height) >> (24 - byte % 4 * 8));
    box.write(name, png);
}

std::string withLayers(const std::string& layers) {
    return R"({"clear": "#000", "background": [)" + layers + "]}";
}

std::string withPictures(const Sandbox& box, Size size, int count, bool areWhole) {
    writePicture(box, "0.png", size, areWhole);
    return withLayers(listOf(count, [&](int i) {
        if (i > 0) std::filesystem::copy(box / "0.png", box / fmt::format("{}.png", i));
        return fmt::format(R"({{"image": "{}.png", "parallax": 1, "repeat": "xy"}})", i);
    }));
}

std::string withRows(int count, const std::string& row) {
    return withLayers(
        R"({"parallax": 1, "tiles": {"size": [10, 20], "tilesets": [{"image": "block.png"}], "legend": {"1": 1}, "rows": [)" +
        listOf(count, row) + "]}}");
}

std::vector<Limit> allLimits() {
    const auto filled = [](std::string_view form) {
        return [form](const Sandbox&, int amount) { return fmt::format(fmt::runtime(form), amount); };
    };
    return {
        {"file bytes",
         {32 << 20, (32 << 20) + 1, 1 << 30},
         [](const Sandbox&, int bytes) { return "{}" + std::string(toIndex(bytes - 2), ' '); }},
        // No key nests deeply, so the first is refused too, for its value.
        {"nesting",
         {64, 65, 10'000'000},
         [](const Sandbox&, int depth) {
             return R"({"name":)" + std::string(toIndex(depth - 1), '[') +
                    std::string(toIndex(depth - 1), ']') + '}';
         }},
        {"layers",
         {1'000, 1'001, 800'000},
         [](const Sandbox&, int count) {
             return withLayers(listOf(count, R"({"image": "block.png", "parallax": 1})"));
         }},
        {"world side", {10'000'000, 10'000'001, 2'000'000'000}, filled(R"({{"size": [{0}, {0}]}})")},
        {"position",
         {-10'000'000, -10'000'001, -2'000'000'000},
         filled(
             R"({{"background": [{{"image": "block.png", "parallax": 1, "repeat": "xy", "position": [{0}, {0}]}}]}})")},
        {"view side", {8'192, 8'193, 2'000'000'000}, filled(R"({{"view": [{0}, {0}]}})")},
        {"coefficient",
         {100, 101, 2'000'000'000},
         filled(R"({{"background": [{{"image": "block.png", "repeat": "xy", "parallax": {}}}]}})")},
        {"picture side",
         {16'384, 16'385, 2'000'000'000},
         [](const Sandbox& box, int side) {
             return withPictures(box, {side, 16}, 1, side <= limits::imageSide);
         }},
        {"picture pixels",
         {64'000'000, 64'008'000, 128'000'000},
         [](const Sandbox& box, int pixels) {
             return withPictures(box, {8'000, pixels / 8'000}, 1, pixels <= limits::imagePixels);
         }},
        // The hero's two million count too.
        {"level pixels",
         {253'760'000, 256'032'000, 2'047'744'000},
         [](const Sandbox& box, int pixels) {
             const int count = pixels < 2 * limits::levelPixels ? 16 : 128;
             return withPictures(box, {2'000, pixels / count / 2'000}, count, pixels <= limits::levelPixels);
         }},
        {"cells as text",
         {16'000'000, 16'004'000, 32'000'000},
         [](const Sandbox&, int cells) {
             return withRows(cells / 4'000, '"' + std::string(4'000, '1') + '"');
         }},
        {"cells as numbers",
         {16'000'000, 16'004'000, 16'700'000},
         [](const Sandbox&, int cells) { return withRows(cells / 4'000, '[' + listOf(4'000, "1") + ']'); }},
        {"actors",
         {100'000, 100'001, 500'000},
         [](const Sandbox& box, int count) {
             std::filesystem::create_directory_symlink(assetFolder() / "creatures", box / "c");
             return R"({"action": {"enemies": [)" +
                    listOf(count, R"({"actor": "c/hound.json", "position": [3000, 300]})") + "]}}";
         }},
    };
}

bool tryLimit(const Limit& limit) {
    bool allRight = true;
    for (const int amount : limit.amounts) {
        const Sandbox box;
        box.write("level.json", limit.level(box, amount));
        const Measured check = measure(box, {"check", "level.json"});
        const Measured shot = measure(box, {"shot", "level.json", "-o", "out.png"});
        const bool isInside = amount == limit.amounts.front();
        const int status = isInside && limit.name != "nesting" ? 0 : 1;
        const std::string& said = check.outcome.err;
        const bool namesLimit = said.contains("limit") || said.contains("number from");
        const bool isRight =
            check.outcome.status == status && shot.outcome.status == status && namesLimit != isInside;
        fmt::print("{:16} {:>11}   check {}   shot {}   {}{:.150}\n", limit.name, amount, check.cost(),
                   shot.cost(), isRight ? "" : "WRONG ", said.substr(0, said.find('\n')));
        std::fflush(stdout);
        allRight = allRight && isRight;
    }
    return allRight;
}

}  // namespace
}  // namespace duskhorn

int main() try {
    return std::ranges::count(duskhorn::allLimits(), false, duskhorn::tryLimit) == 0 ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << "error: " << error.what() << '\n';
    return 1;
}
