#include "products/projection/projected.hpp"

#include <algorithm>
#include <numbers>

#include "products/projection/belts.hpp"
#include "products/styles/block.hpp"
#include "space/bake_grid.hpp"

namespace strata {
namespace {

/// A style's lines keep one width all over the picture, however its scale changes.
Map with_even_lines(Map map, const Projector& projector, const Sampling& sampling) {
    if (map.is_style() && map.line_weight == 0) {
        const double scale = 2 * std::numbers::pi * projector.radius *
                             projector.projection.stretch(0).x / sampling.plan.frame.size.width;
        map.line_weight =
            MarkSizes::usual_weight(static_cast<float>(coarse_map_of(sampling).unit * scale));
    }
    return map;
}

/// Raises the cover of the samples near one step of a line.
void cover_step(MapPoint from, MapPoint to, const Region& region, float width, Grid<float>& cover) {
    const auto span_of = [&](double a, double b, std::int64_t first, int count) {
        const auto index = [&](double place) {
            return static_cast<int>(
                std::clamp(place - static_cast<double>(first), 0.0, 1.0 * count));
        };
        return std::pair{index(std::min(a, b) - width), index(std::max(a, b) + width + 1)};
    };
    const auto [left, right] = span_of(from.x, to.x, region.x, region.width);
    const auto [top, bottom] = span_of(from.y, to.y, region.y, region.height);
    const Capsule step{from, to};
    for (int y = top; y < bottom; ++y) {
        for (int x = left; x < right; ++x) {
            const MapPoint way = step.way_to(
                {static_cast<double>(region.x + x) + 0.5, static_cast<double>(region.y + y) + 0.5});
            const float distance = length_of(static_cast<float>(way.x), static_cast<float>(way.y));
            cover(x, y) = std::max(cover(x, y), line_cover(distance, width));
        }
    }
}

} // namespace

Color ProjectedPicture::over(Color background, int x, int y) const {
    return mix(Tone::of(background), Tone::of(picture(x, y).color),
               static_cast<float>(cover(x, y)) / 255)
        .color();
}

Picture ProjectedPicture::over(Color background) const {
    Picture out(picture.width(), picture.height());
    for (int y = 0; y < out.height(); ++y) {
        for (int x = 0; x < out.width(); ++x) {
            out(x, y) = {cover(x, y) == 255 ? picture(x, y).color : over(background, x, y)};
        }
    }
    return out;
}

ProjectedPicture paint_projected(Map map, const Projector& projector, const Sampling& sampling,
                                 bool exact) {
    map = with_even_lines(map, projector, sampling);
    const Region& region = sampling.region;
    ProjectedPicture out{{region.width, region.height}, {}};
    // In whole numbers, so that the order of the taps does not matter.
    Grid<std::array<std::uint16_t, 3>> sums(region.width, region.height);
    const auto read = [&](const Sampling& piece, std::span<const Tap> taps) {
        Picture painted;
        paint(map, piece, painted);
        const auto tone_of = [](Pixel pixel) { return Tone::of(pixel.color); };
        for (const Tap& tap : taps) {
            const Pixel& nearest = painted(tap.nearest_column(), tap.nearest_row());
            const Color color = exact ? nearest.color : curved(painted, tap, tone_of).color();
            std::array<std::uint16_t, 3>& sum = sums(tap.x, tap.y);
            const auto mean = [&](int part, int level) {
                sum[part] = static_cast<std::uint16_t>(sum[part] + level * tap.quarters);
                return static_cast<std::uint8_t>((sum[part] + 2) / 4);
            };
            out.picture(tap.x, tap.y) = {
                {mean(0, color.red), mean(1, color.green), mean(2, color.blue)}, nearest.biome};
        }
    };
    out.cover =
        read_belts(projector, sampling, exact ? Tapping::plain : Tapping::antialiased, read);
    for (std::uint8_t& cover : exact ? out.cover.samples() : std::span<std::uint8_t>()) {
        cover = cover < 128 ? 0 : 255;
    }
    return out;
}

Grid<float> projected_values(const Map& map, const Projector& projector, const Sampling& sampling) {
    Grid<float> out(sampling.region.width, sampling.region.height);
    const auto read = [&](const Sampling& piece, std::span<const Tap> taps) {
        const Grid<float>& values = *map_values(map, piece);
        for (const Tap& tap : taps) {
            const float* upper = &values(tap.column, tap.row);
            const float* lower = &values(tap.column, tap.row + 1);
            const auto [least, most] = std::minmax({upper[0], upper[1], lower[0], lower[1]});
            out(tap.x, tap.y) =
                std::clamp(curved(values, tap, [](float v) { return v; }), least, most);
        }
    };
    const Grid<std::uint8_t> cover = read_belts(projector, sampling, Tapping::plain, read);
    std::ranges::transform(out.samples(), cover.samples(), out.samples().begin(),
                           [](float value, int share) { return share < 128 ? 0 : value; });
    return out;
}

void projected_bytes(const Map& map, const Projector& projector, const Sampling& sampling,
                     std::uint8_t* out) {
    const auto* weights = map.as<Product::Weights>();
    const std::size_t channels = weights != nullptr ? weights->channels : 1;
    const auto offset = [=](const Region& region, int x, int y) {
        return (static_cast<std::size_t>(y) * region.width + x) * channels;
    };
    const auto read = [&](const Sampling& piece, std::span<const Tap> taps) {
        std::vector<std::uint8_t> bytes(offset(piece.region, 0, piece.region.height));
        if (weights != nullptr) {
            weights->make(map, piece, bytes.data());
        } else {
            std::ranges::copy(map.as<Product::Indices>()->make(piece)->samples(), bytes.begin());
        }
        for (const Tap& tap : taps) {
            std::copy_n(&bytes[offset(piece.region, tap.nearest_column(), tap.nearest_row())],
                        channels, out + offset(sampling.region, tap.x, tap.y));
        }
    };
    const Grid<std::uint8_t> cover = read_belts(projector, sampling, Tapping::plain, read);
    for (const std::uint8_t share : cover.samples()) {
        if (share < 128) {
            std::fill_n(out, channels, weights != nullptr ? 0 : no_index);
        }
        out += channels;
    }
}

void draw_graticule(const Projector& projector, const Region& region, Color ink, Picture& picture) {
    const auto width = static_cast<float>(std::clamp(std::sqrt(projector.radius / 400), 1.0, 8.0));
    Grid<float> cover(region.width, region.height);
    for (const GraticuleLine& line : graticule_of(projector, usual_graticule_step, 0.1)) {
        for (const Polyline& part : line.parts) {
            for (std::size_t i = 1; i < part.size(); ++i) {
                cover_step(part[i - 1], part[i], region, width, cover);
            }
        }
    }
    std::ranges::transform(
        picture.samples(), cover.samples(), picture.samples().begin(),
        [&](Pixel pixel, float share) {
            pixel.color =
                mix(Tone::of(pixel.color), Tone::of(ink), share * graticule_opacity).color();
            return pixel;
        });
}

} // namespace strata
