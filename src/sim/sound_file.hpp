// Naming a sound or a piece of music in JSON.
#pragma once

#include <fstream>

#include "level/files.hpp"
#include "level/message.hpp"
#include "level/node.hpp"

namespace duskhorn {

/// The file is not decoded until it is played, so its kind is checked here.
inline FileRef readSoundFile(const Node& node) {
    FileRef file = node.file();
    if (!file.isReadable("sound", node.diagnostics())) return file;
    std::string magic(4, '\0');
    std::ifstream(file.path(), std::ios::binary).read(magic.data(), std::ssize(magic));
    if (magic != "OggS" && magic != "RIFF" && magic != "fLaC")
        node.error("cannot use the sound " + quote(file.written) + ": it is not an OGG, WAV or FLAC file");
    return file;
}

}  // namespace duskhorn
