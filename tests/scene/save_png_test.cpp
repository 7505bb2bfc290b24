#include <csignal>

#include <gmock/gmock.h>
#include <sys/resource.h>

#include "scene/pictures/picture.hpp"
#include "support/sandbox.hpp"

namespace duskhorn {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

/// While this lives, writes fail partway, as they do on a full disk.
class LittleRoom {
public:
    LittleRoom() : m_handler(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit small{100, m_before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
    }
    ~LittleRoom() {
        setrlimit(RLIMIT_FSIZE, &m_before);
        std::signal(SIGXFSZ, m_handler);
    }

private:
    void (*m_handler)(int);
    rlimit m_before{};
};

TEST(SavePng, ReadsBackAsItWasWritten) {
    const Sandbox box;
    savePng(pattern({37, 21}), box / "out.png");
    EXPECT_TRUE(alike(decodePicture(box / "out.png"), pattern({37, 21})));
}

TEST(SavePng, LeavesTheOldFileAndNoLitterWhenItRunsOutOfRoom) {
    const Sandbox box;
    const std::string old = readFile(box / "block.png");
    box.write("out.png", old);
    const auto save = [&] {
        const LittleRoom littleRoom;
        savePng(pattern({200, 200}), box / "out.png");
    };
    EXPECT_THAT(save, ThrowsMessage<std::runtime_error>(HasSubstr("out.png\": File too large")));
    EXPECT_EQ(readFile(box / "out.png"), old);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(box.folder()), {}),
              3);  // With the block's two.
}

TEST(SavePng, KeepsThePermissionsOfWhatItReplaces) {
    const Sandbox box;
    const auto ownerOnly = std::filesystem::perms::owner_read | std::filesystem::perms::owner_write;
    std::filesystem::permissions(box / "block.png", ownerOnly);
    savePng(flat({2, 2}, red), box / "block.png");
    EXPECT_EQ(std::filesystem::status(box / "block.png").permissions(), ownerOnly);
}

TEST(SavePng, WritesThroughALink) {
    const Sandbox box;
    std::filesystem::create_symlink("block.png", box / "link.png");
    savePng(flat({2, 2}, red), box / "link.png");
    EXPECT_TRUE(alike(decodePicture(box / "block.png"), flat({2, 2}, red)));
}

TEST(SavePng, ReplacesOnlyOrdinaryFiles) {
    const Sandbox box;
    EXPECT_THAT([&] { savePng(flat({2, 2}, red), box.folder()); },
                ThrowsMessage<std::runtime_error>(HasSubstr("not an ordinary file")));
}

}  // namespace
}  // namespace duskhorn
