// A tent is two boxes, so it is a second difference of the samples, summed twice. The sums along a
// row may wrap round, since the tent itself fits.

#include "products/level/tent.hpp"

#include <algorithm>
#include <span>
#include <vector>

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "products/level/tent.cpp"
#include <hwy/foreach_target.h>
// clang-format on

#include "base/each_vector-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace strata::HWY_NAMESPACE {
namespace {

using Words = hn::ScalableTag<std::int16_t>;

HWY_INLINE hn::Vec<Words> minus_one_before(int end, const std::uint8_t* biomes) {
    const auto wide = hn::PromoteTo(Words(), hn::LoadU(hn::Rebind<std::uint8_t, Words>(), biomes));
    return hn::VecFromMask(Words(), wide < hn::Set(Words(), static_cast<std::int16_t>(end)));
}

/// Moves the tents of all columns down to end on row `y`, which counts up from 0.
void slide_tents_down(const Grid<std::uint8_t>& biomes, int end, int box, int y,
                      std::int16_t* rises, std::int16_t* tents) {
    const auto row = [&](int boxes) { return biomes.row(std::max(y - boxes * box, 0)); };
    const std::uint8_t* entering = row(0);
    const std::uint8_t* middle = row(1);
    const std::uint8_t* leaving = row(2);
    // No biome lies before 0, so a row above the first adds nothing.
    const int middle_end = y < box ? 0 : end;
    const int leaving_end = y < 2 * box ? 0 : end;
    const int width = biomes.width();
    const Words words;
    const auto step = static_cast<int>(hn::Lanes(words));
    int x = 0;
    for (; x + step <= width; x += step) {
        const auto first = minus_one_before(end, entering + x);
        const auto second = minus_one_before(middle_end, middle + x);
        const auto third = minus_one_before(leaving_end, leaving + x);
        const auto rise = hn::LoadU(words, rises + x) - first + second + second - third;
        hn::StoreU(rise, words, rises + x);
        hn::StoreU(hn::LoadU(words, tents + x) + rise, words, tents + x);
    }
    for (; x < width; ++x) {
        rises[x] += (entering[x] < end ? 1 : 0) - (middle[x] < middle_end ? 2 : 0) +
                    (leaving[x] < leaving_end ? 1 : 0);
        tents[x] += rises[x];
    }
}

} // namespace
} // namespace strata::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace strata {

HWY_EXPORT(slide_tents_down);

namespace {

/// Slides a tent along the columns' own, and scales it to 255.
class RowTents {
public:
    RowTents(int columns, int box)
        : box_(box), gain_(255 / (1.0 * box * box * box * box)), sums_(columns + 2) {}

    /// Most of a row is far from any border, and needs no sums.
    void share(std::span<const std::int16_t> columns, std::span<std::uint8_t> out) {
        const std::size_t margins = columns.size() - out.size();
        const std::size_t stretch = 32 + 4 * margins;
        for (std::size_t x = 0; x < out.size(); x += stretch) {
            const std::span part = out.subspan(x, std::min(stretch, out.size() - x));
            const std::span read = columns.subspan(x, part.size() + margins);
            if (std::equal(read.begin() + 1, read.end(), read.begin())) {
                std::ranges::fill(part, rounded(read[0] * box_ * box_, gain_));
            } else {
                sum(read, part);
            }
        }
    }

private:
    static std::uint8_t rounded(std::int32_t tent, double gain) {
        return static_cast<std::uint8_t>(static_cast<int>(tent * gain * 2 + 1) >> 1);
    }

    void sum(std::span<const std::int16_t> columns, std::span<std::uint8_t> out) {
        std::uint32_t once = 0;
        std::uint32_t twice = 0;
        std::uint32_t* next = &sums_[2];
        for (const std::int16_t column : columns) {
            *next++ = twice += once += column;
        }
        const std::uint32_t* left = sums_.data();
        const std::uint32_t* middle = left + box_;
        const std::uint32_t* right = middle + box_;
        const double gain = gain_;
        for (std::size_t x = 0; x < out.size(); ++x) {
            out[x] = rounded(static_cast<std::int32_t>(left[x] - 2 * middle[x] + right[x]), gain);
        }
    }

    int box_;
    double gain_;
    /// The first two stay 0.
    std::vector<std::uint32_t> sums_;
};

} // namespace

void share_before(int end, const Grid<std::uint8_t>& biomes, int reach, Shares& shares) {
    shares.resize(biomes.width() - 2 * reach, biomes.height() - 2 * reach);
    if (end == 0) {
        std::ranges::fill(shares.samples(), 0);
        return;
    }
    std::vector<std::int16_t> rises(biomes.width());
    std::vector<std::int16_t> tents(biomes.width());
    RowTents across(biomes.width(), reach + 1);
    for (int y = -2 * reach; y < shares.height(); ++y) {
        HWY_DYNAMIC_DISPATCH(slide_tents_down)
        (biomes, end, reach + 1, y + 2 * reach, rises.data(), tents.data());
        if (y >= 0) {
            across.share(tents, std::span(shares.row(y), shares.width()));
        }
    }
}

} // namespace strata
#endif
