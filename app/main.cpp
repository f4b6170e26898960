#include "cli/commands.hpp"
#include "ui/explorer.hpp"

int main(int argc, char** argv) {
    return strata::run_command_line(argc, argv, strata::ui::explore);
}
