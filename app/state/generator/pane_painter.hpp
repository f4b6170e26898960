#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <utility>

#include "state/generator/quick_projection.hpp"
#include "state/generator/request.hpp"

namespace strata {

/// The memory of a picture that the window has let go of. Fresh memory costs a page fault for
/// every thousand pixels.
class SparePicture {
public:
    Picture exchange(Picture picture) {
        const std::lock_guard lock(mutex_);
        return std::exchange(picture_, std::move(picture));
    }

private:
    std::mutex mutex_;
    Picture picture_;
};

/// Makes one pane's images, and keeps what the next can use.
class PanePainter {
public:
    explicit PanePainter(double frame_seconds = 1.0 / 60) : frame_seconds_(frame_seconds) {}

    /// What to make in a drag: a style, a projection or a rough draft that would take longer than a
    /// frame gets fewer samples.
    [[nodiscard]] ImageSpec hurried(const ImageSpec& spec, const Plan& plan);

    /// `shown` is the pane's last image, or null. After a stroke, only what it reaches is painted.
    std::shared_ptr<const PaneImage> make(const ImageSpec& spec,
                                          const std::shared_ptr<const Plan>& plan,
                                          const PaneImage* shown, const Job& job);

private:
    /// False if it is no quicker than painting the whole image.
    bool retouch(PaneImage& image, const PaneImage& shown, const Job& job);

    double frame_seconds_;
    /// Of the last picture that was painted whole, and in no hurry: a drag must not flicker
    /// between the two sizes.
    double seconds_a_sample_ = 0;
    std::optional<ImageSpec> hurried_;
    QuickProjection quick_projection_;
    MapPatch patch_;
    MapPatch retouching_;
    PaneImage touch_;
    std::shared_ptr<SparePicture> spare_ = std::make_shared<SparePicture>();
};

} // namespace strata
