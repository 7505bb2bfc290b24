// An actor's animation clips, and the poses that find them by name.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "json/location.hpp"
#include "view/geometry.hpp"

namespace duskhorn {

/// What picks a clip's frame. It also decides which keys the clip may have.
enum class Timing : std::uint8_t {
    Once,        ///< Time, stopping on the last frame.
    Loop,        ///< Time, starting again after the last frame.
    Strike,      ///< As `Once`, and it may have a `strike` box.
    ByDistance,  ///< The distance covered, which keeps a planted foot in its place at any speed.
    ByArc,       ///< How far a jump has got, from take-off to landing.
    Backward,    ///< As `Once`, from the last frame to the first.
};

/// What an actor is doing. Its name is the key, under "clips", of the clip that shows it.
class Pose {
public:
    /// `name` must outlive it, as a literal does.
    constexpr explicit Pose(const char* name, Timing timing = Timing::Once) : m_name(name), m_timing(timing) {
        for (const char letter : std::string_view(name))
            m_hash = (m_hash ^ static_cast<unsigned char>(letter)) * fnvPrime;
    }

    constexpr std::string_view name() const { return m_name; }
    constexpr Timing timing() const { return m_timing; }

    /// By a hash of the name, since each tick compares the poses of every actor many times. A test
    /// checks that no two names share one.
    friend constexpr bool operator==(const Pose& a, const Pose& b) { return a.m_hash == b.m_hash; }

private:
    static constexpr std::uint32_t fnvPrime = 16'777'619;

    const char* m_name;  ///< Not a string_view: every actor has a pose, and each tick copies every actor.
    std::uint32_t m_hash = 2'166'136'261;
    Timing m_timing;
};

/// The poses that behaviours share. One that a single behaviour needs belongs in that behaviour's file.
namespace poses {

inline constexpr Pose idle{"idle", Timing::Loop};
inline constexpr Pose run{"run", Timing::ByDistance};
inline constexpr Pose turn{"turn"};
inline constexpr Pose crouch{"crouch"};
inline constexpr Pose jump{"jump", Timing::ByArc};
inline constexpr Pose land{"land"};
inline constexpr Pose climb{"climb", Timing::ByDistance};
inline constexpr Pose punch{"punch", Timing::Strike};
inline constexpr Pose lowPunch{"low_punch", Timing::Strike};
inline constexpr Pose kick{"kick", Timing::Strike};
inline constexpr Pose hurt{"hurt"};
inline constexpr Pose die{"die"};
inline constexpr Pose warn{"warn"};
inline constexpr Pose attack{"attack", Timing::Strike};
inline constexpr Pose stunned{"stunned", Timing::Loop};
inline constexpr Pose recover{"recover"};
inline constexpr std::array shared{idle,     run,  turn, crouch, jump, land,   climb,   punch,
                                   lowPunch, kick, hurt, die,    warn, attack, stunned, recover};

/// These show in place of `idle` and `run` while an actor heads toward the camera, or away from it.
inline constexpr Pose idleToward{"idle_toward", Timing::Loop};
inline constexpr Pose runToward{"run_toward", Timing::ByDistance};
inline constexpr Pose idleAway{"idle_away", Timing::Loop};
inline constexpr Pose runAway{"run_away", Timing::ByDistance};
inline constexpr std::array inDepth{idleToward, runToward, idleAway, runAway};

/// These two have no clip of their own.
inline constexpr Pose standUp{"stand_up", Timing::Backward};  ///< It shows `crouch`.
inline constexpr Pose gone{"gone"};  ///< The actor is taken out of the world at the end of the tick.

}  // namespace poses

/// The hitbox of an attack, and when it is live.
struct Strike {
    Rect box;
    int from = 0;  ///< Indices into the clip's list of frames, both included.
    int to = 0;
};

/// Boxes are measured from the origin of an actor who faces right.
struct Clip {
    std::vector<int> frames;  ///< Cells of the sheet, counted from 0 in reading order.
    double fps = 10;          ///< For the clips that play by time.
    double stride = 8;        ///< For those that play by distance: pixels that each frame covers.
    std::optional<Rect> body{};
    std::optional<Strike> strike{};
    std::optional<FileRef> sound{};  ///< As it starts; in a run or a climb, twice in each cycle.
    JsonLocation location{};

    double seconds() const { return static_cast<double>(frames.size()) / fps; }
};

class Clips {
public:
    struct Entry {
        Pose pose;
        Clip clip;
    };

    Clips() = default;
    Clips(std::initializer_list<Entry> entries) : m_entries(entries) {}

    void add(Pose pose, Clip clip) { m_entries.push_back({pose, std::move(clip)}); }

    /// A clip with no frames, if the actor has none for this pose.
    const Clip& operator[](const Pose& pose) const {
        for (const Entry& entry : m_entries)
            if (entry.pose == pose) return entry.clip;
        return missing;
    }

    bool has(const Pose& pose) const { return !(*this)[pose].frames.empty(); }
    const std::vector<Entry>& all() const { return m_entries; }

private:
    static inline const Clip missing{};

    std::vector<Entry> m_entries;
};

}  // namespace duskhorn
