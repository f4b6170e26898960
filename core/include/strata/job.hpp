#pragma once

#include <atomic>
#include <functional>

namespace strata {

/// How a piece of work runs. Nothing here changes its result.
struct Job {
    /// 0 uses every core.
    int threads = 0;
    /// Once this is true, the work soon throws an `Error` of kind `cancelled`.
    const std::atomic<bool>* cancel = nullptr;
    /// Slow work reports the share done, 0 to 1: from any thread, one call at a time.
    std::function<void(double)> progress{};
};

} // namespace strata
