#include "world/classify.hpp"

#include <span>

#include "base/parallel.hpp"
#include "recipe/biome_table.hpp"
#include "recipe/fields.hpp"

namespace strata {
namespace {

/// Adds `stride` to a cell for every start, past the first, that its value has reached.
void add_bands(const float* values, std::span<const float> starts, int stride,
               std::span<int> cells) {
    for (const float start : starts.subspan(1)) {
        for (std::size_t i = 0; i < cells.size(); ++i) {
            cells[i] += values[i] >= start ? stride : 0;
        }
    }
}

} // namespace

Classifier::Classifier(const Recipe& recipe, PerField<std::vector<float>> band_starts)
    : starts(std::move(band_starts)) {
    const BiomeTable table(recipe);
    for (const Field field : all_fields) {
        strides[field] = decides_biomes(recipe, field) ? table.stride(field) : 0;
    }
    for (const BandChoice& bands : table.choices()) {
        biomes.push_back(static_cast<std::uint8_t>(table.biome(bands).value()));
    }
}

int Classifier::band(Field field, float value) const {
    int index = 0;
    add_bands(&value, starts[field], 1, {&index, 1});
    return index;
}

void Classifier::classify(const PerField<const Grid<float>*>& fields, Grid<std::uint8_t>& out,
                          const Job& job) const {
    constexpr int run = 512;
    for_each_row(out.width(), out.height(), job, [&](int y) {
        const std::uint8_t* table = biomes.data();
        for (int left = 0; left < out.width(); left += run) {
            std::array<int, run> storage{};
            const std::span cells(storage.data(), std::min(run, out.width() - left));
            for (const Field field : all_fields) {
                if (strides[field] != 0) {
                    add_bands(&(*fields[field])(left, y), starts[field], strides[field], cells);
                }
            }
            std::ranges::transform(cells, &out(left, y), [=](int cell) { return table[cell]; });
        }
    });
}

} // namespace strata
