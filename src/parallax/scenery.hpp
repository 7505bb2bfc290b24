// A level's layers, for any SFML program. This header and those of view/ are all that such a program needs.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include <SFML/Graphics/RenderTarget.hpp>

#include "view/geometry.hpp"

namespace duskhorn {

/// `camera` is the point of the world at the middle of the picture, and `seconds` drives drift, ripple and
/// animation. The level's view fills the viewport of the target's own view, which is left as it was.
class Scenery {
public:
    /// Leaves the level's `action` unread. Throws a std::runtime_error that lists every error in the rest.
    explicit Scenery(const std::filesystem::path& level);
    Scenery(Scenery&& other) noexcept;
    Scenery& operator=(Scenery&& other) noexcept;
    ~Scenery();

    Size viewSize() const;
    Vec2 worldSize() const;

    /// The camera nearest to `target` that shows nothing past the level's edge.
    Vec2 cameraFor(Vec2 target) const;

    /// The view for what stands in the world, rounded as a layer of parallax 1 is.
    sf::View mainView(const sf::RenderTarget& target, Vec2 camera) const;

    /// Covers every pixel of the viewport, so the target need not be cleared first.
    void drawBackground(sf::RenderTarget& target, Vec2 camera, double seconds = 0);

    /// Sprites marked `fade` turn see-through while they hide `hero`, a box in the world.
    void drawForeground(sf::RenderTarget& target, Vec2 camera, double seconds = 0,
                        const std::optional<Rect>& hero = {});

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

}  // namespace duskhorn
