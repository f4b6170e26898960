#include "water/river_index.hpp"

#include <numeric>

namespace strata {
namespace {

float square(float value) {
    return value * value;
}

/// A bed is a parabola from bank to bank.
float bed_depth(const Reach& reach, const Approach& near) {
    const float out = 1 + near.bank / near.radius;
    return reach.at(&RiverPoint::depth, near.t) * std::max(1 - out * out, 0.0F);
}

RiverIndex::Spot at_angle(RiverIndex::Spot spot, double degrees) {
    spot.cosine = static_cast<float>(cos_degrees(degrees));
    spot.sine = static_cast<float>(sin_degrees(degrees));
    return spot;
}

/// How many map pixels across and down hold all that lies within `radius` of a reach.
std::pair<float, float> room_on_sphere(const Sphere& sphere, const Reach& reach, float radius) {
    const double turn = std::abs(reach.to.x - reach.from.x) / sphere.radius();
    const double latitude =
        std::max(std::abs(sphere.latitude(reach.from.y)), std::abs(sphere.latitude(reach.to.y)));
    // A straight reach passes nearer the pole than its ends.
    const double angle = 1.05 * radius / sphere.radius();
    const double bulge =
        turn * turn / 8 *
        std::max(sphere.column_spacing(reach.from.y), sphere.column_spacing(reach.to.y));
    const double ring = cos_degrees(latitude) - bulge - angle;
    return {static_cast<float>(ring > 0 ? 1.05 * radius / ring : sphere.size.width),
            static_cast<float>((angle + bulge) * sphere.radius() / sphere.row_spacing())};
}

} // namespace

Approach::Approach(const Reach& reach, float x, float y) {
    const float along_x = reach.to.x - reach.from.x;
    const float along_y = reach.to.y - reach.from.y;
    const auto squared_gap = [&](float share) {
        return square(x - share * along_x) + square(y - share * along_y);
    };
    const float squared_length = square(along_x) + square(along_y) + 1e-12F;
    const float foot = (x * along_x + y * along_y) / squared_length;
    t = std::min(std::max(foot, 0.0F), 1.0F);
    radius = reach.at(&RiverPoint::radius, t);
    bank = std::sqrt(squared_gap(t)) - radius;
    if (bank < 0) {
        const float inside = std::max(square(radius) - squared_gap(foot), 0.0F);
        const float last = foot + std::sqrt(inside / squared_length);
        last_level = reach.at(&RiverPoint::level, std::max(last, t));
    }
}

RiverIndex::Tangent::Tangent(const Sphere& sphere, const Reach& reach) : flat(reach) {
    const auto [longitude, latitude] = sphere.lon_lat({reach.from.x, reach.from.y});
    const auto axis = [&](LonLat towards, float& end) {
        const Vector3 way = direction_of(towards) * sphere.radius();
        end = static_cast<float>(way.dot(sphere.direction({reach.to.x, reach.to.y})));
        return std::array{static_cast<float>(way.x), static_cast<float>(way.y),
                          static_cast<float>(way.z)};
    };
    east = axis({longitude + 90, 0}, flat.to.x);
    south = axis({longitude, latitude - 90}, flat.to.y);
    flat.from.x = flat.from.y = 0;
}

void RiverIndex::for_each_bin(const Reach& reach, auto visit) const {
    const float radius = std::max(reach.from.radius, reach.to.radius) + margin_;
    const auto [across, down] = bins_.y.polar ? room_on_sphere({bins_.frame.size}, reach, radius)
                                              : std::pair(radius, radius);
    // The first bin, and how many follow it.
    const auto span = [&](const BakeAxis& axis, float a, float b, float around) {
        const double low = std::min(a, b) - around;
        const double high = std::max(a, b) + around;
        if (axis.wraps && (high - low) * axis.scale + 3 > axis.count) {
            return std::pair{0, axis.count - 1};
        }
        const auto bin = [&](double position) {
            return spot(axis, axis.polar ? std::clamp(position, 0.0, axis.length - 0.5) : position)
                .bin;
        };
        return std::pair{bin(low), axis.at(bin(high) - bin(low))};
    };
    const auto [left, columns] = span(bins_.x, reach.from.x, reach.to.x, across);
    const auto [top, rows] = span(bins_.y, reach.from.y, reach.to.y, down);
    for (int y = top; y <= top + rows; ++y) {
        for (int x = left; x <= left + columns; ++x) {
            visit(bins_.cell(x, y));
        }
    }
}

RiverIndex::RiverIndex(const BakeGrid& grid, std::vector<Reach> reaches)
    : has_beds_(!reaches.empty() && reaches.back().to.depth > 0),
      margin_(static_cast<float>(std::max((has_beds_ ? 1.6 : 1) / grid.x.scale, 1.0))),
      reaches_(std::move(reaches)) {
    // Bins about as wide as the average river and its margins keep both lists and index short.
    double width = 2 * margin_;
    for (const Reach& reach : reaches_) {
        width += reach.from.radius / static_cast<double>(reaches_.size());
    }
    const double longer = grid.y.polar ? grid.x.length : std::max(grid.x.length, grid.y.length);
    bins_ = {grid.frame, static_cast<int>(std::ceil(1.5 * longer / width))};

    starts_.assign(bins_.cells() + 1, 0);
    for (const Reach& reach : reaches_) {
        for_each_bin(reach, [&](int bin) { ++starts_[bin]; });
    }
    if (grid.y.polar) {
        tangents_.reserve(reaches_.size());
        for (const Reach& reach : reaches_) {
            tangents_.emplace_back(Sphere{grid.frame.size}, reach);
        }
    } else if (static_cast<std::size_t>(std::ranges::max(starts_)) > crowded_bin) {
        tree_.emplace(bins_, reaches_);
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(starts_.back());
    for (int index = 0; index < std::ssize(reaches_); ++index) {
        for_each_bin(reaches_[index], [&](int bin) { entries_[--starts_[bin]] = index; });
    }
}

RiverIndex::Spot RiverIndex::spot(const BakeAxis& axis, double position) {
    return {static_cast<float>(axis.on_map(position)), static_cast<int>(axis.locate(position))};
}

RiverIndex::Spot RiverIndex::column(double x) const {
    const Spot place = spot(bins_.x, x);
    return bins_.y.polar ? at_angle(place, Sphere{bins_.frame.size}.longitude(bins_.x.on_map(x)))
                         : place;
}

RiverIndex::Spot RiverIndex::row(double y) const {
    const Spot place = spot(bins_.y, y);
    return bins_.y.polar ? at_angle(place, Sphere{bins_.frame.size}.latitude(bins_.y.on_map(y)))
                         : place;
}

Approach RiverIndex::approach(int reach, Spot x, Spot y) const {
    if (bins_.y.polar) {
        const Tangent& tangent = tangents_[reach];
        const auto along = [&](const std::array<float, 3>& axis) {
            return y.cosine * (axis[0] * x.cosine + axis[1] * x.sine) + axis[2] * y.sine;
        };
        return {tangent.flat, along(tangent.east), along(tangent.south)};
    }
    const RiverPoint& from = reaches_[reach].from;
    return {reaches_[reach], bins_.x.shortest(x.position - from.x),
            bins_.y.shortest(y.position - from.y)};
}

std::span<const int> RiverIndex::listed(Spot x, Spot y) const {
    const int bin = y.bin * bins_.x.count + x.bin;
    return {entries_.data() + starts_[bin], entries_.data() + starts_[bin + 1]};
}

// A point in a river takes the level of the last water that still touches it. So a neighbour
// downstream is never higher, which the nearest water would not promise inside a bend.
RiverIndex::Nearest RiverIndex::nearest(Spot x, Spot y) const {
    Nearest best{margin_};
    int best_index = -1;
    float lowest = 1;
    const auto consider = [&](int index) {
        const Approach near = approach(index, x, y);
        if (near.bank < best.bank ||
            (near.bank == best.bank && best_index >= 0 && index > best_index)) {
            const Reach& reach = reaches_[best_index = index];
            best = {near.bank, reach.at(&RiverPoint::level, near.t),
                    reach.at(&RiverPoint::size, near.t), bed_depth(reach, near)};
        }
        lowest = std::min(lowest, near.last_level);
    };
    if (!tree_ || listed(x, y).size() <= crowded_bin) {
        std::ranges::for_each(listed(x, y), consider);
    } else {
        using Bounds = ReachTree::Bounds;
        tree_->search(
            x.position, y.position, [](Bounds box) { return box.bank; }, best.bank, consider);
        const auto if_lower = [&](Bounds box) {
            return box.bank < 0 && box.level < lowest ? box.level : 2;
        };
        tree_->search(x.position, y.position, if_lower, lowest, consider);
    }
    best.level = std::min(best.level, lowest);
    if (has_beds_ && !tree_ && best.bank < margin_) {
        blend_beds(x, y, best);
    }
    return best;
}

// The nearest reach changes abruptly inside a bend and between two rivers, which would leave a
// crease in the bank and a step in the bed.
void RiverIndex::blend_beds(Spot x, Spot y, Nearest& nearest) const {
    float levels = 0;
    float weights = 0;
    for (const int index : listed(x, y)) {
        if (const Approach near = approach(index, x, y); near.bank < margin_) {
            const Reach& reach = reaches_[index];
            const float weight =
                square(square((margin_ - near.bank) / (std::abs(near.bank) + 0.1F * margin_)));
            levels += weight * (reach.at(&RiverPoint::level, near.t) - nearest.level);
            weights += weight;
            nearest.depth = std::max(nearest.depth, bed_depth(reach, near));
        }
    }
    nearest.level += nearest.bank >= 0 && weights > 0 ? levels / weights : 0;
}

} // namespace strata
