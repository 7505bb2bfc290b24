// Making sure of a display before SFML looks for one, since SFML aborts when it finds none.
#pragma once

#include <streambuf>

namespace duskhorn {

/// Throws, saying what to do, unless windows and textures can be made.
void requireDisplay();

/// While this lives, SFML's own log is dropped: we report what fails in our own words.
class QuietSfml {
public:
    QuietSfml();
    ~QuietSfml();
    QuietSfml(const QuietSfml&) = delete;
    QuietSfml& operator=(const QuietSfml&) = delete;

private:
    std::streambuf* m_log;
};

}  // namespace duskhorn
