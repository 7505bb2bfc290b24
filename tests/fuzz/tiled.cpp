// Any map that is imported, from TMX or JSON, gives a level that loads.
#include <iostream>

#include "app/commands/import.hpp"
#include "fuzz/input.hpp"
#include "json/document.hpp"
#include "stage/loaded_level.hpp"

using namespace duskhorn;

int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count) {
    static const import::Rules rules = [] {
        import::Rules game = gameRules();
        game.heroBody = {16, 16};  // That of hero.json here.
        return game;
    }();

    Diagnostics diagnostics;
    const auto conversion = import::convert({saved("map.tmx", bytes, count), "out.json", rules}, diagnostics);
    checkMessages(conversion.has_value(), diagnostics);
    if (!conversion) return 0;

    import::save(*conversion, import::Existing::Replace);
    Diagnostics loading;
    if (!loadLevel("out.json", "hero.json", loading)) {
        std::cout << withExcerpt(loading.list().front()) << std::flush;
        std::abort();
    }
    return 0;
}
