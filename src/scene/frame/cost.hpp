// What a plan asks of the graphics card.
#pragma once

#include <string>
#include <vector>

#include "scene/frame/plan.hpp"

namespace duskhorn {

/// Of one frame, or the mean of many.
struct Cost {
    double pixels = 0;
    double quads = 0;
    double drawCalls = 0;

    Cost& operator+=(const Cost& other) {
        pixels += other.pixels;
        quads += other.quads;
        drawCalls += other.drawCalls;
        return *this;
    }
    friend Cost operator/(const Cost& cost, double count) {
        return {cost.pixels / count, cost.quads / count, cost.drawCalls / count};
    }
};

Cost costOf(const LayerPlan& layer);

/// Adds up the plans of one scene.
class CostTable {
public:
    struct Row {
        std::string name;
        Cost cost;
    };

    void add(const Scene& scene, const FramePlan& plan);

    /// Means, in the order of drawing: the clear colour, the background, the action, the foreground.
    std::vector<Row> rows() const;
    Cost total() const;

    /// Pixels drawn for each one shown.
    double overdraw() const { return total().pixels * m_frames / m_pixelsShown; }

private:
    std::vector<Row> m_sums;
    double m_frames = 0;
    double m_pixelsShown = 0;
};

/// A table for people: a line for each row, and the total.
std::string toString(const CostTable& sheet);

}  // namespace duskhorn
