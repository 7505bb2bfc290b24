#include "sim/action.hpp"

#include <fmt/format.h>

#include "level/document.hpp"
#include "level/keys.hpp"
#include "level/message.hpp"

namespace duskhorn {
namespace {

/// The action as written, before the defaults that depend on one another.
struct Draft {
    std::optional<Vec2> start;
    std::optional<double> floor;
    std::optional<FileRef> hero;
    std::vector<Prop> props;
    std::vector<Platform> platforms;
};

constexpr auto propKeys = std::to_array<Key<Prop>>({
    {"image", [](auto& n, auto& prop) { prop.image = n.file(); }, Need::Required},
    {"position", [](auto& n, auto& prop) { prop.position = n.pair(limits::position); }, Need::Required},
});

constexpr auto platformKeys = std::to_array<Key<Platform>>({
    {"position", [](auto& n, auto& ledge) { ledge.position = n.pair(limits::position); }, Need::Required},
    {"width", [](auto& n, auto& ledge) { ledge.width = n.number(limits::worldSide); }, Need::Required},
});

constexpr std::array<std::string_view, 1> grounds{"side"};

constexpr auto actionKeys = std::to_array<Key<Draft>>({
    {"ground", [](auto& n, auto&) { n.word(grounds); }},
    {"start", [](auto& n, auto& action) { action.start = n.pair(limits::position); }},
    {"floor", [](auto& n, auto& action) { action.floor = n.number(limits::position); }},
    {"hero", [](auto& n, auto& action) { action.hero = n.file(); }},
    {"props", [](auto& n, auto& action) { action.props = readObjects(n, propKeys); }},
    {"platforms", [](auto& n, auto& action) { action.platforms = readObjects(n, platformKeys); }},
});

void checkStart(const Node& start, const Action& action) {
    if (action.start.x < 0 || action.start.x > action.world.x)
        start.error(
            fmt::format(R"("start" is outside the level; give it an x from 0 to {})", action.world.x));
    if (action.start.y > action.floor)
        start.error(fmt::format(R"("start" is under the floor; give it a y of {} or less)", action.floor));
}

ActorSpec loadHero(const std::optional<FileRef>& named, const std::filesystem::path& stock,
                   Diagnostics& diagnostics) {
    if (named) {
        if (named->written.empty()) return {};
        if (const auto cause = whyUnreadable(named->path())) {
            diagnostics.add(named->place,
                            fmt::format("cannot read the actor {}: {}", quote(named->written), *cause));
            return {};
        }
    }
    const auto top = loadDocument(named ? named->path() : stock, diagnostics);
    return top ? readActorSpec(*top, diagnostics) : ActorSpec{};
}

}  // namespace

Action readAction(const Level& level, const std::filesystem::path& stockHero, Diagnostics& diagnostics) {
    std::optional<Node> node;
    if (level.action) node.emplace(*level.action, "action", diagnostics);
    Draft draft = node ? readObject(*node, actionKeys) : Draft{};

    const Vec2 view = toVec2(level.view);
    // A start lower than the usual floor takes the floor down with it.
    const double usualFloor = std::max({0.0, level.size.y - view.y / 6, draft.start.value_or(Vec2{}).y});
    const double floor = draft.floor.value_or(usualFloor);
    const double usualX = view.x / 2 < level.size.x ? view.x / 2 : level.size.x / 2;
    Action action{.view = view,
                  .world = level.size,
                  .floor = floor,
                  .start = draft.start.value_or(Vec2{usualX, floor}),
                  .hero = loadHero(draft.hero, stockHero, diagnostics),
                  .props = std::move(draft.props),
                  .platforms = std::move(draft.platforms)};
    if (draft.start && node->allSound()) checkStart(*node->find("start"), action);
    return action;
}

}  // namespace duskhorn
