// The subjects of this folder: one function each, in a file of its name.
#pragma once

#include "subject.hpp"

namespace art {

Pictures paintVaultFloors();
Pictures paintVaultWalls();
Pictures paintVaultOrchard();
Pictures paintVaultAbyss();
Pictures paintVaultIsles();

inline Subjects vaultSubjects() {
    return {{"vault_floors", paintVaultFloors},
            {"vault_walls", paintVaultWalls},
            {"vault_orchard", paintVaultOrchard},
            {"vault_abyss", paintVaultAbyss},
            {"vault_isles", paintVaultIsles}};
}

}  // namespace art
