#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <memory>
#include <thread>
#include <utility>

namespace strata {

/// A result that is being made on a thread of its own. The destructor waits for the result.
template <class Result>
class Background {
public:
    /// `on_ready` is called from that thread once `ready` holds, also if `work` throws.
    Background(std::function<Result()> work, std::function<void()> on_ready)
        : work_(std::move(work)), on_ready_(std::move(on_ready)), thread_([this, taken = taken_] {
              if (!taken->exchange(true)) {
                  run();
              }
          }) {}
    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;
    /// In a browser, a thread may be unable to start for as long as the main one waits for it.
    ~Background() {
        if (taken_->exchange(true)) {
            thread_.join();
        } else {
            thread_.detach();
            run();
        }
    }

    [[nodiscard]] bool ready() const {
        return result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    }

    /// Its `get` throws what the work threw.
    [[nodiscard]] std::shared_future<Result> outcome() const { return result_; }

private:
    void run() {
        work_();
        on_ready_();
    }

    std::packaged_task<Result()> work_;
    std::function<void()> on_ready_;
    std::shared_future<Result> result_ = work_.get_future();
    std::shared_ptr<std::atomic<bool>> taken_ = std::make_shared<std::atomic<bool>>(false);
    std::thread thread_;
};

} // namespace strata
