#include "ui/hud/captions.hpp"

#include <ranges>

#include <fmt/format.h>

#include "base/message.hpp"
#include "sim/actor.hpp"

namespace duskhorn {
namespace {

constexpr std::int64_t fadingTicks = ticksPerSecond / 2;

/// Room for Unifont's glyphs, which are taller than ours.
constexpr double pitch = 18;
constexpr double captionMargin = 8;

void drawLine(Pen& pen, const std::string& text, double y, Color color, double opacity) {
    const double middle = std::round(pen.size().x / 2);
    const double half = std::round(pen.width(text) / 2) + 6;
    pen.box(rectAt({middle - half, y}, {2 * half, pitch}), Pen::faded(ink::night, 0.65 * opacity));
    pen.text(text, {middle, y + 2}, Pen::faded(color, opacity), Align::Middle);
}

}  // namespace

std::int64_t readingTicks(std::string_view text) {
    constexpr std::int64_t columnsPerSecond = 16;
    return ticksPerSecond + static_cast<std::int64_t>(columnsOf(text)) * ticksPerSecond / columnsPerSecond;
}

std::span<const std::string> Captions::Caption::pageOf(std::span<const std::string> lines,
                                                       std::size_t most) const {
    const auto line =
        static_cast<std::size_t>(shown % (needed + fadingTicks) * std::ssize(lines) / (needed + fadingTicks));
    const auto rest = lines.subspan(line / most * most);
    return rest.first(std::min(most, rest.size()));
}

void Captions::tick() {
    for (Caption& caption : m_captions) {
        ++caption.shown;
        --caption.left;
    }
    std::erase_if(m_captions, [](const Caption& caption) { return caption.left <= 0; });
}

void Captions::show(std::string_view text, Stay stay) {
    auto caption = std::ranges::find(m_captions, text, &Caption::text);
    if (caption == m_captions.end())
        caption = m_captions.insert(caption, {std::string(text), stay, readingTicks(text)});
    const std::int64_t unread = std::max<std::int64_t>(1, caption->needed - caption->shown);
    caption->left = stay == Stay::UntilRead ? unread + fadingTicks : 2;
}

void Captions::draw(Pen& pen, const KeyLabels& keyLabels) const {
    const auto mostLines = static_cast<std::size_t>(std::max(1.0, pen.size().y / 3 / pitch));
    double bottom = pen.size().y - captionMargin + 2;
    for (const Caption& caption : std::views::reverse(m_captions)) {
        if (bottom < 0) return;
        const double opacity = caption.stay == Stay::UntilRead
                                   ? std::min(1.0, static_cast<double>(caption.left) / fadingTicks)
                                   : 1;
        const std::span lines = pen.wrap(keyLabels(caption.text), pen.size().x - 4 * captionMargin);
        const auto page = caption.pageOf(lines, mostLines);
        if (page.size() < lines.size()) {
            const auto number = static_cast<std::size_t>(page.data() - lines.data()) / mostLines + 1;
            drawLine(pen, fmt::format("{} of {}", number, (lines.size() + mostLines - 1) / mostLines),
                     bottom -= pitch, ink::dim, opacity);
        }
        for (const std::string& line : std::views::reverse(page))
            drawLine(pen, line, bottom -= pitch, ink::plain, opacity);
        bottom -= 3;
    }
}

}  // namespace duskhorn
