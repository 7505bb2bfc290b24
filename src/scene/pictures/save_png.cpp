#include "scene/pictures/save_png.hpp"

#include <stb_image_write.h>

#include "base/output.hpp"

namespace duskhorn {

void savePng(Size size, std::span<const std::byte> pixels, const std::filesystem::path& path) {
    // stb and SFML can write files themselves, but neither notices a full disk.
    std::string file;
    const auto append = [](void* text, void* bytes, int count) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), toIndex(count));
    };
    if (stbi_write_png_to_func(append, &file, size.width, size.height, sizeof(Color), pixels.data(), 0) == 0)
        throw std::bad_alloc();
    writeOutput(path, FileKind::Png, file);
}

}  // namespace duskhorn
