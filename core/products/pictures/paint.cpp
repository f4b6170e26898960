#include "base/parallel.hpp"
#include "products/map.hpp"
#include "products/pictures/feature_marks.hpp"
#include "products/pictures/ramp.hpp"

namespace strata {
namespace {

using Palette = std::array<Pixel, 256>;

template <class T>
void paint_by_palette(const Grid<T>& grid, int margin, const Palette& palette, auto index_of,
                      Picture& out, const Job& job) {
    out.resize(grid.width() - 2 * margin, grid.height() - 2 * margin);
    for_each_row(out.width(), out.height(), job, [&](int y) {
        const T* row = &grid(margin, y + margin);
        std::transform(row, row + out.width(), out.row(y),
                       [&](T sample) { return palette[index_of(sample)]; });
    });
}

Palette ramp_palette(std::span<const Color> ramp) {
    Palette palette;
    for (int level = 0; level < 256; ++level) {
        palette[level].color = ramp_color(ramp, static_cast<float>(level) / 255);
    }
    return palette;
}

Palette legend_palette(const std::vector<LegendEntry>& legend) {
    Palette palette;
    for (std::size_t index = 0; index < legend.size(); ++index) {
        palette[index] = {legend[index].color, static_cast<std::uint8_t>(index)};
    }
    return palette;
}

} // namespace

void paint(const Map& map, const Sampling& sampling, Picture& out, int margin) {
    const Sampling wider{sampling.patch, sampling.plan, grown(sampling.region, margin),
                         sampling.job};
    if (const auto* values = map.as<Product::Values>()) {
        paint_by_palette(
            *values->make(map, wider), margin,
            ramp_palette(map.grey ? ramp_of(Field::height) : values->ramp),
            [](float value) { return quantize(value, 255); }, out, sampling.job);
    } else if (const auto* indices = map.as<Product::Indices>()) {
        paint_by_palette(*indices->make(wider), margin,
                         legend_palette(indices->legend(sampling.plan)), std::identity{}, out,
                         sampling.job);
    } else {
        std::get<Product::Colors>(map.product->kind).make(map, sampling, out);
        draw_features(map, sampling, out);
    }
}

} // namespace strata
