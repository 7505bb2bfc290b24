// Turns events into sound, and keeps the music going.
#pragma once

#include <array>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>
#include <SFML/Audio/SoundStream.hpp>

#include "base/files.hpp"
#include "sim/world.hpp"

namespace duskhorn {

/// SFML keeps the sound card open for as long as it has any object, such as this one.
using SoundCard = std::unique_ptr<sf::SoundBuffer>;

/// Nothing if there is none; SFML's objects would then seem to work, but can spin for ever. The
/// libraries' own complaints are kept off the terminal.
SoundCard openSoundCard();

class Mixer {
public:
    /// `stock` is the folder of the sounds that belong to no actor. `warn` hears once of each bad file.
    Mixer(SoundCard card, std::filesystem::path stock, std::function<void(const std::string&)> warn)
        : m_card(std::move(card)), m_stock(std::move(stock)), m_warn(std::move(warn)) {}

    /// From 0 to 1.
    void setVolumes(double music, double effects);

    /// `offset` is how far from the middle of the screen it happens, in screens.
    void play(const Event& event, double offset);
    void playStock(std::string_view name) { play(m_stock / (std::string(name) + ".ogg"), 0, 1); }

    /// Called each frame with what should be playing, or an empty path. One piece fades before the next.
    void keepPlaying(const std::filesystem::path& music, double seconds);

    /// After a reload, files are read afresh.
    void forgetChanged();

private:
    struct Loaded {
        FileStamp stamp{};
        std::optional<sf::SoundBuffer> buffer;
    };

    void play(const std::filesystem::path& file, double offset, double pitch);

    SoundCard m_card;
    std::filesystem::path m_stock;
    std::function<void(const std::string&)> m_warn;
    std::map<std::filesystem::path, Loaded> m_sounds;
    std::array<std::optional<sf::Sound>, 24> m_voices;
    std::size_t m_played = 0;

    std::unique_ptr<sf::SoundStream> m_music;
    std::filesystem::path m_piece;
    FileStamp m_pieceStamp{};
    double m_fade = 0;
    double m_musicVolume = 1;
    double m_effectsVolume = 1;
};

}  // namespace duskhorn
