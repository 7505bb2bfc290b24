#include <fmt/format.h>

#include "app/commands.hpp"
#include "app/data.hpp"
#include "app/json_output.hpp"
#include "app/report.hpp"
#include "level/message.hpp"
#include "render/stage.hpp"
#include "scene/reach.hpp"

namespace duskhorn {
namespace {

using Json = nlohmann::ordered_json;

Json toJson(const Diagnostic& diagnostic) {
    return {{"file", diagnostic.file.generic_string()},
            {"line", diagnostic.line},
            {"column", diagnostic.column},
            {"severity", diagnostic.severity == Severity::Error ? "error" : "warning"},
            {"message", diagnostic.message},
            {"pointer", diagnostic.pointer}};
}

Json sizesOf(const SceneLayer& layer, const Scene& scene, const std::filesystem::path& file) {
    const Reach x = reachOf(layer, scene, Axis::X);
    const Reach y = reachOf(layer, scene, Axis::Y);
    const Vec2 has = layer.art->extent.size();
    return {{"file", file.generic_string()},
            {"layer", layer.name},
            {"needs", {wholePixels(x.needed.length()), wholePixels(y.needed.length())}},
            {"from", {x.needed.begin, y.needed.begin}},
            {"has", layer.art->kind == LayerKind::Gradient ? Json() : Json{has.x, has.y}},
            {"repeats", {x.period > 0, y.period > 0}}};
}

std::string counted(std::size_t count, std::string_view thing) {
    return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

}  // namespace

ExitStatus run(const CheckOptions& options) {
    Json found = Json::array();
    Json sizes = Json::array();
    std::size_t errors = 0;
    std::size_t warnings = 0;
    for (const std::filesystem::path& level : options.levels) {
        Diagnostics diagnostics;
        const auto stage =
            loadStage(level, stockHero(), diagnostics, {.checksCoverage = true, .decodesAnyway = true});
        errors += diagnostics.errorCount();
        warnings += diagnostics.warningCount();
        if (options.json) {
            for (const Diagnostic& diagnostic : diagnostics.list()) found.push_back(toJson(diagnostic));
            for (std::size_t i = 0; stage && i < stage->scene.layerCount(); ++i)
                sizes.push_back(sizesOf(stage->scene.layer(i), stage->scene, level));
            continue;
        }
        report(diagnostics);
        const bool isClean = diagnostics.errorCount() + diagnostics.warningCount() == 0;
        std::cout << printable(level.generic_string()) << ": "
                  << (isClean ? "ok"
                              : counted(diagnostics.errorCount(), "error") + ", " +
                                    counted(diagnostics.warningCount(), "warning"))
                  << '\n';
        if (stage && options.sizes) std::cout << sizesTable(stage->scene);
    }

    const bool passed = errors == 0 && (warnings == 0 || !options.strict);
    if (options.json) {
        Json all{{"ok", passed}, {"errors", errors}, {"warnings", warnings}, {"diagnostics", found}};
        if (options.sizes) all["sizes"] = sizes;
        std::cout << toText(all);
    }
    return passed ? ExitStatus::Success : ExitStatus::BadInput;
}

}  // namespace duskhorn
