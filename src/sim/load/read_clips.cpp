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
constexpr Field<Clip> strikeField{"strike",
                                  [](auto& n, auto& clip) { clip.strike = readObject(n, strikeFields); }};
constexpr Field<Clip> sound{"sound", [](auto& n, auto& clip) { clip.sound = n.file(); }};

Clip readStrikingClip(const Node& node) {
    const Clip clip = readObject(node, std::array{frames, fps, body, strikeField, sound});
    if (clip.strike && node.hasNoErrors() &&
        (clip.strike->from > clip.strike->to || clip.strike->to >= std::ssize(clip.frames)))
        node.find("strike")->error(fmt::format(
            R"("from" and "to" are places in "frames", in order, from 0 to {})", clip.frames.size() - 1));
    return clip;
}

Clip readClip(const Node& node, Timing timing) {
    switch (timing) {
        case Timing::Strike: return readStrikingClip(node);
        case Timing::ByDistance: return readObject(node, std::array{frames, stride, body, sound});
        case Timing::ByArc: return readObject(node, std::array{frames, body, sound});
        default: return readObject(node, std::array{frames, fps, body, sound});
    }
}

/// Any actor may have a clip for any of these, so that its "behaviour" can be changed by itself.
std::vector<Pose> posesWithClips() {
    std::vector<Pose> all(poses::shared.begin(), poses::shared.end());
    for (const Behaviour* behaviour : allBehaviours())
        for (const Pose pose : behaviour->poses)
            if (!std::ranges::contains(all, pose)) all.push_back(pose);
    all.append_range(poses::inDepth);
    return all;
}

}  // namespace

Clips readClips(const Node& node) {
    const std::vector<Pose> known = posesWithClips();
    std::vector<KnownKey> keys;
    keys.reserve(known.size());
    for (const Pose pose : known)
        keys.push_back({pose.name(), pose == poses::idle ? Need::Required : Need::Optional});

    Clips clips;
    readMembers(node, keys, [&](std::size_t i, const Node& clip) {
        clips.add(known[i], readClip(clip, known[i].timing()));
    });
    return clips;
}

}  // namespace duskhorn
