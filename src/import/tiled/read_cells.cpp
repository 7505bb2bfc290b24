#include <charconv>

#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "base/message.hpp"
#include "import/tiled/read.hpp"

namespace duskhorn::import {
namespace {

enum class Encoding : std::uint8_t { Items, Csv, Base64 };
enum class Compression : std::uint8_t { None, Zlib, Gzip, Zstd };

constexpr auto encodings = std::to_array<Named<Encoding>>({
    {Encoding::Items, "xml"},
    {Encoding::Csv, "csv"},
    {Encoding::Base64, "base64"},
});

constexpr auto compressions = std::to_array<Named<Compression>>({
    {Compression::None, "none"},
    {Compression::Zlib, "zlib"},
    {Compression::Gzip, "gzip"},
    {Compression::Zstd, "zstd"},
});

struct DataFormat {
    Encoding encoding = Encoding::Items;
    Compression compression = Compression::None;
};

/// A layer's data, or one chunk of it.
struct Chunk {
    Element element;
    IntRect box;

    std::size_t count() const { return static_cast<std::size_t>(box.area()); }

    [[noreturn]] void fail(std::string_view fault) const {
        element.fail(
            fmt::format("the data for these {} x {} cells {}", box.x.length(), box.y.length(), fault),
            "data");
    }
};

using Bytes = std::vector<unsigned char>;

constexpr std::string_view tooLong = "holds more than that";
constexpr Range gidRange{0, UINT32_MAX};

Bytes fromBase64(std::string_view text, const Chunk& chunk) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    Bytes bytes;
    unsigned bits = 0;
    unsigned held = 0;
    for (const char letter : text) {
        const std::size_t value = digits.find(letter);
        if (value == std::string_view::npos) {
            if (letter == '=' || spaces.contains(letter)) continue;
            chunk.fail(fmt::format("is not base64: it has {} in it", quote({&letter, 1})));
        }
        bits = bits << 6U | static_cast<unsigned>(value);
        held += 6;
        if (held >= 8) bytes.push_back(static_cast<unsigned char>(bits >> (held -= 8)));
    }
    return bytes;
}

/// These two give the length unpacked, which is all of `buffer` if there was more, or nothing for damage.
std::optional<std::size_t> inflateInto(Bytes& buffer, Bytes& packed) {
    constexpr int eitherHeader = MAX_WBITS + 32;
    z_stream stream{};
    stream.next_in = packed.data();
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = buffer.data();
    stream.avail_out = static_cast<uInt>(buffer.size());
    if (inflateInit2_(&stream, eitherHeader, ZLIB_VERSION, sizeof stream) != Z_OK) throw std::bad_alloc();
    const int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    return status == Z_STREAM_END || stream.avail_out == 0 ? std::optional(stream.total_out) : std::nullopt;
}

std::optional<std::size_t> unzstdInto(Bytes& buffer, const Bytes& packed) {
    const std::size_t result = ZSTD_decompress(buffer.data(), buffer.size(), packed.data(), packed.size());
    if (ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall) return buffer.size();
    return ZSTD_isError(result) == 0 ? std::optional(result) : std::nullopt;
}

std::vector<Gid> decodeBase64Cells(std::string_view text, Compression compression, const Chunk& chunk) {
    const std::size_t wanted = chunk.count() * sizeof(Gid);
    Bytes bytes = fromBase64(text, chunk);
    if (compression != Compression::None) {
        Bytes buffer(wanted + 1);
        const auto length =
            compression == Compression::Zstd ? unzstdInto(buffer, bytes) : inflateInto(buffer, bytes);
        if (!length) chunk.fail("cannot be unpacked: it is damaged, or cut short");
        buffer.resize(*length);
        bytes = std::move(buffer);
    }
    if (bytes.size() > wanted) chunk.fail(tooLong);

    std::vector<Gid> gids(bytes.size() / sizeof(Gid));
    for (std::size_t i = 0; i < gids.size() * sizeof(Gid); ++i)
        gids[i / sizeof(Gid)] |= Gid{bytes[i]} << (8 * (i % sizeof(Gid)));
    return gids;
}

std::vector<Gid> fromCsv(std::string_view text, const Chunk& chunk) {
    const auto separates = [](char c) { return c == ',' || c == '\n' || c == ' ' || c == '\r' || c == '\t'; };
    std::vector<Gid> gids;
    const char* const end = text.data() + text.size();
    for (const char* at = text.data(); (at = std::find_if_not(at, end, separates)) != end;) {
        const char* const stop = std::find_if(at, end, separates);
        if (std::from_chars(at, stop, gids.emplace_back()) != std::from_chars_result{stop, std::errc()})
            chunk.fail(fmt::format("has {} as number {}, where a tile's number should be", quote({at, stop}),
                                   gids.size()));
        at = stop;
    }
    return gids;
}

std::vector<Gid> fromXml(const Chunk& chunk, DataFormat format) {
    const std::string_view text = chunk.element.xml().child_value();
    if (format.encoding == Encoding::Base64) return decodeBase64Cells(text, format.compression, chunk);
    if (format.encoding == Encoding::Csv) return fromCsv(text, chunk);
    std::vector<Gid> gids;
    chunk.element.forEach("", "tile", [&](const Element& tile) {
        gids.push_back(static_cast<Gid>(tile.whole64("gid", gidRange, 0)));
    });
    return gids;
}

std::vector<Gid> fromJson(const Chunk& chunk, DataFormat format) {
    const auto data = chunk.element.json().find("data");
    if (!data) chunk.fail("is missing");
    if (data->isText()) return decodeBase64Cells(data->text(), format.compression, chunk);
    std::vector<Gid> gids;
    data->forEachItem([&](const Node& item) {
        gids.push_back(item.wholeUpTo(UINT32_MAX));
        chunk.element.stopOnErrors();
    });
    chunk.element.stopOnErrors();
    return gids;
}

std::vector<Gid> readChunk(const Chunk& chunk, DataFormat format) {
    std::vector<Gid> gids = chunk.element.isXml() ? fromXml(chunk, format) : fromJson(chunk, format);
    if (gids.size() != chunk.count()) chunk.fail(fmt::format("holds {}, not {}", gids.size(), chunk.count()));
    return gids;
}

IntRect readBox(const Element& element) {
    const auto span = [&](const char* from, const char* length) {
        const int begin = element.whole(from, limits::position, 0);
        return IntRange{begin, begin + element.whole(length, limits::length)};
    };
    return {span("x", "width"), span("y", "height")};
}

DataFormat readDataFormat(const Element& holder) {
    return {holder.choice("encoding", encodings), holder.choice("compression", compressions)};
}

IntRect boundingBox(const std::vector<Chunk>& chunks) {
    IntRect box = chunks.front().box;
    for (const Chunk& chunk : chunks) box = hull(box, chunk.box);
    return box;
}

TiledCells joinChunks(const std::vector<Chunk>& chunks, DataFormat format, const Element& layer,
                      Budget& budget) {
    const IntRect box = boundingBox(chunks);
    if (box.area() > limits::tileCells)
        layer.fail(
            fmt::format("this layer's chunks lie {} x {} cells apart, and the limit is {} million tile "
                        "cells; erase any stray tiles",
                        box.x.length(), box.y.length(), limits::tileCells / 1'000'000));
    std::int64_t unpacked = 0;  // More than the box if they overlap.
    for (const Chunk& chunk : chunks) unpacked += chunk.box.area();
    budget.spend(std::max(box.area(), unpacked), layer.location());

    TiledCells cells{box, std::vector<Gid>(static_cast<std::size_t>(box.area()))};
    for (const Chunk& chunk : chunks) {
        const std::vector<Gid> gids = readChunk(chunk, format);
        const int width = chunk.box.x.length();
        auto from = gids.begin();
        for (int row = chunk.box.y.begin; from != gids.end(); ++row, from += width) {
            const int to = (row - box.y.begin) * box.x.length() + (chunk.box.x.begin - box.x.begin);
            std::copy_n(from, width, cells.gids.begin() + to);
        }
    }
    return cells;
}

}  // namespace

TiledCells readCells(const Element& layer, Budget& budget) {
    const Element holder = layer.listParent("data");
    const DataFormat format = readDataFormat(holder);
    std::vector<Chunk> chunks;
    holder.forEach("chunks", "chunk",
                   [&](const Element& chunk) { chunks.push_back({chunk, readBox(chunk)}); });
    if (!chunks.empty()) return joinChunks(chunks, format, layer, budget);
    // An empty layer of an infinite map has no chunks.
    if (layer.isXml() ? holder.xml().first_child().empty() : layer.has("chunks")) return {};

    const Chunk whole{holder, readBox(layer)};
    budget.spend(whole.box.area(), layer.location());
    return {whole.box, readChunk(whole, format)};
}

}  // namespace duskhorn::import
