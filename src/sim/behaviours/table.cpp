// Turns the rows of table.def into the list of behaviours.
#include "sim/behaviour.hpp"

namespace duskhorn {

#define BEHAVIOUR(file)               \
    namespace behaviours::file {      \
    extern const Behaviour behaviour; \
    }
#include "sim/behaviours/table.def"
#undef BEHAVIOUR

std::span<const Behaviour* const> allBehaviours() {
    static constexpr std::array all{
        &heroBehaviour,
#define BEHAVIOUR(file) &behaviours::file::behaviour,
#include "sim/behaviours/table.def"
#undef BEHAVIOUR
    };
    return all;
}

}  // namespace duskhorn
