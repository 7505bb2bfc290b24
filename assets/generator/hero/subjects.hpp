// The subjects of this folder: one function each, in a file of its name.
#pragma once

#include "subject.hpp"

namespace art {

Pictures paintHero();

inline Subjects heroSubjects() { return {{"hero", paintHero}}; }

}  // namespace art
