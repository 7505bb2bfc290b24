// GNU Unifont, for the characters that the stock fonts lack. It is the system's, and is opened at first need.
#pragma once

#include <array>
#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "view/geometry.hpp"

// NOLINTBEGIN(readability-identifier-naming): FreeType's names
struct FT_LibraryRec_;
struct FT_FaceRec_;
// NOLINTEND(readability-identifier-naming)

namespace duskhorn {

class Unifont {
public:
    struct Shape {
        IntRect box;            ///< In pixels from the pen's place on the baseline.
        std::vector<bool> ink;  ///< In reading order.
        int advance = 0;

        bool isInked(int x, int y) const {
            return box.x.contains(x) && box.y.contains(y) &&
                   ink[toIndex((y - box.y.begin) * box.x.length() + x - box.x.begin)];
        }
    };

    /// Where systems put it, and the font folder of `assets`.
    static std::vector<std::filesystem::path> usualFolders(const std::filesystem::path& assets);

    explicit Unifont(std::vector<std::filesystem::path> folders) : m_folders(std::move(folders)) {}

    bool isInstalled() { return faceFor(U' ') != nullptr; }

    /// Nothing if it has no such character.
    std::optional<Shape> shapeOf(char32_t character);

private:
    struct Closer {
        void operator()(FT_LibraryRec_* library) const;
    };

    FT_FaceRec_* faceFor(char32_t character);

    std::vector<std::filesystem::path> m_folders;
    std::unique_ptr<FT_LibraryRec_, Closer> m_library;   ///< It owns the faces.
    std::array<std::optional<FT_FaceRec_*>, 2> m_faces;  ///< Up to U+FFFF, and above; null if it is missing.
};

}  // namespace duskhorn
