// Parallax in plain SFML. `plain LEVEL` lets the arrow keys roll a ball through the level.
// `plain LEVEL X PICTURE` saves the layers alone, as they are seen from X.
#include <fstream>

#include <SFML/Graphics.hpp>
#include <nlohmann/json.hpp>
#include <view/camera.hpp>
#include <view/placement.hpp>

using namespace duskhorn;

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): a bad level just ends it
    const std::filesystem::path file = argc > 1 ? argv[1] : "level.json";
    const auto level = nlohmann::json::parse(std::ifstream(file));
    const auto toSfml = [](Vec2 v) { return sf::Vector2f(sf::Vector2(v.x, v.y)); };
    const Vec2 size{640, 360};
    sf::RenderWindow window(sf::VideoMode(640, 360), "Plain parallax");
    window.setFramerateLimit(60);
    std::map<std::string, sf::Texture> textures;
    sf::CircleShape ball(12);

    const auto draw = [&](const nlohmann::json& layer, Vec2 camera) {
        const std::string image = layer.at("image");
        sf::Texture& texture = textures[image];
        if (texture.getSize().x == 0) texture.loadFromFile((file.parent_path() / image).string());
        texture.setRepeated(true);
        sf::Sprite art(texture, {0, 0, 16'384, static_cast<int>(texture.getSize().y)});

        // The art never moves. Each layer has a view of its own, centred at parallax × camera.
        const Vec2 parallax{layer.at("parallax"), layer.at("parallax")};
        const Vec2 position{layer.at("position").at(0), layer.at("position").at(1)};
        art.setPosition(toSfml(artTopLeft({parallax, position}, {.origin = size / 2})));
        window.setView(sf::View(toSfml(parallax * camera), toSfml(size)));
        window.draw(art);
    };

    for (Vec2 player{argc > 2 ? std::stod(argv[2]) : 320, 280}; window.isOpen(); window.display()) {
        for (sf::Event event{}; window.pollEvent(event);)
            if (event.type == sf::Event::Closed) window.close();
        if (sf::Keyboard::isKeyPressed(sf::Keyboard::Left)) player.x -= 4;
        if (sf::Keyboard::isKeyPressed(sf::Keyboard::Right)) player.x += 4;
        ball.setPosition(toSfml(player));
        const Vec2 camera = clampCamera(player, size, {level.at("size").at(0), level.at("size").at(1)});

        window.clear(sf::Color(20, 22, 58));
        for (const auto& layer : level.at("background")) draw(layer, camera);
        window.setView(sf::View(toSfml(camera), toSfml(size)));  // The main view has parallax 1.
        if (argc <= 3) window.draw(ball);
        for (const auto& layer : level.at("foreground")) draw(layer, camera);

        if (sf::Texture frame; argc > 3 && frame.create(640, 360)) {
            frame.update(window);
            return frame.copyToImage().saveToFile(argv[3]) ? 0 : 1;
        }
    }
}
