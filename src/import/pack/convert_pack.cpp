#include <cmath>
#include <list>

#include <fmt/format.h>

#include "base/message.hpp"
#include "import/pack/pack.hpp"

namespace duskhorn::import {
namespace {

namespace fs = std::filesystem;

using PackPictures = std::list<PackPicture>;
using Layers = std::vector<const PackPicture*>;

PackPictures openPictures(const std::vector<fs::path>& files, ImportContext& context) {
    std::vector<std::string> stems;
    std::vector<SourcePictureId> ids;
    PackPictures pictures;
    const fs::path* current = &context.request.source;
    try {
        for (const fs::path& file : files) {
            current = &file;
            ids.push_back(context.pictures.add(file));
            stems.push_back(file.stem().string());
        }
        const std::vector<PackName> names = readNames(stems);
        std::set<SourcePictureId> seen;  // Links can give one file many names.
        for (std::size_t i = 0; i < files.size(); ++i) {
            current = &files[i];
            if (seen.insert(ids[i]).second)
                pictures.emplace_back(ids[i], files[i].filename().string(), names[i],
                                      context.pictures.decode(ids[i]));
        }
    } catch (const PictureError& error) {
        context.fail(*current, fmt::format("cannot use this picture: {}", error.what()));
    }
    return pictures;
}

/// Unless that would leave none.
template <class Test>
void leaveOut(PackPictures& pictures, std::string_view why, ImportContext& context, Test test) {
    std::set<const PackPicture*> unwanted;
    std::vector<std::string> names;
    for (const PackPicture& picture : pictures) {
        if (!test(picture)) continue;
        unwanted.insert(&picture);
        names.push_back(picture.file);
    }
    if (names.empty() || names.size() == pictures.size()) return;
    context.notes.push_back(fmt::format("Left out {}: {}.", why, listed(names)));
    pictures.remove_if([&](const PackPicture& picture) { return unwanted.contains(&picture); });
}

int heightOf(const PackPicture& picture) { return picture.image.size.height; }

/// A strip is cut close above its art, and a whole canvas is not.
bool hasHeadroom(const PackPicture& picture) {
    return picture.rowCoverage(0) == 0 && picture.rowCoverage(heightOf(picture) / 8) == 0 &&
           picture.image.size.width < 5 * heightOf(picture);
}

/// The height of the canvas that the layers were painted on. It is the tallest picture's, unless several
/// whole canvases agree on another, as beside a sky or a preview of a larger size.
int measurePackHeight(const PackPictures& pictures) {
    const int tallest = heightOf(*std::ranges::max_element(pictures, {}, heightOf));
    std::map<int, int> counts;
    for (const PackPicture& picture : pictures)
        if (heightOf(picture) == tallest || hasHeadroom(picture)) ++counts[heightOf(picture)];

    const auto best =
        std::ranges::max_element(counts, {}, [](const auto& it) { return std::pair(it.second, it.first); });
    return best->second >= 2 ? best->first : tallest;
}

/// Leaves out the opaque sheets that would hide it, or that it would hide.
const PackPicture* chooseBackLayer(PackPictures& pictures, int packHeight, ImportContext& context) {
    const auto fillsScreen = [&](const PackPicture& picture) {
        return picture.isOpaque() &&
               (heightOf(picture) >= 0.75 * packHeight || picture.name.nearness().value_or(1) <= 0.1);
    };
    const auto rank = [&](const PackPicture& picture) {
        return std::tuple(!fillsScreen(picture), picture.name.hintsAtPreview(),
                          picture.name.nearness().value_or(0.3), heightOf(picture) != packHeight,
                          picture.roughness);
    };
    const PackPicture* const back = &*std::ranges::min_element(pictures, {}, rank);
    if (!fillsScreen(*back)) return nullptr;
    leaveOut(pictures, "opaque pictures, which would hide all behind them", context,
             [&](const PackPicture& picture) { return &picture != back && fillsScreen(picture); });
    return back;
}

struct Ground {
    std::size_t layer = 0;  ///< The last that is behind the hero.
    double floor = 0;
    bool movesWithHero = false;  ///< Whether that layer moves with him.
};

/// He stands on the ground if a name says which that is, or else on the nearest layer that could bear him.
Ground findGround(const Layers& layers, const PackPicture* back, double heroHeight) {
    const double lowest = defaultView.y - 8;
    const double highest = defaultView.y * 0.6;
    const double defaultFloor = defaultView.y - 24;
    constexpr double footDepth = 2;
    Ground ground{layers.size() - 1, defaultFloor};
    bool isNamed = false;
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const auto surface = layers[i] == back ? std::nullopt : layers[i]->surface();
        if (!surface || (isNamed && !layers[i]->name.saysGround())) continue;
        isNamed = layers[i]->name.saysGround();
        ground = {i, *surface < highest ? defaultFloor : std::min(std::round(*surface) + footDepth, lowest),
                  true};
    }
    constexpr double maxHidden = 0.25;
    for (std::size_t i = ground.layer + 1; i < layers.size(); ++i)
        if (layers[i]->layout.coverageOf({ground.floor - heroHeight, ground.floor}) > maxHidden)
            ground.layer = i;
    ground.movesWithHero =
        ground.movesWithHero ||
        (layers.back() != back && layers.back()->layout.coverageOf({defaultFloor, lowest}) > 0);
    return ground;
}

/// Equal steps in depth crowd toward 0, as they do to the eye.
double parallaxOf(std::size_t index, const Ground& ground, bool hasBack) {
    constexpr double crowding = 1.6;
    constexpr double foregroundStep = 0.3;
    const auto position = static_cast<double>(index);
    const auto groundIndex = static_cast<double>(ground.layer);
    if (position > groundIndex) return 1 + foregroundStep * std::sqrt(position - groundIndex);
    const double first = hasBack && groundIndex > 0 ? 0 : 1;
    return std::pow((position + first) / (groundIndex + first + (ground.movesWithHero ? 0 : 1)), crowding);
}

std::string_view describe(OrderedBy order) {
    if (order == OrderedBy::NamesAndPixels) return "their names and pixels";
    return order == OrderedBy::NumbersFromBack ? "their numbers, which start at the back"
                                               : "their numbers, which start at the front";
}

ImportedLevel buildLevel(const Layers& layers, const PackPicture* back, ImportContext& context) {
    const Ground ground = findGround(layers, back, context.request.rules.heroBody.y);
    std::error_code error;
    ImportedLevel level{.name = fs::canonical(context.request.source, error).filename().string(),
                        .backgroundCount = ground.layer + 1,
                        .action = ImportedAction{{defaultView.x / 2, ground.floor}, ground.floor}};
    UniqueNames names;
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const PackPicture& picture = *layers[i];
        const double parallax = std::round(parallaxOf(i, ground, back != nullptr) * 1'000) / 1'000;
        level.layers.push_back({.name = names.unique(fs::path(picture.file).stem().string()),
                                .content = picture.pictureId,
                                .parallax = {parallax, parallax},
                                .position = {0, picture.layout.top},
                                .scale = picture.layout.scale,
                                .repeat = {.x = true}});
        context.notes.push_back(fmt::format("  parallax {:<6} scale {:<7} {}", parallax, picture.layout.scale,
                                            quote(picture.file)));
        if (i == ground.layer)
            context.notes.push_back(fmt::format("  the hero, with his feet at y = {}", ground.floor));
    }
    if (!back) {
        level.clear = mix(layers.front()->meanColor, white, 0.5);
        context.notes.emplace_back(
            R"(No picture is opaque, so the sky is a "clear" colour, paler than the farthest.)");
    } else if (back->opaqueFraction < 1) {
        level.clear = back->meanColor;
    }
    return level;
}

}  // namespace

ImportedLevel convertPack(ImportContext& context) {
    PackPictures pictures = openPictures(findPack(context), context);
    if (std::ranges::all_of(pictures, &PackPicture::isEmpty))
        context.fail(context.request.source, "its pictures are all wholly see-through");
    leaveOut(pictures, "as wholly see-through", context,
             [](const PackPicture& picture) { return picture.isEmpty; });
    leaveOut(pictures, "as previews, since other layers are painted into them", context,
             [&](const PackPicture& picture) {
                 return picture.isOpaque() && std::ranges::any_of(pictures, [&](const PackPicture& layer) {
                            return !layer.isOpaque() && picture.containsLayer(layer);
                        });
             });
    leaveOut(pictures, "as previews, by their names", context, [&](const PackPicture& picture) {
        return picture.isOpaque() && picture.name.hintsAtPreview() && !picture.name.nearness();
    });
    const PackPicture* const back = chooseBackLayer(pictures, measurePackHeight(pictures), context);
    const int packHeight = measurePackHeight(pictures);
    leaveOut(pictures, "as too small to be layers", context, [&](const PackPicture& picture) {
        return &picture != back && std::max(picture.image.size.width, heightOf(picture)) < packHeight / 2;
    });

    Layers layers;
    for (PackPicture& picture : pictures) {
        const bool hasOwnScale = &picture == back || heightOf(picture) >= 1.5 * packHeight;
        picture.layOut(hasOwnScale ? heightOf(picture) : packHeight);
        if (&picture != back) layers.push_back(&picture);
    }
    const OrderedBy order = orderPack(layers, back);
    if (back) layers.insert(layers.begin(), back);
    context.notes.push_back(fmt::format("The layers from back to front, going by {}:", describe(order)));
    return buildLevel(layers, back, context);
}

}  // namespace duskhorn::import
