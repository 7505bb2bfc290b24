// Checks for a display before SFML looks for one, because SFML aborts if it finds none.
#pragma once

#include <streambuf>

namespace duskhorn {

/// Throws, saying what to do, unless windows and textures can be made.
void requireDisplay();

/// Silences SFML's log while it exists. The game reports failures in its own words.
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
