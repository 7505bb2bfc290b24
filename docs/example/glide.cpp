// A ball glides through a level for five seconds: glide LEVEL
#include <iostream>

#include <SFML/Graphics.hpp>
#include <parallax/scenery.hpp>

int main(int argc, char** argv) try {
    duskhorn::Scenery scenery(argc > 1 ? argv[1] : "level.json");
    sf::RenderWindow window(sf::VideoMode(1280, 720), "Glide");
    window.setFramerateLimit(60);
    sf::CircleShape ball(20);

    for (const sf::Clock clock; window.isOpen();) {
        const float seconds = clock.getElapsedTime().asSeconds();
        ball.setPosition({200 + 240 * seconds, 260});
        const duskhorn::Vec2 camera = scenery.cameraFor({ball.getPosition().x, ball.getPosition().y});

        scenery.drawBackground(window, camera, seconds);
        window.setView(scenery.mainView(window, camera));
        window.draw(ball);
        scenery.drawForeground(window, camera, seconds);
        window.display();

        for (sf::Event event{}; window.pollEvent(event);)
            if (event.type == sf::Event::Closed) window.close();
        if (seconds > 5) window.close();
    }
} catch (const std::exception& error) {
    std::cerr << error.what();
    return 1;
}
