#include <array>
#include <fstream>
#include <memory>

#include <gif_lib.h>

#include "scene/pictures/decoders.hpp"

namespace duskhorn {
namespace {

namespace fs = std::filesystem;

/// A GIF that has been read up to the pixels of its first frame.
class GifFile {
public:
    explicit GifFile(const fs::path& path) : m_file(path, std::ios::binary) {
        int error = 0;
        m_gif.reset(DGifOpen(&m_file, read, &error));
        require(m_gif ? GIF_OK : GIF_ERROR);
        for (GifRecordType record = UNDEFINED_RECORD_TYPE; record != IMAGE_DESC_RECORD_TYPE;) {
            require(DGifGetRecordType(m_gif.get(), &record));
            if (record == TERMINATE_RECORD_TYPE) throw damaged();
            if (record == EXTENSION_RECORD_TYPE) readExtension();
        }
        require(DGifGetImageDesc(m_gif.get()));
    }

    /// As in a viewer, the canvas grows to hold a frame that reaches past it.
    Size size() const {
        const GifImageDesc& frame = m_gif->Image;
        return {std::max(m_gif->SWidth, frame.Left + frame.Width),
                std::max(m_gif->SHeight, frame.Top + frame.Height)};
    }

    Picture firstFrame() {
        checkPictureSize(size());
        const GifImageDesc& frame = m_gif->Image;
        const auto colors = palette();
        Picture picture{size(), std::vector(static_cast<std::size_t>(toIntRect(size()).area()), nothing)};
        std::vector<GifPixelType> line(toIndex(frame.Width));
        for (const int y : rowsAsStored()) {
            require(DGifGetLine(m_gif.get(), line.data(), frame.Width));
            const int first = (frame.Top + y) * picture.size.width + frame.Left;
            std::ranges::transform(line, picture.pixels.begin() + first,
                                   [&](GifPixelType index) { return colors[index]; });
        }
        return picture;
    }

private:
    static constexpr Color nothing{0, 0, 0, 0};

    struct Closer {
        void operator()(GifFileType* gif) const { DGifCloseFile(gif, nullptr); }
    };

    static int read(GifFileType* gif, GifByteType* into, int count) {
        auto& file = *static_cast<std::ifstream*>(gif->UserData);
        return static_cast<int>(file.read(reinterpret_cast<char*>(into), count).gcount());
    }

    void require(int status) const {
        if (status != GIF_OK) throw m_file.eof() ? cutShort() : damaged();
    }

    void readExtension() {
        int code = 0;
        GifByteType* block = nullptr;
        require(DGifGetExtension(m_gif.get(), &code, &block));
        if (code == GRAPHICS_EXT_FUNC_CODE && block) DGifExtensionToGCB(block[0], block + 1, &m_control);
        while (block) require(DGifGetExtensionNext(m_gif.get(), &block));
    }

    std::array<Color, 256> palette() const {
        const ColorMapObject* const map = m_gif->Image.ColorMap ? m_gif->Image.ColorMap : m_gif->SColorMap;
        if (!map || m_gif->Image.Width < 1) throw damaged();
        std::array<Color, 256> colors{};
        for (int i = 0; i < map->ColorCount; ++i)
            colors[toIndex(i)] = {map->Colors[i].Red, map->Colors[i].Green, map->Colors[i].Blue};
        if (m_control.TransparentColor != NO_TRANSPARENT_COLOR)
            colors[toIndex(m_control.TransparentColor)] = nothing;
        return colors;
    }

    std::vector<int> rowsAsStored() const {
        using Passes = std::vector<std::pair<int, int>>;  // Each one's first row, and its step.
        std::vector<int> rows;
        for (const auto& [first, step] :
             m_gif->Image.Interlace ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}})
            for (int y = first; y < m_gif->Image.Height; y += step) rows.push_back(y);
        return rows;
    }

    std::ifstream m_file;
    std::unique_ptr<GifFileType, Closer> m_gif;
    GraphicsControlBlock m_control{0, false, 0, NO_TRANSPARENT_COLOR};
};

}  // namespace

const Decoder gifDecoder{[](const fs::path& path) { return GifFile(path).size(); },
                         [](const fs::path& path) { return GifFile(path).firstFrame(); }};

}  // namespace duskhorn
