#include "space/bake_grid.hpp"

#include "base/curves.hpp"

namespace strata {

BakeAxis::BakeAxis(int pixels, double cells_per_pixel, bool wrapping)
    : count(static_cast<int>(wrapping ? std::max(std::round(pixels * cells_per_pixel), 1.0)
                                      : std::ceil((pixels - 1) * cells_per_pixel) + 1)),
      length(pixels), scale(cells_per_pixel), wraps(wrapping) {}

double BakeAxis::on_map(double position) const {
    if (polar) {
        return Sphere{{1, static_cast<int>(length)}}.on_map({0, position}).y;
    }
    return wraps ? position - length * std::floor(position / length) : position;
}

double BakeAxis::locate(double position) const {
    const double place = std::max(on_map(position) * scale, 0.0);
    const double last = count - 1;
    if (place <= last || !wraps) {
        return std::min(place, last);
    }
    const double past = (place - last) / (length * scale - last);
    return past < 1 && last + past < count ? last + past : 0;
}

float BakeAxis::presence(double position) const {
    const double beyond = wraps || polar ? 0 : std::max(-position, position - length - 1 / scale);
    return static_cast<float>(smoothstep(1 - beyond * (mirrors ? 5 : 32) / length));
}

BakeGrid::BakeGrid(const Frame& map, int cells_on_longer_side)
    : frame(map), resolution(cells_on_longer_side) {
    if (map.wrap == Wrap::sphere) {
        const int rows = std::max(resolution / 2, 2);
        x = {map.size.width, 2.0 * rows / map.size.width, true};
        y = {map.size.height, (rows - 1) / std::max(map.size.height - 1.0, 0.5), false};
        y.count = rows;
        y.polar = true;
        return;
    }
    const double scale =
        static_cast<double>(resolution) / std::max(map.size.width, map.size.height);
    x = {map.size.width, scale, map.wrap != Wrap::none};
    y = {map.size.height, scale, map.wrap == Wrap::both};
}

double BakeGrid::clear_of_poles(double position) const {
    constexpr double fading_cells = 3;
    const Sphere sphere{frame.size};
    const double cells = sphere.column_spacing(position) * sphere.radius() * x.scale;
    return y.polar ? std::min(cells / fading_cells, 1.0) : 1;
}

BakeGrid BakeGrid::as_pixels(int margin) const {
    const Size size{x.count + (x.wraps ? 0 : 2 * margin), y.count + (y.wraps ? 0 : 2 * margin)};
    return {{size, frame.wrap}, std::max(size.width, size.height)};
}

Taps taps_at(const BakeAxis& axis, double position, Spline curve) {
    const double end = (axis.count - 1) / axis.scale;
    const double beyond = axis.mirrors ? std::max({-position, position - end, 0.0}) : 0;
    const bool mirrored = beyond > 0;
    const double place = axis.locate(!mirrored      ? position
                                     : position < 0 ? -position
                                                    : 2 * end - position);
    const auto t = static_cast<float>(place - std::floor(place));
    const float u = 1 - t;
    const int first = static_cast<int>(place) - 1;
    if (curve == Spline::through) {
        return {first, catmull_rom(t, axis.presence(position))};
    }
    if (curve == Spline::smooth) {
        return {first, b_spline(t)};
    }
    // A mirrored slope turns round gradually, or gullies would break at the edge.
    const auto half = static_cast<float>(0.5 - std::min(beyond * axis.scale / 4, 1.0));
    return {first, {-u * u * half, t * (3 * t - 4) * half, -u * (3 * u - 4) * half, t * t * half}};
}

Resampler::Resampler(const BakeGrid& grid, const Grid<float>& values, const Region& region,
                     Spline across, Spline down)
    : grid_(grid), values_(values), region_(region), down_(down),
      columns_(grid.frame, region, [&](double turn) {
          return RowTaps(region.width,
                         [&](int i) { return taps_at(grid.x, region.map_x(i) + turn, across); });
      }) {}

std::vector<float> Resampler::row(int j) const {
    std::vector<float> out(region_.width);
    read_row(j, out.data());
    return out;
}

void Resampler::read_row(int j, float* out) const {
    const double y = region_.map_y(j);
    columns_.of_row(y).read(values_, grid_.x, grid_.y, taps_at(grid_.y, y, down_), out);
}

} // namespace strata
