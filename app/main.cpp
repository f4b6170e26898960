#include "cli/commands.hpp"
#include "ui/shell/explorer.hpp"

#ifdef _WIN32
#include "platform/windows/console.hpp"
#endif

int main(int argc, char** argv) {
    const auto run = [&] { return strata::run_command_line(argc, argv, strata::ui::explore); };
#ifdef _WIN32
    // A double click gives no argument, and a file that is dropped on the program gives one.
    return strata::platform::with_console(run, argc <= 2);
#else
    return run();
#endif
}
