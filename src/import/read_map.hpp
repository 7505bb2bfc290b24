// From Tiled's files, TMX or JSON, to plain values.
#pragma once

#include "import/ledger.hpp"
#include "import/tiled.hpp"

namespace duskhorn::import {

/// It owns the files and the tilesets that a map points into.
class MapReader {
public:
    MapReader(Job& job, Losses& losses) : m_job(&job), m_losses(&losses), m_files(job) {}

    TiledMap read(const std::filesystem::path& path);

private:
    // In read_tileset.cpp.
    Numbering readNumbering(const Element& holder);
    const TiledSet* openTileset(const Element& reference);
    TiledSet readTileset(const Element& element);
    TiledTile readTile(const Element& element, const std::string& setName);
    std::optional<TiledImage> readImage(const Element& holder);
    Meaning readMeaning(const Element& element, const char* olderKey);

    void readLayers(const TiledLayer& group, TiledMap& map);
    TiledLayer inherit(const Element& element, const TiledLayer& group);
    std::vector<TiledObject> readObjects(const Element& layer, const Numbering& numbering);
    TiledObject readObject(const Element& element, TiledObject object, const Numbering& numbering);
    const TiledObject& openTemplate(const Element& instance);

    Job* m_job;
    Losses* m_losses;
    MarkupFiles m_files;
    std::deque<TiledSet> m_embedded;
    std::map<std::filesystem::path, TiledSet> m_tilesets;
    std::map<std::filesystem::path, TiledObject> m_templates;
    Allowance m_cells{limits::tileCells, "tile cells"};
    Allowance m_layers{limits::layers, "layers"};
    Allowance m_objects{250'000, "objects"};
};

}  // namespace duskhorn::import
