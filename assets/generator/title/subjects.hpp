// The subjects of this folder: one function each, in a file of its name.
#pragma once

#include "subject.hpp"

namespace art {

inline Subjects titleSubjects() { return {}; }

}  // namespace art
