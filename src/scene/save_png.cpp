#include "scene/save_png.hpp"

#include <cerrno>
#include <fstream>
#include <random>

#include <fmt/format.h>
#include <stb_image_write.h>

#include "level/message.hpp"

namespace duskhorn {

void savePng(Size size, std::span<const std::byte> pixels, const std::filesystem::path& path) {
    namespace fs = std::filesystem;
    const auto failure = [&](const std::string& cause) {
        return std::runtime_error(fmt::format("cannot write {}: {}", quote(path.string()), cause));
    };
    std::error_code error;
    const fs::path target = fs::weakly_canonical(path, error);  // Through a link, not over it.
    if (error) throw failure(error.message());
    if (fs::exists(target) && !fs::is_regular_file(target)) throw failure("it is not an ordinary file");

    const fs::path draft = target.parent_path() / fmt::format(".duskhorn-{:08x}.tmp", std::random_device{}());
    std::ofstream out(draft, std::ios::binary);
    if (!out)
        throw failure(errno == ENOENT ? "its folder does not exist" : std::generic_category().message(errno));

    // A private file stays private. This fails only where the disk keeps no permissions.
    std::error_code ignored;
    if (fs::exists(target)) fs::permissions(draft, fs::status(target).permissions(), ignored);

    // stb and SFML can write files themselves, but neither notices a full disk.
    const auto append = [](void* stream, void* bytes, int count) {
        static_cast<std::ofstream*>(stream)->write(static_cast<const char*>(bytes), count);
    };
    const bool encoded =
        stbi_write_png_to_func(append, &out, size.width, size.height, sizeof(Color), pixels.data(), 0) != 0;
    out.close();
    if (encoded && out)
        fs::rename(draft, target, error);
    else
        error.assign(encoded ? errno : ENOMEM, std::generic_category());
    if (!error) return;
    fs::remove(draft, ignored);
    throw failure(error.message());
}

}  // namespace duskhorn
