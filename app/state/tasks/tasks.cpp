#include "state/tasks/tasks.hpp"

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
    const auto run = [this, &task, work = std::move(work)] {
        Stopwatch since_waking;
        const auto report = [&](double share) {
            task.progress = share;
            if (since_waking.seconds() > 0.2) {
                since_waking = {};
                wake_();
            }
        };
        return work({0, &task.cancel, report});
    };
    task.work = std::make_unique<Background<Finish>>(run, wake_);
}

void Tasks::collect(Notices& notices) {
    for (auto task = tasks_.begin(); task != tasks_.end();) {
        if (!task->work->ready()) {
            ++task;
            continue;
        }
        notices.attempt([&] {
            try {
                task->work->outcome().get()();
            } catch (const Error& error) {
                if (error.kind() != Error::Kind::cancelled) {
                    throw;
                }
                notices.tell("Cancelled; the old files are as they were.");
            }
        });
        task = tasks_.erase(task);
    }
}

} // namespace strata
