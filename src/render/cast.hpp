// The action as sprites: props and actors in one list, ordered by depth.
#pragma once

#include <vector>

#include "scene/plan.hpp"
#include "sim/moment.hpp"

namespace duskhorn {

class Cast {
public:
    /// Puts the action's pictures in `album`, and checks the hero's clips against his sheet.
    Cast(const Action& action, Album& album, Diagnostics& diagnostics);

    /// Appends what is near the screen, back to front.
    void addStandees(const Figure& hero, const Viewpoint& at, std::vector<Standee>& standees) const;

private:
    struct Placed {
        Standee standee;
        double depth = 0;
    };

    Standee standee(const Figure& hero) const;

    std::vector<Placed> m_props;  ///< By depth, and then in the order of the file.
    PictureId m_sheet{};
    Size m_cell;
    Vec2 m_origin;
    int m_columns = 1;
};

}  // namespace duskhorn
