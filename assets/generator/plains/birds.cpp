// Two far flocks. Their wings are set for gliding, since a layer moves but does not flap.
#include "plains/subjects.hpp"

namespace art {
namespace {

constexpr Colour silhouette = rgb(0x443266);

struct Bird {
    Vec at;
    double wing;  ///< Pixels from the body to the wrist.
};

Canvas paintFlock(const std::vector<Bird>& birds) {
    Canvas canvas({-10, -20, 120, 40});
    for (const Bird& bird : birds) {
        for (const double side : {-1.0, 1.0}) {
            const Vec wrist = bird.at + Vec{side * bird.wing, -std::min(bird.wing, 2.0)};
            canvas.line(bird.at, wrist, silhouette);
            canvas.line(wrist, wrist + Vec{side * bird.wing, bird.wing > 1 ? 1.0 : 0.0}, silhouette);
        }
    }
    return cropped(canvas);
}

}  // namespace

Pictures paintBirds() {
    return {
        {"plains/birds_1",
         paintFlock({{{0, 6}, 2}, {{11, 0}, 1}, {{20, 8}, 2}, {{33, 3}, 1}, {{42, 11}, 1}})},
        {"plains/birds_2", paintFlock({{{0, 16}, 3},
                                       {{14, 8}, 2},
                                       {{20, 20}, 2},
                                       {{29, 3}, 2},
                                       {{37, 23}, 1},
                                       {{43, -2}, 1},
                                       {{52, 27}, 1},
                                       {{70, 12}, 1}})},
    };
}

}  // namespace art
