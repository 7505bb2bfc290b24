#include "ui/inspector/outlines.hpp"

namespace duskhorn {

void drawOutlines(Pen& pen, const World& world, const Playfield& playfield, const Rect& visible, Vec2 shift) {
    constexpr Color solid{120, 170, 255};
    constexpr Color ledge{90, 240, 230};
    constexpr Color body{110, 255, 110};
    constexpr Color trigger{230, 130, 255};
    const auto draw = [&](const Rect& box, Color color) {
        if (box.overlaps(visible)) pen.outline(corners(moved(box, shift)), color);
    };
    const auto baseline = [&](Vec2 at) { draw(rectAt(at - Vec2{20, 0}, {40, 0}), ink::gold); };

    const Ground& ground = playfield.ground;
    const auto drawOnGround = [&](const Rect& area, Color color) {
        auto points = corners(area);
        for (Vec2& point : points) point = ground.projection.toWorld(point) + shift;
        pen.outline(points, color);
    };

    if (ground.hasDepth())
        drawOnGround(ground.area, solid);
    else
        draw({visible.x, {playfield.floor, playfield.floor}}, solid);
    ground.obstacles.forEach(Block::Solid, ground.projection.boxOnGround(visible),
                             [&](const Rect& box) { drawOnGround(box, Pen::faded(solid, 0.6)); });
    for (const double edge : ground.bands) draw({visible.x, {edge, edge}}, ledge);
    for (const GridCell cell : world.path) drawOnGround(rectAround(cell.middle(), {0.2, 0.2}), ink::gold);
    playfield.terrain.forEach(Block::Solid, visible,
                              [&](const Rect& box) { draw(box, Pen::faded(solid, 0.6)); });
    playfield.terrain.forEach(Block::Platform, visible,
                              [&](const Rect& box) { draw({box.x, {box.y.begin, box.y.begin}}, ledge); });
    playfield.terrain.forEach(Block::Ladder, visible, [&](const Rect& box) { draw(box, ledge); });
    for (const Wave& wave : playfield.waves) drawOnGround(wave.area, trigger);
    for (const Sign& sign : playfield.signs) drawOnGround(sign.area, ink::dim);
    for (const Door& door : playfield.doors) draw(rectAt(door.position - Vec2{4, 8}, {8, 8}), trigger);
    for (const Prop& prop : playfield.props) baseline(prop.position);

    const auto drawActor = [&](const Actor& actor) {
        const ActorSpec& spec = playfield.spec(actor.kind);
        if (!actor.isAlive()) return;
        draw(bodyBox(actor, spec), body);
        if (const auto strike = strikeBox(actor, spec)) draw(*strike, ink::alarm);
        baseline(actor.ground);
        if (ground.hasDepth())
            drawOnGround(rectAround(ground.projection.toGround(actor.ground), ground.base), body);
    };
    drawActor(world.hero);
    std::ranges::for_each(world.actors, drawActor);
}

}  // namespace duskhorn
