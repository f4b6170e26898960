#pragma once

#include "base/stopwatch.hpp"

namespace strata {

/// A line on standard error that rewrites itself, if that is a terminal and the work is slow.
class ProgressBar {
public:
    ProgressBar() = default;
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    void show(double share);

private:
    Stopwatch watch_;
    double next_update_ = 0.5;
    bool shown_ = false;
};

} // namespace strata
