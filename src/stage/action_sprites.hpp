// The action as sprites. On every kind of ground it is one list, sorted by baseline.
#pragma once

#include <vector>

#include "sim/render_state.hpp"
#include "stage/generated_sprites.hpp"
#include "stage/static_sprites.hpp"

namespace duskhorn {

class ActionSprites {
public:
    /// Puts the action's pictures in `pictureSet`, and checks each actor's clips against its sheets.
    ActionSprites(const Playfield& playfield, PictureSet& pictureSet, Diagnostics& diagnostics);

    /// Fills `list` with what reaches into `near`, from back to front.
    void arrange(const RenderState& state, const Playfield& playfield, const Rect& near,
                 std::vector<SortedSprite>& list) const;

private:
    struct LoadedSheet {
        PictureId picture{};
        int columns = 1;
        Sprite shadow{};
    };

    void addActor(const ActorSnapshot& snapshot, const Playfield& playfield, const Rect& near,
                  std::vector<SortedSprite>& list) const;
    void addCursor(GridCell cell, const Ground& ground, std::vector<SortedSprite>& list) const;

    StaticSprites m_staticSprites;
    std::vector<std::vector<LoadedSheet>>
        m_sheets;                    ///< The hero's, and then each kind's; each by its number.
    std::array<Sprite, 2> m_cursor;  ///< By its halves.
};

}  // namespace duskhorn
