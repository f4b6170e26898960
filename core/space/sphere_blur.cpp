#include "space/blur.hpp"

#include <numeric>

#include "base/unset_vector.hpp"
#include "base/wide_loops.hpp"
#include "space/sphere.hpp"

namespace strata {
namespace {

/// The mean over `span` cells round a ring, which need not be a whole number.
void box_round_ring(std::span<float> ring, double span) {
    const auto length = static_cast<int>(ring.size());
    const double half = (std::clamp<double>(span, 1, length) - 1) / 2;
    const auto whole = static_cast<int>(half);
    // From cell −whole − 1 on.
    UnsetVector<double> line(length + 2 * whole + 2);
    auto to = std::copy(ring.end() - whole - 1, ring.end(), line.begin());
    to = std::copy(ring.begin(), ring.end(), to);
    std::copy_n(ring.begin(), whole + 1, to);
    const int far = 2 * whole + 2;
    double sum = std::accumulate(line.begin() + 1, line.begin() + far, 0.0);
    const double per_span = 1 / (2 * half + 1);
    for (int x = 0; x < length; ++x) {
        ring[x] = static_cast<float>((sum + (half - whole) * (line[x] + line[x + far])) * per_span);
        sum += line[x + far] - line[x + 1];
    }
}

} // namespace

Grid<float> blurred_over_sphere(const Grid<float>& cells, int reach, const Job& job) {
    const int width = cells.width();
    const Sphere sphere{{width, cells.height()}};
    const auto rows = static_cast<int>(std::lround(reach / sphere.row_spacing()));
    Grid<float> out(width, cells.height());
    for_each_wide_row(width, cells.height(), job, [&](int y) {
        float* row = out.row(y);
        for (int tap = -rows; tap <= rows; ++tap) {
            const MapPoint start = sphere.on_map({0, static_cast<double>(y + tap)});
            const float* from = cells.row(static_cast<int>(start.y));
            const auto turn = static_cast<int>(start.x);
            const auto add = [weight = static_cast<float>(rows + 1 - std::abs(tap)) /
                                       static_cast<float>((rows + 1) * (rows + 1))](
                                 float value, float sum) { return sum + weight * value; };
            std::transform(from + turn, from + width, row, row, add);
            std::transform(from, from + turn, row + width - turn, row + width - turn, add);
        }
        for (int pass = 0; pass < 2; ++pass) {
            box_round_ring(std::span(row, width), (reach + 1) / sphere.column_spacing(y));
        }
    });
    return out;
}

} // namespace strata
