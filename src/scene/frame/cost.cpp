#include "scene/frame/cost.hpp"

#include <fmt/format.h>

#include "base/message.hpp"

namespace duskhorn {

Cost costOf(const LayerPlan& layer) {
    Cost cost{static_cast<double>(layer.pixels), static_cast<double>(layer.quads.size())};
    for (std::span rest = layer.quads; !rest.empty(); rest = rest.subspan(batchLength(rest)))
        ++cost.drawCalls;
    return cost;
}

void CostTable::add(const Scene& scene, const FramePlan& plan) {
    std::size_t next = 0;
    const auto count = [&](std::string_view name, const LayerPlan& layer) {
        if (next == m_sums.size()) m_sums.push_back({std::string(name), {}});
        m_sums[next++].cost += costOf(layer);
    };
    count("(clear)", plan.clear);
    for (std::size_t i = 0; i < plan.background.size(); ++i)
        count(scene.background[i].name, plan.background[i]);
    count("(action)", plan.action);
    for (std::size_t i = 0; i < plan.foreground.size(); ++i)
        count(scene.foreground[i].name, plan.foreground[i]);
    ++m_frames;
    m_pixelsShown += static_cast<double>(toIntRect(scene.view * plan.at.scale).area());
}

std::vector<CostTable::Row> CostTable::rows() const {
    std::vector<Row> means = m_sums;
    for (Row& row : means) row.cost = row.cost / m_frames;
    return means;
}

Cost CostTable::total() const {
    Cost sum;
    for (const Row& row : m_sums) sum += row.cost;
    return sum / m_frames;
}

std::string toString(const CostTable& sheet) {
    std::string text = fmt::format("{:24} {:>10} {:>8} {:>11}\n", "layer", "pixels", "pieces", "draw calls");
    const auto line = [&](std::string_view name, const Cost& cost) {
        text += fmt::format("{:24.24} {:10.0f} {:8.0f} {:11.1f}\n", printable(name), cost.pixels, cost.quads,
                            cost.drawCalls);
    };
    for (const auto& [name, cost] : sheet.rows()) line(name, cost);
    line(fmt::format("all: overdraw {:.2f}", sheet.overdraw()), sheet.total());
    return text;
}

}  // namespace duskhorn
