#include "view/box_index.hpp"

namespace duskhorn {

BoxIndex::BoxIndex(std::span<const Rect> boxes) {
    m_entries.reserve(boxes.size());
    for (const Rect& box : boxes) m_entries.push_back({box, box, m_entries.size()});
    arrange(m_entries);
}

void BoxIndex::arrange(std::span<Entry> entries) {
    if (entries.size() < 2) return;
    Rect tree = entries.front().box;
    Rect middles = rectAt(tree.middle(), {});
    for (const Entry& entry : entries) {
        tree = hull(tree, entry.box);
        middles = hull(middles, rectAt(entry.box.middle(), {}));
    }
    const Axis longer = middles.x.length() > middles.y.length() ? Axis::X : Axis::Y;
    const std::size_t root = entries.size() / 2;
    std::ranges::nth_element(entries, entries.subspan(root).begin(), {},
                             [&](const Entry& entry) { return entry.box.middle()[longer]; });
    entries[root].tree = tree;
    arrange(entries.first(root));
    arrange(entries.subspan(root + 1));
}

void BoxIndex::find(const Rect& area, std::vector<std::size_t>& found) const {
    found.clear();
    forEach(area, [&](const Rect&, std::size_t index) { found.push_back(index); });
    std::ranges::sort(found);
}

}  // namespace duskhorn
