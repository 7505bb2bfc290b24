// The keys of an actor's clips.
#include <fmt/format.h>

#include "json/fields.hpp"
#include "sim/load/read.hpp"

namespace duskhorn {
namespace {

constexpr Range frameNumber{0, limits::imagePixels};

void readFrames(const Node& node, Clip& clip) {
    clip.location = node.location();
    if (node.length() == 0) return node.expected("a list of cell numbers, such as [0, 1, 2]");
    node.forEachItem([&](const Node& item) { clip.frames.push_back(item.whole(frameNumber)); });
}

constexpr auto strikeFields = std::to_array<Field<Strike>>({
    {"box", [](auto& n, auto& strike) { strike.box = n.box(); }, Need::Required},
    {"from", [](auto& n, auto& strike) { strike.from = n.whole(frameNumber); }, Need::Required},
    {"to", [](auto& n, auto& strike) { strike.to = n.whole(frameNumber); }, Need::Required},
});

constexpr Field<Clip> frames{"frames", readFrames, Need::Required};
constexpr Field<Clip> fps{"fps", [](auto& n, auto& clip) { clip.fps = n.number(limits::fps); }};
constexpr Field<Clip> stride{"stride", [](auto& n, auto& clip) { clip.stride = n.number({0.1, 1'000}); }};
constexpr Field<Clip> body{"body", [](auto& n, auto& clip) { clip.body = n.box(); }};
constexpr Field<Clip> strike{"strike",
                             [](auto& n, auto& clip) { clip.strike = readObject(n, strikeFields); }};
constexpr Field<Clip> sound{"sound", [](auto& n, auto& clip) { clip.sound = n.file(); }};

Clip timed(const Node& node) { return readObject(node, std::array{frames, fps, body, sound}); }
Clip paced(const Node& node) { return readObject(node, std::array{frames, stride, body, sound}); }
Clip arced(const Node& node) { return readObject(node, std::array{frames, body, sound}); }

Clip blow(const Node& node) {
    const Clip clip = readObject(node, std::array{frames, fps, body, strike, sound});
    if (clip.strike && node.hasNoErrors() &&
        (clip.strike->from > clip.strike->to || clip.strike->to >= std::ssize(clip.frames)))
        node.find("strike")->error(fmt::format(
            R"("from" and "to" are places in "frames", in order, from 0 to {})", clip.frames.size() - 1));
    return clip;
}

constexpr auto clipFields = std::to_array<Field<Clips>>({
    {"idle", [](auto& n, auto& clips) { clips.idle = timed(n); }, Need::Required},
    {"run", [](auto& n, auto& clips) { clips.run = paced(n); }},
    {"turn", [](auto& n, auto& clips) { clips.turn = timed(n); }},
    {"crouch", [](auto& n, auto& clips) { clips.crouch = timed(n); }},
    {"jump", [](auto& n, auto& clips) { clips.jump = arced(n); }},
    {"land", [](auto& n, auto& clips) { clips.land = timed(n); }},
    {"climb", [](auto& n, auto& clips) { clips.climb = paced(n); }},
    {"punch", [](auto& n, auto& clips) { clips.punch = blow(n); }},
    {"low_punch", [](auto& n, auto& clips) { clips.lowPunch = blow(n); }},
    {"kick", [](auto& n, auto& clips) { clips.kick = blow(n); }},
    {"hurt", [](auto& n, auto& clips) { clips.hurt = timed(n); }},
    {"die", [](auto& n, auto& clips) { clips.die = timed(n); }},
    {"warn", [](auto& n, auto& clips) { clips.warn = timed(n); }},
    {"attack", [](auto& n, auto& clips) { clips.attack = blow(n); }},
    {"stunned", [](auto& n, auto& clips) { clips.stunned = timed(n); }},
    {"recover", [](auto& n, auto& clips) { clips.recover = timed(n); }},
    {"breath_warn", [](auto& n, auto& clips) { clips.breathWarn = timed(n); }},
    {"breath", [](auto& n, auto& clips) { clips.breath = timed(n); }},
    {"roar_warn", [](auto& n, auto& clips) { clips.roarWarn = timed(n); }},
    {"roar", [](auto& n, auto& clips) { clips.roar = timed(n); }},
    {"idle_toward", [](auto& n, auto& clips) { clips.idleToward = timed(n); }},
    {"run_toward", [](auto& n, auto& clips) { clips.runToward = paced(n); }},
    {"idle_away", [](auto& n, auto& clips) { clips.idleAway = timed(n); }},
    {"run_away", [](auto& n, auto& clips) { clips.runAway = paced(n); }},
});

}  // namespace

Clips readClips(const Node& node) { return readObject(node, clipFields); }

}  // namespace duskhorn
