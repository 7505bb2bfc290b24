#include "app/commands/import.hpp"

#include "app/commands/commands.hpp"
#include "app/data.hpp"
#include "app/report.hpp"
#include "base/message.hpp"
#include "import/import.hpp"
#include "sim/load/actor_loader.hpp"
#include "sim/load/check.hpp"

namespace duskhorn {
namespace {

std::optional<import::ActorFacts> actorAt(const std::filesystem::path& file) {
    Diagnostics ignored;
    const auto actor = loadActor(file, ignored);
    if (!actor) return std::nullopt;
    const auto as = [&](import::ActorRole role) {
        return import::ActorFacts{role, {actor->width, actor->height}};
    };
    switch (actor->role()) {
        case Role::Enemy: return as(import::ActorRole::Enemy);
        case Role::Hazard: return as(import::ActorRole::Hazard);
        case Role::Pickup: return as(import::ActorRole::Pickup);
        default: return std::nullopt;
    }
}

}  // namespace

import::Rules gameRules() {
    Diagnostics ignored;
    const auto hero = loadActor(stockHero(), ignored);
    if (!hero) throw Failure("cannot read the stock hero, " + quote(stockHero().string()));
    return {dataFolder() / "levels/level.schema.json",
            assetFolder() / "creatures",
            {hero->width, hero->height},
            actorAt,
            arrivalsOf};
}

ExitStatus run(const ImportOptions& options) {
    const import::Request request{options.source, options.output, gameRules()};
    const auto existing = options.force ? import::Existing::Replace : import::Existing::Keep;
    import::checkLevelTarget(request, existing);
    Diagnostics diagnostics;
    const auto conversion = import::convert(request, diagnostics);
    report(diagnostics);
    if (!conversion) return ExitStatus::BadInput;
    import::save(*conversion, existing);
    for (const std::string& note : conversion->notes) std::cout << note << '\n';
    std::cout << "Wrote " << quote(options.output.string()) << ". To play it:\n  "
              << import::playCommand(options.program, options.output) << '\n';
    return ExitStatus::Success;
}

}  // namespace duskhorn
