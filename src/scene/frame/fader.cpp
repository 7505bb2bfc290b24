#include "scene/frame/fader.hpp"

#include <cmath>

namespace duskhorn {

void Fader::begin(double seconds, const std::optional<Rect>& body) {
    const bool leaps = !m_seconds || seconds < *m_seconds || (seconds == *m_seconds && body != m_body);
    m_step = leaps ? 1 : std::min(1.0, (seconds - *m_seconds) / fadeSeconds);
    m_seconds = seconds;
    m_body = body;

    std::erase_if(m_fading, [](const auto& entry) { return entry.second.now == 0; });
    for (auto& [id, progress] : m_fading) progress = {progress.now, std::max(0.0, progress.now - m_step)};
}

std::optional<Rect> Fader::core() const {
    if (!m_body) return std::nullopt;
    const Vec2 spare = (m_body->size() - Vec2{1, 1}) / 2;  // A pixel is left of the smallest hero.
    return grown(*m_body, {-std::min(leeway, spare.x), -std::min(leeway, spare.y)});
}

void Fader::noteHiding(const FadeId& id) {
    Progress& progress = m_fading[id];
    progress.now = std::min(1.0, progress.before + m_step);
}

double Fader::opacityOf(const FadeId& id) const {
    const auto entry = m_fading.find(id);
    const double t = entry == m_fading.end() ? 0 : entry->second.now;
    return std::lerp(1.0, fadedOpacity, t * t * (3 - 2 * t));
}

}  // namespace duskhorn
