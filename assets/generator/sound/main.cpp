// Makes the game's music and effects and writes them as Ogg files: duskhorn_composer ASSETS_DIR [NAME...]
#include <functional>
#include <future>
#include <iomanip>
#include <iostream>

#include "sound/dsp/loudness.hpp"
#include "sound/effects/effects.hpp"
#include "sound/music/mix.hpp"
#include "sound/ogg.hpp"
#include "sound/scores/scores.hpp"

namespace art::sound {
namespace {

/// In LUFS, integrated. It leaves room for the effects on top.
constexpr double musicLoudness = -18;

struct Recording {
    std::string_view name;
    bool music = false;
    std::function<Channels()> make;
};

Recording piece(std::string_view name, Score (*score)()) {
    return {name, true, [score] {
                Channels loop = mixLoop(score());
                amplify(loop, gainOf(musicLoudness - integratedLoudness(loop)));
                return loop;
            }};
}

Signal victory() {
    const Channels stereo = mixOnce(victoryScore(), 1.2);
    return layered({{stereo[0]}, {stereo[1]}});
}

std::vector<Recording> allRecordings() {
    std::vector<Recording> all{piece("title", titleScore), piece("plains", plainsScore),
                               piece("caverns", cavernsScore), piece("boss", bossScore)};
    for (const Effects& some :
         {heroEffects(), creatureEffects(), objectEffects(), Effects{{"victory", victory, -13, 0}}})
        for (const Effect& effect : some)
            all.push_back({effect.name, false, [effect] { return Channels{produce(effect)}; }});
    return all;
}

/// Prints the figures of the decoded file, since encoding moves them a little.
void write(const Recording& recording, const Channels& sound, const std::filesystem::path& assets) {
    const std::string file = (recording.music ? "music/" : "sounds/") + std::string(recording.name) + ".ogg";
    const Channels heard = writeOgg(sound, assets / file);
    std::cout << std::fixed << std::setprecision(2) << file << ' ' << secondsOf(heard.front()) << " s, "
              << std::setprecision(1)
              << (recording.music ? integratedLoudness(heard) : greatestLoudness(heard)) << " LUFS, peak "
              << decibelsOf(std::max(peakOf(heard.front()), peakOf(heard.back()))) << " dBFS\n";
}

/// Makes two at a time, and no more, since a piece takes some 400 MB while it is mixed.
void generate(const std::vector<Recording>& recordings, const std::filesystem::path& assets) {
    std::vector<std::future<Channels>> sounds;
    for (std::size_t i = 0; i < recordings.size(); ++i) {
        while (sounds.size() < std::min(i + 2, recordings.size()))
            sounds.push_back(std::async(std::launch::async, recordings[sounds.size()].make));
        write(recordings[i], sounds[i].get(), assets);
    }
}

int usage() {
    std::cerr << "usage: duskhorn_composer ASSETS_DIR [NAME...]\nnames:";
    for (const Recording& recording : allRecordings()) std::cerr << ' ' << recording.name;
    std::cerr << '\n';
    return 2;
}

int run(const std::vector<std::string_view>& arguments) {
    if (arguments.empty() || arguments[0].empty() || arguments[0].starts_with('-')) return usage();
    const std::vector<std::string_view> wanted(arguments.begin() + 1, arguments.end());
    std::vector<Recording> recordings = allRecordings();
    for (const std::string_view name : wanted) {
        if (std::ranges::contains(recordings, name, &Recording::name)) continue;
        std::cerr << "error: unknown name \"" << name << "\"\n";
        return usage();
    }
    std::erase_if(recordings, [&](const Recording& recording) {
        return !wanted.empty() && !std::ranges::contains(wanted, recording.name);
    });
    generate(recordings, arguments[0]);
    return 0;
}

}  // namespace
}  // namespace art::sound

int main(int argc, char** argv) {
    try {
        return art::sound::run({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what() << '\n';
        return 1;
    }
}
