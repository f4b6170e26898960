#include "world/classify.hpp"

#include <span>

#include "base/parallel.hpp"
#include "recipe/biome_table.hpp"
#include "recipe/fields.hpp"
#include "recipe/slopes.hpp"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "world/classify.cpp"
#include <hwy/foreach_target.h>
// clang-format on

#include "base/each_vector-inl.hpp"
#include "base/look_up-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace strata::HWY_NAMESPACE {
namespace {

/// Each start that a value has reached moves its sample one stride on in the table of biomes.
struct RowClassifier {
    struct Input {
        const float* values;
        std::span<const float> starts;
        std::int32_t stride;
    };

    std::span<const Input> inputs;
    std::span<const std::int32_t> biomes;
    std::uint8_t* out;
    /// Two whole vectors can be loaded from here, however short the table is.
    std::array<std::int32_t, 32> first_biomes{};

    template <int count, class D>
    HWY_INLINE void run(D floats, int x) const {
        const hn::RebindToSigned<D> ints;
        const hn::Rebind<std::uint8_t, D> bytes;
        constexpr int lanes = hn::MaxLanes(floats);
        hn::Vec<decltype(ints)> cells[count];
        for (auto& cell : cells) {
            cell = hn::Zero(ints);
        }
        for (const Input& input : inputs) {
            const auto stride = hn::Set(ints, input.stride);
            for (const float start : input.starts) {
                for (int i = 0; i < count; ++i) {
                    const auto value = hn::LoadU(floats, input.values + x + i * lanes);
                    const auto reached = hn::RebindMask(ints, value >= hn::Set(floats, start));
                    cells[i] = hn::IfThenElse(reached, cells[i] + stride, cells[i]);
                }
            }
        }
        for (int i = 0; i < count; ++i) {
            const auto biome = std::ssize(biomes) <= 2 * lanes
                                   ? look_up_near(ints, first_biomes.data(), cells[i])
                                   : look_up(ints, biomes, cells[i]);
            hn::StoreU(hn::TruncateTo(bytes, hn::BitCast(hn::RebindToUnsigned<D>(), biome)), bytes,
                       out + x + i * lanes);
        }
    }
};

void classify_row(const Classifier& classifier, const PerField<const Grid<float>*>& fields,
                  const Grid<float>* slope, const Grid<float>* soil, int y,
                  std::span<std::uint8_t> out) {
    std::array<RowClassifier::Input, all_fields.size() + 2> inputs{};
    std::size_t count = 0;
    for (const Field field : all_fields) {
        if (classifier.strides[field] != 0) {
            inputs[count++] = {fields[field]->row(y),
                               std::span(classifier.starts[field]).subspan(1),
                               classifier.strides[field]};
        }
    }
    if (classifier.slope_stride != 0) {
        inputs[count++] = {slope->row(y), std::span(classifier.slope_starts).subspan(1),
                           classifier.slope_stride};
    }
    if (classifier.soil_stride != 0 && soil != nullptr) {
        inputs[count++] = {soil->row(y), std::span(Classifier::soil_starts).subspan(1),
                           classifier.soil_stride};
    }
    RowClassifier row{{inputs.data(), count}, classifier.biomes, out.data()};
    std::copy_n(row.biomes.begin(), std::min(row.biomes.size(), row.first_biomes.size()),
                row.first_biomes.begin());
    each_group(static_cast<int>(out.size()), row);
}

} // namespace
} // namespace strata::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace strata {

HWY_EXPORT(classify_row);

namespace {

int starts_passed(const std::vector<float>& starts, float value) {
    return static_cast<int>(std::count_if(starts.begin() + 1, starts.end(),
                                          [=](float start) { return value >= start; }));
}

} // namespace

Classifier::Classifier(const Recipe& recipe, const std::vector<LegendEntry>& legend,
                       PerField<std::vector<float>> band_starts)
    : starts(std::move(band_starts)) {
    const BiomeTable table(recipe);
    for (const Field field : all_fields) {
        strides[field] = decides_biomes(recipe, field) ? table.stride(field) : 0;
    }
    const std::vector<BandChoice> choices = table.choices();
    slope_stride = table.slopes().size() > 1 ? static_cast<int>(choices.size()) : 0;
    for (const Angles& slope : table.slopes()) {
        slope_starts.push_back(static_cast<float>(slope.least / upright_degrees));
    }
    const auto add = [&](const BiomeTable& of_soil) {
        for (int slope = 0; slope < std::ssize(slope_starts); ++slope) {
            for (const BandChoice& bands : choices) {
                rules.push_back(of_soil.biome(bands, slope).value());
                biomes.push_back(index_in(legend, recipe.biomes[rules.back()]));
            }
        }
    };
    add(table);
    if (std::ranges::count(recipe.biomes, Soil::any, &Biome::soil) < std::ssize(recipe.biomes)) {
        soil_stride = static_cast<int>(rules.size());
        add(BiomeTable(recipe, Soil::sediment));
        add(BiomeTable(recipe, Soil::salt));
    }
}

int Classifier::band(Field field, float value) const {
    return starts_passed(starts[field], value);
}

int Classifier::slope_class(float slope) const {
    return starts_passed(slope_starts, slope);
}

void Classifier::classify(const PerField<const Grid<float>*>& fields, Grid<std::uint8_t>& out,
                          const Job& job, const Grid<float>* slope, const Grid<float>* soil) const {
    for_each_row(out.width(), out.height(), job, [&](int y) {
        classify(fields, y, std::span(out.row(y), out.width()), slope, soil);
    });
}

void Classifier::classify(const PerField<const Grid<float>*>& fields, int y,
                          std::span<std::uint8_t> out, const Grid<float>* slope,
                          const Grid<float>* soil) const {
    HWY_DYNAMIC_DISPATCH(classify_row)(*this, fields, slope, soil, y, out);
}

} // namespace strata
#endif
