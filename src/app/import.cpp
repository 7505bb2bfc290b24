#include "app/import.hpp"

#include "app/commands.hpp"
#include "app/data.hpp"
#include "app/report.hpp"
#include "level/document.hpp"
#include "level/message.hpp"
#include "sim/check_action.hpp"

namespace duskhorn {
namespace {

std::optional<ActorSpec> loadActor(const std::filesystem::path& file) {
    Diagnostics diagnostics;
    const auto top = loadDocument(file, diagnostics);
    if (!top) return std::nullopt;
    ActorSpec actor = readActorSpec(*top, diagnostics);
    return diagnostics.errorCount() == 0 ? std::optional(std::move(actor)) : std::nullopt;
}

std::optional<import::ActorFacts> actorAt(const std::filesystem::path& file) {
    const auto actor = loadActor(file);
    if (!actor) return std::nullopt;
    const auto as = [&](import::Calling calling) {
        return import::ActorFacts{calling, {actor->width, actor->height}};
    };
    if (isEnemy(actor->behaviour)) return as(import::Calling::Enemy);
    if (isHazard(actor->behaviour)) return as(import::Calling::Hazard);
    if (isPickup(actor->behaviour)) return as(import::Calling::Pickup);
    return std::nullopt;
}

}  // namespace

import::Rules gameRules() {
    const auto hero = loadActor(stockHero());
    if (!hero) throw std::runtime_error("cannot read the stock hero, " + quote(stockHero().string()));
    return {dataFolder() / "levels/level.schema.json",
            assetFolder() / "creatures",
            {hero->width, hero->height},
            actorAt,
            arrivalsOf};
}

ExitStatus run(const ImportOptions& options) {
    Diagnostics diagnostics;
    const auto conversion = import::convert({options.source, options.output, gameRules()}, diagnostics);
    report(diagnostics);
    if (!conversion) return ExitStatus::BadInput;
    import::save(*conversion, options.force ? import::Existing::Replace : import::Existing::Keep);
    for (const std::string& note : conversion->notes) std::cout << note << '\n';
    std::cout << "Wrote " << quote(options.output.string()) << ". To play it:\n  "
              << import::playCommand(options.program, options.output) << '\n';
    return ExitStatus::Success;
}

}  // namespace duskhorn
