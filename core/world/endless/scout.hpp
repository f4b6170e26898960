#pragma once

#include <atomic>
#include <exception>
#include <memory>
#include <thread>
#include <vector>

#include "world/endless/provinces.hpp"

namespace strata {

/// Bakes provinces ahead of need, on a thread that lives while there is work. Any thread may use
/// it.
class Scout {
public:
    explicit Scout(Baked<Provinces> provinces) : provinces_(std::move(provinces)) {}
    Scout(const Scout&) = delete;
    Scout& operator=(const Scout&) = delete;
    ~Scout();

    /// As `World::prepare`. It throws what an earlier bake of its own threw.
    bool prepare(const Region& region);

private:
    void work();
    void forget_a_parents_thread();

    Baked<Provinces> provinces_;
    std::atomic<bool> closing_ = false;

    Mutex mutex_;
    /// The last is the most urgent.
    std::vector<Region> wanted_;
    std::exception_ptr failure_;
    std::unique_ptr<std::thread> thread_;
    bool working_ = false;
    /// That started the thread.
    long process_ = 0;
};

} // namespace strata
