#include "base/fail.hpp"
#include "cli/commands.hpp"

int main(int argc, char** argv) {
    return strata::run_command_line(argc, argv, [](const strata::Options&) {
        strata::fail("this build has no window; use strata export");
    });
}
