#include "state/tasks.hpp"

#include "strata/error.hpp"

namespace strata {

Tasks::~Tasks() {
    for (Task& task : tasks_) {
        task.cancel = true;
    }
}

void Tasks::start(std::string label, Work work) {
    Task& task = tasks_.emplace_back();
    task.label = std::move(label);
    task.result = std::async(std::launch::async, [this, &task, work = std::move(work)] {
        Stopwatch since_waking;
        const auto report = [&](double share) {
            task.progress = share;
            if (since_waking.seconds() > 0.2) {
                since_waking = {};
                wake_();
            }
        };
        std::packaged_task<Finish()> run([&] { return work({0, &task.cancel, report}); });
        run();
        task.finished = true;
        wake_();
        return run.get_future().get();
    });
}

void Tasks::collect(Notices& notices) {
    for (auto task = tasks_.begin(); task != tasks_.end();) {
        if (!task->finished) {
            ++task;
            continue;
        }
        if (!notices.attempt([&] { task->result.get()(); }) && task->cancel) {
            notices.tell("Cancelled; the old files are as they were.");
        }
        task = tasks_.erase(task);
    }
}

} // namespace strata
