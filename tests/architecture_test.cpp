// The rules of docs/architecture.md, and the manual's examples.
#include <map>
#include <set>

#include <gmock/gmock.h>

#include "app/data.hpp"
#include "support/sandbox.hpp"

namespace duskhorn {
namespace {

namespace fs = std::filesystem;
using Names = std::set<std::string>;

std::vector<std::string> split(const std::string& text, char separator) {
    std::vector<std::string> parts;
    std::istringstream in(text);
    for (std::string part; std::getline(in >> std::ws, part, separator);)
        parts.push_back(part.substr(0, part.find_last_not_of(' ') + 1));
    return parts;
}

/// What each folder may include, from the manual's table, which lists them from the bottom up.
std::map<std::string, Names> allowedIncludes() {
    std::map<std::string, Names> allowed;
    for (const std::string& line : split(readFile(dataFolder() / "docs/architecture.md"), '\n')) {
        const auto cells = split(line, '|');
        if (cells.size() != 5 || !cells[1].ends_with("/`")) continue;
        const std::string folder = cells[1].substr(1, cells[1].size() - 3);
        Names names{folder};
        const auto bases = split(cells[3], ',');
        for (const auto& [base, its] : allowed)
            if (cells[3] == "all" || std::ranges::contains(bases, base)) names.insert(its.begin(), its.end());
        allowed[folder] = names;
    }
    return allowed;
}

/// The first folder in each `#include` that opens with this bracket.
Names foldersIncluded(const fs::path& file, char bracket) {
    const std::string opening = std::string("#include ") + bracket;
    Names names;
    for (const std::string& line : split(readFile(file), '\n'))
        if (line.starts_with(opening)) names.insert(split(line.substr(opening.size()), '/').front());
    return names;
}

TEST(Architecture, AFolderIncludesOnlyWhatItBuildsOn) {
    const auto allowed = allowedIncludes();
    ASSERT_EQ(allowed.at("sim"), (Names{"base", "json", "level", "sim", "view"}));
    for (const fs::path& folder : fs::directory_iterator(dataFolder() / "src")) {
        if (!fs::is_directory(folder)) continue;
        ASSERT_TRUE(allowed.contains(folder.filename())) << folder << " is not in the manual's table";
        const Names& bases = allowed.at(folder.filename());
        const bool mayUseSfml = bases.contains("parallax");
        for (const fs::path& file : fs::recursive_directory_iterator(folder)) {
            if (fs::is_directory(file)) continue;
            EXPECT_THAT(foldersIncluded(file, '"'), testing::IsSubsetOf(bases)) << file;
            EXPECT_TRUE(mayUseSfml || !foldersIncluded(file, '<').contains("SFML")) << file;
        }
    }
}

/// The files below a folder of src/ that have this text, by their paths from src/.
Names filesWith(std::string_view text, const std::string& folder = "") {
    Names files;
    for (const fs::path& file : fs::recursive_directory_iterator(dataFolder() / "src" / folder))
        if (fs::is_regular_file(file) && readFile(file).contains(text))
            files.insert(file.lexically_relative(dataFolder() / "src").generic_string());
    return files;
}

TEST(Architecture, OneFileKnowsSfmlsEvents) {
    EXPECT_EQ(filesWith("sf::Event"), Names{"app/platform/window.cpp"});
}

TEST(Architecture, OnlyTheImportersEntryPointKnowsItsFormats) {
    for (const std::string format : {"import/tiled/", "import/pack/"})
        EXPECT_THAT(filesWith("#include \"" + format),
                    testing::Each(testing::AnyOf(testing::StartsWith(format), "import/import.cpp")));
}

TEST(Architecture, NothingOutsideItsFolderNamesABehaviour) {
    EXPECT_THAT(filesWith("behaviours::"), testing::Each(testing::StartsWith("sim/behaviours/")));
    EXPECT_EQ(filesWith("behaviour->word"), Names{"sim/load/read_actor.cpp"});
}

TEST(Architecture, NoFolderHasMoreThanTwoDozenFilesSideBySide) {
    for (const fs::path& folder : fs::recursive_directory_iterator(dataFolder() / "src")) {
        if (!fs::is_directory(folder)) continue;
        const auto isFile = [](const fs::directory_entry& entry) { return entry.is_regular_file(); };
        EXPECT_LE(std::ranges::count_if(fs::directory_iterator(folder), isFile), 24) << folder;
    }
}

TEST(Architecture, TheManualShowsTheExamplesAsTheyAre) {
    for (const auto& [page, file] : {std::pair{"library.md", "CMakeLists.txt"},
                                     {"library.md", "glide.cpp"},
                                     {"plain-parallax.md", "plain/plain.cpp"}})
        EXPECT_THAT(readFile(dataFolder() / "docs" / page),
                    testing::HasSubstr(readFile(dataFolder() / "docs/example" / file)))
            << file;
}

}  // namespace
}  // namespace duskhorn
