// Whatever goes wrong, the old files stay whole and no temporary file is left.

#include <csignal>
#include <future>
#include <map>

#include <sys/resource.h>
#include <unistd.h>

#include "base/file_lock.hpp"
#include "support/export_support.hpp"

namespace strata::test {
namespace {

namespace fs = std::filesystem;

/// While it lives, no file can grow past a size, as on a full disk.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &old_);
        const rlimit limit{bytes, old_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &old_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    void (*handler_)(int);
    rlimit old_{};
};

class ExportFailure : public Exporting {
protected:
    using Files = std::map<fs::path, std::string>;

    [[nodiscard]] Files files() const {
        Files all;
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(scratch.path())) {
            all[entry.path()] = entry.is_directory() ? "" : read_file(entry.path());
        }
        return all;
    }

    /// Makes the files that a failing export must keep, from another world.
    Files old_files(std::string_view name, const ExportOptions& options) {
        save(name, options);
        recipe.world.seed += "!";
        return files();
    }

    [[nodiscard]] std::string on_full_disk(rlim_t room, std::string_view name,
                                           const ExportOptions& options) const {
        const FullDisk disk(room);
        return refusal(name, options);
    }

    [[nodiscard]] std::string cancelled_at(double share, std::string_view name,
                                           const ExportOptions& options) const {
        std::atomic<bool> cancel = false;
        return refusal(name, options, {2, &cancel, [&](double done) { cancel = done > share; }});
    }

    static ExportOptions any_map_for(const Output& format) {
        return {.map = format.holds_map({}) ? "biome" : "height"};
    }
};

TEST_F(ExportFailure, AFullDiskOrCancellingKeepsTheOldFileOfEveryFormat) {
    for (const Output& format : library_formats()) {
        const std::string name = "a" + format.extensions[0];
        const Files old = old_files(name, any_map_for(format));
        EXPECT_THAT(on_full_disk(500, name, any_map_for(format)), HasSubstr(name + "\": File too"));
        EXPECT_EQ(cancelled_at(0, name, any_map_for(format)), "cancelled") << name;
        EXPECT_TRUE(files() == old) << name;
    }
}

TEST_F(ExportFailure, AFailureInALateFileKeepsTheEarlierOnes) {
    const ExportOptions options{.tiles = Size{3, 2}, .target = "unity"};
    old_files("unity", options);
    fs::remove(scratch / "unity/import.txt");
    fs::create_directory(scratch / "unity/import.txt");
    const Files old = files();
    EXPECT_THAT(refusal("unity", options), HasSubstr("import.txt\": it is not a regular file"));
    EXPECT_TRUE(files() == old);
}

TEST_F(ExportFailure, CancellingNearTheEndKeepsEveryTile) {
    const ExportOptions options{.tiles = Size{4, 3}};
    const Files old = old_files("a.tmx", options);
    EXPECT_EQ(cancelled_at(0.9, "a.tmx", options), "cancelled");
    EXPECT_TRUE(files() == old);
}

TEST_F(ExportFailure, TilesWaitWhileAnotherExportNamesItsOwn) {
    const ExportOptions options{.map = "height", .tiles = Size{2, 2}};
    const Files old = old_files("map.png", options);
    const fs::path first = old.begin()->first;
    std::atomic<bool> written = false;
    std::future<std::string> second;
    {
        const FileLock other(scratch / ".strata.lock");
        second = std::async(std::launch::async, [&] {
            return refusal("map.png", options,
                           {1, nullptr, [&](double done) { written = done > 0.99; }});
        });
        wait_until([&] { return written.load(); });
        EXPECT_EQ(second.wait_for(std::chrono::milliseconds(100)), std::future_status::timeout);
        EXPECT_EQ(read_file(first), old.at(first));
    }
    EXPECT_EQ(second.get(), "no error");
    EXPECT_NE(read_file(first), old.at(first));
    EXPECT_EQ(files().size(), old.size());
}

TEST_F(ExportFailure, ANewFolderIsTakenAwayAgain) {
    EXPECT_EQ(cancelled_at(0.5, "godot", {.target = "godot"}), "cancelled");
    EXPECT_THAT(on_full_disk(500, "godot", {.target = "godot"}), HasSubstr("File too large"));
    EXPECT_THAT(scratch.names(), testing::IsEmpty());
}

TEST_F(ExportFailure, AnUnwritableFolderIsNamed) {
    const Files old = old_files("a.png", {});
    fs::permissions(scratch.path(), fs::perms::owner_write, fs::perm_options::remove);
    // Permissions do not bind root.
    const uid_t user = geteuid();
    ASSERT_EQ(seteuid(user == 0 ? 65534 : user), 0);
    const std::string file = refusal("a.png", {});
    const std::string folder = refusal("unity", {.target = "unity"});
    ASSERT_EQ(seteuid(user), 0);
    fs::permissions(scratch.path(), fs::perms::owner_write, fs::perm_options::add);

    EXPECT_THAT(file, HasSubstr("a.png\": Permission denied"));
    EXPECT_THAT(folder, HasSubstr("unity\": Permission denied"));
    EXPECT_THAT(refusal("a.png", {.target = "unity"}), HasSubstr("cannot make the folder"));
    EXPECT_TRUE(files() == old);
}

TEST_F(ExportFailure, AHugeMapStreamsOrIsRefusedAtOnce) {
    recipe.world.size = {100'000, 1000};
    for (const Output& format : library_formats()) {
        const bool streams = std::min(format.largest_square, format.longest_side) > 100'000;
        EXPECT_THAT(
            cancelled_at(0, "a" + format.extensions[0], any_map_for(format)),
            HasSubstr(streams ? "cancelled" : "samples do not fit a " + format.extensions[0]));
    }
    EXPECT_THAT(scratch.names(), testing::IsEmpty());
}

TEST_F(ExportFailure, AnyLettersMayBeInAPath) {
    fs::create_directory(scratch / "проекты");
    EXPECT_EQ(load_recipe(save("проекты/地図 é.png")), recipe);
    save("проекты/地図 é.tmx", {.tiles = Size{1, 1}});
    EXPECT_THAT(read_file(scratch / "проекты/地図 é_x0_y0.tmx"),
                HasSubstr("source=\"地図 é_tileset.tsx\""));
    EXPECT_EQ(files().size(), 5);
}

TEST_F(ExportFailure, ProgressRisesToOne) {
    std::vector<double> shares;
    save("unreal", {.tiles = Size{2, 1}, .target = "unreal"},
         {3, nullptr, [&](double share) { shares.push_back(share); }});
    ASSERT_GT(shares.size(), 4);
    EXPECT_TRUE(std::ranges::is_sorted(shares));
    EXPECT_NEAR(shares.back(), 1, 1e-9);
}

} // namespace
} // namespace strata::test
