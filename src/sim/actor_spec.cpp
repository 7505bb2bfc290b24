#include "sim/actor_spec.hpp"

#include "level/keys.hpp"

namespace duskhorn {
namespace {

constexpr Range bodySide{1, limits::imageSide};
constexpr Range rate{1, 100'000};
constexpr Range grace{0, 1};

void readFrames(const Node& node, Clip& clip) {
    clip.place = node.place();
    if (node.length() == 0) {
        node.expected("a list of cell numbers, such as [0, 1, 2]");
        return;
    }
    node.forEachItem([&](const Node& item) { clip.frames.push_back(item.whole({0, limits::imagePixels})); });
}

constexpr Key<Clip> framesKey{"frames", readFrames, Need::Required};
constexpr std::array timedKeys{
    framesKey, Key<Clip>{"fps", [](auto& n, auto& clip) { clip.fps = n.number(limits::fps); }}};
constexpr std::array runKeys{
    framesKey, Key<Clip>{"stride", [](auto& n, auto& clip) { clip.stride = n.number({0.1, 1'000}); }}};
constexpr std::array jumpKeys{framesKey};

constexpr auto clipKeys = std::to_array<Key<Clips>>({
    {"idle", [](auto& n, auto& clips) { clips.idle = readObject(n, timedKeys); }, Need::Required},
    {"run", [](auto& n, auto& clips) { clips.run = readObject(n, runKeys); }},
    {"turn", [](auto& n, auto& clips) { clips.turn = readObject(n, timedKeys); }},
    {"crouch", [](auto& n, auto& clips) { clips.crouch = readObject(n, timedKeys); }},
    {"jump", [](auto& n, auto& clips) { clips.jump = readObject(n, jumpKeys); }},
    {"land", [](auto& n, auto& clips) { clips.land = readObject(n, timedKeys); }},
});

constexpr auto tuningKeys = std::to_array<Key<Tuning>>({
    {"run_speed", [](auto& n, auto& tuning) { tuning.runSpeed = n.number(rate); }},
    {"acceleration", [](auto& n, auto& tuning) { tuning.acceleration = n.number(rate); }},
    {"braking", [](auto& n, auto& tuning) { tuning.braking = n.number(rate); }},
    {"air_acceleration", [](auto& n, auto& tuning) { tuning.airAcceleration = n.number({0, rate.most}); }},
    {"jump_height", [](auto& n, auto& tuning) { tuning.jumpHeight = n.number(rate); }},
    {"gravity", [](auto& n, auto& tuning) { tuning.gravity = n.number(rate); }},
    {"short_hop_gravity", [](auto& n, auto& tuning) { tuning.shortHopGravity = n.number(rate); }},
    {"fall_speed", [](auto& n, auto& tuning) { tuning.fallSpeed = n.number(rate); }},
    {"late_jump", [](auto& n, auto& tuning) { tuning.lateJump = n.number(grace); }},
    {"early_jump", [](auto& n, auto& tuning) { tuning.earlyJump = n.number(grace); }},
});

constexpr auto actorKeys = std::to_array<Key<ActorSpec>>({
    {"format", [](auto&, auto&) {}},  // Read before all the others.
    {"image", [](auto& n, auto& actor) { actor.image = n.file(); }, Need::Required},
    {"cell", [](auto& n, auto& actor) { actor.cell = n.wholePair(bodySide); }, Need::Required},
    {"origin", [](auto& n, auto& actor) { actor.origin = n.pair(limits::position); }},
    {"width", [](auto& n, auto& actor) { actor.width = n.number(bodySide); }},
    {"height", [](auto& n, auto& actor) { actor.height = n.number(bodySide); }},
    {"clips", [](auto& n, auto& actor) { actor.clips = readObject(n, clipKeys); }, Need::Required},
    {"tuning", [](auto& n, auto& actor) { actor.tuning = readObject(n, tuningKeys); }},
});

}  // namespace

ActorSpec readActorSpec(const Place& top, Diagnostics& diagnostics) {
    const Node node(top, "", diagnostics);
    if (!isKnownFormat(node, actorFormat)) return {};

    ActorSpec actor = readObject(node, actorKeys);
    const Vec2 cell = toVec2(actor.cell);
    if (!node.find("origin")) actor.origin = {cell.x / 2, cell.y};
    if (!node.find("width")) actor.width = cell.x;
    if (!node.find("height")) actor.height = cell.y;
    return actor;
}

}  // namespace duskhorn
