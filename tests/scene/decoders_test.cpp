// A picture looks as it does in an image viewer, or is refused with the true cause.
#include <gif_lib.h>
#include <gmock/gmock.h>
#include <stb_image_write.h>

#include "support/sandbox.hpp"

namespace duskhorn {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

constexpr Color nothing{0, 0, 0, 0};

void append(void* file, void* bytes, int count) {
    static_cast<std::string*>(file)->append(static_cast<const char*>(bytes), toIndex(count));
}

std::string asBmp(const Picture& it) {
    std::string file;
    stbi_write_bmp_to_func(append, &file, it.size.width, it.size.height, 4, it.pixels.data());
    return file;
}

std::string asTga(const Picture& it, bool isPacked) {
    std::string file;
    stbi_write_tga_with_rle = isPacked ? 1 : 0;
    stbi_write_tga_to_func(append, &file, it.size.width, it.size.height, 4, it.pixels.data());
    return file;
}

std::string asJpeg(const Picture& it) {
    std::string file;
    stbi_write_jpg_to_func(append, &file, it.size.width, it.size.height, 4, it.pixels.data(), 100);
    return file;
}

/// One frame whose stored rows are red, green, blue and see-through in turn.
std::string gif(Size canvas, const IntRect& frame, bool isInterlaced = false) {
    std::string file;
    GifFileType* const out = EGifOpen(
        &file,
        [](GifFileType* gif, const GifByteType* bytes, int count) {
            static_cast<std::string*>(gif->UserData)->append(bytes, bytes + count);
            return count;
        },
        nullptr);
    std::array<GifColorType, 4> colors{{{255, 0, 0}, {0, 255, 0}, {0, 0, 255}, {9, 9, 9}}};
    const ColorMapObject palette{4, 2, false, colors.data()};
    EGifPutScreenDesc(out, canvas.width, canvas.height, 8, /*GifBackGround=*/2, &palette);
    constexpr std::array<GifByteType, 4> lastIsSeeThrough{1, 0, 0, 3};
    EGifPutExtension(out, GRAPHICS_EXT_FUNC_CODE, lastIsSeeThrough.size(), lastIsSeeThrough.data());
    EGifPutImageDesc(out, frame.x.begin, frame.y.begin, frame.x.length(), frame.y.length(), isInterlaced,
                     nullptr);
    for (int row = 0; row < frame.y.length(); ++row) {
        std::vector line(toIndex(frame.x.length()), static_cast<GifPixelType>(row % 4));
        EGifPutLine(out, line.data(), frame.x.length());
    }
    EGifCloseFile(out, nullptr);
    return file;
}

/// Big-endian, with one entry.
std::string exif(int orientation) {
    std::string bytes = "MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s;
    bytes += static_cast<char>(orientation);
    return bytes.append(6, '\0');
}

class Decoders : public testing::Test {
protected:
    Picture read(std::string_view bytes) const {
        box.write("picture", bytes);
        const Size size = readPictureSize(box / "picture");
        Picture picture = decodePicture(box / "picture");
        EXPECT_EQ(picture.size, size);
        return picture;
    }

    std::string refusal(std::string_view bytes) const {
        try {
            read(bytes);
            return "it was read";
        } catch (const PictureError& error) {
            return error.what();
        }
    }

    Sandbox box;
};

TEST_F(Decoders, AWholeFileIsReadHoweverSmall) {
    for (const Size size : {Size{1, 1}, {3, 2}, {32, 5}, {37, 21}}) {
        const Picture it = pattern(size);
        for (const std::string& file : {asBmp(it), asTga(it, false), asTga(it, true)})
            EXPECT_TRUE(alike(read(file), it));
    }
}

TEST_F(Decoders, AFileThatIsCutShortAnywhereInItsPixelsIsRefused) {
    for (const Size size : {Size{4, 4}, {32, 9}}) {
        const Picture it = pattern(size);
        box.write("whole.png", it);
        for (const std::string& file : {asBmp(it), asTga(it, false), asTga(it, true), asJpeg(it),
                                        gif(size, toIntRect(size)), readFile(box / "whole.png")})
            for (const std::size_t length : {file.size() / 2, file.size() * 4 / 5, file.size() - 13})
                EXPECT_THAT(refusal(file.substr(0, length)), HasSubstr("cut short"))
                    << file.substr(0, 4) << length;
    }
    const std::string tga = asTga(pattern({32, 9}), false);
    EXPECT_THAT(refusal(tga.substr(0, tga.size() - 1)), HasSubstr("cut short"));
}

TEST_F(Decoders, AJpegIsTurnedAsItsExifSays) {
    // Quarters AB over CD, as each of EXIF's eight values shows them.
    const std::map<char, Color> colors{{'A', red}, {'B', green}, {'C', blue}, {'D', white}};
    const auto quarters = [&](std::string_view order, Size size) {
        return paint(size, [&](int x, int y) {
            return colors.at(order[toIndex(2 * y / size.height * 2 + 2 * x / size.width)]);
        });
    };
    int orientation = 0;
    for (const std::string_view shown : {"ABCD", "BADC", "DCBA", "CDAB", "ACBD", "CADB", "DBCA", "BDAC"}) {
        const std::string marker = "\xff\xe1\0\x22"s + "Exif\0\0"s + exif(++orientation);
        EXPECT_TRUE(alike(read(asJpeg(quarters("ABCD", {32, 16})).insert(2, marker)),
                          quarters(shown, orientation < 5 ? Size{32, 16} : Size{16, 32}), 3))
            << orientation;
    }
}

TEST_F(Decoders, SoIsAPngAndATgaIsMirroredAsItsHeaderSays) {
    const Picture stored = pattern({5, 3});
    const Picture mirrored = paint({5, 3}, [&](int x, int y) { return stored.at(4 - x, y); });
    box.write("plain.png", stored);
    constexpr std::size_t afterHeader = 33;
    EXPECT_TRUE(alike(
        read(readFile(box / "plain.png").insert(afterHeader, "\0\0\0\x1a"s + "eXIf" + exif(2) + "sum.")),
        mirrored));
    std::string tga = asTga(stored, false);
    tga[17] |= 0x10;
    EXPECT_TRUE(alike(read(tga), mirrored));
}

TEST_F(Decoders, AGifsCanvasIsTransparentAroundItsFrame) {
    const Picture picture = read(gif({8, 8}, {{2, 5}, {1, 5}}));
    EXPECT_TRUE(alike(picture, paint({8, 8}, [](int x, int y) {
                          return x >= 2 && x < 5 && y >= 1 && y < 4
                                     ? std::array{red, green, blue}[toIndex(y - 1)]
                                     : nothing;
                      })));
}

TEST_F(Decoders, AnInterlacedGifsRowsAreInOrder) {
    // They are stored as 0, 2, 1, 3.
    EXPECT_THAT(read(gif({1, 4}, toIntRect({1, 4}), true)).pixels,
                testing::ElementsAre(red, blue, green, nothing));
}

TEST_F(Decoders, PixelsThatAJpegNeverGivesAreNotOldMemory) {
    const std::string whole = asJpeg(pattern({64, 64}));
    const std::string noScan = whole.substr(0, whole.find("\xff\xda")) + "\xff\xd9";
    read(whole);
    const Picture picture = read(noScan);
    EXPECT_TRUE(alike(picture, flat({64, 64}, picture.at(0, 0))));
}

TEST_F(Decoders, WhatCannotBeReadIsCalledWhatItIs) {
    std::string bmp = asBmp(pattern({4, 4}));
    bmp[30] = 1;
    EXPECT_THAT(refusal(bmp), HasSubstr("a BMP with RLE compression"));
    std::string jpeg = asJpeg(pattern({64, 64}));
    jpeg[jpeg.find("\xff\xc0") + 1] = '\xc9';
    EXPECT_THAT(refusal(jpeg), HasSubstr("arithmetic-coded JPEG"));
    EXPECT_THAT(refusal("RIFF....WEBPVP8 "), HasSubstr("it is a WebP picture"));
    EXPECT_THAT(refusal("version https://git-lfs.example/spec"), HasSubstr("a Git LFS pointer"));
}

}  // namespace
}  // namespace duskhorn
