// The keys of an actor.
#include <fmt/format.h>

#include "json/fields.hpp"
#include "sim/load/read.hpp"

namespace duskhorn {
namespace {

constexpr Range bodySide{1, limits::imageSide};
constexpr Range rateRange{1, 100'000};
constexpr Range grace{0, 1};
constexpr Range seconds{0, 60};
constexpr Range points{1, 1'000};
constexpr int heroHealth = 12;

constexpr auto tuningFields = std::to_array<Field<Tuning>>({
    {"run_speed", [](auto& n, auto& tuning) { tuning.runSpeed = n.number(rateRange); }},
    {"acceleration", [](auto& n, auto& tuning) { tuning.acceleration = n.number(rateRange); }},
    {"braking", [](auto& n, auto& tuning) { tuning.braking = n.number(rateRange); }},
    {"air_acceleration",
     [](auto& n, auto& tuning) { tuning.airAcceleration = n.number({0, rateRange.most}); }},
    {"jump_height", [](auto& n, auto& tuning) { tuning.jumpHeight = n.number(rateRange); }},
    {"gravity", [](auto& n, auto& tuning) { tuning.gravity = n.number({0, rateRange.most}); }},
    {"short_hop_gravity", [](auto& n, auto& tuning) { tuning.shortHopGravity = n.number(rateRange); }},
    {"fall_speed", [](auto& n, auto& tuning) { tuning.fallSpeed = n.number(rateRange); }},
    {"late_jump", [](auto& n, auto& tuning) { tuning.lateJump = n.number(grace); }},
    {"early_jump", [](auto& n, auto& tuning) { tuning.earlyJump = n.number(grace); }},
    {"climb_speed", [](auto& n, auto& tuning) { tuning.climbSpeed = n.number(rateRange); }},
    {"knockback", [](auto& n, auto& tuning) { tuning.knockback = n.number({0, rateRange.most}); }},
    {"safe_time", [](auto& n, auto& tuning) { tuning.safeTime = n.number(seconds); }},
    {"sight", [](auto& n, auto& tuning) { tuning.sight = n.number(rateRange); }},
    {"rest", [](auto& n, auto& tuning) { tuning.rest = n.number(seconds); }},
});

template <class T>
constexpr Field<T> image{"image", [](auto& n, auto& sheet) { sheet.image = n.file(); }, Need::Required};
template <class T>
constexpr Field<T> cell{"cell", [](auto& n, auto& sheet) { sheet.cell = n.wholePair(bodySide); },
                        Need::Required};
template <class T>
constexpr Field<T> origin{"origin", [](auto& n, auto& sheet) { sheet.origin = n.pair(limits::position); }};

constexpr auto sheetFields = std::to_array<Field<SpriteSheet>>({
    image<SpriteSheet>,
    cell<SpriteSheet>,
    origin<SpriteSheet>,
    {"scale", [](auto& n, auto& sheet) { sheet.scale = n.number({0.1, 10}); }, Need::Required},
});

void placeUsualOrigin(SpriteSheet& sheet, const Node& node) {
    if (!node.find("origin")) sheet.origin = toVec2(sheet.cell) * Vec2{0.5, 1};
}

void readSmaller(const Node& list, ActorSpec& actor) {
    list.forEachItem([&](const Node& item) {
        placeUsualOrigin(actor.smaller.emplace_back(readObject(item, sheetFields)), item);
    });
}

void readCharms(const Node& node, ActorSpec& actor) {
    node.forEachMember([&](const Node& charm) { actor.charms.emplace(charm.name(), charm.whole(points)); });
}

const Behaviour* readBehaviour(const Node& node) {
    std::vector<std::string_view> words;
    for (const Behaviour* behaviour : allBehaviours()) words.push_back(behaviour->word);
    return allBehaviours()[node.word(words)];
}

constexpr auto actorFields = std::to_array<Field<ActorSpec>>({
    {"$schema", [](auto& n, auto&) { n.text(); }},  // For editors.
    {"format", [](auto&, auto&) {}},                // Read before all the others.
    image<ActorSpec>,
    cell<ActorSpec>,
    origin<ActorSpec>,
    {"smaller", readSmaller},
    {"width", [](auto& n, auto& actor) { actor.width = n.number(bodySide); }},
    {"height", [](auto& n, auto& actor) { actor.height = n.number(bodySide); }},
    {"clips", [](auto& n, auto& actor) { actor.clips = readClips(n); }, Need::Required},
    {"tuning", [](auto& n, auto& actor) { actor.tuning = readObject(n, tuningFields); }},
    {"behaviour", [](auto& n, auto& actor) { actor.behaviour = readBehaviour(n); }},
    {"name", [](auto& n, auto& actor) { actor.name = n.text(); }},
    {"health", [](auto& n, auto& actor) { actor.health = n.whole(points); }},
    {"damage", [](auto& n, auto& actor) { actor.damage = n.whole(points); }},
    {"mouth", [](auto& n, auto& actor) { actor.mouth = n.pair({-limits::imageSide, limits::imageSide}); }},
    {"missile", [](auto& n, auto& actor) { actor.missile.file = n.file(); }},
    {"debris", [](auto& n, auto& actor) { actor.debris.file = n.file(); }},
    {"spark", [](auto& n, auto& actor) { actor.spark.file = n.file(); }},
    {"charms", readCharms},
});

/// What its behaviour cannot do without.
void checkNeeds(const ActorSpec& actor, const Node& node) {
    const Behaviour& behaviour = *actor.behaviour;
    if (behaviour.needsMissile && !actor.missile.file) reportMissingKey(node, "missile");
    if (behaviour.needsDebris && !actor.debris.file) reportMissingKey(node, "debris");
    if (actor.tuning.gravity == 0 && behaviour.role != Role::Missile)
        node.find("tuning")->find("gravity")->error(
            R"(only a missile can have no "gravity"; give it 1 or more)");

    const auto checkWarning = [&](Pose warning) {
        const Clip& clip = actor.clips[warning];
        if (clip.seconds() < fairWarning)
            node.find("clips")->warn(fmt::format(
                R"(its "{}" clip lasts {:.2f} s; give the player {} s or more to see a threat coming)",
                warning.name(), clip.seconds(), fairWarning));
    };
    if (isThreat(behaviour.role)) checkWarning(poses::warn);
    std::ranges::for_each(behaviour.warnings, checkWarning);
}

}  // namespace

ActorSpec readActorSpec(const JsonLocation& top, Diagnostics& diagnostics) {
    const Node node(top, "", diagnostics);
    if (!isKnownFormat(node, actorFormat)) return {};

    const std::size_t errorsBefore = diagnostics.errorCount();
    ActorSpec actor = readObject(node, actorFields);
    placeUsualOrigin(actor, node);
    if (!node.find("width")) actor.width = actor.cell.width;
    if (!node.find("height")) actor.height = actor.cell.height;
    if (!node.find("name")) actor.name = top.document->path.stem().string();
    if (!node.find("health") && actor.role() == Role::Hero) actor.health = heroHealth;
    if (diagnostics.errorCount() == errorsBefore) checkNeeds(actor, node);
    return actor;
}

}  // namespace duskhorn
