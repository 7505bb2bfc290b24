// A flat level with the stock hero and the shipped creatures, for testing fights.
#pragma once

#include <fmt/format.h>

#include "app/data.hpp"
#include "support/sandbox.hpp"
#include "support/sim_fixture.hpp"

namespace duskhorn {

/// The hero starts at x = 1,000, on a floor at y = 300.
struct Arena : SimFixture {
    /// `keys` are those of the action. Creatures are in creatures/.
    explicit Arena(std::string_view keys) {
        const Sandbox box;
        std::filesystem::create_directory_symlink(assetFolder() / "creatures", box / "creatures");
        box.write("level.json", fmt::format(R"({{"action": {{"start": [1000, 300], {}}}}})", keys));
        Diagnostics diagnostics;
        auto loaded = loadLevel(box / "level.json", stockHero(), diagnostics);
        if (!loaded) throw std::runtime_error(toString(diagnostics.list().front()));
        playfield = std::move(loaded->playfield);
        world = startWorld(playfield);
    }

    static std::string with(std::string_view list, std::string_view creature, Vec2 feet) {
        return fmt::format(R"("{}": [{{"actor": "creatures/{}.json", "position": [{}, {}]}}])", list,
                           creature, feet.x, feet.y);
    }

    const Actor& foe() const { return world.actors.at(0); }
    double gap() const { return std::abs(foe().ground.x - hero().ground.x); }
    int wounds() const { return playfield.hero.health - hero().health; }
};

}  // namespace duskhorn
