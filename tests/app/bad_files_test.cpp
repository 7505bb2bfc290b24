// The wrong kind of thing, in every place where a file is expected.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <sys/stat.h>

#include "app/data.hpp"
#include "base/output.hpp"
#include "support/process.hpp"

namespace duskhorn {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

/// A command, and the file that leads it to the bad one.
struct Slot {
    std::string_view command;
    std::string_view extension;
    std::string_view holder{};
    std::string_view text{};
};

constexpr auto slots = std::to_array<Slot>({
    {"check", "json"},
    {"play", "json"},
    {"tour", "json"},
    {"bench", "json"},
    {"shot", "json"},
    {"replay", "json"},
    {"import", "tmx"},
    {"import", "tmj"},
    {"replay", "json", "r.json", R"({"level": "bad.json", "input": []})"},
    {"check", "png", "l.json", R"({"background": [{"image": "bad.png", "parallax": 1}]})"},
    {"check", "png", "l.json",
     R"({"foreground": [{"tiles": {"size": [8, 8], "tilesets": [{"image": "bad.png"}], "rows": [[1]]}, "parallax": 1}]})"},
    {"check", "png", "l.json", R"({"action": {"props": [{"image": "bad.png", "position": [0, 0]}]}})"},
    {"check", "json", "l.json", R"({"action": {"hero": "bad.json"}})"},
    {"check", "json", "l.json", R"({"action": {"enemies": [{"actor": "bad.json", "position": [9, 9]}]}})"},
    {"check", "json", "l.json",
     R"({"action": {"doors": [{"name": "a", "to": "bad.json", "position": [9, 9]}]}})"},
    {"check", "ogg", "l.json", R"({"action": {"music": "bad.ogg"}})"},
    {"import", "tsx", "m.tmx",
     R"(<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="bad.tsx"/><layer width="1" height="1"><data encoding="csv">1</data></layer></map>)"},
    {"import", "png", "m.tmx",
     R"(<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"><imagelayer><image source="bad.png"/></imagelayer></map>)"},
});

void expectRefusedEverywhere(const std::function<void(const fs::path&)>& make) {
    for (const Slot& slot : slots) {
        const Sandbox box;
        const std::string bad = fmt::format("bad.{}", slot.extension);
        make(box / bad);
        if (!slot.holder.empty()) box.write(slot.holder, slot.text);
        std::vector arguments{std::string(slot.command),
                              slot.holder.empty() ? bad : std::string(slot.holder)};
        if (slot.command == "shot") arguments.emplace_back("--output=out.png");
        if (slot.command == "import") arguments.emplace_back("--output=out.json");
        const Outcome outcome = runDuskhorn(box, arguments);
        EXPECT_EQ(outcome.status, 1) << slot.command << ' ' << slot.text;
        EXPECT_THAT(outcome.err, testing::AllOf(HasSubstr(bad), HasSubstr("error: ")))
            << slot.command << ' ' << slot.text;
        EXPECT_FALSE(fs::exists(box / "out.json"));
    }
}

TEST(BadFiles, AFolderIsRefused) {
    expectRefusedEverywhere([](const fs::path& path) { fs::create_directory(path); });
}

TEST(BadFiles, APipeIsRefusedWithoutWaiting) {
    expectRefusedEverywhere([](const fs::path& path) { mkfifo(path.c_str(), 0600); });
}

TEST(BadFiles, AnEmptyFileIsRefused) {
    expectRefusedEverywhere([](const fs::path& path) { writeWhole(path, ""); });
}

TEST(BadFiles, HalfAPngIsRefused) {
    const std::string png = readFile(assetFolder() / "title/icon.png");
    expectRefusedEverywhere([&](const fs::path& path) { writeWhole(path, png.substr(0, png.size() / 2)); });
}

TEST(BadFiles, ImportSaysWhatAnotherToolsFileIsAndWhatItCanTake) {
    using namespace std::string_literals;
    const Sandbox box;
    for (const auto& [bytes, kind] : {std::pair{R"({"__header__": {}, "levels": []})"s, "an LDtk project"},
                                      {"\x90\0\0\0\xe0\xa5\1\0<{"s, "an Aseprite drawing"},
                                      {"[gd_scene format=3]"s, "a Godot scene"},
                                      {"\1\0\2{"s, "binary data"}}) {
        box.write("source", bytes);
        EXPECT_THAT(runDuskhorn(box, {"import", "source", "-o", "out.json"}).err,
                    testing::AllOf(HasSubstr("source: error: this is "s + kind),
                                   HasSubstr("a folder of pictures or a Tiled map")));
    }
}

}  // namespace
}  // namespace duskhorn
