#include "app/platform/display.hpp"

#include <array>
#include <ostream>

#include <SFML/System/Err.hpp>

#include "base/message.hpp"

#ifdef DUSKHORN_X11
#include <GL/glx.h>
#endif

namespace duskhorn {

void requireDisplay() {
#ifdef DUSKHORN_X11
    // Never closed: an X server resets when its last client leaves, which SFML does between objects.
    static Display* const display = XOpenDisplay(nullptr);
    const std::string name = XDisplayName(nullptr);
    if (!display)
        throw Failure((name.empty() ? "there is no display, since DISPLAY is not set"
                                    : "cannot open the display " + quote(name)) +
                      "; run this on a desktop, or under xvfb-run");

    std::array wanted{GLX_RGBA, GLX_DOUBLEBUFFER, 0};
    XVisualInfo* const visual = glXChooseVisual(display, XDefaultScreen(display), wanted.data());
    if (!visual)
        throw Failure("the display " + quote(name) +
                      " has no OpenGL; it needs 24-bit colour, GLX and a driver such as Mesa");
    XFree(visual);
#endif
}

QuietSfml::QuietSfml() : m_log(sf::err().rdbuf(nullptr)) {}

QuietSfml::~QuietSfml() { sf::err().rdbuf(m_log); }

}  // namespace duskhorn
