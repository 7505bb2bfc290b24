// Where the game's own files are.
#pragma once

#include <filesystem>

namespace duskhorn {

/// The folder that holds levels/ and assets/. An installed program finds it relative to itself. Any other
/// uses the source tree that it was built from.
const std::filesystem::path& dataFolder();

inline std::filesystem::path firstLevel() { return dataFolder() / "levels/plains.json"; }
inline std::filesystem::path stockHero() { return dataFolder() / "assets/hero/hero.json"; }
inline std::filesystem::path assetFolder() { return dataFolder() / "assets"; }
inline std::filesystem::path titleMusic() { return assetFolder() / "music/title.ogg"; }
inline std::filesystem::path titleDemo() { return assetFolder() / "title/demo.json"; }

}  // namespace duskhorn
