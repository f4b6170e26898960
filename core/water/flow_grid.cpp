#include "water/flow_grid.hpp"

#include <numeric>

#include "base/unset_vector.hpp"

namespace strata {
namespace {

/// Each ring has a whole number of cells more than the last, and that number seldom changes. So a
/// cell's neighbours above lie opposite those below, and no ring leans on its own.
std::vector<int> ring_lengths(const BakeGrid& grid) {
    constexpr int shortest = 4;
    const Sphere sphere{grid.frame.size};
    const auto exact = [&](int row) {
        return grid.x.count * sphere.column_spacing(row / grid.y.scale);
    };
    const int rows = grid.y.count;
    std::vector<int> lengths(rows);
    int length = std::max(static_cast<int>(std::lround(exact(0))), shortest);
    for (int row = 0; row < (rows + 1) / 2; ++row) {
        lengths[row] = lengths[rows - 1 - row] = std::min(length, grid.x.count);
        length += static_cast<int>(std::lround(exact(row + 1) - exact(row)));
    }
    return lengths;
}

/// Reads `count` values, evenly spaced round a ring. `mix` takes the four values around a place,
/// and how far it lies past the second.
void resample_ring(std::span<const float> ring, float* out, int count, auto mix) {
    const auto length = static_cast<int>(ring.size());
    UnsetVector<float> padded(length + 3);
    std::ranges::copy(ring, padded.begin() + 1);
    padded[0] = ring.back();
    padded[length + 1] = ring[0];
    padded[length + 2] = ring[1 % length];
    const std::uint64_t step = (std::uint64_t{ring.size()} << 32) / count;
    // Where the two lengths differ little, the places lie one cell apart for long runs, along which
    // the values are read by SIMD.
    const auto drift = static_cast<std::int64_t>(step - (std::uint64_t{1} << 32));
    const bool has_runs = std::abs(drift) < (std::int64_t{1} << 32) / 24;
    const auto past = [](std::uint32_t fraction) {
        return static_cast<float>(static_cast<int>(fraction >> 8)) * 0x1p-24F;
    };
    with_wide_vectors([=, in = padded.data()] {
        for (int i = 0; !has_runs && i < count; ++i) {
            const std::uint64_t place = i * step;
            out[i] = mix(in + (place >> 32), past(static_cast<std::uint32_t>(place)));
        }
        for (int i = 0; has_runs && i < count;) {
            const std::uint64_t place = i * step;
            const auto fraction = static_cast<std::uint32_t>(place);
            const std::int64_t room = drift > 0 ? ~fraction : fraction;
            const auto run = static_cast<int>(
                std::min<std::int64_t>(drift == 0 ? count : room / std::abs(drift) + 1, count - i));
            const float* from = in + (place >> 32);
            float* __restrict to = out + i;
            for (int k = 0; k < run; ++k) {
                to[k] = mix(from + k, past(fraction + k * static_cast<std::uint32_t>(drift)));
            }
            i += run;
        }
    });
}

std::pair<float, float> range_of(const Grid<float>& values, const Job& job) {
    constexpr int band = 32;
    const int width = values.width();
    const int bands = (values.height() + band - 1) / band;
    std::vector<float> ends(2 * bands);
    parallel_for(bands, job, [&](int index) {
        std::vector<float> lows(values.row(index * band), values.row(index * band) + width);
        std::vector<float> highs = lows;
        for (int y = index * band; y < std::min(values.height(), (index + 1) * band); ++y) {
            with_wide_vectors([=, row = values.row(y), low = lows.data(), high = highs.data()] {
                for (int x = 0; x < width; ++x) {
                    low[x] = std::min(row[x], low[x]);
                    high[x] = std::max(row[x], high[x]);
                }
            });
        }
        ends[2 * index] = std::ranges::min(lows);
        ends[2 * index + 1] = std::ranges::max(highs);
    });
    const auto [least, most] = std::ranges::minmax(ends);
    return {least, most};
}

/// Catmull-Rom at `smoothness` 0, and the B-spline at 1. Level ground stays exactly level.
auto cubic_mix(float smoothness) {
    return [smoothness](const float* v, float t) {
        const float bend = v[0] - v[1] + (v[2] - v[1]);
        const float next_bend = v[1] - v[2] + (v[3] - v[2]);
        const float u = 1 - t;
        const float through = -0.5F * t * u * (u * bend + t * next_bend);
        const float smooth = (u * u * u * bend + t * t * t * next_bend) * (1.0F / 6);
        return v[1] + t * (v[2] - v[1]) + (through + smoothness * (smooth - through));
    };
}

} // namespace

FlowGrid::FlowGrid(const BakeGrid& grid) : bake(grid) {
    if (grid.frame.wrap == Wrap::sphere) {
        starts_ = ring_lengths(grid);
        starts_.push_back(0);
        std::exclusive_scan(starts_.begin(), starts_.end(), starts_.begin(), 0);
    }
}

// Beyond a pole lies the same ring, half a turn round.
FlowGrid::Escort::Escort(const FlowGrid& grid, int row, int own_length)
    : start(grid.starts_[grid.bake.y.at(row)]), length(grid.ring_length(grid.bake.y.at(row))),
      place(static_cast<std::uint64_t>(row == grid.bake.y.at(row) ? 1 : 1 + length) << 31),
      step((static_cast<std::uint64_t>(length) << 32) / own_length) {}

const std::array<NeighbourWays, FlowGrid::Escort::leans>& FlowGrid::leaning_ways() {
    static const auto table = [] {
        std::array<NeighbourWays, Escort::leans> all{};
        for (int lean = 0; lean < Escort::leans; ++lean) {
            const float east = 0.5F - (static_cast<float>(lean) + 0.5F) / Escort::leans;
            const std::array<float, 4> across = {0, east, east + 1, east - 1};
            for (int k = 0; k < 8; ++k) {
                const float square = 1 + across[k / 2] * across[k / 2];
                all[lean].length[k] = std::sqrt(square);
                all[lean].per_length[k] = 1 / std::sqrt(square);
                all[lean].per_square[k] = 1 / square;
            }
        }
        return all;
    }();
    return table;
}

void FlowGrid::read_beside(const Grid<float>& values, int row, int down, float* out) const {
    const int other = bake.y.at(row + down);
    const float* from = values.row(0) + row_start(other);
    const int length = row_length(row);
    if (row_length(other) == length) {
        std::copy_n(from, length, out);
    } else {
        resample_ring(std::span(from, row_length(other)), out, length,
                      [](const float* v, float t) { return v[1] + t * (v[2] - v[1]); });
    }
    out[-1] = out[bake.x.wraps ? length - 1 : 0];
    out[length] = out[bake.x.wraps ? 0 : length - 1];
}

MapPoint FlowGrid::place(int cell, float east, float south) const {
    const auto moved = [](int index, float by) { return double{static_cast<float>(index) + by}; };
    if (!has_rings()) {
        const int row = cell / bake.x.count;
        return {moved(cell % bake.x.count, east) / bake.x.scale, moved(row, south) / bake.y.scale};
    }
    const auto row =
        static_cast<int>(std::ranges::upper_bound(starts_, cell) - starts_.begin()) - 1;
    return {moved(cell - starts_[row], east) * bake.x.length / ring_length(row),
            std::clamp(moved(row, south) / bake.y.scale, 0.0, bake.y.length - 1)};
}

int FlowGrid::nearest_cell(double x, double y) const {
    const auto row = static_cast<int>(std::lround(bake.y.locate(y)));
    if (!has_rings()) {
        return bake.cell(static_cast<int>(std::lround(bake.x.locate(x))), row);
    }
    const int length = ring_length(row);
    return starts_[row] +
           static_cast<int>(std::lround(bake.x.on_map(x) / bake.x.length * length)) % length;
}

Grid<float> FlowGrid::unset() const {
    Grid<float> values;
    values.resize_for_overwrite(has_rings() ? cells() : bake.x.count,
                                has_rings() ? 1 : bake.y.count);
    return values;
}

Grid<float> FlowGrid::zeros(const Job& job) const {
    Grid<float> values = unset();
    fill_all(values.samples(), 0.0F, job);
    return values;
}

Grid<float> FlowGrid::gathered(Grid<float> values, const Job& job) const {
    if (!has_rings()) {
        return values;
    }
    Grid<float> rings = unset();
    const std::pair<float, float> range = range_of(values, job);
    for_each_row(values.width(), values.height(), job, [&](int row) {
        resample_ring(std::span(values.row(row), values.width()), &rings(starts_[row], 0),
                      ring_length(row), [range](const float* v, float t) {
                          return std::min(std::max(cubic_mix(0)(v, t), range.first), range.second);
                      });
    });
    return rings;
}

Grid<float> FlowGrid::scattered(Grid<float> values, Reading reading, const Job& job) const {
    if (!has_rings()) {
        return values;
    }
    Grid<float> out;
    out.resize_for_overwrite(bake.x.count, bake.y.count);
    for_each_row(out.width(), out.height(), job, [&](int row) {
        const auto read = [&](auto mix) {
            resample_ring(std::span(&values(starts_[row], 0), ring_length(row)), out.row(row),
                          out.width(), mix);
        };
        // The width of the bake's cells, in those of the ring.
        const float width = static_cast<float>(ring_length(row)) / static_cast<float>(out.width());
        switch (reading) {
        case Reading::cubic: read(cubic_mix(0)); break;
        case Reading::knots: read(cubic_mix(1 - width * width)); break;
        case Reading::linear:
            read([](const float* v, float t) { return v[1] + t * (v[2] - v[1]); });
            break;
        case Reading::levels:
            read([reach = std::max(0.9F - 0.9F * width, 0.5F)](const float* v, float t) {
                return std::max(t <= reach ? v[1] : 0, 1 - t <= reach ? v[2] : 0);
            });
        }
    });
    return out;
}

} // namespace strata
