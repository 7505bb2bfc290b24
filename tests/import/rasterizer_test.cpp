// `shot` of an imported map against what Tiled's own tmxrasterizer draws.
#include "support/importing.hpp"
#include "support/process.hpp"

namespace duskhorn {
namespace {

/// Cells of 16 × 16 that fit in a view.
constexpr Size cells{16, 12};

class Rasterizer : public Importing {
protected:
    Rasterizer() { setenv("QT_QPA_PLATFORM", "offscreen", /*replace=*/1); }

    /// The view's top-left is the world's.
    Picture shoot(std::string_view source, Size size) {
        load(source);
        const Outcome shot =
            runDuskhorn(box, {"shot", "out.json", "-o", "ours.png", "--layers-only", "--camera=320,180"});
        if (shot.status != 0) throw std::runtime_error(shot.err);
        const Picture whole = decodePicture(box / "ours.png");
        return paint(size, [&](int x, int y) { return whole.at(x, y); });
    }

    void run(std::vector<std::string> command) const {
        const Outcome outcome = Process(std::move(command), box.folder()).finish();
        if (outcome.status != 0) throw std::runtime_error(outcome.err);
    }

    /// Also as Tiled exports it to JSON. Where nothing is drawn, Tiled leaves nothing and we leave black.
    void expectAsTiled(const std::string& map) {
        box.write("map.tmx", map);
        // The rasterizer of Tiled 1.8 does not follow templates.
        run({"tiled", "--export-map", "tmx", "--detach-templates", "map.tmx", "flat.tmx"});
        run({"tmxrasterizer", "--no-smoothing", "flat.tmx", "theirs.png"});
        run({"tiled", "--export-map", "json", "map.tmx", "map.tmj"});
        Picture theirs = decodePicture(box / "theirs.png");
        for (Color& pixel : theirs.pixels) pixel.a = black.a;
        for (const char* const source : {"map.tmx", "map.tmj"})
            EXPECT_TRUE(alike(shoot(source, theirs.size), theirs, 2)) << source << '\n' << written;
    }

    /// Every turn of these tiles, with gaps.
    static std::string scatter(const std::vector<unsigned>& tiles, unsigned everyNth = 1) {
        std::string csv;
        for (unsigned i = 0, made = 0; i < static_cast<unsigned>(cells.width * cells.height); ++i) {
            const bool isFilled = i % everyNth == 0;
            csv += fmt::format("{}{}", i == 0 ? "" : ",",
                               isFilled ? tiles[made / 8 % tiles.size()] | made % 8 << 29U : 0);
            made += isFilled ? 1 : 0;
        }
        return csv;
    }
};

TEST_F(Rasterizer, FlipBitsTurnTheQuarters) {
    constexpr std::array quarters{red, green, blue, white};
    box.write("tiles.png",
              paint({16, 16}, [&](int x, int y) { return quarters[toIndex(y / 8 * 2 + x / 8)]; }));
    box.write("map.tmx",
              tmx({5, 1}, tileset() + layer({5, 1}, "2147483649,1073741825,536870913,2684354561,268435457")));
    const Picture picture = shoot("map.tmx", {80, 16});
    std::string seen;
    for (int tile = 0; tile < 5; ++tile) {
        for (int i = 0; i < 4; ++i)
            seen += "ABCD?"[std::ranges::find(quarters, picture.at(tile * 16 + i % 2 * 8, i / 2 * 8)) -
                            quarters.begin()];
        seen += ' ';
    }
    EXPECT_EQ(seen, "BADC CDAB ACBD CADB ABCD ");
}

TEST_F(Rasterizer, SheetsCollectionsKeysAndGroups) {
    box.write("spaced.png", paint({56, 38}, [](int x, int y) {
                  return (x + y) % 3 == 0 ? Color{255, 0, 255}
                                          : Color{0, static_cast<std::uint8_t>(4 * x), 90};
              }));
    box.write("tall.png", pattern({12, 30}));
    box.write("glass.png", flat({40, 24}, {0, 200, 255, 120}));
    box.write("spaced.tsx", R"(<tileset name="spaced" tilewidth="16" tileheight="16" margin="2" spacing="2">
        <image source="spaced.png" trans="ff00ff"/></tileset>)");
    expectAsTiled(tmx(cells, tileset() + R"(<tileset firstgid="9" source="spaced.tsx"/>
        <tileset firstgid="20" name="loose" tilewidth="40" tileheight="30" columns="0">
          <tile id="5"><image source="tall.png"/></tile><tile id="2"><image source="glass.png"/></tile></tileset>)" +
                                 layer(cells, scatter({1, 2, 7, 8})) + layer(cells, scatter({9, 14, 11}, 3)) +
                                 R"(<group opacity="0.8" tintcolor="#ffc080">)" +
                                 layer(cells, scatter({25}, 7), R"(opacity="0.75")") + "</group>" +
                                 layer(cells, scatter({22}, 11), R"(opacity="0.5")") +
                                 R"(<group visible="0">)" + layer(cells, scatter({3})) + "</group>"));
}

TEST_F(Rasterizer, OffsetsAndObjects) {
    box.write("tall.png", pattern({12, 30}));
    box.write(
        "post.tx",
        R"(<template><tileset firstgid="1" source="posts.tsx"/><object gid="1" width="12" height="30"/></template>)");
    box.write("posts.tsx",
              R"(<tileset name="posts" tilewidth="12" tileheight="30" columns="0" objectalignment="top">
        <tileoffset x="3" y="-2"/><tile id="0"><image source="tall.png"/></tile></tileset>)");
    expectAsTiled(tmx(cells, tileset() + R"(<tileset firstgid="9" source="posts.tsx"/>)" +
                                 layer(cells, scatter({9}, 5)) + layer(cells, scatter({9, 4}, 7)) + R"(
        <group offsetx="5" offsety="9"><imagelayer offsetx="20" offsety="3"><image source="tiles.png"/></imagelayer>
        <objectgroup><object id="1" gid="2147483650" x="44" y="90" width="16" height="16"/>
          <object id="2" gid="1073741827" x="40" y="85" width="16" height="16"/>
          <object id="3" template="post.tx" x="120" y="100"/></objectgroup></group>)"));
}

TEST_F(Rasterizer, OverlappingTilesInEachOrder) {
    box.write("big.png", pattern({24, 28}));
    const std::string body =
        R"(<tileset firstgid="1" name="big" tilewidth="24" tileheight="28"><image source="big.png"/></tileset>)" +
        layer(cells, scatter({1}));
    for (const char* const order : {"right-down", "left-up"})
        expectAsTiled(tmx(cells, body, fmt::format(R"(renderorder="{}")", order)));
}

TEST_F(Rasterizer, ChunksLeftOfZero) {
    const std::string chunk = scatter({1, 5, 6});
    expectAsTiled(tmx(cells,
                      tileset() + fmt::format(R"(<layer width="16" height="12"><data encoding="csv">
        <chunk x="-16" y="-16" width="16" height="12">{0}</chunk>
        <chunk x="0" y="-12" width="16" height="12">{0}</chunk></data></layer>)",
                                              chunk),
                      R"(infinite="1")"));
}

}  // namespace
}  // namespace duskhorn
