// The classical parts that ruins share: fluted columns and a frieze.
#pragma once

#include "kit/rock.hpp"

namespace art {

struct Column {
    double x = 0;
    double top = 0;
    double foot = 0;
    double radius = 0;
};

/// A fluted shaft of stacked drums, between a plinth and a capital.
void sculptColumn(Relief& stone, Random& random, const Column& column);

/// A band of sunken key pattern six rows high, `reach` pixels each side of x = 0.
void carveFrieze(Relief& stone, double reach, int top);

}  // namespace art
