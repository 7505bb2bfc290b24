// Plays the whole game with ordinary input, and records it: bot FULL_GAME.json DEMO.json
//
// It tries moves a second ahead on copies of the world, and takes those that get nearest its goal, hurt
// the enemies most and hurt it least. It knows nothing of the levels but the names of the doors to take.
#include <iostream>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "app/data.hpp"
#include "bot/routes.hpp"
#include "sim/replay.hpp"
#include "stage/loaded_level.hpp"

namespace duskhorn {
namespace {

constexpr auto doorsToTake =
    std::to_array<std::string_view>({"tree", "daylight", "gate", "vault", "stairs", "causeway"});
constexpr auto fightMoves =
    std::to_array<Input>({{.attackPressed = true}, {.down = true, .attackPressed = true}});

constexpr int movesAhead = 14;
constexpr int movesTaken = 4;
constexpr std::size_t linesKept = 40;
constexpr int longestGame = 20 * 60 * ticksPerSecond;
constexpr int demoTicks = 24 * ticksPerSecond;

std::shared_ptr<const Playfield> load(const std::filesystem::path& level) {
    Diagnostics diagnostics;
    auto loaded = loadLevel(level, stockHero(), diagnostics);
    if (!loaded) throw std::runtime_error(toString(diagnostics.list().front()));
    return std::make_shared<Playfield>(std::move(loaded->playfield));
}

/// A key if there is one to find; else the next door; else whoever must die.
Vec2 goalOf(const World& world, const Playfield& playfield, const Door* door) {
    for (const Actor& actor : world.actors)
        if (playfield.spec(actor.kind).behaviour->isKey) return actor.feet();
    if (door) return door->position;
    for (const Wave& wave : playfield.waves)
        for (const Spawn& spawn : wave.enemies)
            if (spawn.final) return spawn.position - Vec2{playfield.spec(spawn.kind).mouth.x + 60, 0};
    throw std::runtime_error("the last level has no final enemy");
}

struct Line {
    World world;
    std::vector<Input> inputs{};
    double merit = 0;  ///< Of what has happened on the way.
    double score = 0;
};

Line extended(Line line, Input move, const Playfield& playfield, const Routes& routes) {
    const int health = line.world.hero.health;
    for (int tick = 0; tick < moveTicks; ++tick) {
        step(line.world, playfield, line.inputs.emplace_back(inputOf(move, tick, line.world.hero)));
        const Door* const opened = line.world.wantsDoor ? doorAtHand(line.world, playfield) : nullptr;
        if (opened && routes.distance(line.world.hero) > movesAhead) line.merit -= 1'000;  // The wrong one.
        for (const Event& event : line.world.events)
            line.merit += event.kind == Event::Kind::Hit || event.kind == Event::Kind::Key ? 20 : 0;
    }
    const int gained = line.world.hero.health - health;
    line.merit += gained * (gained < 0 ? 40 : 5);
    line.merit -= move.jump || move.attackPressed || move.down ? 0.3 : 0;  // It should not fidget.
    const double distance = routes.distance(line.world.hero);
    line.merit -= std::min(distance, 5'000.0) / 1'000;  // Sooner is better.
    line.score = line.merit - distance;
    return line;
}

/// On isometric ground it plays with the mouse, and stops where it is if going on would hurt.
std::vector<Input> clickToward(Vec2 goal, const World& world, const Playfield& playfield) {
    const auto clickOn = [&](Vec2 position) {
        return Input{.click = cellAt(playfield.ground.projection.toGround(position))};
    };
    World later = world;
    for (int tick = 0; tick < 8 * moveTicks; ++tick)
        step(later, playfield, tick == 0 ? clickOn(goal) : Input{});
    const bool hurts = later.hero.health < world.hero.health;
    std::vector<Input> inputs(moveTicks);
    if (hurts != world.path.empty()) inputs.front() = clickOn(hurts ? world.hero.ground : goal);
    return inputs;
}

std::vector<Input> bestInputs(const World& world, const Playfield& playfield, const Routes& routes) {
    std::vector<Line> lines{{world}};
    for (int depth = 0; depth < movesAhead; ++depth) {
        std::vector<Line> next;
        for (const Line& line : lines) {
            for (const Input move : movesOn(playfield.ground))
                next.push_back(extended(line, move, playfield, routes));
            for (const Input move : fightMoves) next.push_back(extended(line, move, playfield, routes));
        }
        std::ranges::stable_sort(next, std::greater{}, &Line::score);
        lines.clear();
        std::set<std::tuple<Situation, std::string_view, int>> seen;
        for (Line& line : next)
            if (const Actor& hero = line.world.hero;
                lines.size() < linesKept &&
                seen.emplace(situationOf(hero), hero.pose.name(), hero.health).second)
                lines.push_back(std::move(line));
    }
    lines.front().inputs.resize(toIndex(movesTaken * moveTicks));
    return lines.front().inputs;
}

class Bot {
public:
    void playToTheEnd() {
        for (const std::string_view name : doorsToTake) playLevel(m_campaign.playfield().findDoor(name));
        playLevel(nullptr);
    }

    const Replay& game() const { return m_game; }
    const Replay& demo() const { return m_demo; }

private:
    void tick(Input input) {
        if (++m_ticks > longestGame)
            throw std::runtime_error(fmt::format("stuck at {},{}", m_campaign.world().hero.feet().x,
                                                 m_campaign.world().hero.feet().y));
        m_game.add(input);
        if (m_ticks <= demoTicks) m_demo.add(input);
        m_campaign.step(input);
        if (const auto level = m_campaign.wantedLevel()) m_campaign.enterLevel(load(*level));
    }

    void playLevel(const Door* door) {
        const Playfield& playfield = m_campaign.playfield();
        const World& world = m_campaign.world();
        Routes routes(playfield, world.hero.feet());
        std::optional<Vec2> goal;
        const auto isAtDoor = [&] {
            return door && goal == door->position && doorAtHand(world, playfield) == door;
        };
        while (!isAtDoor() && !m_campaign.isOver()) {
            const Vec2 now = goalOf(world, playfield, door);
            if (std::exchange(goal, now) != now &&
                !routes.aimAt(now, {16, playfield.ground.hasDepth() ? 10.0 : 40.0}))
                throw std::runtime_error(fmt::format("there is no way to {},{}", now.x, now.y));
            const bool clicks = playfield.ground.kind == GroundKind::Isometric;
            for (const Input input :
                 clicks ? clickToward(now, world, playfield) : bestInputs(world, playfield, routes))
                if (!isAtDoor() && !m_campaign.isOver()) tick(input);
        }
        const Progress& progress = m_campaign.progress();
        fmt::print("{}: done at {} s, with {} health and {} deaths\n", progress.level.filename().string(),
                   m_ticks / ticksPerSecond, world.hero.health, progress.deaths);
        if (!door) return;
        tick({.up = true, .upPressed = true});
        do tick({});
        while (m_campaign.darkness() > 0);
    }

    Campaign m_campaign{{firstLevel()}, load(firstLevel())};
    Replay m_game{firstLevel()};
    Replay m_demo{firstLevel()};
    int m_ticks = 0;
};

}  // namespace
}  // namespace duskhorn

int main(int argc, char** argv) try {
    if (argc != 3) throw std::runtime_error("usage: bot FULL_GAME.json DEMO.json");
    duskhorn::Bot bot;
    bot.playToTheEnd();
    saveReplay(bot.game(), argv[1]);
    saveReplay(bot.demo(), argv[2]);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
