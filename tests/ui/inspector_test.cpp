#include "ui/inspector/inspector.hpp"

#include <gmock/gmock.h>

#include "support/sandbox.hpp"

namespace duskhorn {
namespace {

TEST(Inspector, HidesOnlyTheSelectedOneOfLayersThatShareAName) {
    const LoadedLevel loaded = Sandbox().load(
        R"({"background": [{"sprites": [], "parallax": 0}, {"sprites": [], "parallax": 1}], "foreground": [{"sprites": [], "parallax": 2}]})");
    Inspector inspector;
    for (const Key key : {Key::F1, Key::Tab, Key::H})
        inspector.handle({InputEvent::Kind::KeyPressed, key}, loaded.scene);
    EXPECT_THAT(inspector.hiddenLayers(loaded.scene), testing::ElementsAre(false, true, false));
}

}  // namespace
}  // namespace duskhorn
