#include "base/bakery.hpp"

#include <utility>

#include "base/parallel.hpp"
#include "base/shared_work.hpp"

namespace strata {

void Bake::run(const Job& job) {
    if (!done_) {
        take_turn(this, [&] { run_instead([&] { make(job); }); });
    }
}

void Bake::run_instead(const std::function<void()>& finish) {
    const std::lock_guard lock(mutex_);
    if (!done_) {
        finish();
        done_ = true;
    }
}

bool all_done(const Bakes& bakes) {
    return std::ranges::all_of(bakes, &Bake::done);
}

void run_all(const Bakes& bakes, const Job& job) {
    Bakes pending = bakes;
    std::erase_if(pending, [](const auto& bake) { return bake->done(); });
    double total = 0;
    for (const auto& bake : pending) {
        total += bake->cost();
    }
    double spent = 0;
    for (const auto& bake : pending) {
        const double from = std::exchange(spent, spent + bake->cost());
        bake->run(part_of(job, from / total, spent / total));
        report_progress(job, spent / total);
    }
}

Bakes Bakery::take_orders() {
    std::erase_if(known_, [](const auto& bake) { return bake.expired(); });
    return std::exchange(ordered_, {});
}

} // namespace strata
