// The music: one function for each piece, in a file of its name.
//
// All share a leitmotif, the horn call, on these degrees of the minor scale: 1 5 4 5 7 6 3.
#pragma once

#include "sound/music/score.hpp"

namespace art::sound {

Score titleScore();
Score plainsScore();
Score cavernsScore();
Score bossScore();
Score victoryScore();

}  // namespace art::sound
