// The action as sprites. On every kind of ground it is one list, sorted by baseline.
#pragma once

#include <vector>

#include "sim/render_state.hpp"
#include "stage/generated_sprites.hpp"
#include "stage/static_sprites.hpp"

namespace duskhorn {

class Cast {
public:
    /// Puts the action's pictures in `album`, and checks each actor's clips against its sheets.
    Cast(const Action& action, Album& album, Diagnostics& diagnostics);

    /// Fills `list` with what reaches into `near`, from back to front.
    void arrange(const Moment& moment, const Action& action, const Rect& near,
                 std::vector<Placed>& list) const;

private:
    struct Sheet {
        PictureId picture{};
        int columns = 1;
        Sprite shadow{};
    };

    void addFigure(const Figure& figure, const Action& action, const Rect& near,
                   std::vector<Placed>& list) const;
    void addCursor(GridCell cell, const Ground& ground, std::vector<Placed>& list) const;

    Fixtures m_fixtures;
    std::vector<std::vector<Sheet>> m_sheets;  ///< The hero's, and then each kind's; each by its number.
    std::array<Sprite, 2> m_cursor;            ///< By its halves.
};

}  // namespace duskhorn
