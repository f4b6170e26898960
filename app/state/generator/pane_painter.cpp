#include "state/generator/pane_painter.hpp"

#include "base/parallel.hpp"
#include "base/stopwatch.hpp"
#include "drawing/planes.hpp"
#include "products/projection/projected.hpp"
#include "state/generator/roaming.hpp"
#include "world/feature_cache.hpp"
#include "world/redrawn_part.hpp"

namespace strata {
namespace {

void paint_image(PaneImage& image, const Sampling& sampling) {
    const ImageSpec& spec = image.spec;
    const Map& map = spec.map;
    if (spec.projector) {
        image.picture = paint_projected(map, *spec.projector, sampling).picture;
        return;
    }
    paint(map, sampling, image.picture, spec.with_heights ? 1 : 0);
    if (spec.with_heights) {
        const Map heights = Map::of(Field::height);
        image.heights = *map_values(
            heights, {sampling.patch, sampling.plan, grown(sampling.region, 1), sampling.job});
    }
}

/// With half as many samples each way.
ImageSpec halved(ImageSpec spec) {
    Region& region = spec.region;
    const auto half = [](std::int64_t& first, int& count) {
        const std::int64_t end = (first + count + 1) >> 1;
        first >>= 1;
        count = static_cast<int>(end - first);
    };
    half(region.x, region.width);
    half(region.y, region.height);
    region.scale /= 2;
    region.scale_y /= 2;
    if (spec.projector) {
        spec.projector = spec.projector->scaled(0.5);
    }
    return spec;
}

} // namespace

ImageSpec PanePainter::hurried(const ImageSpec& spec, const Plan& plan) {
    if (!spec.map.is_style() && !spec.projector && plan.draft != Draft::rough) {
        return spec;
    }
    // Most of a smaller style's time goes into its chart, which half of it needs too.
    const double least_samples = spec.map.is_style() && !spec.projector ? 400'000 : 0;
    const double samples = 1.0 * spec.region.width * spec.region.height;
    const bool slow = samples > least_samples && seconds_a_sample_ * samples > frame_seconds_;
    return slow ? hurried_.emplace(halved(spec)) : spec;
}

std::shared_ptr<const PaneImage> PanePainter::make(const ImageSpec& spec,
                                                   const std::shared_ptr<const Plan>& plan,
                                                   const PaneImage* shown, const Job& job) {
    const auto recycle = [spare = spare_](PaneImage* old) {
        spare->exchange(std::move(old->picture));
        delete old;
    };
    const auto seen = is_seen_from_afar(*plan, spec.region) ? Drafter::bare(*plan) : plan;
    const std::shared_ptr<PaneImage> image(
        new PaneImage{spec, Drafter::filtered(seen, spec.filter), spare_->exchange({})}, recycle);
    image->unfiltered = plan;
    if (spec.map.has_objects()) {
        if (can_show_objects(plan->recipe, spec.region)) {
            image->objects = objects_in(*image->plan, ground_under(spec.region), job);
        }
    } else if (shown == nullptr || !retouch(*image, *shown, job)) {
        const Stopwatch watch;
        const Sampling sampling{patch_, *image->plan, spec.region, job};
        spec.projector&& spec == hurried_
            ? quick_projection_.paint(spec.map, *spec.projector, sampling, image->picture)
            : paint_image(*image, sampling);
        if (spec != hurried_) {
            seconds_a_sample_ = watch.seconds() / spec.region.width / spec.region.height;
        }
    }
    return image;
}

bool PanePainter::retouch(PaneImage& image, const PaneImage& shown, const Job& job) {
    const ImageSpec& spec = image.spec;
    if (spec != shown.spec || spec.projector || !spec.map.product->is_local) {
        return false;
    }
    const Region& whole = spec.region;
    const std::optional<Region> part = shown.plan->earthworks == image.plan->earthworks
                                           ? redrawn_part(*shown.plan, *image.plan, whole)
                                           : rebuilt_part(*shown.plan, *image.plan, whole);
    // The whole has its noise already, and a part must make its own.
    if (part && 2.5 * part->width * part->height > 1.0 * whole.width * whole.height) {
        return false;
    }
    copy_rows(shown.picture, image.picture, job);
    copy_rows(shown.heights, image.heights, job);
    if (part) {
        touch_.spec = spec;
        paint_image(touch_, {retouching_, *image.plan, *part, job});
        const auto left = static_cast<int>(part->x - whole.x);
        const auto top = static_cast<int>(part->y - whole.y);
        paste(touch_.picture, left, top, image.picture);
        if (spec.with_heights) {
            paste(touch_.heights, left, top, image.heights);
        }
    }
    return true;
}

} // namespace strata
