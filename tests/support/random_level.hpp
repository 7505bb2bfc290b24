// Random levels that use every key of a layer, in every mixture. A seed gives the same level everywhere.
#pragma once

#include <random>
#include <string>
#include <vector>

#include "support/sandbox.hpp"

namespace duskhorn {

class RandomLevel {
public:
    /// With `awkward`, there are also rotations and scales that no simple fraction gives.
    explicit RandomLevel(unsigned seed, bool awkward = false) : m_random(seed), m_awkward(awkward) {}

    /// The pictures that the levels name.
    static void writePictures(const Sandbox& box);

    int whole(int least, int most);
    std::string level();

private:
    std::string pick(const std::vector<std::string>& choices);
    std::string point(int reach);
    std::string scale();
    std::string sprite();
    std::string tiles();
    std::string art();
    std::string layer();

    std::mt19937 m_random;
    bool m_awkward;
};

}  // namespace duskhorn
