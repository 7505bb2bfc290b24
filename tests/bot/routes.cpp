#include "bot/routes.hpp"

namespace duskhorn {

Input inputOf(Input move, int tick, const Actor& hero) {
    move.jumpPressed = move.jump && tick == 0 && (hero.grounded || hero.pose == poses::climb);
    move.attackPressed = move.attackPressed && tick == 0;
    return move;
}

Situation situationOf(const Actor& hero) {
    const auto step = [](double value, double size) { return static_cast<int>(std::lround(value / size)); };
    const bool isSpecial = hero.pose == poses::climb || hero.pose == poses::turn;
    const Pose usual = hero.grounded ? poses::idle : poses::jump;
    return {step(hero.ground.x, 16),
            step(hero.feet().y, 8),
            step(hero.speed, 250),
            step(hero.upSpeed, 400) + step(hero.depthSpeed, 120),
            (isSpecial ? hero.pose : usual).name(),
            hero.facing};
}

Routes::Routes(Playfield playfield, Vec2 start) {
    playfield.spawns.clear();
    playfield.waves.clear();
    playfield.doors.clear();
    World world = worldWithHeroAt(playfield, start);
    m_stops.push_back({world.hero});
    m_index[situationOf(world.hero)] = 0;
    for (std::size_t from = 0; from < m_stops.size(); ++from) {
        for (const Input move : movesOn(playfield.ground)) {
            world.hero = m_stops[from].hero;
            for (int tick = 0; tick < moveTicks; ++tick)
                step(world, playfield, inputOf(move, tick, world.hero));
            const auto [to, isNew] = m_index.try_emplace(situationOf(world.hero), m_stops.size());
            if (isNew) m_stops.push_back({world.hero});
            m_stops[to->second].comesFrom.push_back(from);
        }
    }
}

bool Routes::aimAt(Vec2 goal, Vec2 reach) {
    std::vector<std::size_t> queue;
    for (std::size_t i = 0; i < m_stops.size(); ++i) {
        const Vec2 offset = m_stops[i].hero.feet() - goal;
        const bool isThere =
            m_stops[i].hero.grounded && std::abs(offset.x) <= reach.x && std::abs(offset.y) <= reach.y;
        m_stops[i].distance = isThere ? 0 : far;
        if (isThere) queue.push_back(i);
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Stop& stop = m_stops[queue[next]];
        for (const std::size_t earlier : stop.comesFrom) {
            if (m_stops[earlier].distance != far) continue;
            m_stops[earlier].distance = stop.distance + 1;
            queue.push_back(earlier);
        }
    }
    return !queue.empty();
}

int Routes::distance(const Actor& hero) const {
    const auto known = m_index.find(situationOf(hero));
    return known == m_index.end() ? far : m_stops[known->second].distance;
}

std::vector<Vec2> Routes::deadEnds() const {
    std::vector<Vec2> places;
    for (const Stop& stop : m_stops)
        if (stop.hero.grounded && stop.distance == far) places.push_back(stop.hero.feet());
    return places;
}

}  // namespace duskhorn
