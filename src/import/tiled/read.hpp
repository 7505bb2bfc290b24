// From Tiled's files, XML or JSON, to the plain values of tiled_map.hpp.
#pragma once

#include <deque>

#include "import/tiled/tiled_map.hpp"

namespace duskhorn::import {

/// Reads the class and the custom properties, and warns of those that the game does not know. `olderKey` is
/// the key that held the class before Tiled 1.9, or empty if such an element had none.
GameTags readTags(const Element& element, const char* olderKey, GroupedWarnings& warnings);

/// The picture of a tileset, a tile or an image layer; nothing if it has none.
std::optional<TiledImage> readImage(const Element& owner, ImportContext& context);

/// The cells of a tile layer, in any encoding, whole or in chunks. The size that the layer declares is taken
/// from `budget` first, and no more than that is decompressed.
TiledCells readCells(const Element& layer, Budget& budget);

/// Reads each tileset file once, and owns the tilesets that a `GidTable` points to.
class TilesetReader {
public:
    TilesetReader(MarkupFiles& files, ImportContext& context) : m_files(&files), m_context(&context) {}

    /// The tilesets of a map or a template.
    GidTable readGidTable(const Element& owner);

private:
    /// Null if the file cannot be read. That is an error only if one of its tiles is used.
    const TiledTileset* openTileset(const Element& reference);

    MarkupFiles* m_files;
    ImportContext* m_context;
    std::deque<TiledTileset> m_embedded;
    std::map<std::filesystem::path, TiledTileset> m_byFile;
};

/// The map that it returns points into the reader's files and tilesets, so keep the reader alive.
class MapReader {
public:
    explicit MapReader(ImportContext& context)
        : m_context(&context), m_files(context.diagnostics), m_tilesets(m_files, context) {}

    TiledMap read(const std::filesystem::path& path);

private:
    /// Adds the layers in `parent` to `map`. `group` has the settings that they inherit.
    void readLayers(const Element& parent, const TiledLayer& group, TiledMap& map);
    TiledLayer readLayerSettings(const Element& element, const TiledLayer& group);
    std::vector<TiledObject> readObjects(const Element& layer, const GidTable& gids);
    /// `object` has the defaults, which a template may have set.
    TiledObject readObject(const Element& element, TiledObject object, const GidTable& gids);
    const TiledObject& openTemplate(const Element& instance);

    ImportContext* m_context;
    MarkupFiles m_files;
    TilesetReader m_tilesets;
    std::map<std::filesystem::path, TiledObject> m_templates;
    Budget m_cellBudget{limits::tileCells, "tile cells"};
    Budget m_layerBudget{limits::layers, "layers"};
    Budget m_objectBudget{250'000, "objects"};
};

}  // namespace duskhorn::import
