#include <future>
#include <thread>

#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/bakery.hpp"
#include "base/lazy.hpp"

namespace strata::test {
namespace {

/// A bake that reads something lazy, which takes the parent until it is told to go on.
struct SlowOrder {
    const Lazy<int>* lazy;
    std::promise<void>* started;
    std::promise<void>* goes_on;
    pid_t parent = getpid();

    [[nodiscard]] static double cost() { return 1; }
    [[nodiscard]] int bake(const Job& /*job*/) const {
        return lazy->get([&] {
            if (getpid() == parent) {
                started->set_value();
                goes_on->get_future().wait();
            }
            return 7;
        });
    }
    bool operator==(const SlowOrder&) const = default;
};

TEST(Fork, AChildFinishesWhatAnotherThreadWasBaking) {
    const Lazy<int> lazy;
    std::promise<void> started;
    std::promise<void> goes_on;
    const OnDemand<int> offered = Bakery().offer(SlowOrder{&lazy, &started, &goes_on});
    std::thread baker([&] { EXPECT_EQ(offered.get({}), 7); });
    started.get_future().wait();
    const pid_t child = fork();
    if (child == 0) {
        alarm(60);
        _exit(offered.get({}));
    }
    int status = 0;
    waitpid(child, &status, 0);
    goes_on.set_value();
    baker.join();
    EXPECT_EQ(WEXITSTATUS(status), 7);
}

} // namespace
} // namespace strata::test
