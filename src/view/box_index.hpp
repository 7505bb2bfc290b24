// Finds the few boxes that touch an area, among any number that never move.
#pragma once

#include <span>
#include <vector>

#include "view/geometry.hpp"

namespace duskhorn {

class BoxIndex {
public:
    BoxIndex() = default;
    explicit BoxIndex(std::span<const Rect> boxes);

    /// Calls `visit(box, its index in the list)` for each that overlaps or touches `area`, in no set order.
    template <class Visit>
    void forEach(const Rect& area, const Visit& visit) const {
        search(m_entries, area, visit);
    }

    /// The same places, in the order of the list. `found` is emptied first.
    void find(const Rect& area, std::vector<std::size_t>& found) const;

private:
    /// The middle entry of a stretch is the root of a tree, whose branches lie to either side of it.
    struct Entry {
        Rect tree;  ///< Holds all the boxes of its stretch.
        Rect box;
        std::size_t index = 0;
    };

    static void arrange(std::span<Entry> entries);

    template <class Visit>
    static void search(std::span<const Entry> entries, const Rect& area, const Visit& visit) {
        const std::size_t root = entries.size() / 2;
        if (entries.empty() || !entries[root].tree.touches(area)) return;
        search(entries.first(root), area, visit);
        if (entries[root].box.touches(area)) visit(entries[root].box, entries[root].index);
        search(entries.subspan(root + 1), area, visit);
    }

    std::vector<Entry> m_entries;
};

}  // namespace duskhorn
