#include "json/key_hints.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/message.hpp"

namespace duskhorn {
namespace {

/// Keys that are sometimes put in the object beside or around their own. A test holds them to the schemas.
struct Home {
    std::string_view strayIn;  ///< Objects that have any of these keys.
    std::string_view where;
    std::string_view keys;
};

constexpr auto homes = std::to_array<Home>({
    {"background parallax", R"(in "action")",
     "ground area bands grid floor start hero props platforms solids ladders terrain enemies hazards pickups "
     "waves doors checkpoints signs camera music"},
    {"solids parallax", "at the top level", "view clear parallax_origin background action foreground"},
    {"solids", "at the top level", "name size"},
    {"background solids", R"(in a layer of "background" or "foreground")",
     "image gradient tiles sprites parallax drift repeat period opacity pulse tint blend parallax_bottom "
     "ripple"},
    {"rotation rows", "in the layer", "parallax drift repeat period opacity pulse tint blend"},
    {"parallax", R"(in "tiles")", "tilesets legend rows"},
    {"parallax", R"(in an entry of "sprites")", "source flip rotation fade"},
    {"solids", R"(in "camera")", "dead_zone easing"},
    {"background", R"(in the "camera" of "action")", "dead_zone easing"},
    {"clips", R"(in "tuning")",
     "run_speed acceleration braking air_acceleration jump_height gravity short_hop_gravity fall_speed "
     "late_jump early_jump climb_speed knockback safe_time sight rest"},
    {"solids background", R"(in the "tuning" of the hero's own file)", "run_speed jump_height gravity"},
    {"clips", R"(in "clips")",
     "idle run turn crouch jump land climb punch low_punch kick hurt die warn attack stunned recover "
     "breath_warn breath roar_warn roar idle_toward run_toward idle_away run_away"},
});

/// Our key, and what Godot, Tiled, Phaser, LDtk, SFML or CSS call it: in lower case, with no `_` or `-`.
constexpr auto synonyms = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"parallax",
     "scrollscale motionscale scrollfactor scrollfactorx scrollfactory parallaxx parallaxy parallaxfactor "
     "parallaxfactorx parallaxfactory factor coefficient ratio depth distance scroll scrollspeed speed"},
    {"drift", "autoscroll autoscrollx autoscrolly velocity scrollspeed speed"},
    {"tint", "modulate selfmodulate tintcolor color colour"},
    {"position",
     "offset offsetx offsety scrolloffset motionoffset pxoffsetx pxoffsety pos location x y left top"},
    {"opacity", "alpha transparency displayopacity"},
    {"image", "texture file filename src path img picture sprite sheet spritesheet"},
    {"repeat", "repeatx repeaty loop wrap tiled tiling repeated repeattimes"},
    {"period", "repeatsize motionmirroring mirroring"},
    {"blend", "blendmode mode"},
    {"scale", "scalex scaley zoom"},
    {"visible", "hidden enabled show"},
    {"flip", "fliph flipv flipx flipy mirror"},
    {"rotation", "angle rotate rotationdegrees"},
    {"source", "region regionrect texturerect rect crop"},
    {"background", "layers backgrounds"},
    {"foreground", "layers"},
    {"clear", "backgroundcolor bgcolor clearcolor"},
    {"parallax_origin", "parallaxoriginx parallaxoriginy"},
    {"view", "viewport resolution window screen"},
    {"size", "width height world tilewidth tileheight tilesize"},
    {"name", "title id"},
    {"format", "version"},
    {"first", "firstgid"},
    {"rows", "data"},
    {"hero", "player"},
    {"start", "spawn"},
    {"solids", "walls collision collisions colliders"},
    {"to", "target destination level"},
    {"text", "message"},
    {"clips", "animations"},
    {"cell", "framesize framewidth frameheight"},
    {"origin", "pivot anchor"},
    {"behaviour", "behavior type"},
    {"health", "hp"},
    {"fps", "framerate speed"},
    {"run_speed", "speed maxspeed"},
});

bool isAmong(std::string_view word, std::string_view words) {
    return !word.contains(' ') && fmt::format(" {} ", words).contains(fmt::format(" {} ", word));
}

}  // namespace

std::string hintForKey(std::string_view key, std::span<const std::string_view> known) {
    std::string plain = lowerCase(key);
    std::erase_if(plain, [](char c) { return c == '_' || c == '-'; });
    std::vector<std::string> ours;
    for (const auto& [word, others] : synonyms)
        if (std::ranges::contains(known, word) && isAmong(plain, others)) ours.push_back(quote(word));
    if (!ours.empty()) return fmt::format("did you mean {}?", fmt::join(ours, " or "));

    for (const Home& home : homes)
        if (isAmong(key, home.keys) &&
            std::ranges::any_of(known, [&](std::string_view own) { return isAmong(own, home.strayIn); }))
            return fmt::format("it belongs {}", home.where);
    return suggest(key, known);
}

}  // namespace duskhorn
