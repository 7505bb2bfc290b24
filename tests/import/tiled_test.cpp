// Tiled maps, as far as they can be judged without drawing them.

#include <gmock/gmock.h>
#include <sys/stat.h>

#include "support/importing.hpp"
#include "support/sim_fixture.hpp"

namespace duskhorn {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr std::string_view marker = R"(<image source="tiles.png"/>)";

std::string repeated(std::string_view text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i) all += text;
    return all;
}

std::string objects(std::string_view inside) { return fmt::format("<objectgroup>{}</objectgroup>", inside); }

std::string property(std::string_view name, std::string_view value) {
    return fmt::format(R"(<property name="{}" value="{}"/>)", name, value);
}

std::string door(std::string_view name, std::string_view properties) {
    return fmt::format(
        R"(<object name="{}" type="door" x="100" y="200"><properties>{}</properties></object>)", name,
        properties);
}

class Tiled : public Importing {
protected:
    std::string refusal(std::string_view map) {
        box.write("map.tmx", map);
        return convert("map.tmx") ? "accepted" : said;
    }

    static std::string packed(std::string_view compression, std::string_view base64) {
        return tmx({2, 2}, fmt::format(R"({}<layer name="cells" width="2" height="2">)"
                                       R"(<data encoding="base64" compression="{}">{}</data></layer>)",
                                       tileset(), compression, base64));
    }

    static std::string json(std::string_view data) {
        return fmt::format(
            R"({{"width": 2, "height": 2, "tilewidth": 16, "tileheight": 16, "tilesets": [)"
            R"({{"firstgid": 1, "image": "tiles.png", "tilewidth": 16, "tileheight": 16}}],)"
            "\n"
            R"("layers": [{{"type": "tilelayer", "name": "cells", "width": 2, "height": 2, {}}}]}})",
            data);
    }

    /// A ground of tile 1 from y = 320 down, in a world of 640 × 400.
    static std::string withGround(std::string_view more, std::string_view tiles = "") {
        return tmx({40, 25}, tileset(fmt::format(R"(<tile id="0" type="solid"/>{})", tiles)) +
                                 layer({40, 25}, repeated("0,", 800) + repeated("1,", 200)) +
                                 std::string(more));
    }

    /// Where the first layer's corner is in a view of 320 × 200.
    static Vec2 cornerOnScreen(const LoadedLevel& loaded, Vec2 camera) {
        return onScreen(loaded.scene.layer(0).motion,
                        {.camera = camera, .view = {320, 200}, .origin = loaded.scene.origin});
    }
};

TEST_F(Tiled, EveryEncodingOfEitherFormatGivesTheSameLevel) {
    loadMap(tmx({2, 2}, tileset() + layer({2, 2}, "1,0,\r\n 2147483650,8\r\n")));
    const std::string expected = written;
    EXPECT_THAT(expected, HasSubstr(R"("legend": {"#": 1, "=": {"tile": 2, "flip": "x"}, "%": 8})"));
    const std::vector<std::string> maps{
        packed("", "\n  AQAAAAAAAAACAACACAAAAA==\n"),
        packed("zlib", "eJxjZIAAJgaGBg4gDQAC0ACM"),
        packed("gzip", "H4sIAAAAAAACA2NkgAAmBoYGDiANAMRFpHQQAAAA"),
        packed("zstd", "KLUv/QRYgQAAAQAAAAAAAAACAACACAAAAF/TaY0="),
        "\xef\xbb\xbf" +
            tmx({2, 2}, tileset() + R"(<layer name="cells" width="2" height="2"><data><tile gid="1"/>)"
                                    R"(<tile/><tile gid="2147483650"/><tile gid="8"/></data></layer>)"),
        json(R"("data": [1, 0, 2147483650, 8])"),
        json(
            R"("encoding": "base64", "compression": "zstd", "data": "KLUv/QRYgQAAAQAAAAAAAAACAACACAAAAF/TaY0=")"),
    };
    for (const std::string& map : maps) {
        loadMap(map);
        EXPECT_EQ(written, expected) << map;
    }
}

TEST_F(Tiled, AMapWithNoClassesIsLayersAlone) {
    const LoadedLevel loaded =
        loadMap(tmx({3, 2}, tileset() + layer({3, 2}, "1,2,3,4,5,6"), R"(backgroundcolor="#102030")"));
    EXPECT_THAT(written, Not(HasSubstr("action")));
    EXPECT_EQ(loaded.scene.clear, (Color{16, 32, 48}));
    EXPECT_EQ(loaded.scene.world, (Vec2{48, 32}));
    EXPECT_EQ(warnings, 0U);
}

TEST_F(Tiled, AGroupCountsOnce) {
    const LoadedLevel loaded = loadMap(
        tmx({80, 25},
            fmt::format(
                R"(<group parallaxx="0.5" offsetx="10" opacity="0.5" tintcolor="#80ff00ff" visible="0">)"
                R"(<imagelayer parallaxx="0.5" offsetx="3" opacity="0.5" tintcolor="#ffff00" repeatx="1">)"
                "{}</imagelayer></group>",
                marker)));
    EXPECT_EQ(cornerOnScreen(loaded, {400, 100}).x - cornerOnScreen(loaded, {464, 100}).x, 16);
    const SceneLayer& only = loaded.scene.layer(0);
    EXPECT_EQ(only.motion.position, (Vec2{13, 0}));
    EXPECT_EQ(only.appearance.opacity, 0.25);
    EXPECT_EQ(only.appearance.tint, (Color{255, 0, 0, 128}));
    EXPECT_FALSE(only.appearance.visible);
    EXPECT_EQ(only.content->period, (Vec2{64, 0}));
}

TEST_F(Tiled, TheParallaxOriginIsWhereLayersLieAsPlaced) {
    const std::string body =
        fmt::format(R"(<imagelayer parallaxx="0.25" offsetx="320">{}</imagelayer>)", marker);
    const LoadedLevel loaded = loadMap(tmx({80, 25}, body, R"(parallaxoriginx="320" parallaxoriginy="128")"));
    EXPECT_EQ(cornerOnScreen(loaded, {320, 128}).x, 160);
    EXPECT_EQ(cornerOnScreen(loaded, {420, 128}).x, 135);
    EXPECT_THAT(said, Not(HasSubstr("warning")));
    // 320 + (1 − 0.25) × 400 in the map, less the view's left edge at 240.
    EXPECT_EQ(cornerOnScreen(loadMap(tmx({80, 25}, body)), {400, 100}).x, 380);
    loadMap(tmx({80, 25}, body, R"(parallaxoriginx="320" tiledversion="1.11.2")"));
    EXPECT_THAT(said, HasSubstr("sign reversed"));
}

TEST_F(Tiled, AnInfiniteMapMovesIntoTheWorldWithItsOrigin) {
    const LoadedLevel loaded = loadMap(tmx({1, 1}, tileset() + R"(<layer><data encoding="csv">
        <chunk x="-4" y="-2" width="2" height="2">0,1,0,0</chunk>
        <chunk x="6" y="2" width="2" height="2">0,0,2,0</chunk></data></layer>)",
                                           R"(infinite="1")"));
    EXPECT_EQ(loaded.scene.world, (Vec2{160, 96}));
    EXPECT_EQ(loaded.scene.origin, (Vec2{48, 32}));
    EXPECT_THAT(written, AllOf(HasSubstr(R"("#",)"), HasSubstr(R"(".........=")")));
}

TEST_F(Tiled, FramesOfUnequalLengthAreRepeatedInRowsOfEitherKind) {
    box.write("tiles.png", pattern({160, 160}));
    const std::string set = tileset(
        R"(<tile id="0"><animation><frame tileid="1" duration="100"/><frame tileid="2" duration="250"/></animation></tile>)");
    std::string all;
    for (int gid = 1; gid <= 100; ++gid) all += fmt::format("{},", gid);
    for (const std::string& cells : {repeated("1,", 100), all}) {
        const LoadedLevel loaded = loadMap(tmx({10, 10}, set + layer({10, 10}, cells)));
        EXPECT_THAT(written, HasSubstr(R"({"frames": [2, 2, 3, 3, 3, 3, 3], "fps": 20})"));
        EXPECT_EQ(loaded.scene.layer(0).content->tiles.kinds.front().frames.size(), 7U);
    }
    EXPECT_THAT(written, HasSubstr(",2,3,4,5,6,7,8,9,10]"));
}

TEST_F(Tiled, ATileObjectIsStretchedAndTurnsAboutItsBottomLeft) {
    const LoadedLevel loaded = loadMap(tmx(
        {20, 20},
        tileset() +
            objects(R"(<object gid="2147483650" x="100" y="50" width="64" height="32" rotation="90"/>)")));
    const Sprite& sprite = loaded.scene.layer(0).content->sprites.front();
    EXPECT_EQ(sprite.source, (Rect{{32, 16}, {0, 16}}));
    EXPECT_EQ(sprite.area, rectAt({84, 66}, {64, 32}));  // Turned, it covers x 100 to 132 and y 50 to 114.
    EXPECT_EQ(sprite.rotation, 90);
}

TEST_F(Tiled, TemplatesAndTilesetsHaveTheirOwnFoldersAndNumbers) {
    fs::create_directory(box / "parts");
    box.write("parts/set.tsj", R"({"type": "tileset", "objectalignment": "center", "tiles": [
        {"id": 7, "image": "..\\tiles.png", "x": 3, "y": 5, "width": 10, "height": 20}]})");
    box.write(
        "parts/bush.tx",
        R"(<template><tileset firstgid="1" source="set.tsj"/><object gid="8" width="20" height="20"/></template>)");
    const LoadedLevel loaded =
        loadMap(tmx({9, 9}, tileset() + R"(<tileset firstgid="50" source="parts/set.tsj"/>)" +
                                objects(R"(<object template="parts/bush.tx" x="50" y="60" height="40"/>)") +
                                layer({2, 1}, "0,57")));
    const Sprite& bush = loaded.scene.layer(0).content->sprites.front();
    EXPECT_EQ(bush.source, rectAt({3, 5}, {10, 20}));
    EXPECT_EQ(bush.area, rectAt({40, 40}, {20, 40}));
    EXPECT_EQ(loaded.scene.layer(1).content->sprites.front().area, rectAt({16, -4}, {10, 20}));
    EXPECT_THAT(said, HasSubstr(R"("cells" became sprites)"));
}

TEST_F(Tiled, ClassesBecomeTheAction) {
    const LoadedLevel loaded =
        loadMap(withGround(objects(R"(<object class="Start" x="50" y="320"><point/></object>
                   <object type="solid" x="200" y="288" width="32" height="32"/>
                   <object type="ladder" x="300" y="200" width="16" height="120"/>
                   <object type="platform" x="320" y="200"><polyline points="0,0 90,0"/></object>
                   <object name="Leaper" gid="2" x="400" y="320"/>
                   <object type="pickup" x="500" y="300" width="20" height="20"/>)") +
                               layer({2, 1}, "3,3", R"(name="roof" class="solid")"),
                           R"(<tile id="1" type="enemy"/>)"));
    const Playfield& playfield = loaded.playfield;
    EXPECT_EQ(playfield.start, (Vec2{50, 320}));
    EXPECT_THAT(written, HasSubstr(R"("terrain": {"layer": "cells", "solid": [1]})"));
    EXPECT_THAT(boxesOf(Block::Solid, playfield),
                testing::IsSupersetOf({rectAt({0, 0}, {32, 16}), rectAt({200, 288}, {32, 32})}));
    EXPECT_THAT(boxesOf(Block::Ladder, playfield), ElementsAre(rectAt({300, 200}, {16, 120})));
    EXPECT_THAT(boxesOf(Block::Platform, playfield), ElementsAre(rectAt({320, 200}, {90, 0})));
    EXPECT_THAT(written,
                AllOf(HasSubstr(R"(leaper.json", "position": [408, 320])"),
                      HasSubstr(R"(potion.json", "position": [510, 320])"), Not(HasSubstr("sprites"))));
    EXPECT_EQ(loaded.scene.foreground.size(), 1U);
    EXPECT_THAT(said, Not(HasSubstr("warning")));
}

TEST_F(Tiled, TheHeroBeginsWhereHeFitsAndCanBeSeen) {
    EXPECT_EQ(loadMap(withGround("")).playfield.start, (Vec2{320, 320}));
    EXPECT_EQ(loadMap(withGround(objects(R"(<object type="start" x="-9" y="350"/>)"))).playfield.start,
              (Vec2{14, 320}));
    EXPECT_THAT(said, HasSubstr(R"(no room among the solids: "start at -9,350")"));
    const LoadedLevel byWall = loadMap(withGround(
        objects(R"(<object type="start" x="40" y="320"/><object type="solid" width="32" height="320"/>)") +
        layer({40, 25}, repeated("2,", 1000), R"(name="over him")")));
    EXPECT_EQ(byWall.playfield.start, (Vec2{47, 320}));
    EXPECT_TRUE(byWall.scene.foreground.empty());
    EXPECT_EQ(loadMap(tmx({40, 25}, objects(R"(<object type="start" x="70" y="150"/>)"))).playfield.floor,
              150);
}

TEST_F(Tiled, AStartAtTheEdgeHasRoomWherePlayWillHoldHim) {
    // Held inside the world he spans x 0 to 28, and the wall begins at 16.
    const LoadedLevel loaded = loadMap(withGround(objects(R"(<object type="start" x="0" y="320"/>
        <object type="solid" x="16" y="100" width="32" height="220"/>)")));
    EXPECT_EQ(loaded.playfield.start, (Vec2{14, 100}));
}

TEST_F(Tiled, CellsThatTouchAreOneMarkerUnlessTheyDisagree) {
    const auto sign = [](int id, std::string_view text) {
        return fmt::format(R"(<tile id="{}" type="sign"><properties>{}</properties></tile>)", id,
                           property("text", text));
    };
    const std::string tiles =
        R"(<tile id="1" type="checkpoint"/><tile id="2" type="sign"/><tile id="5" type="pickup"/>)" +
        sign(3, "West") + sign(4, "East");
    const LoadedLevel loaded = loadMap(withGround(
        layer({9, 2}, "0,2,0,3,3,5,0,2,0, 2,2,0,4,3,5,0,6,6", R"(offsetx="64" offsety="288")"), tiles));
    ASSERT_EQ(loaded.playfield.doors.size(), 2U);
    EXPECT_EQ(loaded.playfield.doors.front().position, (Vec2{80, 320}));
    EXPECT_THAT(written, AllOf(HasSubstr(R"({"area": [112, 288, 32, 32], "text": "West"})"),
                               HasSubstr(R"({"area": [144, 288, 16, 32], "text": "East"})")));
    EXPECT_EQ(loaded.playfield.spawns.size(), 2U);
    EXPECT_THAT(said, Not(HasSubstr("warning")));
}

TEST_F(Tiled, TypedPropertiesAreTextAndAnObjectIsItsName) {
    loadMap(
        R"({"width": 40, "height": 25, "tilewidth": 16, "tileheight": 16, "layers": [{"type": "objectgroup", "objects": [
        {"id": 1, "name": "a", "type": "door", "x": 100, "y": 300, "properties": [
            {"name": "at", "type": "object", "value": 2}, {"name": "label", "type": "int", "value": 7}]},
        {"id": 2, "type": "door", "x": 200, "y": 300, "properties": [
            {"name": "to", "type": "object", "value": 1}, {"name": "label", "type": "bool", "value": true}]},
        {"id": 3, "type": "sign", "x": 300, "y": 300, "properties": [{"name": "text", "type": "object", "value": 1}]},
        {"id": 4, "type": "enemy", "x": 400, "y": 300, "properties": [{"name": "final", "type": "int", "value": 1}]},
        {"id": 5, "name": "stray", "type": "door", "x": 500, "y": 300, "properties": [
            {"name": "at", "type": "object", "value": 99}, {"name": "key", "type": "class", "value": {}}]}]}]})");
    for (const char* const part : {R"("at": "door", "label": "7")", R"("at": "a", "label": "true")",
                                   R"("text": "a")", R"("final": true)"})
        EXPECT_THAT(written, HasSubstr(part));
    EXPECT_THAT(said, AllOf(HasSubstr(R"(missing or has no name, of: "stray")"),
                            HasSubstr(R"(nothing to the game: "key")")));

    const LoadedLevel loaded =
        loadMap(withGround(objects(door("a", R"(<property name="at" type="object" value="8"/>)") +
                                   R"(<object id="8" name="b" type="checkpoint" x="300" y="320"/>)")));
    EXPECT_EQ(loaded.playfield.findDoor("a")->at, "b");
}

TEST_F(Tiled, MarkersThatAreHiddenOrInTheDistanceAreLeftOutByName) {
    const LoadedLevel loaded = loadMap(withGround(
        objects(R"(<object name="shy" type="enemy" x="99" y="320" visible="0"/>)") +
            R"(<group visible="0">)" + objects(R"(<object name="old" type="door" x="99" y="320"/>)") +
            layer({1, 1}, "2") +
            R"(</group><objectgroup parallaxx="0.5"><object name="far" type="enemy" x="99" y="320"/></objectgroup>)" +
            layer({2, 1}, "0,2", R"(parallaxy="2")"),
        R"(<tile id="1" type="pickup"/>)"));
    EXPECT_TRUE(loaded.playfield.spawns.empty());
    EXPECT_TRUE(loaded.playfield.doors.empty());
    EXPECT_THAT(said, AllOf(HasSubstr(R"(hidden: "shy", "old", "pickup at 8,16")"),
                            HasSubstr(R"(factor of 1: "far", "pickup at 24,16")")));
}

TEST_F(Tiled, APropertyThatItsClassDoesNotReadIsNamed) {
    const std::string key = "<properties>" + property("key", "gold") + "</properties>";
    loadMap(withGround(
        key + objects(R"(<object name="flask" type="pickup" x="99" y="320">)" + key + "</object>") +
            R"(<imagelayer name="sky" class="solid">)" + std::string(marker) + key + "</imagelayer>" +
            layer({1, 1}, "2"),
        key + R"(<tile id="1">)" + key + "</tile>"));
    for (const char* const name : {"key of the map", "key of rock", "key of flask", "key of sky",
                                   "key of tile 1 of rock", R"(can use, of: "sky")"})
        EXPECT_THAT(said, HasSubstr(name));
}

TEST_F(Tiled, TwoMapsCanLeadToEachOther) {
    box.write("a.tmx", withGround(objects(door("east", property("to", "b.tmx") + property("at", "west")) +
                                          door("loop", property("at", "east")))));
    box.write("b.tmx", withGround(objects(door("west", property("to", "a.tmx") + property("at", "east")))));
    const LoadedLevel first = load("a.tmx", "a.json");
    EXPECT_FALSE(first.playfield.findDoor("east")->to);
    EXPECT_EQ(first.playfield.findDoor("loop")->to->written, "a.json");
    EXPECT_THAT(said, HasSubstr(R"(again with --force: "east")"));
    EXPECT_EQ(load("b.tmx", "b.json").playfield.findDoor("west")->to->written, "a.json");
    EXPECT_EQ(load("a.tmx", "a.json").playfield.findDoor("east")->at, "west");
}

TEST_F(Tiled, WhatIsLostIsNamed) {
    loadMap(
        withGround(R"(<tileset firstgid="99" source=":/automap-tiles.tsx"/><imagelayer name="bare"/>)" +
                   objects(R"(<object name="title"><text>Hello</text></object><object id="7" type="trigger"/>
                          <object name="ghost" gid="2" visible="0"/>
                          <object name="slope" type="solid"><polygon points="0,0 9,9 0,9"/></object>
                          <object name="a&#27;[2J"><properties><property name="speed" value="3"/></properties></object>)")));
    for (const char* const name :
         {"automap-tiles", "bare", "title", "trigger", "id 7", "ghost", "slope", "speed"})
        EXPECT_THAT(said, HasSubstr(name));
    EXPECT_THAT(said, Not(HasSubstr("\x1b")));
}

TEST_F(Tiled, ErrorsNameThePlaceAndTheCause) {
    const std::string chunks =
        R"(<layer><data encoding="csv"><chunk x="-9000000" width="1" height="1">1</chunk>)"
        R"(<chunk x="9000000" y="9000000" width="1" height="1">1</chunk></data></layer>)";
    const std::vector<std::pair<std::string, std::string_view>> cases{
        {tmx({2, 2}, R"(<group opacity="nan"/>)"),
         R"(map.tmx:2:8: error: "opacity" needs a number from 0 to 1)"},
        {tmx({2, 2}, R"(<group offsetx="1,5"/>)"), R"(not "1,5")"},
        {tmx({-2, 2}, ""), R"(map.tmx:1:31: error: "width" needs a number)"},
        {tmx({2, 2}, "<group>"), "map.tmx:2:10: error: this is not valid XML"},
        {tmx({2, 2}, R"(<group name="a" name="b"/>)"), "duplicate attribute"},
        {R"(<map orientation="isometric"/>)", "only orthogonal"},
        {tileset(), R"(a Tiled map is wanted here, and this is a "tileset")"},
        {R"({"background": []})", "this is a level"},
        {R"({"anything": []})", "not a Tiled map"},
        {json(R"("data": [1, 0, -1, 8])"), R"(map.tmx:2:91: error: "data" needs a whole number)"},
        {json(R"("data": [1, 0, 8])"), "holds 3, not 4"},
        {tmx({2, 1}, tileset() + layer({2, 1}, "1,x")), R"(has "x" as number 2)"},
        {tmx({2, 1}, tileset() + layer({2, 1}, "1,9")), R"(id 8 of the tileset "rock")"},
        {tmx({2, 1}, layer({2, 1}, "1,1")), "no tileset has it"},
        {packed("zlib", "eNrtwQENAAAAwqD3T20PBxQAAAAAAAAAAPwbIygAAQ=="), "holds more than that"},
        {packed("zstd", "KLUv/QRYVAAAEAAAAQD7/znAAgIAEAACABAAAgAQAAIAEAACABAAAgAQAAMSCgDMrso5"),
         "holds more than that"},
        {packed("zlib", "eJxjZGBg"), "damaged, or cut short"},
        {packed("lzma", ""), R"(unknown value "lzma")"},
        {packed("", "AQ*A"), "is not base64"},
        {tmx({2, 2}, layer({5000, 5000}, "1")), "25000000 tile cells, and the limit is 16000000"},
        {tmx({2, 2}, tileset() + chunks, R"(infinite="1")"), "cells apart"},
        {tmx({9'000'000, 2}, ""), "the map's size in pixels"},
        {tmx({2, 2}, repeated("<group>", 100'000) + repeated("</group>", 100'000)),
         "nesting goes past the limit"},
        {tmx({2, 2}, repeated("<objectgroup/>", 1'001)), "1001 layers"},
        {tmx({2, 2}, R"(<group parallaxx="50"><group parallaxx="50"/></group>)"), "parallax factor comes to"},
        {tmx({2, 2}, objects(R"(<object type="enemy"><properties>)" + property("actor", "potion") +
                             "</properties></object>")),
         R"("potion" is not an enemy)"},
    };
    for (const auto& [map, message] : cases) EXPECT_THAT(refusal(map), HasSubstr(message));
}

TEST_F(Tiled, NoFileIsTrusted) {
    fs::create_directory(box / "folder");
    ASSERT_EQ(mkfifo((box / "pipe").c_str(), 0600), 0);
    box.write("empty", "");
    box.write("cut.png", readFile(box / "tiles.png").substr(0, 90));
    box.write("loop.tsx", R"(<tileset source="loop.tsx"/>)");
    box.write("loop.tx", R"(<template><object template="loop.tx"/></template>)");
    const auto asTileset = [&](std::string_view file) {
        return refusal(
            tmx({1, 1}, fmt::format(R"(<tileset firstgid="1" source="{}"/>)", file) + layer({1, 1}, "1")));
    };
    const auto asTemplate = [&](std::string_view file) {
        return refusal(tmx({1, 1}, objects(fmt::format(R"(<object template="{}"/>)", file))));
    };
    const auto asPicture = [&](std::string_view file) {
        return refusal(tmx({1, 1}, fmt::format(R"(<imagelayer><image source="{}"/></imagelayer>)", file)));
    };
    for (const auto& [file, cause] : {std::pair{"folder", "it is a folder"},
                                      {"pipe", "it is a pipe"},
                                      {"empty", "the file is empty"},
                                      {"absent", "there is no such file"}})
        for (const std::string& message : {asTileset(file), asTemplate(file), asPicture(file)})
            EXPECT_THAT(message, AllOf(HasSubstr("map.tmx:2:"), HasSubstr(cause)));
    EXPECT_THAT(asPicture("cut.png"), HasSubstr("it is cut short"));
    EXPECT_THAT(asTileset("loop.tsx"), HasSubstr("loop.tsx:1:10: error"));
    EXPECT_THAT(asTileset("map.tmx"), HasSubstr("a Tiled tileset is wanted"));
    EXPECT_THAT(asTemplate("loop.tx"), HasSubstr("cannot be made from a template"));
}

TEST_F(Tiled, NothingIsWrittenOverASourceOrWithoutLeave) {
    box.write("keyed.png", flat({4, 4}, red));
    const std::string map = R"({"width": 1, "height": 1, "tilewidth": 4, "tileheight": 4, "layers": [
        {"type": "imagelayer", "image": "keyed.png", "transparentcolor": "#ff0000"}]})";
    box.write("map.json", map);
    fs::create_symlink("map.json", box / "link.json");
    for (const char* const level : {"map.json", "link.json"})
        EXPECT_THROW(import::save(convert("map.json", level).value(), import::Existing::Replace),
                     std::runtime_error);
    EXPECT_EQ(readFile(box / "map.json"), map);

    const import::Conversion conversion = convert("map.json").value();
    EXPECT_FALSE(fs::exists(box / "out-1-keyed.png"));
    const std::string precious = readFile(box / "block.png");
    box.write("out-1-keyed.png", precious);
    EXPECT_THROW(import::save(conversion, import::Existing::Keep), std::runtime_error);
    EXPECT_EQ(readFile(box / "out-1-keyed.png"), precious);
    EXPECT_FALSE(fs::exists(box / "out.json"));
    import::save(conversion, import::Existing::Replace);
    EXPECT_EQ(decodePicture(box / "out-1-keyed.png").at(0, 0).a, 0);
}

}  // namespace
}  // namespace duskhorn
