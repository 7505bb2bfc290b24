// The action as sprites: props and actors in one list, ordered by depth.
#pragma once

#include <vector>

#include "scene/plan.hpp"
#include "sim/moment.hpp"

namespace duskhorn {

class Cast {
public:
    /// Puts the action's pictures in `album`, and checks each actor's clips against its sheet.
    Cast(const Action& action, Album& album, Diagnostics& diagnostics);

    /// Appends what is near the screen, back to front.
    void addStandees(const Moment& moment, const Viewpoint& at, std::vector<Standee>& standees) const;

    Standee standee(const Figure& figure) const;

private:
    struct Placed {
        Standee standee;
        double depth = 0;
    };

    struct Sheet {
        PictureId picture{};
        Size cell{1, 1};
        Vec2 origin{};
        int columns = 1;
        bool isBeforeHero = false;  ///< Drawn in front of him.
    };

    static Sheet sheetOf(const ActorSpec& actor, Album& album, Diagnostics& diagnostics);
    const Sheet& sheet(int kind) const { return m_sheets[toIndex(kind - heroKind)]; }

    std::vector<Placed> m_props;  ///< By depth, and then in the order of the file.
    std::vector<Sheet> m_sheets;  ///< The hero's, and then each kind's.
};

}  // namespace duskhorn
