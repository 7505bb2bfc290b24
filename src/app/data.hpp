// Where the game's own files are.
#pragma once

#include <filesystem>

namespace duskhorn {

/// The folder that holds levels/ and assets/: the source tree that the program was built from.
inline std::filesystem::path dataFolder() { return DUSKHORN_DATA_DIR; }

inline std::filesystem::path firstLevel() { return dataFolder() / "levels/plains.json"; }
inline std::filesystem::path stockHero() { return dataFolder() / "assets/hero/hero.json"; }
inline std::filesystem::path assetFolder() { return dataFolder() / "assets"; }

}  // namespace duskhorn
