// Loads the actors that a level names, and those that they name in turn, each once.
#pragma once

#include <map>

#include "json/diagnostics.hpp"
#include "sim/actor_spec.hpp"

namespace duskhorn {

/// Nothing if the file has errors. The actors that it names are not loaded.
std::optional<ActorSpec> loadActor(const std::filesystem::path& path, Diagnostics& diagnostics);

class ActorLoader {
public:
    explicit ActorLoader(Diagnostics& diagnostics) : m_diagnostics(&diagnostics) {}

    ActorSpec loadHero(const std::optional<FileRef>& named, const std::filesystem::path& stock);

    /// The index of its kind; nothing if it cannot be read, or cannot play the role.
    std::optional<int> add(const FileRef& file, Role role);

    std::vector<ActorSpec> takeKinds() { return std::move(m_kinds); }

private:
    bool suits(const ActorSpec& actor, Role role, const FileRef& file);
    void addSpawned(ActorSpec& actor);

    Diagnostics* m_diagnostics;
    std::vector<ActorSpec> m_kinds;
    std::map<std::filesystem::path, std::optional<int>> m_byPath;
};

}  // namespace duskhorn
