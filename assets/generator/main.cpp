// Paints the game's art and writes it as PNG files: duskhorn_generator ASSETS_DIR [SUBJECT...]
#include <filesystem>
#include <iostream>
#include <stdexcept>
#include <string_view>

#include "caverns/subjects.hpp"
#include "citadel/subjects.hpp"
#include "court/subjects.hpp"
#include "creatures/subjects.hpp"
#include "font/subjects.hpp"
#include "hero/subjects.hpp"
#include "plains/subjects.hpp"
#include "planets/subjects.hpp"
#include "scene/pictures/picture.hpp"
#include "title/subjects.hpp"
#include "vault/subjects.hpp"

namespace art {
namespace {

Subjects allSubjects() {
    Subjects all;
    for (const Subjects& some :
         {plainsSubjects(), planetsSubjects(), heroSubjects(), fontSubjects(), cavernsSubjects(),
          citadelSubjects(), creaturesSubjects(), titleSubjects(), courtSubjects(), vaultSubjects()})
        all.insert(all.end(), some.begin(), some.end());
    return all;
}

void writePng(const Canvas& canvas, const std::filesystem::path& path) {
    std::filesystem::create_directories(path.parent_path());
    const Area area = canvas.area();
    duskhorn::savePng({area.width(), area.height()}, std::as_bytes(std::span(canvas.cells())), path);
}

/// Prints where each picture was cropped from, since a level needs that to put it back.
void generate(const Subject& subject, const std::filesystem::path& assets) {
    for (const Picture& picture : subject.paint()) {
        writePng(picture.canvas, assets / (picture.name + ".png"));
        const Area area = picture.canvas.area();
        std::cout << picture.name << ".png " << area.width() << 'x' << area.height() << " at " << area.left
                  << ',' << area.top << '\n';
    }
}

int usage() {
    std::cerr << "usage: duskhorn_generator ASSETS_DIR [SUBJECT...]\nsubjects:";
    for (const Subject& subject : allSubjects()) std::cerr << ' ' << subject.name;
    std::cerr << '\n';
    return 2;
}

int run(const std::vector<std::string_view>& arguments) {
    if (arguments.empty() || arguments[0].empty() || arguments[0].starts_with('-')) return usage();
    const std::vector<std::string_view> wanted(arguments.begin() + 1, arguments.end());
    const Subjects subjects = allSubjects();
    for (const std::string_view name : wanted) {
        if (std::ranges::count(subjects, name, &Subject::name) > 0) continue;
        std::cerr << "error: unknown subject \"" << name << "\"\n";
        return usage();
    }
    for (const Subject& subject : subjects)
        if (wanted.empty() || std::ranges::count(wanted, subject.name) > 0) generate(subject, arguments[0]);
    return 0;
}

}  // namespace
}  // namespace art

int main(int argc, char** argv) {
    try {
        return art::run({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what() << '\n';
        return 1;
    }
}
