#include "cli/commands.hpp"
#include "ui/shell/explorer.hpp"

#ifdef _WIN32
#include "platform/windows/console.hpp"
#endif

int main(int argc, char** argv) {
#ifdef _WIN32
    const strata::platform::Console console;
    return strata::run_command_line(argc, argv, strata::ui::explore, [&](const auto& failure) {
        // A double click gives no argument, and a file that is dropped on the program gives one. A
        // script must never wait for a box.
        if (argc <= 2) {
            console.show_if_unseen(failure);
        }
    });
#else
    return strata::run_command_line(argc, argv, strata::ui::explore);
#endif
}
