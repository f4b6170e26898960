#pragma once

#include <chrono>
#include <string>

namespace strata {

class Stopwatch {
public:
    [[nodiscard]] double seconds() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
    }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// "25%, 9 s left", if a quarter took three seconds.
std::string describe_progress(double share, double seconds_so_far);

} // namespace strata
