#include "overdraw/join.hpp"

namespace duskhorn {
namespace {

/// Waste is counted in cheap cells, and any other is worth this many.
constexpr int dearness = 4;

int wasteOf(Cells columns, const JoinRow& row) {
    const Cells spare = columns - row.needed;
    if (spare.none()) return 0;
    const Cells dear = spare - row.cheap;
    const int count = spare.count();
    return dear == spare ? dearness * count : count + (dearness - 1) * dear.count();
}

/// Slivers between two runs become needed, where that is cheaper than a second rectangle.
void closeGaps(JoinRow& row, int mostWaste) {
    if (row.needed.none()) return;
    for (Cells gaps = Cells::of(row.needed.span()) - row.needed; !gaps.none();) {
        const Cells gap = gaps.firstRun();
        gaps -= gap;
        const int weight = (gap - row.cheap).none() ? 1 : dearness;
        if (gap.span().length() * weight <= mostWaste && (gap - row.allowed).none()) row.needed |= gap;
    }
}

/// What the runs of `cells` that meet `columns` have outside them.
Cells overhang(Cells cells, Cells columns) {
    const Cells outside = cells - columns;
    if (outside.none()) return {};
    Cells runs;
    while (!(cells & columns).none()) {
        const Cells run = cells.firstRun();
        cells -= run;
        if (!(run & columns).none()) runs |= run;
    }
    return runs - columns;
}

/// The rectangle that starts at the first run of the first row, and grows down and sideways for as long
/// as all its waste costs less than another quad would.
IntRect growFrom(std::span<const JoinRow> rows, int mostWaste) {
    Cells columns = rows[0].needed.firstRun();
    Cells allowed = rows[0].allowed;
    int waste = 0;
    std::size_t height = 1;
    for (; height < rows.size(); ++height) {
        const JoinRow& row = rows[height];
        if ((row.needed & columns).none()) break;
        const Cells added = overhang(row.needed, columns);
        allowed &= row.allowed;
        if (!((columns | added) - allowed).none()) break;

        waste += wasteOf(columns, row);
        for (std::size_t above = 0; !added.none() && above < height && waste <= mostWaste; ++above)
            waste += wasteOf(added, rows[above]);
        if (waste > mostWaste) break;
        columns |= added;
    }
    return {columns.span(), {0, static_cast<int>(height)}};
}

void take(const IntRect& box, std::span<JoinRow> rows, std::vector<IntRect>& boxes) {
    boxes.push_back(box);
    const Cells taken = Cells::of(box.x);
    for (JoinRow& row : rows.subspan(toIndex(box.y.begin), toIndex(box.y.length()))) {
        row.needed -= taken;
        row.allowed -= taken;
    }
}

}  // namespace

void joinCells(std::span<JoinRow> rows, double quadCost, std::vector<IntRect>& boxes) {
    const auto mostWaste = static_cast<int>(quadCost * dearness);
    for (JoinRow& row : rows) closeGaps(row, mostWaste);
    for (int top = 0; toIndex(top) < rows.size(); ++top) {
        while (!rows[toIndex(top)].needed.none()) {
            const IntRect grown = growFrom(rows.subspan(toIndex(top)), mostWaste);
            take({grown.x, {top, top + grown.y.end}}, rows, boxes);
        }
    }
}

void listCells(std::span<JoinRow> rows, std::vector<IntRect>& boxes) {
    for (int top = 0; toIndex(top) < rows.size(); ++top) {
        while (!rows[toIndex(top)].needed.none()) {
            const int column = rows[toIndex(top)].needed.first();
            take({{column, column + 1}, {top, top + 1}}, rows, boxes);
        }
    }
}

}  // namespace duskhorn
