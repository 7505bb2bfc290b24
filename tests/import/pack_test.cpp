// Folders of pictures, and the command itself.
#include <cmath>

#include <gmock/gmock.h>
#include <sys/stat.h>

#include "import/import.hpp"
#include "support/importing.hpp"
#include "support/process.hpp"

namespace duskhorn {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr Size small{272, 160};
constexpr std::array<Color, 4> colors{{{150, 190, 240}, {110, 130, 180}, {50, 90, 80}, {30, 20, 10}}};

/// Depth 0 is the sky; then come mountains, hills, and level ground over the lowest eighth.
bool covers(std::size_t depth, double x, double y) {
    constexpr std::array skyline{-1.0, 0.4, 0.65, 0.875};
    return y >= skyline[depth] + (depth == 3 ? 0 : 0.08 * std::sin(x * 9 + skyline[depth] * 20));
}

Picture sheet(std::size_t depth, Size size = small) {
    return paint(size, [&](int x, int y) {
        return covers(depth, 1.0 * x / size.height, 1.0 * y / size.height) ? colors[depth] : transparent;
    });
}

Picture preview(Size size) {
    return paint(size, [&](int x, int y) {
        std::size_t depth = 3;
        while (!covers(depth, 1.0 * x / size.height, 1.0 * y / size.height)) --depth;
        return colors[depth];
    });
}

std::vector<std::string> namesOf(const std::vector<SceneLayer>& layers) {
    std::vector<std::string> names;
    std::ranges::transform(layers, std::back_inserter(names), &SceneLayer::name);
    return names;
}

class Pack : public Importing {
protected:
    /// From back to front.
    void writePack(const std::vector<std::string>& names, const std::string& folder = "pack") {
        fs::create_directories(box / folder);
        for (std::size_t i = 0; i < names.size(); ++i)
            box.write(fmt::format("{}/{}.png", folder, names[i]), sheet(i));
    }
};

TEST_F(Pack, FindsTheOrderHoweverTheLayersAreNamed) {
    using Names = std::vector<std::string>;
    for (const Names& names :
         {Names{"1", "2", "3", "4"}, Names{"4", "3", "2", "1"},
          Names{"layer_8", "layer_9", "layer_10", "layer_11"},
          Names{"sky", "L3_272x160", "L2_272x160", "L1_544x160"},
          Names{"forest-sky", "forest-far-mountains", "forest-hills", "forest-ground"},
          Names{"zeta", "mu", "omega", "alpha"}, Names{"sky", "rocks_1", "clouds_1", "rocks_2"}}) {
        fs::remove_all(box / "pack");
        writePack(names);
        EXPECT_EQ(namesOf(load("pack").scene.background), names);
        EXPECT_EQ(warnings, 0U);
    }
}

TEST_F(Pack, SpreadsTheCoefficientsFromTheSkyToTheGround) {
    writePack({"1", "2", "3", "4"});
    std::vector<double> coefficients;
    for (const SceneLayer& layer : load("pack").scene.background)
        coefficients.push_back(layer.motion.parallax.x);
    EXPECT_THAT(coefficients, ElementsAre(0, 0.172, 0.523, 1));
    EXPECT_THAT(
        written,
        HasSubstr("\n    "
                  R"({"name": "4", "image": "pack/4.png", "parallax": 1, "scale": 2.25, "repeat": "x"})"
                  "\n"));
}

TEST_F(Pack, StandsTheHeroOnTheGroundAtAnySizeAndMixOfWidths) {
    fs::create_directory(box / "pack");
    for (const int height : {160, 216, 1080}) {
        for (std::size_t i = 0; i < 4; ++i)
            box.write(fmt::format("pack/{}.png", i), sheet(i, {height / 2 * (i == 2 ? 2 : 1), height}));
        const LoadedLevel loaded = load("pack");
        EXPECT_EQ(warnings, 0U);
        EXPECT_EQ(loaded.playfield.start.y, 317);  // 0.875 × 360, and 2 px into the grass.
        for (const SceneLayer& layer : loaded.scene.background)
            EXPECT_NEAR(layer.content->extent.y.length(), 360, 0.1);
    }
}

TEST_F(Pack, StandsStripsOnTheBottomAndPutsLowGrassInFront) {
    writePack({"sky", "mountains"});
    box.write("pack/ground.png", flat({272, 32}, colors[3]));
    box.write("pack/grass.png",
              paint({200, 16}, [](int x, int y) { return y > x % 16 ? green : transparent; }));
    box.write("pack/coin.png", flat({16, 16}, red));
    const LoadedLevel loaded = load("pack");
    EXPECT_THAT(namesOf(loaded.scene.background), ElementsAre("sky", "mountains", "ground"));
    EXPECT_EQ(loaded.scene.background.back().motion.position.y, 288);  // 360 − 32 × 2.25
    EXPECT_EQ(loaded.playfield.floor, 290);
    ASSERT_THAT(namesOf(loaded.scene.foreground), ElementsAre("grass"));
    EXPECT_GT(loaded.scene.foreground.front().motion.parallax.x, 1);
    EXPECT_THAT(said, HasSubstr(R"(too small to be layers: "coin.png")"));
}

TEST_F(Pack, LeavesOutPreviewsByNameAndByPixels) {
    writePack({"1", "2", "3", "4"});
    box.write("pack/Preview.PNG", "never opened");
    box.write("pack/0.png", preview(small));
    box.write("pack/valley.png", preview(small * 3));
    box.write("pack/._1.png", "left by a Mac");
    EXPECT_THAT(namesOf(load("pack").scene.background), ElementsAre("1", "2", "3", "4"));
    EXPECT_THAT(said,
                AllOf(HasSubstr("Preview.PNG"), HasSubstr(R"(painted into them: "0.png", "valley.png")")));
}

TEST_F(Pack, FindsTheLayersInASubfolder) {
    writePack({"1", "2", "3", "4"}, "pack/PNG/Day");
    box.write("pack/valley.png", preview(small));
    box.write("pack/valley.psd", "layers");
    EXPECT_THAT(namesOf(load("pack/").scene.background), ElementsAre("1", "2", "3", "4"));
    EXPECT_THAT(said, AllOf(HasSubstr(R"(are in: "PNG/Day/")"), HasSubstr("valley.psd")));
}

TEST_F(Pack, AFolderOfSpritesNeverBeatsTheLayers) {
    writePack({"1", "2"}, "pack/scenery");
    for (const auto& [folder, size] :
         {std::pair{"player", Size{32, 32}}, {"hero layers", {128, 128}}, {"strips", {256, 32}}}) {
        fs::create_directory(box / "pack" / folder);
        for (int frame = 0; frame < 5; ++frame)
            box.write(fmt::format("pack/{}/{}.png", folder, frame), flat(size, red));
    }
    load("pack");
    EXPECT_THAT(said, HasSubstr(R"(are in: "scenery/")"));
}

TEST_F(Pack, AFolderIsCalledLayersOnlyByAWholeWord) {
    writePack({"1", "2", "3", "4"});
    writePack({"a", "b"}, "pack/multiplayer");
    EXPECT_THAT(namesOf(load("pack").scene.background), ElementsAre("1", "2", "3", "4"));
    writePack({"1", "2"}, "pack/ForestLayers");
    EXPECT_THAT(namesOf(load("pack").scene.background), ElementsAre("1", "2"));
}

TEST_F(Pack, AForegroundIsNotTheGroundHoweverItIsSpelt) {
    for (const std::string front : {"ForeGround", "fore_ground", "foreground"}) {
        fs::remove_all(box / "pack");
        writePack({"Sky", "BackGround", "MiddleGround", "Floor"});
        box.write("pack/" + front + ".png", flat({272, 8}, green));
        const LoadedLevel loaded = load("pack");
        EXPECT_THAT(namesOf(loaded.scene.background),
                    ElementsAre("Sky", "BackGround", "MiddleGround", "Floor"));
        EXPECT_THAT(namesOf(loaded.scene.foreground), ElementsAre(front));
    }
}

TEST_F(Pack, NeedsNoSkyAndNoSecondPicture) {
    writePack({"sky", "hills"});
    fs::rename(box / "pack/sky.png", box / "sky.png");
    EXPECT_NE(load("pack").scene.clear, black);
    EXPECT_EQ(warnings, 0U);
    fs::rename(box / "sky.png", box / "pack/hills.png");
    EXPECT_GT(load("pack").scene.background.front().motion.parallax.x, 0);
    EXPECT_EQ(warnings, 0U);
}

TEST_F(Pack, RefusesWhatItCannotUseByName) {
    const auto refusal = [&] { return convert("pack") ? "accepted" : said; };
    EXPECT_THAT(refusal(), HasSubstr("pack: error: cannot read it: there is no such file"));
    writePack({});
    EXPECT_THAT(refusal(), HasSubstr("pack: error: it holds no PNG"));
    writePack({"1", "2"});
    box.write("pack/3.png", readFile(box / "pack/2.png").substr(0, 90));
    EXPECT_THAT(refusal(), HasSubstr("3.png: error: cannot use this picture: it is cut short"));
    fs::remove(box / "pack/3.png");
    ASSERT_EQ(mkfifo((box / "pack/3.png").c_str(), 0600), 0);
    EXPECT_THAT(refusal(), HasSubstr("3.png: error: cannot use this picture: it is a pipe"));
    fs::remove(box / "pack/3.png");
    box.write("pack/\x1b[2J.png", sheet(2));
    EXPECT_THAT(refusal(), AllOf(HasSubstr("rename it"), Not(HasSubstr("\x1b"))));
}

TEST_F(Pack, TheCommandWritesOnceAndSaysHowToPlay) {
    writePack({"1", "2", "3", "4"});
    fs::create_directory(box / "my levels");
    const Outcome first = runDuskhorn(box, {"import", "pack", "-o", "my levels/it's.json"});
    EXPECT_EQ(first.status, 0) << first.err;
    EXPECT_THAT(first.out, HasSubstr(R"(duskhorn play 'my levels/it'\''s.json')"));
    EXPECT_EQ(runDuskhorn(box, {"check", "--strict", "my levels/it's.json"}).status, 0);

    const std::string level = readFile(box / "my levels/it's.json");
    const std::size_t schema = level.find("../");
    EXPECT_TRUE(fs::equivalent(box / "my levels" / level.substr(schema, level.find('"', schema) - schema),
                               dataFolder() / "levels/level.schema.json"));

    box.write("mine.json", R"({"name": "precious"})");
    const Outcome again = runDuskhorn(box, {"import", "pack", "-o", "mine.json"});
    EXPECT_EQ(again.status, 1);
    EXPECT_THAT(again.err, HasSubstr("--force"));
    EXPECT_EQ(runDuskhorn(box, {"import", "absent", "-o", "mine.json", "--force"}).status, 1);
    EXPECT_EQ(readFile(box / "mine.json"), R"({"name": "precious"})");
    EXPECT_EQ(runDuskhorn(box, {"import", "pack", "-o", "mine.json", "--force"}).status, 0);
    EXPECT_THAT(readFile(box / "mine.json"), HasSubstr("pack/1.png"));
    EXPECT_EQ(runDuskhorn(box, {"import", "pack"}).status, 2);
}

TEST(PlayCommand, IsSafeInAShellAndOnATerminal) {
    EXPECT_EQ(import::playCommand("./duskhorn", "a/b.json"), "./duskhorn play a/b.json");
    EXPECT_EQ(import::playCommand("d", "-$(x).json"), "d play './-$(x).json'");
    EXPECT_EQ(import::playCommand("d", "é\n.json"), R"(d play 'é'$'\x0a''.json')");
}

}  // namespace
}  // namespace duskhorn
