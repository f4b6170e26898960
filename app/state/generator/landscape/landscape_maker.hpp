#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "products/map.hpp"
#include "state/generator/landscape/landscape.hpp"
#include "world/draft.hpp"

namespace strata {

/// What a camera needs of the ground.
struct Interest {
    glm::dvec2 focus{0};
    /// The metres that a pixel of the screen covers there.
    double pixel = 1;
    /// It sees the map alone, and not the land around it.
    bool bounded = true;

    bool operator==(const Interest&) const = default;
};

struct LandscapeOrder {
    std::shared_ptr<const Plan> plan;
    LayerFilter filter{};
    /// In place of the ground's own materials.
    std::optional<Map> cover{};
    bool with_objects = true;
    Interest interest{};
    glm::vec3 sun{0, 1, 0};
    float stretch = 1;

    bool operator==(const LandscapeOrder&) const = default;
};

/// Keeps a landscape up with a camera, on a thread of its own. It makes one window at a time, the
/// coarsest first, publishes it, and looks at the newest order again.
class LandscapeMaker {
public:
    struct Result {
        /// Null until there is a first window.
        std::shared_ptr<const Landscape> landscape{};
        /// Whether it is the final answer to the last order.
        bool done = false;
        /// Why that is not all that was ordered.
        std::string error{};
    };

    /// `wake` is called from that thread when there is a new result.
    explicit LandscapeMaker(std::function<void()> wake);
    LandscapeMaker(const LandscapeMaker&) = delete;
    LandscapeMaker& operator=(const LandscapeMaker&) = delete;
    ~LandscapeMaker();

    void submit(const LandscapeOrder& order);
    [[nodiscard]] Result result() const;

private:
    void work();
    // Each of these does one piece of work, or returns false.
    bool step(const LandscapeOrder& order);
    bool start_over(const LandscapeOrder& order);
    bool renew_windows(const Interest& interest, std::size_t count);
    bool renew_objects(const LandscapeOrder& order);
    bool renew_light();

    [[nodiscard]] GroundWindow lit(std::shared_ptr<const GroundSamples> samples,
                                   std::size_t index) const;

    std::function<void()> wake_;
    mutable std::mutex mutex_;
    std::condition_variable changed_;
    LandscapeOrder order_;
    Result result_{.done = true};
    bool closing_ = false;
    /// The ground that is being made is of a world that nobody wants any more.
    std::atomic<bool> outdated_ = false;

    // The worker's own.
    Job job_{.cancel = &outdated_};
    LandscapeOrder started_;
    std::optional<Landscape> next_;
    int objects_edition_ = 0;
    /// The first look has its own, which keeps its noise through a drag.
    MapPatch first_patch_;
    MapPatch patch_;

    std::thread thread_;
};

} // namespace strata
