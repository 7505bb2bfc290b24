#include "parallax/scenery.hpp"

#include "base/message.hpp"
#include "parallax/offscreen_target.hpp"
#include "parallax/painter.hpp"
#include "scene/load_scene.hpp"
#include "view/camera.hpp"
#include "view/fit.hpp"

namespace duskhorn {
namespace {

Scene loadOrThrow(const std::filesystem::path& path) {
    Diagnostics diagnostics;
    if (auto scene = loadScene(path, diagnostics)) return std::move(*scene);
    std::string errors;
    for (const Diagnostic& diagnostic : diagnostics.list()) errors += withExcerpt(diagnostic);
    throw Failure(errors);
}

Rect fromFloats(const sf::FloatRect& box) { return rectAt({box.left, box.top}, {box.width, box.height}); }

/// The part of a target that its view covers. That view is put back when this ends.
struct Viewport {
    explicit Viewport(sf::RenderTarget& surface) : target(surface), view(surface.getView()) {}
    ~Viewport() { target.setView(view); }
    Viewport(const Viewport&) = delete;
    Viewport& operator=(const Viewport&) = delete;

    Rect share() const { return fromFloats(view.getViewport()); }

    sf::RenderTarget& target;
    sf::View view;
};

Rect viewportOf(const sf::RenderTarget& target) {
    return fromFloats(sf::FloatRect(target.getViewport(target.getView())));
}

/// The least whole scale that loses no detail.
int scaleFor(const sf::RenderTarget& target, Size view) {
    const Vec2 size = viewportOf(target).size();
    return fitView(view, {static_cast<int>(size.x), static_cast<int>(size.y)}, Pixels::Smooth).scale;
}

}  // namespace

/// Each half is planned without the other, since a program may draw only one.
struct Scenery::Parts {
    explicit Parts(const std::filesystem::path& level) : back(loadOrThrow(level)), front(back) {
        back.foreground.clear();
        front.background.clear();
        painter.use(back.pictures);
    }

    void drawBack(sf::RenderTarget& target, const Rect& share, const Viewpoint& at) {
        const FramePlan& plan = backPlanner.plan(back, at, {}, Overdraw::Runs);
        painter.setViewport(share);
        painter.clear(target, plan);
        for (const LayerPlan& layer : plan.background) painter.drawLayer(target, layer, at.view);
    }

    Scene back;
    Scene front;
    FramePlanner backPlanner;
    FramePlanner frontPlanner;
    Painter painter;
    OffscreenTarget offscreen;
};

Scenery::Scenery(const std::filesystem::path& level) : m_parts(std::make_unique<Parts>(level)) {}
Scenery::Scenery(Scenery&& other) noexcept = default;
Scenery& Scenery::operator=(Scenery&& other) noexcept = default;
Scenery::~Scenery() = default;

Size Scenery::viewSize() const { return m_parts->back.view; }

Vec2 Scenery::worldSize() const { return m_parts->back.world; }

Vec2 Scenery::cameraFor(Vec2 target) const { return clampCamera(target, toVec2(viewSize()), worldSize()); }

sf::View Scenery::mainView(const sf::RenderTarget& target, Vec2 camera) const {
    const Viewpoint at = m_parts->back.viewpoint(camera, 0, scaleFor(target, viewSize()));
    sf::View view = makeView(at.view / 2 - place(Motion{}, at).pixel / at.scale, at.view);
    view.setViewport(target.getView().getViewport());
    return view;
}

void Scenery::drawBackground(sf::RenderTarget& target, Vec2 camera, double seconds) {
    const Viewport viewport(target);
    const Rect pixels = viewportOf(target);
    const Viewpoint at = m_parts->back.viewpoint(camera, seconds, scaleFor(target, viewSize()));
    if (pixels.size() == at.view * at.scale) return m_parts->drawBack(target, viewport.share(), at);

    // Pieces of different layers meet exactly only on whole pixels.
    m_parts->drawBack(m_parts->offscreen.open(viewSize() * at.scale), wholeTarget, at);
    m_parts->offscreen.show(target, pixels);
}

void Scenery::drawForeground(sf::RenderTarget& target, Vec2 camera, double seconds,
                             const std::optional<Rect>& hero) {
    const Viewport viewport(target);
    const Viewpoint at = m_parts->front.viewpoint(camera, seconds, scaleFor(target, viewSize()));
    const Overdraw overdraw =
        viewportOf(target).size() == at.view * at.scale ? Overdraw::Runs : Overdraw::Off;
    m_parts->painter.setViewport(viewport.share());
    for (const LayerPlan& layer :
         m_parts->frontPlanner.plan(m_parts->front, at, {}, overdraw, {}, hero).foreground)
        m_parts->painter.drawLayer(target, layer, at.view);
}

}  // namespace duskhorn
