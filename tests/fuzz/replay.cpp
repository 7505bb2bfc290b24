// Any replay that loads can be run, and comes back whole from a save.
#include "sim/replay.hpp"

#include "fuzz/input.hpp"
#include "stage/loaded_level.hpp"

using namespace duskhorn;

int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count) {
    Diagnostics diagnostics;
    const auto replay = loadReplay(saved("replay.json", bytes, count), diagnostics);
    checkMessages(replay.has_value(), diagnostics);
    if (!replay) return 0;

    saveReplay(*replay, "again.json");
    require(loadReplay("again.json", diagnostics).value().runs == replay->runs);

    static const auto room =
        std::make_shared<const Playfield>(loadLevel("room.json", "hero.json", diagnostics).value().playfield);
    Campaign campaign({"room.json"}, room);
    ReplayReader input(*replay);
    for (int tick = 0; tick < 300 && !input.isDone(); ++tick) {
        campaign.step(input.next());
        if (campaign.wantedLevel()) campaign.enterLevel(room);
    }
    return 0;
}
