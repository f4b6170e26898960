#include "state/generator/easel.hpp"

#include "base/parallel.hpp"
#include "base/stopwatch.hpp"
#include "drawing/planes.hpp"
#include "products/projection/projected.hpp"
#include "recipe/fields.hpp"
#include "world/redrawn_part.hpp"

namespace strata {
namespace {

/// A `draft` of a projection takes the nearest sample of the map.
void paint_sheet(Sheet& sheet, const Sampling& sampling, bool draft = false) {
    const Order& order = sheet.order;
    Map map = order.map;
    if (order.projector) {
        sheet.picture = paint_projected(map, *order.projector, sampling, draft).picture;
        return;
    }
    map.lit = !order.as_terrain;
    paint(map, sampling, sheet.picture, order.with_heights ? 1 : 0);
    if (order.with_heights) {
        const Map heights = order.as_terrain ? Map("surface") : Map::of(Field::height);
        sheet.heights = *map_values(
            heights, {sampling.patch, sampling.plan, grown(sampling.region, 1), sampling.job});
    }
}

/// Other maps read the whole map, so a stroke may change any of their samples.
bool is_local(const Map& map) {
    return map.is_biome() || map.name() == "shaded" || field_named(map.name());
}

/// With half as many samples each way.
Order halved(Order order) {
    Region& region = order.region;
    const auto half = [](std::int64_t& first, int& count) {
        const std::int64_t end = (first + count + 1) >> 1;
        first >>= 1;
        count = static_cast<int>(end - first);
    };
    half(region.x, region.width);
    half(region.y, region.height);
    region.scale /= 2;
    region.scale_y /= 2;
    if (order.projector) {
        order.projector = order.projector->scaled(0.5);
    }
    return order;
}

} // namespace

Order Easel::drafted(const Order& order, bool rough) {
    if (!(order.map.is_style() || order.projector || rough) || order.as_terrain) {
        return order;
    }
    // Most of a smaller style's time goes into its chart, which a draft needs too.
    const double least_samples = order.map.is_style() && !order.projector ? 400'000 : 0;
    const double samples = 1.0 * order.region.width * order.region.height;
    const bool slow = samples > least_samples && seconds_a_sample_ * samples > frame_seconds_;
    return slow ? draft_.emplace(halved(order)) : order;
}

std::shared_ptr<const Sheet> Easel::make(const Order& order,
                                         const std::shared_ptr<const Plan>& plan,
                                         const Sheet* shown, const Job& job) {
    const auto recycle = [spare = spare_](Sheet* old) {
        spare->exchange(std::move(old->picture));
        delete old;
    };
    const std::shared_ptr<Sheet> sheet(new Sheet{order, plan, spare_->exchange({})}, recycle);
    if (order.map.has_objects()) {
        if (can_show_objects(plan->recipe, order.region)) {
            sheet->objects = objects_in(*plan, ground_under(order.region), job);
        }
    } else if (shown == nullptr || !retouch(*sheet, *shown, job)) {
        const Stopwatch watch;
        paint_sheet(*sheet, {patch_, *plan, order.region, job}, order == draft_);
        if (order != draft_) {
            seconds_a_sample_ = watch.seconds() / order.region.width / order.region.height;
        }
    }
    return sheet;
}

bool Easel::retouch(Sheet& sheet, const Sheet& shown, const Job& job) {
    const Order& order = sheet.order;
    if (order != shown.order || order.projector || !is_local(order.map)) {
        return false;
    }
    const Region& whole = order.region;
    const std::optional<Region> part = redrawn_part(*shown.plan, *sheet.plan, whole);
    // The whole has its noise already, and a part must make its own.
    if (part && 2.5 * part->width * part->height > 1.0 * whole.width * whole.height) {
        return false;
    }
    copy_rows(shown.picture, sheet.picture, job);
    copy_rows(shown.heights, sheet.heights, job);
    if (part) {
        touch_.order = order;
        paint_sheet(touch_, {retouching_, *sheet.plan, *part, job});
        const auto left = static_cast<int>(part->x - whole.x);
        const auto top = static_cast<int>(part->y - whole.y);
        paste(touch_.picture, left, top, sheet.picture);
        if (order.with_heights) {
            paste(touch_.heights, left, top, sheet.heights);
        }
    }
    return true;
}

} // namespace strata
