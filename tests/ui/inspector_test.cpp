#include "ui/inspector/inspector.hpp"

#include <gmock/gmock.h>

#include "support/sandbox.hpp"

namespace duskhorn {
namespace {

TEST(Inspector, HidesOnlyTheSelectedOneOfLayersThatShareAName) {
    const LoadedLevel loaded = Sandbox().load(
        R"({"background": [{"sprites": [], "parallax": 0}, {"sprites": [], "parallax": 1}], "foreground": [{"sprites": [], "parallax": 2}]})");
    Inspector inspector;
    for (const auto key : {sf::Keyboard::Key::F1, sf::Keyboard::Key::Tab, sf::Keyboard::Key::H}) {
        sf::Event::KeyEvent event{};
        event.code = key;
        inspector.handle(event, loaded.scene);
    }
    EXPECT_THAT(inspector.hiddenLayers(loaded.scene), testing::ElementsAre(false, true, false));
}

}  // namespace
}  // namespace duskhorn
