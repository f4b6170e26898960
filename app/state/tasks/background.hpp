#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <utility>

namespace strata {

/// A result that is being made on a thread of its own. The destructor waits for that thread.
template <class Result>
class Background {
public:
    /// `on_ready` is called from that thread once `ready` holds, also if `work` throws.
    Background(std::function<Result()> work, std::function<void()> on_ready)
        : work_(std::move(work)),
          thread_(std::async(std::launch::async, [this, on_ready = std::move(on_ready)] {
              work_();
              on_ready();
          })) {}
    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;

    [[nodiscard]] bool ready() const {
        return result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    }

    /// Its `get` throws what the work threw.
    [[nodiscard]] std::shared_future<Result> outcome() const { return result_; }

private:
    std::packaged_task<Result()> work_;
    std::shared_future<Result> result_ = work_.get_future();
    std::future<void> thread_;
};

} // namespace strata
