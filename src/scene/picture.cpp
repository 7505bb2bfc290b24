#include "scene/picture.hpp"

#include <memory>

#include <fmt/format.h>
#include <stb_image.h>

#include "level/files.hpp"
#include "level/limits.hpp"

namespace duskhorn {

Picture pictureFromBytes(Size size, const std::uint8_t* bytes) {
    Picture picture{size, {}};
    picture.pixels.resize(static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height));
    for (Color& pixel : picture.pixels) {
        pixel = premultiplied({bytes[0], bytes[1], bytes[2], bytes[3]});
        bytes += sizeof(Color);
    }
    return picture;
}

void checkPictureSize(Size size) {
    if (size.width < 1 || size.height < 1) throw PictureError("it has no pixels");
    if (std::max(size.width, size.height) > limits::imageSide ||
        std::int64_t{size.width} * size.height > limits::imagePixels)
        throw PictureError(
            fmt::format("it is {} x {} pixels, and the limit is {} a side and {} million in all", size.width,
                        size.height, limits::imageSide, limits::imagePixels / 1'000'000));
}

Size readPictureSize(const std::filesystem::path& path) {
    if (const auto cause = whyUnreadable(path)) throw PictureError(*cause);
    Size size;
    // stb gives the same answer for a huge picture as for a file of another kind.
    if (stbi_info(path.string().c_str(), &size.width, &size.height, nullptr) == 0)
        throw PictureError(fmt::format(
            "it is not a PNG, JPEG, BMP, TGA or GIF picture, or is far past the limit of {} pixels a side",
            limits::imageSide));
    size.height = std::abs(size.height);  // A BMP stored from the top down says so with a minus sign.
    checkPictureSize(size);
    return size;
}

Picture decodePicture(const std::filesystem::path& path) {
    Size size;
    const std::unique_ptr<stbi_uc, void (*)(void*)> bytes(
        stbi_load(path.string().c_str(), &size.width, &size.height, nullptr, STBI_rgb_alpha),
        stbi_image_free);
    if (!bytes) throw PictureError("it is damaged or cut short; export it again");
    return pictureFromBytes(size, bytes.get());
}

}  // namespace duskhorn
