#include <csignal>

#include <gmock/gmock.h>

#include "base/atomic_file.hpp"
#include "window/desktop.hpp"

namespace strata::test {
namespace {

/// Starts a long export over an old file, and sends a signal once it is writing.
int interrupt_export(const Scratch& folder, int signal) {
    write_file(folder / "map.png", "precious");
    Process strata({"--default-signal", STRATA_PROGRAM, "export", "--size", "4096x1000000", "--map",
                    "height", "--bits", "16", "-o", "map.png"},
                   {}, folder.path(), "/dev/null");
    wait_until([&] { return !strata.running() || folder.names().size() >= 2; });
    strata.signal(signal);
    return strata.wait();
}

TEST(Interrupt, NoSignalThatCanBeCaughtLeavesAPartialFile) {
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXCPU, SIGUSR1}) {
        const Scratch folder;
        EXPECT_EQ(interrupt_export(folder, number), 1) << number;
        EXPECT_THAT(folder.names(), testing::ElementsAre("map.png"));
        EXPECT_EQ(read_file(folder / "map.png"), "precious");
    }
}

TEST(Interrupt, ALimitOnFileSizeLeavesNoPartialFile) {
    const Scratch folder;
    Process strata({"sh", "-c", "ulimit -f 1; exec \"$0\" export --preset classic -o map.png 2>&1",
                    STRATA_PROGRAM},
                   {}, folder.path(), "/dev/null");
    EXPECT_EQ(strata.wait(), 1);
    EXPECT_THAT(folder.names(), testing::IsEmpty());
}

TEST(Interrupt, AnExportUnderNohupOutlivesItsTerminal) {
    const Scratch folder;
    Process strata({"nohup", STRATA_PROGRAM, "export", "--preset=classic", "--size=4096x2048", "-o",
                    "map.png"},
                   {}, folder.path(), "/dev/null");
    wait_until([&] { return !strata.running() || !folder.names().empty(); });
    strata.signal(SIGHUP);
    EXPECT_EQ(strata.wait(), 0);
}

TEST(Interrupt, ControlCInTheWindowsTerminalLeavesNoPartialFile) {
    Desktop desktop;
    desktop.open({"--size", "4096x1000000"});
    desktop.key("ctrl+p");
    desktop.run({"xdotool", "key", "Return"});
    wait_until([&] { return !desktop.explorer().running() || !desktop.files.names().empty(); });
    desktop.explorer().signal(SIGINT);
    EXPECT_EQ(desktop.explorer().wait(), 1);
    EXPECT_THAT(desktop.files.names(), testing::IsEmpty());
}

TEST(Interrupt, AKillLeavesTheOldFileWhole) {
    const Scratch folder;
    EXPECT_EQ(interrupt_export(folder, SIGKILL), 128 + SIGKILL);
    EXPECT_EQ(read_file(folder / "map.png"), "precious");
}

} // namespace
} // namespace strata::test
