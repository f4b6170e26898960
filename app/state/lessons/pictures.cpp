#include "state/lessons/pictures.hpp"

#include <cmath>

#include "base/parallel.hpp"
#include "products/pictures/ramp.hpp"

namespace strata::lessons {
namespace {

/// A ramp, looked up.
class Shades {
public:
    explicit Shades(const std::vector<Color>& stops) {
        for (int i = 0; i <= last; ++i) {
            colors_[i] = ramp_color(stops, static_cast<float>(i) / last);
        }
    }
    Color operator()(float value) const {
        return colors_[static_cast<int>(std::clamp(value, 0.0F, 1.0F) * last)];
    }

private:
    static constexpr int last = 511;
    std::array<Color, last + 1> colors_;
};

const Shades& shades_of(Tint tint) {
    // clang-format off
    static const std::array all = {
        Shades({{0, 0, 0}, {255, 255, 255}}),
        Shades({{8, 10, 32}, {24, 32, 84}, {36, 78, 140}, {52, 138, 160}, {140, 198, 170}, {240, 234, 190}, {255, 253, 240}}),
        Shades({{10, 50, 110}, {80, 150, 205}, {247, 247, 245}, {226, 112, 84}, {120, 10, 36}}),
        Shades({{4, 3, 14}, {62, 18, 112}, {166, 48, 124}, {246, 118, 84}, {253, 244, 184}})};
    // clang-format on
    return all[static_cast<int>(tint)];
}

Grid<float> from_neighbours(const Grid<float>& heights, auto value) {
    Grid<float> out(heights.width() - 2, heights.height() - 2);
    for (int y = 0; y < out.height(); ++y) {
        for (int x = 0; x < out.width(); ++x) {
            out(x, y) =
                0.5F + value(heights(x + 1, y + 1), heights(x, y + 1), heights(x + 2, y + 1),
                             heights(x + 1, y), heights(x + 1, y + 2));
        }
    }
    return out;
}

} // namespace

Color tint_color(Tint tint, float value) {
    return shades_of(tint)(value);
}

Picture tinted(const Grid<float>& values, Tint tint) {
    Picture picture(values.width(), values.height());
    std::ranges::transform(
        values.samples(), picture.samples().begin(),
        [&shades = shades_of(tint)](float value) { return Pixel{shades(value)}; });
    return picture;
}

Picture as_land(const Grid<float>& heights, float cells, float sea_level) {
    static const Shades sea({{116, 196, 208}, {48, 126, 182}, {32, 88, 150}, {20, 52, 108}});
    // clang-format off
    static const Shades land({{222, 212, 158}, {124, 172, 88}, {84, 142, 74}, {122, 138, 84},
                              {150, 132, 104}, {186, 176, 166}, {244, 246, 248}});
    // clang-format on
    const int side = heights.width();
    const float per_cell = static_cast<float>(side) / cells;
    Picture picture(side, side);
    for_each_row(side, side, {}, [&](int y) {
        for (int x = 0; x < side; ++x) {
            const float above = heights(x, y) - sea_level;
            const float across = heights(std::min(x + 1, side - 1), y) - heights(x, y);
            const float down = heights(x, std::min(y + 1, side - 1)) - heights(x, y);
            const float light = std::clamp(0.17F * per_cell * (across + down), -0.5F, 0.5F);
            const Color ground = light > 0 ? mix(land(above / 0.3F), {255, 250, 228}, 0.7F * light)
                                           : mix(land(above / 0.3F), {22, 30, 52}, -light);
            // The coast is blended over one sample.
            const float dry = 0.5F + above / (std::abs(across) + std::abs(down) + 1e-6F);
            picture(x, y).color = mix(sea(-above / 0.22F), ground, std::clamp(dry, 0.0F, 1.0F));
        }
    });
    return picture;
}

Grid<float> lighting(const Grid<float>& heights, float cells, float sun_radians) {
    const float gain = 0.27F * static_cast<float>(heights.width()) / cells;
    const float sun_x = gain * std::cos(sun_radians);
    const float sun_y = gain * std::sin(sun_radians);
    return from_neighbours(heights, [=](float, float left, float right, float up, float down) {
        return (left - right) * sun_x + (down - up) * sun_y;
    });
}

Grid<float> curvature(const Grid<float>& heights, float cells) {
    const float per_cell = static_cast<float>(heights.width()) / cells;
    return from_neighbours(heights, [=](float here, float left, float right, float up, float down) {
        return 0.055F * per_cell * per_cell * (4 * here - left - right - up - down);
    });
}

} // namespace strata::lessons
