#pragma once

#include <algorithm>
#include <functional>

#include "strata/grid.hpp"
#include "strata/job.hpp"

namespace strata {

int thread_count(const Job& job);

/// Throws if the job was cancelled.
void check_cancel(const Job& job);

void report_progress(const Job& job, double share);

/// The same job, with its progress from 0 to 1 reported as `from` to `to`.
Job part_of(const Job& job, double from, double to);

/// Calls `body(0)` … `body(count - 1)` on the job's threads, starting them in order, and rethrows
/// the first exception. A loop inside another runs on its caller's thread alone.
void parallel_for(int count, const Job& job, const std::function<void(int)>& body);

/// Calls `body(y)` for every row, in batches that are worth a thread.
void for_each_row(int width, int height, const Job& job, auto&& body) {
    const int batch = std::max(1, 32768 / std::max(1, width));
    parallel_for((height + batch - 1) / batch, job, [&](int index) {
        for (int y = index * batch; y < std::min(height, (index + 1) * batch); ++y) {
            body(y);
        }
    });
}

/// Calls `body(first, end)` for the numbers below `count`, in batches that are worth a thread.
void for_each_batch(std::size_t count, const Job& job, auto&& body) {
    constexpr std::size_t batch = 32768;
    parallel_for(static_cast<int>((count + batch - 1) / batch), job, [&](int index) {
        const std::size_t first = static_cast<std::size_t>(index) * batch;
        body(first, std::min(first + batch, count));
    });
}

// These use all threads, as every other pass over a grid does.

template <class T>
void copy_rows(const Grid<T>& from, Grid<T>& to, const Job& job) {
    to.resize_for_overwrite(from.width(), from.height());
    for_each_batch(from.samples().size(), job, [&](std::size_t first, std::size_t end) {
        std::copy(from.row(0) + first, from.row(0) + end, to.row(0) + first);
    });
}

template <class T>
Grid<T> copy_of(const Grid<T>& from, const Job& job) {
    Grid<T> to;
    copy_rows(from, to, job);
    return to;
}

template <class T>
void fill_all(std::span<T> values, T value, const Job& job) {
    for_each_batch(values.size(), job, [&](std::size_t first, std::size_t end) {
        std::fill(values.data() + first, values.data() + end, value);
    });
}

} // namespace strata
