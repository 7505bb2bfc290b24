#include "ui/inspector/inspector.hpp"

#include <map>
#include <numeric>

#include <fmt/format.h>

#include "parallax/offscreen_target.hpp"
#include "scene/frame/cost.hpp"
#include "ui/inspector/heat_map.hpp"
#include "ui/inspector/outlines.hpp"
#include "ui/inspector/stack.hpp"

namespace duskhorn {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

constexpr double panelMargin = 6;
constexpr double rowPitch = 12;
constexpr Color backing{10, 10, 26, 215};

}  // namespace

bool Inspector::handle(const InputEvent& event, const Scene& scene) {
    if (event.kind != InputEvent::Kind::KeyPressed) return false;
    if (event.key != Key::F1 && event.key != Key::F2)
        return (m_showsList || m_showsStack) && useTool(event, scene);
    bool& panel = event.key == Key::F1 ? m_showsList : m_showsStack;
    panel = !panel;
    if (!m_showsList && !m_showsStack) m_tools = {};
    return true;
}

bool Inspector::useTool(const InputEvent& event, const Scene& scene) {
    const std::size_t count = std::max<std::size_t>(1, scene.layerCount());
    const auto select = [&](bool back) { m_selected = (m_selected + (back ? count - 1 : 1)) % count; };
    switch (event.key) {
        case Key::Tab: select(event.shift); break;
        case Key::PageUp: select(true); break;
        case Key::PageDown: select(false); break;
        case Key::H:
            if (const auto ids = idsOf(scene);
                m_selected < ids.size() && m_tools.hidden.erase(ids[m_selected]) == 0)
                m_tools.hidden.insert(ids[m_selected]);
            break;
        case Key::O: m_tools.solo = !m_tools.solo; break;
        case Key::C: m_tools.freeCamera = !m_tools.freeCamera; break;
        case Key::P: m_tools.paused = !m_tools.paused; break;
        case Key::N: m_tools.paused = m_tools.stepping = true; break;
        case Key::B: m_tools.outlines = !m_tools.outlines; break;
        case Key::M: m_tools.heatMap = !m_tools.heatMap; break;
        default: return false;
    }
    return true;
}

std::vector<Inspector::LayerId> Inspector::idsOf(const Scene& scene) {
    std::map<std::string_view, int> uses;
    std::vector<LayerId> ids;
    ids.reserve(scene.layerCount());
    for (std::size_t i = 0; i < scene.layerCount(); ++i)
        ids.emplace_back(scene.layer(i).name, uses[scene.layer(i).name]++);
    return ids;
}

std::vector<bool> Inspector::hiddenLayers(const Scene& scene) const {
    std::vector<bool> hidden;
    for (const LayerId& id : idsOf(scene))
        hidden.push_back(m_tools.solo ? hidden.size() != m_selected : m_tools.hidden.contains(id));
    return hidden;
}

void Inspector::recordFrame(std::chrono::nanoseconds elapsed) {
    std::ranges::rotate(m_frameTimes, m_frameTimes.begin() + 1);
    m_frameTimes.back() = Milliseconds(elapsed).count();
}

void Inspector::steerCamera(Input input, std::chrono::nanoseconds elapsed) {
    const double speed = input.jump ? 2'400 : 480;

    m_camera = m_camera + input.way() * speed * std::chrono::duration<double>(elapsed).count();
}

void Inspector::adjust(Frame& frame, const World& world, Renderer& renderer, Pen& pen) {
    if (m_tools.freeCamera) frame.state.camera = m_camera;
    m_camera = frame.state.camera;
    if (!m_showsList && !m_showsStack) return;

    const LoadedLevel& loaded = renderer.loaded();
    if (m_selected >= loaded.scene.layerCount()) m_selected = 0;
    frame.hidden = hiddenLayers(loaded.scene);
    frame.showAction = frame.showAction && !m_tools.solo;
    frame.planOnly = m_showsStack;
    frame.hud = nullptr;
    frame.markers = [this, &world, &renderer, &pen](sf::RenderTarget& target) {
        const FramePlan& plan = renderer.plan();
        if (m_tools.heatMap) drawHeat(target, plan);
        if (!m_tools.outlines) return;
        const Size view = renderer.loaded().scene.view;
        pen.begin(view, view);
        drawOutlines(pen, world, renderer.loaded().playfield,
                     rectAt(plan.at.camera - plan.at.view / 2, plan.at.view),
                     plan.action.center - plan.at.camera);
        pen.finish(target);
    };
}

void Inspector::drawHeat(sf::RenderTarget& target, const FramePlan& plan) {
    if (!m_heatPainter) m_heatPainter.emplace();
    m_heatPainter->use({std::make_shared<LoadedPicture>(heatMap(plan))});
    const Vec2 view = plan.at.view;
    const Quad map{PictureId{0}, corners(rectAt(plan.action.center - view / 2, view)), rectAt({}, view)};
    m_heatPainter->drawQuads(target, {&map, 1}, {.opacity = 0.7});
}

void Inspector::draw(sf::RenderTarget& target, Pen& pen, Renderer& renderer) const {
    if (!m_showsList && !m_showsStack) return;
    pen.begin(sizeOf(target), page);
    if (m_showsStack)
        drawStack(target, pen, renderer, m_showsList ? std::optional(m_selected) : std::nullopt);
    if (m_showsList && !m_showsStack) drawList(pen, renderer.loaded().scene, renderer.plan());
    if (m_showsList) drawGraph(pen, renderer);
    drawHelp(pen);
    pen.finish(target);
}

void Inspector::drawList(Pen& pen, const Scene& scene, const FramePlan& plan) const {
    const auto room = static_cast<std::size_t>(std::max(1.0, pen.size().y / rowPitch - 6));
    const std::size_t count = std::min(room, scene.layerCount());
    const std::size_t first =
        std::min(m_selected - std::min(m_selected, count / 2), scene.layerCount() - count);
    pen.box(rectAt({}, {400, rowPitch * static_cast<double>(count + 2)}), backing);

    double y = 2;
    const auto row = [&](const std::array<std::string, 4>& cells, Color color) {
        pen.text(cells[0], {panelMargin, y}, color);
        pen.text(cells[1], {210, y}, color, Align::Right);
        pen.text(cells[2], {325, y}, color, Align::Right);
        pen.text(cells[3], {392, y}, color, Align::Right);
        y += rowPitch;
    };
    row({"layer", "parallax", "view centre", "pixels"}, ink::dim);
    for (std::size_t i = first; i < first + count; ++i) {
        const SceneLayer& layer = scene.layer(i);
        const Vec2 center = layerCenter(plan.at.camera, layer.motion.parallax);
        if (i == scene.background.size()) pen.stroke({0, y + 1}, {400, y + 1}, ink::dim);
        const bool shown = plan.layer(i).appearance.visible;
        const Color color = shown ? ink::plain : ink::dim;
        row({fmt::format("{:.18}", layer.name), coefficientOf(layer),
             fmt::format("{:.1f}, {:.1f}", center.x, center.y),
             shown ? std::to_string(plan.layer(i).pixels) : "hidden"},
            i == m_selected ? ink::gold : color);
    }
}

void Inspector::drawGraph(Pen& pen, const Renderer& renderer) const {
    constexpr double width = 200;
    constexpr double height = 50;  // A pixel for each half millisecond.
    constexpr double sixtieth = 1000.0 / 60;
    const Vec2 corner{pen.size().x - width - panelMargin, panelMargin};
    pen.box(rectAt(corner - Vec2{panelMargin, panelMargin},
                   {width + 2 * panelMargin, height + rowPitch * (m_tools.heatMap ? 5 : 4) + 14}),
            backing);
    const double barWidth = width / static_cast<double>(m_frameTimes.size());
    double x = corner.x;
    for (const double time : m_frameTimes) {
        pen.box({{x, x + barWidth}, {corner.y + std::max(0.0, height - 2 * time), corner.y + height}},
                heatColors[time > sixtieth + 1 ? 4 : 1]);
        x += barWidth;
    }
    pen.stroke(corner + Vec2{0, height - 2 * sixtieth}, corner + Vec2{width, height - 2 * sixtieth},
               ink::dim);

    CostTable costs;
    costs.add(renderer.loaded().scene, renderer.plan());
    const Vec2 camera = renderer.plan().at.camera;
    const double mean = std::accumulate(m_frameTimes.begin(), m_frameTimes.end(), 0.0) /
                        static_cast<double>(m_frameTimes.size());
    Vec2 at = corner + Vec2{0, height + 2 - rowPitch};
    for (const std::string& text :
         {fmt::format("{:.1f} ms a frame, {:.2f} to plan", mean,
                      Milliseconds(renderer.planningTime()).count()),
          fmt::format("{:.0f} quads, {:.0f} draw calls", costs.total().quads, costs.total().drawCalls),
          fmt::format("overdraw {:.2f}", costs.overdraw()),
          fmt::format("camera {:.1f}, {:.1f}", camera.x, camera.y)})
        pen.text(text, at = at + Vec2{0, rowPitch});
    for (std::size_t i = 0; m_tools.heatMap && i < heatColors.size(); ++i) {
        const Vec2 position = at + Vec2{40 * static_cast<double>(i), rowPitch};
        pen.box(rectAt(position + Vec2{0, 4}, {8, 8}), heatColors[i]);
        pen.text(fmt::format("{}{}", i + 1, i + 1 == heatColors.size() ? "+" : "×"), position + Vec2{11, 0});
    }
}

void Inspector::drawHelp(Pen& pen) const {
    const auto entries =
        std::to_array<std::pair<std::string_view, bool>>({{"F1 list", m_showsList},
                                                          {"F2 pull apart", m_showsStack},
                                                          {"Tab select", false},
                                                          {"H hide", !m_tools.hidden.empty()},
                                                          {"O alone", m_tools.solo},
                                                          {"C free camera", m_tools.freeCamera},
                                                          {"P pause", m_tools.paused},
                                                          {"N step", false},
                                                          {"B boxes", m_tools.outlines},
                                                          {"M heat map", m_tools.heatMap},
                                                          {"F12 screenshot", false}});
    constexpr double gap = 16;
    double length = 0;
    for (const auto& entry : entries) length += pen.width(entry.first) + gap;
    Vec2 at{panelMargin, pen.size().y - Pen::line * std::ceil(length / pen.size().x) - 2};
    pen.box({{0, pen.size().x}, {at.y, pen.size().y}}, backing);
    for (const auto& [text, isOn] : entries) {
        if (at.x + pen.width(text) > pen.size().x) at = {panelMargin, at.y + Pen::line};
        pen.text(text, at, isOn ? ink::gold : ink::dim);
        at.x += pen.width(text) + gap;
    }
}

}  // namespace duskhorn
