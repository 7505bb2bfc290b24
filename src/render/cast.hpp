// The action as quads: props and actors in one list, ordered by depth.
#pragma once

#include <vector>

#include "scene/quads.hpp"
#include "sim/moment.hpp"

namespace duskhorn {

class Cast {
public:
    /// Puts the action's pictures in `album`, and checks the hero's clips against his sheet.
    Cast(const Action& action, Album& album, Diagnostics& diagnostics);

    /// Appends what is on screen, back to front, for the main view centred at `center`.
    void addQuads(const Figure& hero, Vec2 center, const Viewpoint& at, std::vector<Quad>& quads) const;

private:
    /// A picture that stands in the world.
    struct Standee {
        Sprite sprite;
        Vec2 topLeft;
        double depth = 0;
    };

    Standee standee(const Figure& hero) const;

    std::vector<Standee> m_props;  ///< By depth, and then in the order of the file.
    PictureId m_sheet{};
    Size m_cell;
    Vec2 m_origin;
    int m_columns = 1;
};

}  // namespace duskhorn
