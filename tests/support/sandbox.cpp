#include "support/sandbox.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "scene/pictures/picture.hpp"

namespace duskhorn {

std::string readFile(const std::filesystem::path& path) {
    std::ostringstream text;
    text << std::ifstream(path, std::ios::binary).rdbuf();
    return text.str();
}

Sandbox::Sandbox() {
    std::string name = std::filesystem::temp_directory_path() / "duskhorn-test-XXXXXX";
    if (!mkdtemp(name.data())) throw std::runtime_error("cannot make " + name);
    m_folder = name;
    write("block.png", flat({10, 20}, green));
    write("block.json", R"({"image": "block.png", "cell": [10, 20], "clips": {"idle": {"frames": [0]}}})");
}

Sandbox::~Sandbox() {
    std::error_code ignored;
    std::filesystem::remove_all(m_folder, ignored);
}

void Sandbox::write(std::string_view name, std::string_view text) const {
    std::ofstream(m_folder / name, std::ios::binary) << text;
}

void Sandbox::write(std::string_view name, const Picture& picture) const {
    savePng(picture, m_folder / name);
}

LoadedLevel Sandbox::load(std::string_view json) const {
    write("level.json", json);
    Diagnostics diagnostics;
    auto loaded = loadLevel(m_folder / "level.json", m_folder / "block.json", diagnostics);
    if (!loaded) throw std::runtime_error(toString(diagnostics.list().front()));
    return std::move(*loaded);
}

std::vector<std::string> Sandbox::problems(std::string_view json) const {
    write("level.json", json);
    Diagnostics diagnostics;
    const auto loaded = loadLevel(m_folder / "level.json", m_folder / "block.json", diagnostics);
    EXPECT_EQ(loaded.has_value(), diagnostics.errorCount() == 0);
    std::vector<std::string> lines;
    for (Diagnostic& diagnostic : diagnostics.list()) {
        diagnostic.file = diagnostic.file.lexically_relative(m_folder);
        lines.push_back(toString(diagnostic));
    }
    return lines;
}

}  // namespace duskhorn
