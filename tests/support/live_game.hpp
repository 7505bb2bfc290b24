// The real game in a real window, driven with xdotool and watched through the X server.
#pragma once

#include <string>
#include <vector>

#include "support/process.hpp"

namespace duskhorn {

/// What the game's window shows now; no pixels while there is no window.
Picture lookAtWindow();

/// Waits until the window shows something that passes `test`.
inline bool shows(const std::function<bool(const Picture&)>& test) {
    return eventually([&] { return test(lookAtWindow()); });
}

class LiveGame {
public:
    /// Starts duskhorn with the sandbox as its working folder, and waits for its window. `wrapper` is a
    /// command to run it inside.
    LiveGame(const Sandbox& box, const std::vector<std::string>& arguments,
             std::vector<std::string> wrapper = {});

    void tap(const std::string& key) const { xdotool({"key", key}); }
    void hold(const std::string& key) const { xdotool({"keydown", key}); }
    void release(const std::string& key) const { xdotool({"keyup", key}); }
    void point(Vec2 pixel) const;
    void click() const { xdotool({"click", "1"}); }
    void resize(Size size) const;
    void setFocus(bool focused) const;

    /// Presses Ctrl+Q and waits for the end.
    Outcome quit();
    /// These two end it from outside.
    Outcome endWith(int signal);
    Outcome destroyWindow();

private:
    void xdotool(std::vector<std::string> arguments) const;

    std::filesystem::path m_folder;
    Process m_game;
};

}  // namespace duskhorn
