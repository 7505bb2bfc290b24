// The keys of a tile map, its legend and its rows.
#include <charconv>
#include <unordered_map>

#include <fmt/format.h>

#include "base/message.hpp"
#include "json/fields.hpp"
#include "level/read.hpp"

namespace duskhorn {
namespace {

using limits::tileNumber;
constexpr Range tileSide{1, limits::imageSide};
constexpr Range gap{0, limits::imageSide};

constexpr auto tilesetFields = std::to_array<Field<Tileset>>({
    {"image", [](auto& n, auto& set) { set.image = n.file(); }, Need::Required},
    {"size", [](auto& n, auto& set) { set.size = n.wholePair(tileSide); }},
    {"margin", [](auto& n, auto& set) { set.margin = n.whole(gap); }},
    {"spacing", [](auto& n, auto& set) { set.spacing = n.whole(gap); }},
    {"first", [](auto& n, auto& set) { set.first = n.whole({1, tileNumber.most}); }},
});

struct KindDraft : TileKind {
    int quarterTurns = 0;
};

void readFrames(const Node& node, KindDraft& kind) {
    if (node.length() == 0) return node.expected("a list of tile numbers, such as [5, 6, 7]");
    node.forEachItem([&](const Node& item) { kind.frames.push_back(item.whole(tileNumber)); });
}

void readRotation(const Node& node, KindDraft& kind) {
    const std::size_t errorsBefore = node.diagnostics().errorCount();
    const int degrees = node.whole({-360, 360});
    if (degrees % 90 != 0 && node.diagnostics().errorCount() == errorsBefore)
        node.expected("0, 90, 180 or 270");
    kind.quarterTurns = (degrees / 90 + 4) % 4;
}

constexpr auto kindFields = std::to_array<Field<KindDraft>>({
    {"tile", [](auto& n, auto& kind) { kind.frames = {n.whole(tileNumber)}; }},
    {"frames", readFrames},
    {"fps", [](auto& n, auto& kind) { kind.fps = n.number(limits::fps); }},
    {"flip", [](auto& n, auto& kind) { kind.flip = n.axes(); }},
    {"rotation", readRotation},
});

TileKind readKind(const Node& node) {
    if (!node.isObject()) return {.frames = {node.whole(tileNumber)}, .location = node.location()};
    const std::size_t errorsBefore = node.diagnostics().errorCount();
    KindDraft kind = readObject(node, kindFields);
    if (node.diagnostics().errorCount() == errorsBefore &&
        node.find("tile").has_value() == node.find("frames").has_value())
        node.error(R"(a legend's entry needs exactly one of "tile" and "frames")");
    for (int turn = 0; turn < kind.quarterTurns; ++turn) {
        kind.transposed = !kind.transposed;
        kind.flip = {!kind.flip.y, kind.flip.x};
    }
    return std::move(static_cast<TileKind&>(kind));
}

std::vector<Tileset> readTilesets(const Node& node) {
    if (node.length() > 0) return readObjects(node, tilesetFields);
    node.expected(R"(a list of tilesets, such as [{"image": "tiles.png"}])");
    return {};
}

/// The kinds and the grid wait until the whole object is read, since each needs the other.
struct RawTiles : Tiles {
    std::vector<std::pair<std::string, TileKind>> legend;
};

void readLegend(const Node& node, RawTiles& tiles) {
    node.forEachMember([&](const Node& entry) { tiles.legend.emplace_back(entry.name(), readKind(entry)); });
}

constexpr auto tilesFields = std::to_array<Field<RawTiles>>({
    {"size", [](auto& n, auto& tiles) { tiles.cell = n.wholePair(tileSide); }, Need::Required},
    {"tilesets", [](auto& n, auto& tiles) { tiles.tilesets = readTilesets(n); }, Need::Required},
    {"legend", readLegend},
    {"rows", [](auto&, auto&) {}, Need::Required},
});

/// A character's bytes as one number.
std::uint32_t codeOf(std::string_view character) {
    std::uint32_t code = 0;
    for (const char byte : character) code = code << 8U | static_cast<unsigned char>(byte);
    return code;
}

/// Turns rows of characters, or of numbers, into cells.
class RowReader {
public:
    RowReader(RawTiles& tiles, bool ofCharacters) : m_kinds(&tiles.kinds), m_ofCharacters(ofCharacters) {
        m_cellOf = ofCharacters ? Cells{{' ', 0}, {'.', 0}} : Cells{{0, 0}};
    }

    void define(const std::string& symbol, TileKind kind, Diagnostics& diagnostics) {
        std::uint32_t code = 0;
        bool sound = false;
        if (m_ofCharacters) {
            code = codeOf(symbol);
            sound = countCharacters(symbol) == 1;
        } else {
            std::from_chars(symbol.data(), symbol.data() + symbol.size(), code);
            sound = std::to_string(code) == symbol;
        }
        if (!sound)
            diagnostics.add({kind.location.document, kind.location.value, true},
                            fmt::format("the rows are {}, so a legend's key must be {}, not {}",
                                        m_ofCharacters ? "text" : "numbers",
                                        m_ofCharacters ? "one character" : "a number", quote(symbol)));
        m_cellOf[code] = add(std::move(kind));
    }

    void read(const Node& row, std::vector<std::uint32_t>& cells) {
        if (row.isText() != m_ofCharacters) return row.error("rows must be all text or all lists of numbers");
        if (!m_ofCharacters)
            return row.forEachItem([&](const Node& item) { cells.push_back(numberCell(item)); });
        int column = 0;
        forEachCharacter(row.text(), [&](std::string_view text) {
            const auto [known, isNew] = m_cellOf.try_emplace(codeOf(text), 0);
            cells.push_back(known->second);
            ++column;
            if (isNew && !row.diagnostics().full())
                row.error(fmt::format(R"({}, character {} of this row, is not in the "legend"; )"
                                      R"(add it there, or write "." for an empty cell)",
                                      quote(text), column));
        });
    }

private:
    using Cells = std::unordered_map<std::uint32_t, std::uint32_t>;

    std::uint32_t add(TileKind kind) {
        m_kinds->push_back(std::move(kind));
        return static_cast<std::uint32_t>(m_kinds->size());
    }

    std::uint32_t numberCell(const Node& item) {
        const auto code = item.wholeUpTo(UINT32_MAX);
        const auto [known, isNew] = m_cellOf.try_emplace(code);
        if (isNew)
            known->second = add({.frames = {static_cast<int>(code & tileBits)},
                                 .transposed = (code & transposedBit) != 0,
                                 .flip = {(code & flipXBit) != 0, (code & flipYBit) != 0},
                                 .location = item.location()});
        return known->second;
    }

    std::vector<TileKind>* m_kinds;
    bool m_ofCharacters;
    Cells m_cellOf;
};

void readRows(const Node& rows, RawTiles& tiles) {
    TileGrid grid{measureRows(rows), {}};
    if (grid.size.width == 0)
        return rows.expected(R"(a list of rows, such as ["#..#", "####"] or [[1, 0], [1, 1]])");

    RowReader reader(tiles, rows.item(0).isText());
    for (auto& [symbol, kind] : tiles.legend) reader.define(symbol, std::move(kind), rows.diagnostics());
    grid.cells.reserve(static_cast<std::size_t>(toIntRect(grid.size).area()));
    rows.forEachItem([&](const Node& row) {
        const std::size_t end = grid.cells.size() + toIndex(grid.size.width);
        reader.read(row, grid.cells);
        grid.cells.resize(end);
    });
    tiles.grid = std::make_shared<TileGrid>(std::move(grid));
}

}  // namespace

Size measureRows(const Node& rows) {
    if (rows.length() == 0) return {};
    std::size_t longest = 0;
    rows.forEachItem([&](const Node& row) {
        longest = std::max(longest, row.isText() ? countCharacters(row.text()) : row.length());
    });
    return {static_cast<int>(longest), static_cast<int>(rows.length())};
}

std::optional<Tiles> readTiles(const Node& node) {
    const std::size_t errorsBefore = node.diagnostics().errorCount();
    RawTiles tiles = readObject(node, tilesFields);
    if (const auto rows = node.find("rows")) readRows(*rows, tiles);
    if (node.diagnostics().errorCount() > errorsBefore) return std::nullopt;
    return std::move(static_cast<Tiles&>(tiles));
}

}  // namespace duskhorn
