// From Tiled's files, TMX or JSON, to plain values.
#pragma once

#include "import/source_location.hpp"
#include "import/tiled/tiled_map.hpp"

namespace duskhorn::import {

/// It owns the files and the tilesets that a map points into.
class MapReader {
public:
    MapReader(ImportContext& context, GroupedWarnings& warnings)
        : m_context(&context), m_warnings(&warnings), m_files(context) {}

    TiledMap read(const std::filesystem::path& path);

private:
    // In read_tileset.cpp.
    GidTable readGidTable(const Element& holder);
    const TiledTileset* openTileset(const Element& reference);
    TiledTileset readTileset(const Element& element);
    TiledTile readTile(const Element& element, const std::string& setName);
    std::optional<TiledImage> readImage(const Element& holder);
    GameTags readTags(const Element& element, const char* olderKey);

    void readLayers(const TiledLayer& group, TiledMap& map);
    TiledLayer inherit(const Element& element, const TiledLayer& group);
    std::vector<TiledObject> readObjects(const Element& layer, const GidTable& gids);
    TiledObject readObject(const Element& element, TiledObject object, const GidTable& gids);
    const TiledObject& openTemplate(const Element& instance);

    ImportContext* m_context;
    GroupedWarnings* m_warnings;
    MarkupFiles m_files;
    std::deque<TiledTileset> m_embedded;
    std::map<std::filesystem::path, TiledTileset> m_tilesets;
    std::map<std::filesystem::path, TiledObject> m_templates;
    Budget m_cells{limits::tileCells, "tile cells"};
    Budget m_layers{limits::layers, "layers"};
    Budget m_objects{250'000, "objects"};
};

/// Nothing is unpacked beyond the size that the layer declares, which comes out of `budget` first.
TiledCells readCells(const Element& layer, Budget& budget);

}  // namespace duskhorn::import
