// Importing into a sandbox, and the tileset that the tests' maps share.
#pragma once

#include <fmt/format.h>

#include "app/commands/import.hpp"
#include "app/data.hpp"
#include "support/sandbox.hpp"

namespace duskhorn {

class Importing : public testing::Test {
protected:
    Importing() { box.write("tiles.png", pattern({64, 32})); }

    /// Eight tiles of 16 × 16, numbered from 1.
    static std::string tileset(std::string_view inside = "") {
        return fmt::format(R"(<tileset firstgid="1" name="rock" tilewidth="16" tileheight="16">)"
                           R"(<image source="tiles.png"/>{}</tileset>)",
                           inside);
    }

    /// A map with cells of 16 × 16, whose `body` begins on line 2.
    static std::string tmx(Size cells, std::string_view body, std::string_view attributes = "") {
        return fmt::format(
            R"(<map orientation="orthogonal" width="{}" height="{}" tilewidth="16" tileheight="16" {}>)"
            "\n{}</map>",
            cells.width, cells.height, attributes, body);
    }

    static std::string layer(Size cells, std::string_view csv,
                             std::string_view attributes = R"(name="cells")") {
        return fmt::format(R"(<layer width="{}" height="{}" {}><data encoding="csv">{}</data></layer>)",
                           cells.width, cells.height, attributes, csv);
    }

    /// Leaves the messages in `said`, with paths as seen from the sandbox.
    std::optional<import::Conversion> convert(std::string_view source, std::string_view level = "out.json") {
        static const import::Rules rules = gameRules();
        Diagnostics diagnostics;
        auto conversion = import::convert({box / source, box / level, rules}, diagnostics);
        EXPECT_EQ(conversion.has_value(), diagnostics.errorCount() == 0);
        said.clear();
        for (Diagnostic& diagnostic : diagnostics.list()) {
            diagnostic.file = diagnostic.file.lexically_relative(box.folder());
            said += toString(diagnostic) + '\n';
        }
        if (conversion)
            for (const std::string& note : conversion->notes) said += note + '\n';
        return conversion;
    }

    /// Imports, saves, and loads the level as `check` would. Throws if any of that fails.
    LoadedLevel load(std::string_view source, std::string_view level = "out.json") {
        const auto conversion = convert(source, level);
        if (!conversion) throw std::runtime_error(said);
        import::save(*conversion, import::Existing::Replace);
        written = conversion->text;
        Diagnostics diagnostics;
        auto loaded = loadLevel(box / level, stockHero(), diagnostics, {.checksCoverage = true});
        if (!loaded) throw std::runtime_error(toString(diagnostics.list().front()) + '\n' + written);
        warnings = diagnostics.warningCount();
        return std::move(*loaded);
    }

    LoadedLevel loadMap(std::string_view map) {
        box.write("map.tmx", map);
        return load("map.tmx");
    }

    Sandbox box;
    std::string said;
    std::string written;
    std::size_t warnings = 0;  ///< That `check` has for the level.
};

}  // namespace duskhorn
