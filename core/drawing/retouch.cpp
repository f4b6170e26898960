#include "drawing/retouch.hpp"

#include <cmath>
#include <optional>

#include "base/curves.hpp"
#include "base/parallel.hpp"
#include "space/spread.hpp"

namespace strata {
namespace {

/// The amount itself for most of the way, and then ever closer to the limit.
float eased_to(float amount, float limit) {
    const float freely = std::min(amount, 0.75F * limit);
    const float rest = amount - freely;
    const float room = 0.25F * limit;
    return rest > 0 ? freely + room * rest / (rest + room) : freely;
}

/// Land never reaches the sea's level, so a pit becomes a lake and no inland sea. The sea floor
/// sinks freely, but for its shore.
float lowered(float height, float by, float sea_level) {
    const float altitude = height - sea_level;
    return height - (altitude < 0 ? std::min(by, -3 * altitude) : eased_to(by, 0.95F * altitude));
}

/// Changes rows of a region by the planes that are not blank. A plane of 0 changes no bit.
class Sculptor {
public:
    Sculptor(const Retouch& retouch, const Painted* painted, const Reshape* unbaked,
             const Frame& frame, const Region& region)
        : sea_level_(retouch.sea_level) {
        const auto read = [&](Reading& reading, Plane plane, bool wanted = false) {
            if (painted != nullptr && (wanted || !painted->finished().is_blank(plane))) {
                reading.emplace((*painted)[plane], frame, region);
            }
        };
        read(smooth_, Plane::smooth);
        read(flat_, Plane::flat);
        read(lift_, Plane::lift, flat_.has_value());
        read(dug_, Plane::dug);
        read(raised_, Plane::raised);
        if (smooth_) {
            calm_.emplace(*retouch.calm, frame, region);
        }
        if (unbaked != nullptr) {
            unbaked_flat_.emplace(unbaked->flat, frame, region);
            unbaked_lift_.emplace(unbaked->lift, frame, region);
        }
    }

    void change(std::span<float> row, int y) const {
        const auto by = [&](const Reading& first, const Reading& second, auto changed) {
            if (!first) {
                return;
            }
            const std::vector<float> a = first->row(y);
            const std::vector<float> b = &first == &second ? a : second->row(y);
            for (std::size_t x = 0; x < row.size(); ++x) {
                row[x] = changed(row[x], a[x], b[x]);
            }
        };
        const auto reshaped = [](float h, float flat, float lift) { return h - flat * h + lift; };
        by(smooth_, calm_, [](float h, float share, float calm) { return h + share * (calm - h); });
        by(unbaked_flat_, unbaked_lift_, reshaped);
        by(flat_, lift_, reshaped);
        by(dug_, dug_, [sea = sea_level_](float h, float depth, float) {
            return lowered(h, std::max(depth, 0.0F), sea);
        });
        by(raised_, raised_, [](float h, float up, float) { return h + std::max(up, 0.0F); });
        for (float& height : row) {
            height = std::min(std::max(height, 0.0F), 1.0F);
        }
    }

private:
    using Reading = std::optional<Spread<float>>;

    float sea_level_;
    Reading smooth_;
    Reading calm_;
    Reading unbaked_flat_;
    Reading unbaked_lift_;
    Reading flat_;
    Reading lift_;
    Reading dug_;
    Reading raised_;
};

} // namespace

void Retouch::apply(Grid<float>& height, const Frame& frame, const Region& region,
                    const Job& job) const {
    const Sculptor all(*this, sculpted.get(), unbaked.get(), frame, region);
    if (!leeway) {
        for_each_row(region.width, region.height, job,
                     [&](int y) { all.change(std::span(height.row(y), region.width), y); });
        return;
    }
    const Sculptor earlier(*this, frozen.get(), nullptr, frame, region);
    const Resampler rooms(leeway->grid, leeway->heights, region, Spline::smooth, Spline::smooth);
    for_each_row(region.width, region.height, job, [&](int y) {
        const std::span row(height.row(y), region.width);
        std::vector<float> before(row.begin(), row.end());
        earlier.change(before, y);
        all.change(row, y);
        if (std::ranges::equal(before, row)) {
            return;
        }
        const std::vector<float> room = rooms.row(y);
        for (std::size_t x = 0; x < row.size(); ++x) {
            const float moved = row[x] - before[x];
            if (moved != 0) {
                const float eased =
                    std::copysign(eased_to(std::abs(moved), std::max(room[x], 0.0F)), moved);
                // A new sea takes a river's place.
                const float drowned = smoothstep((sea_level - row[x]) * 400);
                row[x] = before[x] + eased + (moved < 0 ? drowned * (moved - eased) : 0);
            }
        }
    });
}

Reshape regrown(const Grid<float>& before, const Grid<float>& after, float shore,
                const Grid<float>* reach, const Job& job) {
    Reshape change{{before.width(), before.height()}, {before.width(), before.height()}};
    for_each_row(before.width(), before.height(), job, [&](int y) {
        for (int x = 0; x < before.width(); ++x) {
            const float was = before(x, y);
            const float is = after(x, y);
            // What erosion cut shrinks with the altitude, or it would reach below the sea.
            const float kept =
                is < was && was > shore ? std::max(is - shore, 0.0F) / (was - shore) : 1;
            const float share = reach != nullptr ? (*reach)(x, y) : 1;
            change.flat(x, y) = share * (1 - kept);
            change.lift(x, y) = share * (is - kept * was);
        }
    });
    return change;
}

} // namespace strata
