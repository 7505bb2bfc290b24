// The plain SFML loop, and the floor: sfml_peer loop|floor SCRIPT LAST_FRAME.png
#include <SFML/Graphics.hpp>

#include "script.hpp"

namespace duskhorn {
namespace {

sf::Vector2f floats(Vec2 v) { return {static_cast<float>(v.x), static_cast<float>(v.y)}; }
sf::Color colorOf(Color c) { return {c.r, c.g, c.b, c.a}; }

sf::Sprite spriteFor(const Blit& blit, const sf::Texture& texture) {
    const Rect source = flipped(blit.source, blit.flip);
    sf::Sprite sprite(texture, {sf::Vector2i(floats(source.topLeft())), sf::Vector2i(floats(source.size()))});
    sprite.setPosition(floats(blit.area.topLeft()));
    sprite.setScale(floats(
        {blit.area.x.length() / blit.source.x.length(), blit.area.y.length() / blit.source.y.length()}));
    sprite.setColor(colorOf(blit.tint));
    return sprite;
}

void run(bool floor, const Script& script, const std::string& lastFrame) {
    sf::RenderWindow window(
        {static_cast<unsigned>(script.window.width), static_cast<unsigned>(script.window.height)}, "SFML");
    window.setPosition({0, 0});
    window.setVerticalSyncEnabled(false);
    std::vector<sf::Texture> textures(script.pictures.size());
    for (std::size_t i = 0; i < textures.size(); ++i) textures[i].loadFromFile(script.pictures[i]);

    const auto drawLayers = [&](const std::vector<Blit>& blits) {
        window.clear(colorOf(script.clear));
        for (const Blit& blit : blits) window.draw(spriteFor(blit, textures[blit.picture]));
    };
    sf::Texture sheet;
    sheet.create(640, 360);
    const auto drawFloor = [&](const std::vector<Blit>&) {
        window.draw(
            spriteFor({0, rectAt({}, {640, 360}), toRect(toIntRect(script.window)), {}, white}, sheet),
            sf::BlendNone);
    };
    const auto present = [&] {
        window.display();
        for (sf::Event event{}; window.pollEvent(event);) continue;
    };
    if (floor) return timeFrames(script, drawFloor, present);
    timeFrames(script, drawLayers, present);
    sheet.create(window.getSize().x, window.getSize().y);
    sheet.update(window);
    sheet.copyToImage().saveToFile(lastFrame);
}

}  // namespace
}  // namespace duskhorn

int main(int argc, char** argv) try {
    if (argc != 4) return 2;
    duskhorn::run(std::string_view(argv[1]) == "floor", duskhorn::readScript(argv[2]), argv[3]);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
