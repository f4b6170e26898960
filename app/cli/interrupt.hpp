#pragma once

#include <atomic>

namespace strata {

/// While one exists, Ctrl+C and SIGTERM raise a flag instead of ending the process, so that an
/// export can unwind and remove its temporary files.
class InterruptGuard {
public:
    InterruptGuard();
    InterruptGuard(const InterruptGuard&) = delete;
    InterruptGuard& operator=(const InterruptGuard&) = delete;
    ~InterruptGuard();

    static const std::atomic<bool>& raised();
};

} // namespace strata
