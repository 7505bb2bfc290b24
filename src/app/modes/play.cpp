// Play: the player controls the hero.
#include <utility>

#include "app/modes/mode.hpp"
#include "app/report.hpp"

namespace duskhorn {
namespace {

class PlayMode final : public Mode {
public:
    PlayMode(Saves* saves, std::unique_ptr<Recorder> recorder)
        : Mode({.isPlayed = true}), m_saves(saves), m_recorder(std::move(recorder)) {}

    Input nextInput(Input player) override {
        if (m_recorder) m_recorder->add(player);
        return player;
    }

    void onProgress(const Progress& progress) override {
        if (m_saves) m_saves->save(progress);
    }

    void onRulesChanged() override {
        if (m_recorder)
            reportWarning("the action has changed during the recording, so its replay may end differently");
    }

    void finish() override {
        if (const auto recorder = std::exchange(m_recorder, nullptr)) recorder->finish();
    }

private:
    Saves* m_saves;
    std::unique_ptr<Recorder> m_recorder;
};

}  // namespace

std::unique_ptr<Mode> makePlayMode(Saves* saves, std::unique_ptr<Recorder> recorder) {
    return std::make_unique<PlayMode>(saves, std::move(recorder));
}

}  // namespace duskhorn
