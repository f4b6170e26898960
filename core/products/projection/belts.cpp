#include "products/projection/belts.hpp"

#include <algorithm>
#include <map>
#include <numbers>

#include "base/parallel.hpp"
#include "recipe/limits.hpp"

namespace strata {
namespace {

/// Neighbouring belts differ by this much, which is too little to show in a line or a slope.
constexpr double belt_ratio = 1.1;
constexpr Size block_of_picture{512, 256};

struct Belt {
    /// North or south, in degrees.
    double start;
    double end;
    /// Samples a map pixel.
    MapPoint scale;
};

/// From the equator to a pole.
std::vector<Belt> belts_of(const Projector& projector, Size map) {
    const auto scale_at = [&](double latitude) {
        const MapPoint stretch = projector.projection.stretch(latitude);
        const double half_way_round = std::numbers::pi * projector.radius;
        const auto scale = [](double samples, int pixels) {
            // An unstretched picture must meet the map's own samples, whatever π has done to it.
            return std::clamp(std::round(std::max(samples, 24.0)) / pixels, 1 / limits::scale,
                              limits::scale);
        };
        return MapPoint{scale(2 * half_way_round * stretch.x, map.width),
                        scale(half_way_round * stretch.y, map.height)};
    };
    const auto apart = [](double a, double b) { return std::max(a / b, b / a) > belt_ratio; };
    std::vector<Belt> belts = {{0, 91, scale_at(0)}};
    MapPoint at_start = belts[0].scale;
    for (double to_pole = 90; to_pole * projector.radius > 100; to_pole *= 0.98) {
        if (const MapPoint scale = scale_at(90 - to_pole);
            apart(scale.x, at_start.x) || apart(scale.y, at_start.y)) {
            belts.back().end = 90 - to_pole;
            belts.back().scale = scale_at((belts.back().start + belts.back().end) / 2);
            belts.push_back({90 - to_pole, 91, scale});
            at_start = scale;
        }
    }
    return belts;
}

/// Sorts the taps of a block by the piece of the map that they read.
class TapSorter {
public:
    TapSorter(const std::vector<Belt>& belts, Size map) : belts_(belts), sphere_{map} {}

    void add(int x, int y, LonLat place, int quarters) {
        const double latitude = std::abs(place.latitude);
        if (latitude < belt_->start || latitude >= belt_->end) {
            belt_ = &*std::ranges::upper_bound(belts_, latitude, {}, &Belt::end);
        }
        place.longitude += place.longitude < -180 ? 360 : place.longitude >= 180 ? -360 : 0;
        const MapPoint point = sphere_.point(place);
        const double across = point.x * belt_->scale.x;
        const double down = point.y * belt_->scale.y;
        const auto column = static_cast<int>(std::floor(across));
        const auto row = static_cast<int>(std::floor(down));
        // A piece lies in one belt, and never on both sides of the map's edge.
        const Key key{belt_, place.latitude < 0 && belt_->start > 0, place.longitude < 0};
        if (taps_ == nullptr || key != key_) {
            taps_ = &pieces_[key_ = key];
        }
        taps_->push_back({x, y, column, row, static_cast<float>(across - column),
                          static_cast<float>(down - row), quarters});
    }

    void read(const Plan& plan, const Job& job, const TapReader& read) {
        MapPatch patch;
        for (auto& [key, taps] : pieces_) {
            const auto [west, east] = std::ranges::minmax(taps, {}, &Tap::column);
            const auto [north, south] = std::ranges::minmax(taps, {}, &Tap::row);
            for (Tap& tap : taps) {
                tap.column -= west.column - 1;
                tap.row -= north.row - 1;
            }
            const Region piece{.x = west.column - 1,
                               .y = north.row - 1,
                               .width = east.column - west.column + 4,
                               .height = south.row - north.row + 4,
                               .scale = key.belt->scale.x,
                               .scale_y = key.belt->scale.y};
            check_cancel(job);
            read({patch, plan, piece, job}, taps);
        }
    }

private:
    struct Key {
        const Belt* belt = nullptr;
        bool south = false;
        bool west = false;

        // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the default comparison.
        auto operator<=>(const Key&) const = default;
    };

    const std::vector<Belt>& belts_;
    Sphere sphere_;
    std::map<Key, std::vector<Tap>> pieces_;
    // Those of the last tap.
    const Belt* belt_ = belts_.data();
    Key key_;
    std::vector<Tap>* taps_ = nullptr;
};

/// Gives the sorter the taps of one row of samples, from `left` to before `right`.
void tap_row(const Projector& projector, const Region& region, int y, int left, int right,
             Tapping tapping, TapSorter& sorter, std::uint8_t* cover) {
    const auto plane = [&](double column, double row) {
        return projector.to_plane(
            {static_cast<double>(region.x) + column, static_cast<double>(region.y) + row});
    };
    const auto row_at = [&](double down) {
        return ProjectedRow(projector.projection, plane(0, y + down).y);
    };
    const ProjectedRow middle = row_at(0.5);
    // Four places in a sample, no two in a row or a column.
    const std::array<ProjectedRow, 4> rows = {row_at(0.125), row_at(0.375), row_at(0.625),
                                              row_at(0.875)};
    constexpr std::array<double, 4> across = {0.375, 0.875, 0.125, 0.625};
    const double firmness = projector.projection.is_rounded() ? 1 : 1e9;
    for (int x = left; x < right; ++x) {
        const Sight sight = middle.at(plane(x + 0.5, 0).x);
        const double inset = sight.inset * projector.radius;
        cover[x] = static_cast<std::uint8_t>(std::clamp(128 + 255 * firmness * inset, 0.0, 255.0));
        // Colour goes on a little past the outline, for a screen that blends neighbours.
        if (inset < -2 && tapping != Tapping::beyond) {
            continue;
        }
        if (tapping != Tapping::antialiased || sight.crowding < 2) {
            sorter.add(x, y, sight.place, 4);
            continue;
        }
        for (int i = 0; i < 4; ++i) {
            sorter.add(x, y, rows[i].at(plane(x + across[i], 0).x).place, 1);
        }
    }
}

} // namespace

Grid<std::uint8_t> read_belts(const Projector& projector, const Sampling& sampling, Tapping tapping,
                              const TapReader& read) {
    const Region& region = sampling.region;
    const Size map = sampling.plan.frame.size;
    const std::vector<Belt> belts = belts_of(projector, map);
    const int width = block_of_picture.width;
    // Of one height, so that the few blocks of a small picture keep the threads equally busy.
    const int rows = (region.height + block_of_picture.height - 1) / block_of_picture.height;
    const int height = (region.height + rows - 1) / rows;
    const int columns = (region.width + width - 1) / width;
    Grid<std::uint8_t> cover(region.width, region.height);
    parallel_for(columns * rows, sampling.job, [&](int block) {
        const int left = block % columns * width;
        const int top = block / columns * height;
        const int right = std::min(left + width, region.width);
        TapSorter sorter(belts, map);
        for (int y = top; y < std::min(top + height, region.height); ++y) {
            tap_row(projector, region, y, left, right, tapping, sorter, cover.row(y));
        }
        sorter.read(sampling.plan, {sampling.job.threads, sampling.job.cancel}, read);
    });
    return cover;
}

} // namespace strata
