// Succeeds if a layer of parallax 0.5 has moved half as far as the camera.
#include <view/placement.hpp>

int main() {
    const duskhorn::Viewpoint at{.camera = {420, 180}, .view = {640, 360}, .origin = {320, 180}};
    return duskhorn::place({.parallax = {0.5, 1}}, at).pixel.x == -50 ? 0 : 1;
}
