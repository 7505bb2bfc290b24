#include "import/convert_pack.hpp"

#include <cmath>
#include <list>

#include <fmt/format.h>

#include "base/message.hpp"
#include "import/find_pack.hpp"
#include "import/order_pack.hpp"

namespace duskhorn::import {
namespace {

namespace fs = std::filesystem;

using Sheets = std::list<Sheet>;
using Layers = std::vector<const Sheet*>;

Sheets openSheets(const std::vector<fs::path>& files, Job& job) {
    std::vector<std::string> stems;
    std::vector<Exhibit> pictures;
    Sheets sheets;
    const fs::path* current = &job.request.source;
    try {
        for (const fs::path& file : files) {
            current = &file;
            pictures.push_back(job.gallery.add(file));
            stems.push_back(file.stem().string());
        }
        const std::vector<PackName> names = readNames(stems);
        std::set<Exhibit> seen;  // Links can give one file many names.
        for (std::size_t i = 0; i < files.size(); ++i) {
            current = &files[i];
            if (seen.insert(pictures[i]).second)
                sheets.emplace_back(pictures[i], files[i].filename().string(), names[i],
                                    job.gallery.decode(pictures[i]));
        }
    } catch (const PictureError& error) {
        job.refuse(*current, fmt::format("cannot use this picture: {}", error.what()));
    }
    return sheets;
}

/// Unless that would leave none.
template <class Test>
void leaveOut(Sheets& sheets, std::string_view why, Job& job, Test test) {
    std::set<const Sheet*> unwanted;
    std::vector<std::string> names;
    for (const Sheet& sheet : sheets) {
        if (!test(sheet)) continue;
        unwanted.insert(&sheet);
        names.push_back(sheet.file);
    }
    if (names.empty() || names.size() == sheets.size()) return;
    job.notes.push_back(fmt::format("Left out {}: {}.", why, listed(names)));
    sheets.remove_if([&](const Sheet& sheet) { return unwanted.contains(&sheet); });
}

int heightOf(const Sheet& sheet) { return sheet.picture.size.height; }

/// A strip is cut close above its art, and a whole canvas is not.
bool hasHeadroom(const Sheet& sheet) {
    return sheet.rowShare(0) == 0 && sheet.rowShare(heightOf(sheet) / 8) == 0 &&
           sheet.picture.size.width < 5 * heightOf(sheet);
}

/// The height of the canvas that the layers were painted on. It is the tallest picture's, unless several
/// whole canvases agree on another, as beside a sky or a preview of a larger size.
int measurePack(const Sheets& sheets) {
    const int tallest = heightOf(*std::ranges::max_element(sheets, {}, heightOf));
    std::map<int, int> counts;
    for (const Sheet& sheet : sheets)
        if (heightOf(sheet) == tallest || hasHeadroom(sheet)) ++counts[heightOf(sheet)];

    const auto best =
        std::ranges::max_element(counts, {}, [](const auto& it) { return std::pair(it.second, it.first); });
    return best->second >= 2 ? best->first : tallest;
}

/// Leaves out the opaque sheets that would hide it, or that it would hide.
const Sheet* chooseBack(Sheets& sheets, int packHeight, Job& job) {
    const auto fillsScreen = [&](const Sheet& sheet) {
        return sheet.isOpaque() &&
               (heightOf(sheet) >= 0.75 * packHeight || sheet.name.nearness().value_or(1) <= 0.1);
    };
    const auto doubt = [&](const Sheet& sheet) {
        return std::tuple(!fillsScreen(sheet), sheet.name.hintsAtPreview(),
                          sheet.name.nearness().value_or(0.3), heightOf(sheet) != packHeight,
                          sheet.roughness);
    };
    const Sheet* const back = &*std::ranges::min_element(sheets, {}, doubt);
    if (!fillsScreen(*back)) return nullptr;
    leaveOut(sheets, "opaque pictures, which would hide all behind them", job,
             [&](const Sheet& sheet) { return &sheet != back && fillsScreen(sheet); });
    return back;
}

struct Footing {
    std::size_t layer = 0;  ///< The last that is behind the hero.
    double floor = 0;
    bool isGround = false;  ///< Whether that layer moves with him.
};

/// He stands on the ground if a name says which that is, or else on the nearest layer that could bear him.
Footing findFooting(const Layers& layers, const Sheet* back, double heroHeight) {
    const double lowest = usualView.y - 8;
    const double highest = usualView.y * 0.6;
    const double usual = usualView.y - 24;
    constexpr double footDepth = 2;
    Footing footing{layers.size() - 1, usual};
    bool isNamed = false;
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const auto surface = layers[i] == back ? std::nullopt : layers[i]->surface();
        if (!surface || (isNamed && !layers[i]->name.saysGround())) continue;
        isNamed = layers[i]->name.saysGround();
        footing = {i, *surface < highest ? usual : std::min(std::round(*surface) + footDepth, lowest), true};
    }
    constexpr double mostHidden = 0.25;
    for (std::size_t i = footing.layer + 1; i < layers.size(); ++i)
        if (layers[i]->lie.coverageOf({footing.floor - heroHeight, footing.floor}) > mostHidden)
            footing.layer = i;
    footing.isGround =
        footing.isGround || (layers.back() != back && layers.back()->lie.coverageOf({usual, lowest}) > 0);
    return footing;
}

/// Equal steps in depth crowd toward 0, as they do to the eye.
double parallaxOf(std::size_t index, const Footing& footing, bool hasBack) {
    constexpr double crowding = 1.6;
    constexpr double foregroundStep = 0.3;
    const auto place = static_cast<double>(index);
    const auto ground = static_cast<double>(footing.layer);
    if (place > ground) return 1 + foregroundStep * std::sqrt(place - ground);
    const double first = hasBack && ground > 0 ? 0 : 1;
    return std::pow((place + first) / (ground + first + (footing.isGround ? 0 : 1)), crowding);
}

std::string_view describe(OrderedBy order) {
    if (order == OrderedBy::Looks) return "their names and pixels";
    return order == OrderedBy::NumbersFromBack ? "their numbers, which start at the back"
                                               : "their numbers, which start at the front";
}

Draft draftOf(const Layers& layers, const Sheet* back, Job& job) {
    const Footing footing = findFooting(layers, back, job.request.rules.heroBody.y);
    std::error_code error;
    Draft draft{.name = fs::canonical(job.request.source, error).filename().string(),
                .behindAction = footing.layer + 1,
                .action = DraftAction{{usualView.x / 2, footing.floor}, footing.floor}};
    Namer namer;
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const Sheet& sheet = *layers[i];
        const double parallax = std::round(parallaxOf(i, footing, back != nullptr) * 1'000) / 1'000;
        draft.layers.push_back({.name = namer.unique(fs::path(sheet.file).stem().string()),
                                .art = sheet.exhibit,
                                .parallax = {parallax, parallax},
                                .position = {0, sheet.lie.top},
                                .scale = sheet.lie.scale,
                                .repeat = {.x = true}});
        job.notes.push_back(
            fmt::format("  parallax {:<6} scale {:<7} {}", parallax, sheet.lie.scale, quote(sheet.file)));
        if (i == footing.layer)
            job.notes.push_back(fmt::format("  the hero, with his feet at y = {}", footing.floor));
    }
    if (!back) {
        draft.clear = mix(layers.front()->mean, white, 0.5);
        job.notes.emplace_back(
            R"(No picture is opaque, so the sky is a "clear" colour, paler than the farthest.)");
    } else if (back->opaqueShare < 1) {
        draft.clear = back->mean;
    }
    return draft;
}

}  // namespace

Draft convertPack(Job& job) {
    Sheets sheets = openSheets(findPack(job), job);
    if (std::ranges::all_of(sheets, &Sheet::isEmpty))
        job.refuse(job.request.source, "its pictures are all wholly see-through");
    leaveOut(sheets, "as wholly see-through", job, [](const Sheet& sheet) { return sheet.isEmpty; });
    leaveOut(sheets, "as previews, since other layers are painted into them", job, [&](const Sheet& sheet) {
        return sheet.isOpaque() && std::ranges::any_of(sheets, [&](const Sheet& layer) {
                   return !layer.isOpaque() && sheet.shows(layer);
               });
    });
    leaveOut(sheets, "as previews, by their names", job, [&](const Sheet& sheet) {
        return sheet.isOpaque() && sheet.name.hintsAtPreview() && !sheet.name.nearness();
    });
    const Sheet* const back = chooseBack(sheets, measurePack(sheets), job);
    const int packHeight = measurePack(sheets);
    leaveOut(sheets, "as too small to be layers", job, [&](const Sheet& sheet) {
        return &sheet != back && std::max(sheet.picture.size.width, heightOf(sheet)) < packHeight / 2;
    });

    Layers layers;
    for (Sheet& sheet : sheets) {
        const bool hasOwnScale = &sheet == back || heightOf(sheet) >= 1.5 * packHeight;
        sheet.lay(hasOwnScale ? heightOf(sheet) : packHeight);
        if (&sheet != back) layers.push_back(&sheet);
    }
    const OrderedBy order = orderPack(layers, back);
    if (back) layers.insert(layers.begin(), back);
    job.notes.push_back(fmt::format("The layers from back to front, going by {}:", describe(order)));
    return draftOf(layers, back, job);
}

}  // namespace duskhorn::import
