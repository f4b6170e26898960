#pragma once

#include <atomic>
#include <functional>
#include <list>
#include <memory>
#include <string>

#include "state/tasks/background.hpp"
#include "state/tasks/notices.hpp"
#include "strata/job.hpp"

namespace strata {

/// Exports and other work that the window must not wait for, each on its own thread.
class Tasks {
public:
    /// Runs on the window's thread once the work is done.
    using Finish = std::function<void()>;
    /// Must hold its inputs by value.
    using Work = std::function<Finish(const Job&)>;

    struct Task {
        std::string label;
        Stopwatch age;
        std::atomic<double> progress = 0;
        std::atomic<bool> cancel = false;
        std::unique_ptr<Background<Finish>> work;
    };

    /// `wake` is called, from other threads, when there is something new to show.
    explicit Tasks(std::function<void()> wake) : wake_(std::move(wake)) {}
    Tasks(const Tasks&) = delete;
    Tasks& operator=(const Tasks&) = delete;
    /// Cancels what still runs.
    ~Tasks();

    void start(std::string label, Work work);
    /// Finishes the tasks that are done, and reports those that failed.
    void collect(Notices& notices);

    [[nodiscard]] std::list<Task>& running() { return tasks_; }

private:
    std::function<void()> wake_;
    std::list<Task> tasks_;
};

} // namespace strata
