// SDL2's renderer: sdl_peer opengl|software SCRIPT LAST_FRAME.png
#include <SDL.h>
#include <stb_image.h>

#include "scene/pictures/picture.hpp"
#include "script.hpp"

namespace duskhorn {
namespace {

template <class T>
T* made(T* pointer) {
    if (!pointer) throw std::runtime_error(SDL_GetError());
    return pointer;
}

SDL_Rect rectOf(const Rect& r) {
    const auto whole = [](double value) { return static_cast<int>(std::lround(value)); };
    return {whole(r.x.begin), whole(r.y.begin), whole(r.x.end) - whole(r.x.begin),
            whole(r.y.end) - whole(r.y.begin)};
}

SDL_Texture* load(SDL_Renderer* renderer, const std::filesystem::path& path) {
    Size size;
    stbi_uc* const bytes = made(stbi_load(path.c_str(), &size.width, &size.height, nullptr, STBI_rgb_alpha));
    SDL_Surface* const surface = made(SDL_CreateRGBSurfaceWithFormatFrom(
        bytes, size.width, size.height, 32, size.width * 4, SDL_PIXELFORMAT_RGBA32));
    // This is the format that SDL is quickest with.
    SDL_Surface* const native = made(SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_ARGB8888, 0));
    SDL_Texture* const texture = made(SDL_CreateTextureFromSurface(renderer, native));
    SDL_FreeSurface(native);
    SDL_FreeSurface(surface);
    stbi_image_free(bytes);
    return texture;
}

void run(const std::string& driver, const Script& script, const std::filesystem::path& lastFrame) {
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, driver.c_str());
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    if (driver == "software") SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_Window* const window =
        made(SDL_CreateWindow("SDL2", 0, 0, script.window.width, script.window.height, 0));
    SDL_Renderer* const renderer = made(SDL_CreateRenderer(window, -1, 0));
    std::vector<SDL_Texture*> textures(script.pictures.size());
    std::ranges::transform(script.pictures, textures.begin(),
                           [&](const auto& path) { return load(renderer, path); });

    const auto draw = [&](const std::vector<Blit>& blits) {
        SDL_SetRenderDrawColor(renderer, script.clear.r, script.clear.g, script.clear.b, white.a);
        SDL_RenderClear(renderer);
        for (const auto& [picture, source, area, flip, tint] : blits) {
            const SDL_Rect from = rectOf(source);
            const SDL_Rect to = rectOf(area);
            const int flips = (flip.x ? SDL_FLIP_HORIZONTAL : 0) | (flip.y ? SDL_FLIP_VERTICAL : 0);
            SDL_SetTextureColorMod(textures[picture], tint.r, tint.g, tint.b);
            SDL_SetTextureAlphaMod(textures[picture], tint.a);
            SDL_RenderCopyEx(renderer, textures[picture], &from, &to, 0, nullptr,
                             static_cast<SDL_RendererFlip>(flips));
        }
        SDL_RenderFlush(renderer);
    };
    timeFrames(script, draw, [&] {
        SDL_RenderPresent(renderer);
        SDL_PumpEvents();
    });

    Picture picture{script.window,
                    std::vector<Color>(static_cast<std::size_t>(toIntRect(script.window).area()))};
    SDL_RenderReadPixels(renderer, nullptr, SDL_PIXELFORMAT_RGBA32, picture.pixels.data(),
                         script.window.width * 4);
    for (Color& pixel : picture.pixels) pixel.a = white.a;
    savePng(picture, lastFrame);
    SDL_Quit();
}

}  // namespace
}  // namespace duskhorn

int main(int argc, char** argv) try {
    if (argc != 4 || SDL_Init(SDL_INIT_VIDEO) != 0) return 2;
    duskhorn::run(argv[1], duskhorn::readScript(argv[2]), argv[3]);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
