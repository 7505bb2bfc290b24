#include "import/pack/pack.hpp"

namespace duskhorn::import {
namespace {

using Layers = std::vector<const PackPicture*>;

/// From 0 to 1, as names give it. What floats is far; of what stands, the nearer is lower and has less
/// of the sky's colour.
double nearnessByPixels(const PackPicture& picture, const PackPicture* back) {
    const bool touchesBottom = picture.layout.coverageOf({defaultView.y * 0.9, defaultView.y}) > 0.02;
    const double contrast = colorDistance(picture.meanColor, back ? back->meanColor : white) / (3.0 * 255);
    const double fraction = 0.6 * (1 - picture.layout.coverage()) + 0.4 * contrast;
    return touchesBottom ? 0.3 + 0.65 * fraction : 0.1 + 0.15 * fraction;
}

double nearnessOf(const PackPicture& picture, const PackPicture* back) {
    const double byPixels = nearnessByPixels(picture, back);
    return picture.name.nearness().value_or(byPixels) + byPixels / 20;
}

/// No one paints a layer to be hidden, so one that would be goes in front of what hides it.
void revealHidden(Layers& layers) {
    constexpr std::size_t oneIn = 20;
    for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
        const ScreenLayout::Mask& mine = (*layer)->layout.covers;
        const std::size_t size = mine.count();
        const auto hider = std::find_if(layers.rbegin(), layer, [&](const PackPicture* other) {
            return (mine & ~other->layout.covers).count() * oneIn < size &&
                   other->layout.covers.count() > size;
        });
        std::rotate(hider, layer, std::next(layer));
    }
}

const std::vector<double>& numbersOf(const PackPicture* picture) { return picture->name.numbers; }

/// In rising order; none unless most layers have a number, and no two the same.
Layers numberedLayers(const Layers& layers) {
    Layers numbered;
    std::ranges::copy_if(layers, std::back_inserter(numbered),
                         [](auto* it) { return !numbersOf(it).empty(); });
    std::ranges::sort(numbered, {}, numbersOf);
    const bool differ = std::ranges::adjacent_find(numbered, {}, numbersOf) == numbered.end();
    return differ && numbered.size() >= 2 && numbered.size() * 3 >= layers.size() * 2 ? numbered : Layers();
}

bool countsFromBack(const Layers& numbered, const Layers& byNearness, const PackPicture* back) {
    if (back && !numbersOf(back).empty()) {
        if (numbersOf(back) < numbersOf(numbered.front())) return true;
        if (numbersOf(back) > numbersOf(numbered.back())) return false;
    }
    std::ptrdiff_t agreement = 0;
    for (std::ptrdiff_t i = 0; i < std::ssize(numbered); ++i)
        agreement += (2 * i + 1 - std::ssize(numbered)) *
                     (std::ranges::find(byNearness, *(numbered.begin() + i)) - byNearness.begin());
    return agreement >= 0;
}

}  // namespace

OrderedBy orderPack(Layers& layers, const PackPicture* back) {
    std::map<const PackPicture*, double> nearness;
    for (const PackPicture* const layer : layers) nearness[layer] = nearnessOf(*layer, back);
    std::ranges::stable_sort(layers, {}, [&](const PackPicture* layer) { return nearness.at(layer); });
    revealHidden(layers);

    Layers numbered = numberedLayers(layers);
    if (numbered.empty()) return OrderedBy::NamesAndPixels;
    const bool fromBack = countsFromBack(numbered, layers, back);
    if (!fromBack) std::ranges::reverse(numbered);
    // Those with no number keep the places that their looks gave them.
    auto next = numbered.begin();
    for (const PackPicture*& layer : layers)
        if (!numbersOf(layer).empty()) layer = *next++;
    return fromBack ? OrderedBy::NumbersFromBack : OrderedBy::NumbersFromFront;
}

}  // namespace duskhorn::import
