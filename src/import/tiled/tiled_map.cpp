#include "import/tiled/tiled_map.hpp"

#include <fmt/format.h>

#include "base/paths.hpp"

namespace duskhorn::import {

void requireFile(const Element& element, const char* key, std::string_view what) {
    if (const auto fault = whyUnusable(what, toPath(element.text(key)), element.file()))
        element.fail(*fault, key);
}

const TiledTile& TileRef::details() const {
    static const TiledTile plain;
    const auto found = set->tiles.find(id);
    return found == set->tiles.end() ? plain : found->second;
}

TileRef GidTable::find(Gid gid, const SourceLocation& usedAt) const {
    const Gid number = gid & tileBits;
    const auto after = byFirst.upper_bound(number);
    if (after == byFirst.begin())
        usedAt.fail(fmt::format("this uses tile {}, and no tileset has it", number));
    const auto& [first, entry] = *std::prev(after);
    if (!entry.set) {
        requireFile(entry.element, "source", "tileset");
        entry.element.fail("this tileset changed while it was being read");
    }
    return {entry.set, static_cast<int>(number - first), gid};
}

std::string TiledObject::label() const { return name.empty() ? fmt::format("id {}", id) : name; }

}  // namespace duskhorn::import
