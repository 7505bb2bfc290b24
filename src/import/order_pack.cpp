#include "import/order_pack.hpp"

namespace duskhorn::import {
namespace {

using Layers = std::vector<const Sheet*>;

/// From 0 to 1, as names give it. What floats is far; of what stands, the nearer is lower and has less
/// of the sky's colour.
double nearnessByPixels(const Sheet& sheet, const Sheet* back) {
    const bool stands = sheet.lie.coverageOf({usualView.y * 0.9, usualView.y}) > 0.02;
    const double contrast = difference(sheet.mean, back ? back->mean : white) / (3.0 * 255);
    const double share = 0.6 * (1 - sheet.lie.coverage()) + 0.4 * contrast;
    return stands ? 0.3 + 0.65 * share : 0.1 + 0.15 * share;
}

double nearnessOf(const Sheet& sheet, const Sheet* back) {
    const double byPixels = nearnessByPixels(sheet, back);
    return sheet.name.nearness().value_or(byPixels) + byPixels / 20;
}

/// No one paints a layer to be hidden, so one that would be goes in front of what hides it.
void uncover(Layers& layers) {
    constexpr std::size_t oneIn = 20;
    for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
        const Lie::Mask& mine = (*layer)->lie.covers;
        const std::size_t size = mine.count();
        const auto hider = std::find_if(layers.rbegin(), layer, [&](const Sheet* other) {
            return (mine & ~other->lie.covers).count() * oneIn < size && other->lie.covers.count() > size;
        });
        std::rotate(hider, layer, std::next(layer));
    }
}

const std::vector<double>& numbersOf(const Sheet* sheet) { return sheet->name.numbers; }

/// In rising order; none unless most layers have a number, and no two the same.
Layers numberedOnes(const Layers& layers) {
    Layers numbered;
    std::ranges::copy_if(layers, std::back_inserter(numbered),
                         [](auto* it) { return !numbersOf(it).empty(); });
    std::ranges::sort(numbered, {}, numbersOf);
    const bool differ = std::ranges::adjacent_find(numbered, {}, numbersOf) == numbered.end();
    return differ && numbered.size() >= 2 && numbered.size() * 3 >= layers.size() * 2 ? numbered : Layers();
}

bool countsFromBack(const Layers& numbered, const Layers& byLooks, const Sheet* back) {
    if (back && !numbersOf(back).empty()) {
        if (numbersOf(back) < numbersOf(numbered.front())) return true;
        if (numbersOf(back) > numbersOf(numbered.back())) return false;
    }
    std::ptrdiff_t agreement = 0;
    for (std::ptrdiff_t i = 0; i < std::ssize(numbered); ++i)
        agreement += (2 * i + 1 - std::ssize(numbered)) *
                     (std::ranges::find(byLooks, *(numbered.begin() + i)) - byLooks.begin());
    return agreement >= 0;
}

}  // namespace

OrderedBy orderPack(Layers& layers, const Sheet* back) {
    std::map<const Sheet*, double> nearness;
    for (const Sheet* const layer : layers) nearness[layer] = nearnessOf(*layer, back);
    std::ranges::stable_sort(layers, {}, [&](const Sheet* layer) { return nearness.at(layer); });
    uncover(layers);

    Layers numbered = numberedOnes(layers);
    if (numbered.empty()) return OrderedBy::Looks;
    const bool fromBack = countsFromBack(numbered, layers, back);
    if (!fromBack) std::ranges::reverse(numbered);
    // Those with no number keep the places that their looks gave them.
    auto next = numbered.begin();
    for (const Sheet*& layer : layers)
        if (!numbersOf(layer).empty()) layer = *next++;
    return fromBack ? OrderedBy::NumbersFromBack : OrderedBy::NumbersFromFront;
}

}  // namespace duskhorn::import
