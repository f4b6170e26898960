#include "planet/plates/cells.hpp"

#include <algorithm>
#include <numbers>
#include <numeric>
#include <string>

#include "base/curves.hpp"
#include "base/parallel.hpp"
#include "base/wide_loops.hpp"
#include "noise/sample.hpp"

namespace strata::plates {
namespace {

constexpr int columns = cells.size.width;
constexpr int rows = cells.size.height;
constexpr double cell_width = 2 * std::numbers::pi / columns;

struct Trigonometry {
    /// Twice round, so that a run of columns may cross the seam.
    std::array<float, std::size_t{2} * columns> cosine;
    std::array<float, std::size_t{2} * columns> sine;
    std::array<float, rows> ring;
    std::array<float, rows> z;
};

const Trigonometry& trigonometry() {
    static const Trigonometry table = [] {
        Trigonometry made{};
        for (int x = 0; x < 2 * columns; ++x) {
            made.cosine[x] = static_cast<float>(cos_degrees(cells.longitude(x % columns)));
            made.sine[x] = static_cast<float>(sin_degrees(cells.longitude(x % columns)));
        }
        for (int y = 0; y < rows; ++y) {
            made.ring[y] = static_cast<float>(cos_degrees(cells.latitude(y)));
            made.z[y] = static_cast<float>(sin_degrees(cells.latitude(y)));
        }
        return made;
    }();
    return table;
}

/// Adds the stamp to the cells of one row that it reaches. `column` is that of its middle.
void press_row(float* row, int y, const Stamp& stamp, double ring, double column) {
    const Trigonometry& table = trigonometry();
    const double rise = table.z[y] - stamp.middle.z;
    const double outward = table.ring[y] - ring;
    const double room = stamp.radius * stamp.radius - rise * rise - outward * outward;
    if (room <= 0) {
        return;
    }
    // The sine of half the longitude that is in reach, and a bound on its arc.
    const double sine = std::sqrt(room / std::max(4 * ring * table.ring[y], room));
    const double reach = 2 * sine * (1 + 0.58 * sine * sine) / cell_width;
    const int first = static_cast<int>(column - reach + 2 * columns) % columns;
    const int end = first + std::min(static_cast<int>(2 * reach) + 2, columns);

    // 1 − (chord / radius)², written as a dot product.
    const double gain = 2 / (stamp.radius * stamp.radius);
    const auto base = static_cast<float>(1 + gain * (table.z[y] * stamp.middle.z - 1));
    const auto by_cosine = static_cast<float>(gain * table.ring[y] * stamp.middle.x);
    const auto by_sine = static_cast<float>(gain * table.ring[y] * stamp.middle.y);
    const auto amount = static_cast<float>(stamp.amount);
    const auto add = [&](int from, int to) {
        for (int x = from; x < to; ++x) {
            const float near =
                std::max(base + by_cosine * table.cosine[x] + by_sine * table.sine[x], 0.0F);
            row[x] += amount * near * near * near;
        }
    };
    add(first, std::min(end, columns));
    add(0, end - columns);
}

} // namespace

Vector3 cell_direction(int x, int y) {
    const Trigonometry& table = trigonometry();
    return {table.ring[y] * table.cosine[x], table.ring[y] * table.sine[x], table.z[y]};
}

float cell_area(int y) {
    return trigonometry().ring[y];
}

Plane swell_of(const std::string& seed, const Swell& swell, const Job& job) {
    const double largest = swell.largest / cell_width;
    const NoiseSettings settings{.noise = Noise::perlin,
                                 .interpolation = Interpolation::quintic,
                                 .cell = largest / (1 << (swell.depth - 1)),
                                 .growth = Growth::geometric,
                                 .persistence = swell.persistence,
                                 .normalize = true,
                                 .offset = swell.fractal == Fractal::ridged ? -0.25 : 0,
                                 .fractal = swell.fractal,
                                 .warp = swell.warp / cell_width,
                                 .warp_cell = largest};
    Plane plane;
    sample(make_fbm({.seed = seed, .size = cells.size, .depth = swell.depth, .wrap = Wrap::sphere},
                    settings, swell.name),
           {0, 0, columns, rows}, plane, job);
    for (float& value : plane.samples()) {
        value = 3 * (value - 0.5F);
    }
    return plane;
}

void press(Plane& plane, std::span<const Stamp> stamps, const Job& job) {
    std::vector<MapPoint> middles(stamps.size());
    std::ranges::transform(stamps, middles.begin(), [](const Stamp& stamp) {
        return cells.point(lon_lat_of(stamp.middle));
    });
    constexpr int band = 32;
    const auto press_band = [&](int index) {
        for (std::size_t i = 0; i < stamps.size(); ++i) {
            const Vector3& middle = stamps[i].middle;
            const auto [column, row] = middles[i];
            const double ring = std::sqrt(middle.x * middle.x + middle.y * middle.y);
            const double reach = 1.05 * stamps[i].radius / cell_width;
            const int end = std::min(static_cast<int>(row + reach) + 1, (index + 1) * band);
            for (int y = std::max(static_cast<int>(row - reach), index * band); y < end; ++y) {
                press_row(plane.row(y), y, stamps[i], ring, column);
            }
        }
    };
    parallel_for(rows / band, job,
                 [&](int index) { with_wide_vectors([&] { press_band(index); }); });
}

PlaneReader::Taps::Taps(double position, int pixels, int count, int period) {
    const double place = (position + 0.5) * count / pixels - 0.5;
    const double cell = std::floor(place);
    first = static_cast<int>(cell - 1 - period * std::floor((cell - 1) / period));
    past = static_cast<float>(place - cell);
    weights = b_spline(past);
}

PlaneReader::PlaneReader(const Sphere& map, const Region& region) {
    rows_.reserve(region.height);
    for (int j = 0; j < region.height; ++j) {
        rows_.emplace_back(region.map_y(j), map.size.height, rows, 2 * rows);
    }
    columns_.reserve(region.width);
    for (int i = 0; i < region.width; ++i) {
        const int first =
            columns_.emplace_back(region.map_x(i), map.size.width, columns, columns).first;
        leftmost_ = std::min(leftmost_, first);
        end_ = std::max(end_, first + 4);
    }
}

std::vector<float> PlaneReader::mixed_rows(const Plane& plane, const Taps& down, int from,
                                           int end) {
    std::vector<float> mixed(end - from);
    for (int tap = 0; tap < 4; ++tap) {
        // Beyond a pole lie the rows before it, half a turn round.
        const int y = (down.first + tap) % (2 * rows);
        const float* line = plane.row(y < rows ? y : 2 * rows - 1 - y);
        const float weight = down.weights[tap];
        int column = (from + (y < rows ? 0 : columns / 2)) % columns;
        for (int done = 0; done < end - from; column = 0) {
            const int run = std::min(end - from - done, columns - column);
            for (int x = 0; x < run; ++x) {
                mixed[done + x] += weight * line[column + x];
            }
            done += run;
        }
    }
    return mixed;
}

std::vector<float> PlaneReader::row(const Plane& plane, int j) const {
    const Taps& down = rows_[j];
    std::vector<float> mixed = mixed_rows(plane, down, leftmost_, end_);
    // Each meridian's spline reaches the pole at a value of its own, so there they are averaged.
    const float past_pole = static_cast<float>((down.first + 1) % rows) + down.past + 0.5F;
    const float to_pole = std::min(past_pole, std::abs(past_pole - rows)) / 0.75F;
    if (to_pole < 1) {
        const std::vector<float> ring = mixed_rows(plane, down, 0, columns);
        const float mean = std::accumulate(ring.begin(), ring.end(), 0.0F) / columns;
        for (float& value : mixed) {
            value = mean + to_pole * (2 - to_pole) * (value - mean);
        }
    }
    std::vector<float> out(columns_.size());
    std::ranges::transform(columns_, out.begin(), [&](const Taps& across) {
        const float* v = &mixed[across.first - leftmost_];
        const std::array<float, 4>& w = across.weights;
        return (w[0] * v[0] + w[2] * v[2]) + (w[1] * v[1] + w[3] * v[3]);
    });
    return out;
}

} // namespace strata::plates
