// The `tour` command: the camera follows a path while the hero stands still.
#include "app/modes/mode.hpp"

namespace duskhorn {
namespace {

class TourMode final : public Mode {
public:
    explicit TourMode(TourPath path) : Mode({.isBackdrop = true}), m_path(path) {}

    void adjust(RenderState& state, const Playfield& playfield) const override {
        state.camera = tourCamera({m_path, playfield.view, playfield.world, state.camera}, state.seconds);
    }

private:
    TourPath m_path;
};

}  // namespace

std::unique_ptr<Mode> makeTourMode(TourPath path) { return std::make_unique<TourMode>(path); }

}  // namespace duskhorn
