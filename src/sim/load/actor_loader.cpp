#include "sim/load/actor_loader.hpp"

#include <fmt/format.h>

#include "base/message.hpp"
#include "base/words.hpp"
#include "json/document.hpp"
#include "sim/load/read.hpp"

namespace duskhorn {
namespace {

constexpr auto roleNames = std::to_array<Named<Role>>({{Role::Hero, "a hero"},
                                                       {Role::Enemy, "an enemy"},
                                                       {Role::Hazard, "a hazard"},
                                                       {Role::Pickup, "a pickup"},
                                                       {Role::Missile, "a missile"},
                                                       {Role::Effect, "an effect"}});

}  // namespace

std::optional<ActorSpec> loadActor(const std::filesystem::path& path, Diagnostics& diagnostics) {
    const std::size_t errorsBefore = diagnostics.errorCount();
    const auto top = loadDocument(path, diagnostics);
    if (!top) return std::nullopt;
    ActorSpec actor = readActorSpec(*top, diagnostics);
    return diagnostics.errorCount() == errorsBefore ? std::optional(std::move(actor)) : std::nullopt;
}

ActorSpec ActorLoader::loadHero(const std::optional<FileRef>& named, const std::filesystem::path& stock) {
    if (named && !named->isReadable("actor", *m_diagnostics)) return {};
    auto hero = loadActor(named ? named->path() : stock, *m_diagnostics);
    if (!hero || (named && !suits(*hero, Role::Hero, *named))) return {};
    addSpawned(*hero);
    return *hero;
}

std::optional<int> ActorLoader::add(const FileRef& file, Role role) {
    const auto [known, isNew] = m_byPath.try_emplace(file.path());
    if (isNew && file.isReadable("actor", *m_diagnostics)) {
        auto actor = loadActor(file.path(), *m_diagnostics);
        if (!actor) return std::nullopt;
        // It is listed before what it makes, which may be itself by mistake.
        const std::size_t kind = m_kinds.size();
        known->second = static_cast<int>(kind);
        m_kinds.push_back(*actor);
        // Only a hero or an enemy makes others, and they are neither, so this goes one deep.
        if (role == Role::Enemy && actor->role() == Role::Enemy) addSpawned(*actor);
        m_kinds[kind] = std::move(*actor);
    }
    if (!known->second || !suits(m_kinds[toIndex(*known->second)], role, file)) return std::nullopt;
    return known->second;
}

bool ActorLoader::suits(const ActorSpec& actor, Role role, const FileRef& file) {
    if (actor.role() == role) return true;
    m_diagnostics->add(
        file.location,
        fmt::format(R"({} is wanted here, but the "behaviour" of {} makes it {})", wordFor(role, roleNames),
                    quote(file.written), wordFor(actor.role(), roleNames)));
    return false;
}

void ActorLoader::addSpawned(ActorSpec& actor) {
    for (const auto& [spawned, role] : {std::pair{&actor.missile, Role::Missile},
                                        {&actor.debris, Role::Hazard},
                                        {&actor.spark, Role::Effect}})
        if (spawned->file) spawned->kind = add(*spawned->file, role);

    const ActorSpec::SpawnedActor& debris = actor.debris;
    if (debris.kind && !m_kinds[toIndex(*debris.kind)].behaviour->isDebris)
        m_diagnostics->add(debris.file->location,
                           fmt::format(R"(debris must fall, so {} needs the "behaviour" "fall")",
                                       quote(debris.file->written)));
}

}  // namespace duskhorn
