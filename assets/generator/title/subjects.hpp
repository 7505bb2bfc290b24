// The subjects of this folder: one function each, in a file of its name.
#pragma once

#include "subject.hpp"

namespace art {
namespace title {

Pictures paintLogo();
Pictures paintIcon();

}  // namespace title

inline Subjects titleSubjects() { return {{"logo", title::paintLogo}, {"icon", title::paintIcon}}; }

}  // namespace art
