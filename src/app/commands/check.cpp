#include "sim/load/check.hpp"

#include <deque>
#include <map>
#include <set>

#include <fmt/format.h>

#include "app/commands/commands.hpp"
#include "app/data.hpp"
#include "app/report.hpp"
#include "base/message.hpp"
#include "base/paths.hpp"
#include "json/writer.hpp"
#include "scene/check/coverage.hpp"
#include "stage/loaded_level.hpp"

namespace duskhorn {
namespace {

namespace fs = std::filesystem;

JsonValue toJson(const Diagnostic& diagnostic) {
    return JsonValue::object({{"file", diagnostic.file.generic_string()},
                              {"line", diagnostic.line},
                              {"column", diagnostic.column},
                              {"severity", diagnostic.severity == Severity::Error ? "error" : "warning"},
                              {"message", diagnostic.message},
                              {"pointer", diagnostic.pointer}});
}

JsonValue sizesOf(const SceneLayer& layer, const Scene& scene, const fs::path& file) {
    const Reach x = reachOf(layer, scene, Axis::X);
    const Reach y = reachOf(layer, scene, Axis::Y);
    const Vec2 has = layer.content->extent.size();
    return JsonValue::object(
        {{"file", file.generic_string()},
         {"layer", layer.name},
         {"needs", JsonValue::list({wholePixels(x.needed.length()), wholePixels(y.needed.length())})},
         {"from", JsonValue::list({x.needed.begin, y.needed.begin})},
         {"has", layer.content->kind == LayerKind::Gradient ? JsonValue() : JsonValue::list({has.x, has.y})},
         {"repeats", JsonValue::list({x.period > 0, y.period > 0})}});
}

std::string counted(std::size_t count, std::string_view thing) {
    return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

/// The levels that are named, and after them all that their doors lead to, each loaded once.
class Survey {
public:
    struct Entry {
        fs::path path;
        Diagnostics diagnostics{};
        std::string sizesTable{};
        std::vector<JsonValue> sizes{};
    };

    explicit Survey(const CheckOptions& options) {
        for (const fs::path& path : options.levels) m_links[add(path)].isFirst = true;
        for (std::size_t i = 0; i < m_levels.size(); ++i) load(i, options.sizes && m_links[i].isFirst);
        // A key may lie in whatever could not be read.
        if (std::ranges::none_of(m_levels, [](const Entry& it) { return it.diagnostics.errorCount() > 0; }))
            checkKeys(m_links, [this](std::size_t i) -> Diagnostics& { return m_levels[i].diagnostics; });
    }

    const std::deque<Entry>& levels() const { return m_levels; }

private:
    std::size_t add(const fs::path& path) {
        // A link to a level is another level if it lies in another folder, since its paths start there.
        const auto [known, isNew] =
            m_numbers.try_emplace({realPath(path), realPath(path.parent_path())}, m_levels.size());
        if (isNew) {
            m_levels.push_back({path});
            m_links.emplace_back();
        }
        return known->second;
    }

    void load(std::size_t i, bool withSizes) {
        const auto followDoors = [&](const Playfield& playfield) {
            m_links[i].keys = keysIn(playfield);
            for (const Door& door : playfield.doors) {
                if (!door.to || whyUnreadable(door.to->path())) continue;
                const std::size_t behind = add(door.to->path());
                m_links[i].exits.push_back({door, behind});
            }
        };
        Entry& level = m_levels[i];
        const auto loaded = loadLevel(level.path, stockHero(), level.diagnostics,
                                      {.checksCoverage = true,
                                       .decodesAnyway = true,
                                       .sounds = &m_sounds,
                                       .unifont = &m_unifont,
                                       .onRead = followDoors});
        if (!loaded || !withSizes) return;
        level.sizesTable = sizesTable(loaded->scene);
        for (std::size_t layer = 0; layer < loaded->scene.layerCount(); ++layer)
            level.sizes.push_back(sizesOf(loaded->scene.layer(layer), loaded->scene, level.path));
    }

    SoundChecker m_sounds{SoundChecker::Reading::Whole};
    Unifont m_unifont{Unifont::usualFolders(assetFolder())};
    std::deque<Entry> m_levels;  ///< It grows while one of them is being loaded.
    std::vector<LevelLinks> m_links;
    std::map<std::pair<fs::path, fs::path>, std::size_t> m_numbers;
};

}  // namespace

ExitStatus run(const CheckOptions& options) {
    JsonValue found = JsonValue::list();
    JsonValue sizes = JsonValue::list();
    std::size_t errors = 0;
    std::size_t warnings = 0;
    std::set<std::tuple<fs::path, int, int, std::string>> said;
    const Survey survey(options);
    for (const auto& [path, diagnostics, table, itsSizes] : survey.levels()) {
        errors += diagnostics.errorCount();
        warnings += diagnostics.warningCount();
        // What is wrong with an actor that several levels share is said, and counted, once.
        std::vector<Diagnostic> fresh = diagnostics.list();
        std::erase_if(fresh, [&](const Diagnostic& it) {
            const bool isOld = !said.emplace(realPath(it.file), it.line, it.column, it.message).second;
            if (isOld) --(it.severity == Severity::Error ? errors : warnings);
            return isOld;
        });
        if (options.json) {
            for (const Diagnostic& diagnostic : fresh) found.add(toJson(diagnostic));
            for (const JsonValue& size : itsSizes) sizes.add(size);
            continue;
        }
        report(fresh);
        const bool isClean = diagnostics.errorCount() + diagnostics.warningCount() == 0;
        std::cout << printable(path.generic_string()) << ": "
                  << (isClean ? "ok"
                              : counted(diagnostics.errorCount(), "error") + ", " +
                                    counted(diagnostics.warningCount(), "warning"))
                  << '\n'
                  << table;
    }

    const bool passed = errors == 0 && (warnings == 0 || !options.strict);
    if (options.json) {
        JsonValue all = JsonValue::object(
            {{"ok", passed}, {"errors", errors}, {"warnings", warnings}, {"diagnostics", found}});
        if (options.sizes) all.set("sizes", sizes);
        std::cout << all.forStandardOutput();
    }
    return passed ? ExitStatus::Success : ExitStatus::BadInput;
}

}  // namespace duskhorn
