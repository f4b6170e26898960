#include "world/endless/scout.hpp"

#include <cmath>
#include <tuple>

#ifndef _WIN32
#include <unistd.h>
#endif

#include "base/parallel.hpp"
#include "world/endless/province.hpp"

namespace strata {
namespace {

long this_process() {
#ifdef _WIN32
    return 0;
#else
    return getpid();
#endif
}

/// Slopes, light and soft borders read a little beyond their samples.
Region with_surroundings(const Region& region, const ProvinceLattice& lattice) {
    const double samples = lattice.cell * std::max(region.scale, region.rows_a_pixel());
    return grown(region, 2 + static_cast<int>(std::min(samples, 1e8)));
}

} // namespace

Scout::~Scout() {
    closing_ = true;
    forget_a_parents_thread();
    if (thread_) {
        thread_->join();
    }
}

// A child of `fork` has none of the threads, and must neither wait for one nor join it.
void Scout::forget_a_parents_thread() {
    if (std::exchange(process_, this_process()) != this_process()) {
        std::ignore = thread_.release();
        working_ = false;
    }
}

bool Scout::prepare(const Region& region) {
    constexpr std::size_t most_wanted = 256;
    const Region wider = with_surroundings(region, provinces_->source().lattice);
    if (provinces_->is_ready(wider)) {
        return true;
    }
    const std::lock_guard lock(mutex_);
    if (failure_) {
        std::rethrow_exception(std::exchange(failure_, nullptr));
    }
    std::erase(wanted_, wider);
    wanted_.push_back(wider);
    if (wanted_.size() > most_wanted) {
        wanted_.erase(wanted_.begin());
    }
    forget_a_parents_thread();
    if (!working_) {
        if (const auto finished = std::move(thread_)) {
            finished->join();
        }
        thread_ = std::make_unique<std::thread>([this] { work(); });
        working_ = true;
    }
    return false;
}

void Scout::work() {
    // One core is left to the game.
    const Job job{std::max(thread_count({}) - 1, 1), &closing_};
    std::unique_lock lock(mutex_);
    while (!wanted_.empty() && !closing_) {
        const Region region = wanted_.back();
        wanted_.pop_back();
        lock.unlock();
        std::exception_ptr failure;
        try {
            for (const auto& province : provinces_->over(region, job)) {
                run_all(province->all_bakes(), job);
            }
        } catch (...) {
            failure = std::current_exception();
        }
        lock.lock();
        failure_ = failure ? failure : failure_;
    }
    working_ = false;
}

} // namespace strata
