#include "ui/problems.hpp"

#include <fmt/format.h>

namespace duskhorn {

void drawProblems(Pen& pen, const std::vector<Diagnostic>& problems) {
    constexpr double margin = 8;
    const auto room = static_cast<std::size_t>(pen.size().y / 2 / Pen::line);
    std::vector<std::pair<std::string, Color>> lines;
    std::size_t shown = 0;
    for (; shown < problems.size() && lines.size() < room; ++shown) {
        Diagnostic problem = problems[shown];
        problem.file = problem.file.filename();
        for (const std::string& text : pen.wrap(toString(problem), pen.size().x - 2 * margin))
            lines.emplace_back(text, ink::alarm);
        if (problem.line > 0) lines.emplace_back("      " + problem.excerpt.text, ink::plain);
    }
    const std::string more =
        shown < problems.size() ? fmt::format("{} more in the terminal. ", problems.size() - shown) : "";
    lines.emplace_back(more + "The last good level plays on until this is mended.", ink::dim);

    pen.box(rectAt({}, {pen.size().x, Pen::line * static_cast<double>(lines.size()) + margin}),
            Pen::faded({40, 6, 16}, 0.92));
    double y = margin / 2 - Pen::line;
    for (const auto& [text, color] : lines) pen.text(text, {margin, y += Pen::line}, color);
}

}  // namespace duskhorn
