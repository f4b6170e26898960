#include "base/parallel.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <memory>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
// Other files of the unit have members with these names.
#undef far
#undef near
#else
#include <pthread.h>
#endif

#include "base/shared_work.hpp"
#include "strata/error.hpp"

namespace strata {
namespace {

thread_local bool inside_loop = false;
/// The key whose turn this thread has, if any.
thread_local const void* own_turn = nullptr;

struct Loop {
    int count;
    const Job& job;
    const std::function<void(int)>& body;
    int vacancies;
    const void* turn = own_turn;
    std::atomic<int> helpers = 0;
    std::atomic<int> next = 0;
    std::atomic<bool> failed = false;
    std::exception_ptr failure{};

    void work() {
        const bool was_inside = std::exchange(inside_loop, true);
        try {
            for (int index = 0; !failed && (index = next++) < count;) {
                check_cancel(job);
                body(index);
            }
        } catch (...) {
            if (!failed.exchange(true)) {
                failure = std::current_exception();
            }
        }
        inside_loop = was_inside;
    }
};

/// A bake runs hundreds of short loops, and to wake a thread for each would take longer than to
/// keep it up in between.
void stay_awake_until(const auto& is_ready) {
    using Clock = std::chrono::steady_clock;
    const auto bedtime = Clock::now() + std::chrono::microseconds(200);
    while (!is_ready() && Clock::now() < bedtime) {
        std::this_thread::yield();
    }
}

/// Threads that help with whichever loops are open. A loop's caller always works on it too, so a
/// long export that occupies the helpers cannot stall the window's generator.
class Pool {
public:
    ~Pool() {
        {
            const std::lock_guard lock(mutex_);
            closing_ = true;
        }
        loop_opened_.notify_all();
        for (std::thread& thread : threads_) {
            thread.join();
        }
    }

    void run(Loop& loop) {
        std::unique_lock lock(mutex_);
        while (std::ssize(threads_) < loop.vacancies) {
            threads_.emplace_back([this] { help(); });
        }
        open_.push_back(&loop);
        lock.unlock();
        ++opened_;
        loop_opened_.notify_all();

        loop.work();
        stay_awake_until([&] { return loop.helpers == 0; });

        lock.lock();
        std::erase(open_, &loop);
        helper_left_.wait(lock, [&] { return loop.helpers == 0; });
    }

    void begin_turn(const void* key) {
        std::unique_lock lock(mutex_);
        while (std::ranges::count(turns_, key) != 0) {
            if (const auto loop = std::ranges::find(open_, key, &Loop::turn); loop != open_.end()) {
                join(**loop, lock);
            } else {
                loop_opened_.wait(lock);
            }
        }
        turns_.push_back(key);
    }

    void end_turn(const void* key) {
        const std::lock_guard lock(mutex_);
        std::erase(turns_, key);
        loop_opened_.notify_all();
    }

private:
    void join(Loop& loop, std::unique_lock<std::mutex>& lock) {
        ++loop.helpers;
        if (--loop.vacancies == 0) {
            std::erase(open_, &loop);
        }
        lock.unlock();
        loop.work();
        lock.lock();
        --loop.helpers;
        helper_left_.notify_all();
    }

    void help() {
        std::unique_lock lock(mutex_);
        while (true) {
            if (open_.empty()) {
                const unsigned seen = opened_;
                lock.unlock();
                stay_awake_until([&] { return opened_ != seen; });
                lock.lock();
            }
            loop_opened_.wait(lock, [&] { return closing_ || !open_.empty(); });
            if (closing_) {
                return;
            }
            join(*open_.back(), lock);
        }
    }

    std::mutex mutex_;
    std::condition_variable loop_opened_;
    std::condition_variable helper_left_;
    std::vector<Loop*> open_;
    /// Counts every loop.
    std::atomic<unsigned> opened_ = 0;
    std::vector<const void*> turns_;
    std::vector<std::thread> threads_;
    bool closing_ = false;
};

Pool& shared_pool() {
#ifdef _WIN32
    // To join a thread while Windows unloads a DLL would hang. So the pool is never destroyed, and
    // a DLL that holds it stays loaded.
    static Pool& pool = *new Pool;
    static HMODULE holder = nullptr;
    [[maybe_unused]] static const BOOL pinned =
        GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN,
                           reinterpret_cast<LPCWSTR>(&holder), &holder);
#else
    static Pool pool;
    // A child of `fork` has none of the threads, and perhaps a locked mutex. It starts afresh,
    // since destroying the old pool would wait for them.
    [[maybe_unused]] static const int registered =
        pthread_atfork(nullptr, nullptr, [] { std::construct_at(&pool); });
#endif
    return pool;
}

} // namespace

int thread_count(const Job& job) {
    static const int cores = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    return job.threads > 0 ? job.threads : cores;
}

void check_cancel(const Job& job) {
    if (job.cancel != nullptr && *job.cancel) {
        throw Error(Error::Kind::cancelled, "cancelled");
    }
}

void report_progress(const Job& job, double share) {
    if (job.progress) {
        job.progress(share);
    }
}

Job part_of(const Job& job, double from, double to) {
    return {job.threads, job.cancel,
            [=](double share) { report_progress(job, from + share * (to - from)); }};
}

void take_turn(const void* key, const std::function<void()>& work) {
    shared_pool().begin_turn(key);
    const bool was_inside = std::exchange(inside_loop, false);
    const void* outer_turn = std::exchange(own_turn, key);
    std::exception_ptr failure;
    try {
        work();
    } catch (...) {
        failure = std::current_exception();
    }
    inside_loop = was_inside;
    own_turn = outer_turn;
    shared_pool().end_turn(key);
    if (failure) {
        std::rethrow_exception(failure);
    }
}

void parallel_for(int count, const Job& job, const std::function<void(int)>& body) {
    Loop loop{count, job, body, inside_loop ? 0 : std::min(count, thread_count(job)) - 1};
    if (loop.vacancies > 0) {
        shared_pool().run(loop);
    } else {
        loop.work();
    }
    if (loop.failure) {
        std::rethrow_exception(loop.failure);
    }
}

} // namespace strata
