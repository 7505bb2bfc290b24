// The shapes and the light that both mountain ranges share.
#pragma once

#include "kit/canvas.hpp"
#include "kit/rock.hpp"

namespace art::plains {

/// A rock that rises from the shore.
struct Peak {
    double x = 0;
    double top = 0;
    double width = 0;  ///< From the centre line: a fang's at its foot, a butte's at its top.
    double lean = 0;   ///< Pixels by which the tip is swept to the right.
    double z = 0;
};

/// Wind-carved: a broad skirt, a pinched waist, a swollen shoulder and a swept tip.
void sculptFang(Relief& rock, Random& random, const Peak& peak);

/// A blunt tower on a skirt of scree.
void sculptButte(Relief& rock, Random& random, const Peak& peak);

struct MountainLight {
    Ramp ramp;        ///< Steps 0 to 3 are shade, the rest sunlight.
    double duskLine;  ///< The sun reaches only the rows above this.
    Colour mist;
    double mistTop;
    double mistFull;
};

Canvas lightMountains(const Relief& rock, const MountainLight& light);

}  // namespace art::plains
