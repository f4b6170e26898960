// A child of `fork` samples and exits, though its parent's threads are gone. This file also shows
// that world.hpp alone is enough to catch an `Error`.

#include <cstdlib>

#include <sys/wait.h>
#include <unistd.h>

#include <strata/world.hpp>

namespace {

strata::Grid<float> heights(const strata::World& world) {
    // Larger than a chunk, whose grids the world would keep.
    return world.field(strata::Field::height, {0, 0, 768, 512}, {.threads = 4});
}

bool child_succeeds(const std::function<bool()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        alarm(60);
        std::exit(work() ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    int status = 0;
    return waitpid(child, &status, 0) == child && status == 0;
}

} // namespace

int main() {
    try {
        const strata::World world{strata::Recipe()};
        const strata::Grid<float> wanted = heights(world);
        const auto same = [&] { return heights(world) == wanted; };
        const bool passed = child_succeeds([] { return true; }) &&
                            child_succeeds([&] { return same() && child_succeeds(same); });
        return passed && same() ? EXIT_SUCCESS : EXIT_FAILURE;
    } catch (const strata::Error&) {
        return EXIT_FAILURE;
    }
}
