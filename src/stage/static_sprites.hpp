// What is built into the ground, as sprites: floors, walls and props.
#pragma once

#include "sim/playfield.hpp"
#include "stage/placed.hpp"

namespace duskhorn {

class Fixtures {
public:
    /// Puts their pictures in `album`.
    Fixtures(const Action& action, Album& album, Diagnostics& diagnostics);

    /// Appends those that reach into `near`, each kind in the order of the file. It looks at few others.
    void add(const Rect& near, double seconds, std::vector<Placed>& list) const;

private:
    /// The floors or the walls of a grid. Areas are measured from a cell's middle.
    struct Course {
        Rank rank = Rank::Floor;
        TileMap map{};
        std::vector<Sprite> sprites{};
    };

    void addCourse(const Course& course, const Rect& near, double seconds, std::vector<Placed>& list) const;

    std::vector<Standee> m_props;
    BoxIndex m_index;  ///< Of the props.
    Projection m_cells;
    std::vector<Course> m_courses;
};

}  // namespace duskhorn
