#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

#include "base/stopwatch.hpp"
#include "state/generator/live_planner.hpp"
#include "state/generator/pane_painter.hpp"
#include "state/generator/request.hpp"

namespace strata {

/// Makes the window's pictures on a thread of its own. It finishes the picture that it is on and
/// then takes the newest request, because cancelling at every edit would starve a drag.
class Generator {
public:
    /// `wake` is called, from other threads, when there is something new to show. A slow bake
    /// starts after `pause_seconds`.
    explicit Generator(std::function<void()> wake, double pause_seconds = 0.15);
    Generator(const Generator&) = delete;
    Generator& operator=(const Generator&) = delete;
    ~Generator();

    /// Does nothing if the request equals the last one.
    void submit(Request request);

    [[nodiscard]] std::shared_ptr<const Snapshot> snapshot() const;
    /// Whether the snapshot is the final answer to the last request.
    [[nodiscard]] bool done() const;
    /// Of the bake that will replace a draft.
    [[nodiscard]] double progress() const { return progress_; }

private:
    struct PaneWork {
        PanePainter painter{};
        std::unique_ptr<LivePlanner> planner;
    };

    void work();
    /// While its recipe is not valid, the last one that was takes its place, in its variants too.
    Request usable(Request request);
    void fulfil(const Request& request);
    std::shared_ptr<const Plan> plan_for(const ImageSpec& spec, const Request& request);
    bool fill(const ImageSpec& spec, const Request& request, const Job& job);
    void fill_in_a_pause(const ImageSpec& spec, const Request& request);
    void forget_other_panes(const Request& request);
    void survey();
    void publish();

    [[nodiscard]] bool refining() const;
    std::unique_ptr<LivePlanner> make_planner();

    std::function<void()> wake_;
    double pause_seconds_;
    std::atomic<bool> closing_ = false;
    std::atomic<double> progress_ = 0;

    mutable std::mutex mutex_;
    std::condition_variable changed_;
    std::optional<Request> request_;
    /// Written under the mutex. It also cancels a picture that can wait.
    std::atomic<bool> pending_ = false;
    bool done_ = false;
    std::shared_ptr<const Snapshot> published_ = std::make_shared<Snapshot>();

    // The worker's own.
    Job job_{.cancel = &closing_};
    std::unique_ptr<LivePlanner> main_ = make_planner();
    Drafter thumbnails_;
    std::map<std::string, PaneWork> panes_;
    std::optional<Recipe> last_good_;
    Surveyor surveyor_;
    std::shared_ptr<const Plan> surveyed_;
    Stopwatch since_survey_;
    Stage<std::pair<std::shared_ptr<const Plan>, Segment>, std::vector<ProfilePoint>> profile_;
    Snapshot next_;

    std::thread thread_;
};

} // namespace strata
