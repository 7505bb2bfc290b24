#include "support/live_game.hpp"

#include <span>

#include <X11/Xutil.h>

namespace duskhorn {
namespace {

Display* connection() {
    static Display* const display = [] {
        // The window can vanish between two requests, as it does on F11.
        XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
        return XOpenDisplay(nullptr);
    }();
    if (!display) throw std::runtime_error("these tests need an X server of their own; run them with ctest");
    return display;
}

/// With no window manager, the game's is the only window on show. 0 if there is none.
Window gameWindow(XWindowAttributes& attributes) {
    Window ignored = 0;
    Window* children = nullptr;
    unsigned count = 0;
    XQueryTree(connection(), XDefaultRootWindow(connection()), &ignored, &ignored, &children, &count);
    Window found = 0;
    for (const Window child : std::span(children, count)) {
        if (XGetWindowAttributes(connection(), child, &attributes) == 0 || attributes.map_state != IsViewable)
            continue;
        found = child;
        break;
    }
    XFree(children);
    return found;
}

Window gameWindow() {
    XWindowAttributes ignored;
    return gameWindow(ignored);
}

std::vector<std::string> commandFor(std::vector<std::string> wrapper,
                                    const std::vector<std::string>& arguments) {
    wrapper.emplace_back(DUSKHORN_PROGRAM);
    wrapper.append_range(arguments);
    if (!eventually([] { return gameWindow() == 0; })) throw std::runtime_error("another window is open");
    return wrapper;
}

}  // namespace

LiveGame::LiveGame(const Sandbox& box, const std::vector<std::string>& arguments,
                   std::vector<std::string> wrapper)
    : m_folder(box.folder()), m_game(commandFor(std::move(wrapper), arguments), m_folder) {
    if (!eventually([] { return gameWindow() != 0; }))
        throw std::runtime_error("no window: " + m_game.finish().err);
}

void LiveGame::resize(Size size) const {
    const std::string window = std::to_string(gameWindow());
    xdotool({"windowmove", window, "0", "0", "windowsize", window, std::to_string(size.width),
             std::to_string(size.height)});
}

void LiveGame::point(Vec2 pixel) const {
    xdotool({"mousemove", "--window", std::to_string(gameWindow()), std::to_string(std::lround(pixel.x)),
             std::to_string(std::lround(pixel.y))});
}

void LiveGame::setFocus(bool focused) const {
    xdotool({"windowfocus", std::to_string(focused ? gameWindow() : XDefaultRootWindow(connection()))});
}

Picture lookAtWindow() {
    XWindowAttributes attributes{};
    const Window window = gameWindow(attributes);
    if (window == 0) return {};
    XImage* const image = XGetImage(connection(), window, 0, 0, static_cast<unsigned>(attributes.width),
                                    static_cast<unsigned>(attributes.height), XAllPlanes(), ZPixmap);
    if (!image) return {};
    Picture picture = paint({image->width, image->height}, [&](int x, int y) {
        const unsigned long pixel = XGetPixel(image, x, y);
        return Color{static_cast<std::uint8_t>(pixel >> 16), static_cast<std::uint8_t>(pixel >> 8),
                     static_cast<std::uint8_t>(pixel)};
    });
    XDestroyImage(image);
    return picture;
}

Outcome LiveGame::quit() {
    tap("ctrl+q");
    return m_game.finish();
}

Outcome LiveGame::endWith(int signal) {
    m_game.signal(signal);
    return m_game.finish();
}

Outcome LiveGame::destroyWindow() {
    xdotool({"windowkill", std::to_string(gameWindow())});
    return m_game.finish();
}

void LiveGame::xdotool(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), "xdotool");
    const Outcome outcome = Process(std::move(arguments), m_folder).finish();
    if (outcome.status != 0) throw std::runtime_error("xdotool failed: " + outcome.err);
}

}  // namespace duskhorn
