#pragma once

#include <atomic>
#include <mutex>

namespace strata {

/// For what outlives a call. A child of `fork` finds it free, as the thread that held it is gone.
class Mutex {
public:
    void lock();
    void unlock() { mutex_.unlock(); }

private:
    std::mutex mutex_;
    /// How many forks lay behind the process that made `mutex_`.
    std::atomic<int> forks_ = 0;
};

} // namespace strata
