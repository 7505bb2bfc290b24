// Which character is in which cell of the stock font sheets. The generator paints them in this order.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace duskhorn::font_sheet {

/// The first cells are ASCII, Latin-1 and Latin Extended-A, in order.
constexpr char32_t firstInOrder = U' ';
constexpr char32_t lastInOrder = 0x17f;
/// These follow.
constexpr std::u32string_view extras = U"ȘșȚțẞƒ‐‑‒–—―‘’‚‛“”„‟†‡•…‰′″‹›⁄€™−←↑→↓";

/// Its cell holds the box that stands for a character that cannot be drawn.
constexpr char32_t box = 0x7f;

constexpr std::size_t cellsInOrder = lastInOrder - firstInOrder + 1;
constexpr std::size_t cells = cellsInOrder + extras.size();
constexpr int columns = 16;
constexpr int rows = static_cast<int>((cells + columns - 1) / columns);

constexpr char32_t characterIn(std::size_t cell) {
    return cell < cellsInOrder ? static_cast<char32_t>(firstInOrder + cell) : extras[cell - cellsInOrder];
}

/// Nothing for a control code, or a character that the sheets lack.
constexpr std::optional<std::size_t> cellOf(char32_t character) {
    if (character < firstInOrder || (character >= box && character < 0xa0)) return std::nullopt;
    if (character <= lastInOrder) return character - firstInOrder;
    const std::size_t index = extras.find(character);
    return index == std::u32string_view::npos ? std::nullopt : std::optional(cellsInOrder + index);
}

}  // namespace duskhorn::font_sheet
