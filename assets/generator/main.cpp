// Paints the game's art and writes it as PNG files: duskhorn_generator ASSETS_DIR [SUBJECT...]
// With --check ASSETS_DIR it writes nothing, and fails unless that folder holds just the pictures that it
// paints.
#include <filesystem>
#include <iostream>
#include <set>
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
        all.append_range(some);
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

/// By decoded pixels, since the bytes of a PNG depend on the version of the library that compressed it.
bool isSamePicture(const Canvas& canvas, const std::filesystem::path& path) {
    const duskhorn::Size size{canvas.area().width(), canvas.area().height()};
    const auto* const bytes = reinterpret_cast<const std::uint8_t*>(canvas.cells().data());
    return duskhorn::readPictureSize(path) == size &&
           duskhorn::decodePicture(path).pixels == duskhorn::pictureFromBytes(size, bytes).pixels;
}

int check(const std::filesystem::path& assets) {
    std::set<std::filesystem::path> files;
    for (const std::filesystem::path& file : std::filesystem::recursive_directory_iterator(assets))
        if (file.extension() == ".png") files.insert(file);

    int faults = 0;
    const auto report = [&](const std::filesystem::path& file, std::string_view fault) {
        std::cerr << file.string() << ": error: " << fault << '\n';
        ++faults;
    };
    for (const Subject& subject : allSubjects()) {
        for (const Picture& picture : subject.paint()) {
            const std::filesystem::path file = assets / (picture.name + ".png");
            if (files.erase(file) == 0)
                report(file, "it is missing; run the generator");
            else if (!isSamePicture(picture.canvas, file))
                report(file, "it is not what the generator paints; run the generator");
        }
    }
    for (const std::filesystem::path& file : files) report(file, "the generator paints no such picture");
    return faults == 0 ? 0 : 1;
}

int usage() {
    std::cerr << "usage: duskhorn_generator ASSETS_DIR [SUBJECT...]\n       duskhorn_generator --check "
                 "ASSETS_DIR\nsubjects:";
    for (const Subject& subject : allSubjects()) std::cerr << ' ' << subject.name;
    std::cerr << '\n';
    return 2;
}

int run(const std::vector<std::string_view>& arguments) {
    if (arguments.size() == 2 && arguments[0] == "--check") return check(arguments[1]);
    if (arguments.empty() || arguments[0].empty() || arguments[0].starts_with('-')) return usage();
    const std::vector<std::string_view> wanted(arguments.begin() + 1, arguments.end());
    const Subjects subjects = allSubjects();
    for (const std::string_view name : wanted) {
        if (std::ranges::contains(subjects, name, &Subject::name)) continue;
        std::cerr << "error: unknown subject \"" << name << "\"\n";
        return usage();
    }
    for (const Subject& subject : subjects)
        if (wanted.empty() || std::ranges::contains(wanted, subject.name)) generate(subject, arguments[0]);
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
