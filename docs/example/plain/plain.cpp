// Parallax in plain SFML. `plain LEVEL` lets the arrow keys roll a ball through the level.
// `plain LEVEL X PICTURE` saves the layers alone, as they are seen from X.
#include <fstream>

#include <SFML/Graphics.hpp>
#include <nlohmann/json.hpp>
#include <view/camera.hpp>
#include <view/placement.hpp>

using namespace duskhorn;

constexpr Vec2 size{640, 360};

sf::Vector2f toSfml(Vec2 v) { return {static_cast<float>(v.x), static_cast<float>(v.y)}; }

// The art never moves. Each layer has a view of its own, centred at parallax × camera.
void drawLayer(sf::RenderWindow& window, const nlohmann::json& layer, const sf::Texture& art, Vec2 camera) {
    const Vec2 parallax{layer.at("parallax"), layer.at("parallax")};
    const Vec2 position{layer.at("position").at(0), layer.at("position").at(1)};
    sf::Sprite sprite(art, {0, 0, 16'384, static_cast<int>(art.getSize().y)});  // It repeats in x.
    sprite.setPosition(toSfml(artTopLeft({parallax, position}, {.origin = size / 2})));
    window.setView(sf::View(toSfml(parallax * camera), toSfml(size)));
    window.draw(sprite);
}

// Gives −1 for left, 1 for right, or 0.
int readInput(sf::Window& window) {
    for (sf::Event event{}; window.pollEvent(event);)
        if (event.type == sf::Event::Closed) window.close();
    if (sf::Keyboard::isKeyPressed(sf::Keyboard::Left)) return -1;
    return sf::Keyboard::isKeyPressed(sf::Keyboard::Right) ? 1 : 0;
}

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): a bad level just ends it
    const std::filesystem::path file = argc > 1 ? argv[1] : "level.json";
    const auto level = nlohmann::json::parse(std::ifstream(file));
    sf::RenderWindow window(sf::VideoMode(640, 360), "Plain parallax");
    window.setFramerateLimit(60);
    std::map<std::string, sf::Texture> textures;
    const auto artOf = [&](const nlohmann::json& layer) -> const sf::Texture& {
        const auto [entry, isNew] = textures.try_emplace(layer.at("image"));
        if (isNew) entry->second.loadFromFile((file.parent_path() / entry->first).string());
        entry->second.setRepeated(true);
        return entry->second;
    };

    sf::CircleShape ball(12);
    for (Vec2 player{argc > 2 ? std::stod(argv[2]) : 320, 280}; window.isOpen(); window.display()) {
        player.x += 4 * readInput(window);
        ball.setPosition(toSfml(player));
        const Vec2 camera = clampCamera(player, size, {level.at("size").at(0), level.at("size").at(1)});

        window.clear(sf::Color(20, 22, 58));
        for (const auto& layer : level.at("background")) drawLayer(window, layer, artOf(layer), camera);
        window.setView(sf::View(toSfml(camera), toSfml(size)));  // The main view has parallax 1.
        if (argc <= 3) window.draw(ball);
        for (const auto& layer : level.at("foreground")) drawLayer(window, layer, artOf(layer), camera);

        if (sf::Texture frame; argc > 3 && frame.create(640, 360)) {
            frame.update(window);
            return frame.copyToImage().saveToFile(argv[3]) ? 0 : 1;
        }
    }
}
