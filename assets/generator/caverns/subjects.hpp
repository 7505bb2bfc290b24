// The subjects of this folder: one function each, in a file of its name.
#pragma once

#include "subject.hpp"

namespace art::caverns {

Pictures paintChasm();
Pictures paintColumns();
Pictures paintRoots();
Pictures paintGiants();
Pictures paintSkeleton();
Pictures paintTerrain();
Pictures paintBoulders();
Pictures paintGrowth();
Pictures paintShrines();
Pictures paintHaze();
Pictures paintSilhouettes();

}  // namespace art::caverns

namespace art {

inline Subjects cavernsSubjects() {
    return {{"cave_chasm", caverns::paintChasm},
            {"cave_columns", caverns::paintColumns},
            {"cave_roots", caverns::paintRoots},
            {"cave_giants", caverns::paintGiants},
            {"cave_skeleton", caverns::paintSkeleton},
            {"cave_terrain", caverns::paintTerrain},
            {"cave_boulders", caverns::paintBoulders},
            {"cave_growth", caverns::paintGrowth},
            {"cave_shrines", caverns::paintShrines},
            {"cave_haze", caverns::paintHaze},
            {"cave_silhouettes", caverns::paintSilhouettes}};
}

}  // namespace art
