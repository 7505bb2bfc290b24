#include "script.hpp"

#include <fstream>

#include <fmt/format.h>

#include "base/message.hpp"
#include "scene/frame/patches.hpp"
#include "view/tour.hpp"

namespace duskhorn {
namespace {

Blit blitOf(const Patch& patch, const ScreenSprite& showing, const SceneLayer& layer, const Viewpoint& at) {
    const Appearance appearance = layer.appearanceAt(at);
    const Sprite& sprite = showing.sprite;
    if (sprite.rotation != 0 || sprite.transposed || appearance.blend != Blend::Alpha)
        throw std::runtime_error("the peers draw no rotation and no other blend, as in layer " +
                                 quote(layer.name));
    Blit blit{.picture = patch.texture,
              .source = toRect(sourceBox(sprite)),
              .area = rectAt(showing.topLeft, sprite.area.size() * at.scale),
              .flip = {sprite.source.x.length() < 0, sprite.source.y.length() < 0},
              .tint = appearance.tint};
    blit.tint.a = static_cast<std::uint8_t>(std::lround(blit.tint.a * appearance.opacity));
    // A gradient is endless, and a line scroll shows only some of a picture's rows at each place.
    if (blit.source.x.length() == 1) blit.area.x = toInterval(patch.box.x);
    if (blit.source.y.length() == 1 || layer.lineScroll.isOn()) blit.area.y = toInterval(patch.box.y);
    if (layer.lineScroll.isOn()) blit.source.y = toInterval(patch.down.shownIn(patch.box.y));
    return blit;
}

Rect readRect(std::istream& in) {
    Vec2 corner;
    Vec2 size;
    in >> corner.x >> corner.y >> size.x >> size.y;
    return rectAt(corner, size);
}

Color readColor(std::istream& in) {
    const auto next = [&] {
        int value = 0;
        in >> value;
        return static_cast<std::uint8_t>(value);
    };
    return {next(), next(), next(), next()};
}

std::size_t readCount(std::istream& in) {
    std::size_t count = 0;
    in >> count;
    return count;
}

std::string toText(const Rect& r) {
    return fmt::format("{} {} {} {}", r.x.begin, r.y.begin, r.x.length(), r.y.length());
}
std::string toText(Color c) { return fmt::format("{} {} {} {}", c.r, c.g, c.b, c.a); }

}  // namespace

Script scriptFor(const Scene& scene, int scale, int frames) {
    Script script{
        scene.view * scale, scene.clear, std::vector<std::filesystem::path>(scene.pictures.size()), {}};
    // SDL cannot repeat a texture, so every peer draws a picture's copies one by one.
    for (std::size_t i = 0; i < scene.layerCount(); ++i)
        for (Sprite& sprite : scene.layer(i).content->sprites) sprite.seamless = {};

    PatchList list;
    for (int frame = 0; frame < frames; ++frame) {
        const Viewpoint at = scene.viewpoint(benchCamera(toVec2(scene.view), frame), frame / 60.0, scale);
        std::vector<Blit>& blits = script.frames.emplace_back();
        for (std::size_t i = 0; i < scene.layerCount(); ++i) {
            const SceneLayer& layer = scene.layer(i);
            list.begin(scene, at, false);
            if (layer.appearance.visible) list.addLayer(layer);
            for (std::size_t k = 0; k < list.patches().size(); ++k)
                blits.push_back(blitOf(list.patches()[k], list.screenSprite(k), layer, at));
        }
    }
    return script;
}

void writeScript(const Script& script, const std::filesystem::path& path) {
    std::ofstream out(path);
    out << fmt::format("{} {} {} {} {}\n", script.window.width, script.window.height, toText(script.clear),
                       script.pictures.size(), script.frames.size());
    for (const auto& frame : script.frames) {
        out << frame.size() << '\n';
        for (const auto& [picture, source, area, flip, tint] : frame)
            out << fmt::format("{} {} {} {:d} {:d} {}\n", picture, toText(source), toText(area), flip.x,
                               flip.y, toText(tint));
    }
}

Script readScript(const std::filesystem::path& path) {
    std::ifstream in(path);
    Script script;
    in >> script.window.width >> script.window.height;
    script.clear = readColor(in);
    const std::size_t count = readCount(in);
    for (std::size_t i = 0; i < count; ++i)
        script.pictures.push_back(path.parent_path() / fmt::format("{}.png", i));
    script.frames.resize(readCount(in));
    for (auto& frame : script.frames) {
        frame.resize(readCount(in));
        for (Blit& blit : frame)
            blit = {readCount(in),
                    readRect(in),
                    readRect(in),
                    {readCount(in) != 0, readCount(in) != 0},
                    readColor(in)};
    }
    if (!in) throw std::runtime_error("cannot read the script " + quote(path.string()));
    return script;
}

}  // namespace duskhorn
