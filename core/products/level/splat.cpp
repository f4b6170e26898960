// What is blurred and rounded is not a biome's weight but the share of all biomes before it. A
// weight is the step from one such share to the next, so the weights sum to the last share, 255,
// and no file needs to know what the others hold.

#include "products/level/splat.hpp"

#include <functional>
#include <utility>

#include "base/fail.hpp"
#include "base/parallel.hpp"

namespace strata {
namespace {

template <int count>
void encode_hard(std::span<const std::uint8_t> biomes, int first, std::uint8_t* out) {
    for (std::size_t i = 0; i < biomes.size(); ++i) {
        for (int channel = 0; channel < count; ++channel) {
            out[i * count + channel] =
                biomes[i] == static_cast<std::uint8_t>(first + channel) ? 255 : 0;
        }
    }
}

} // namespace

int biome_reach(double soft_borders, double scale) {
    return std::min(static_cast<int>(std::lround(soft_borders * scale)), widest_soft_border);
}

bool is_blurred_whole(const Region& region, int reach) {
    constexpr std::int64_t most_samples = 3 << 20;
    return std::int64_t{region.width + 2 * reach} * (region.height + 2 * reach) <= most_samples;
}

std::vector<Region> pieces_to_blur(const Region& region, int reach) {
    const int width = is_blurred_whole(region, reach) ? region.width : 2048;
    std::vector<Region> pieces;
    for (int left = 0; left < region.width; left += width) {
        pieces.push_back(
            piece_of(region, left, 0, std::min(width, region.width - left), region.height));
    }
    return pieces;
}

void write_weight(const Shares& before, const Shares& after, int step, int width,
                  std::uint8_t* out) {
    const int columns = after.width();
    for (int y = 0; y < after.height(); ++y, out += std::ptrdiff_t{width} * step) {
        const std::uint8_t* from = before.row(y);
        const std::uint8_t* to = after.row(y);
        if (step == 1) {
            std::transform(to, to + columns, from, out, std::minus<std::uint8_t>());
            continue;
        }
        for (std::ptrdiff_t x = 0; x < columns; ++x) {
            out[x * step] = static_cast<std::uint8_t>(to[x] - from[x]);
        }
    }
}

void validate_soft_borders(double soft_borders, double scale) {
    const double most = widest_soft_border / scale;
    if (!(soft_borders >= 0 && soft_borders <= most)) {
        refuse("soft borders is {}, but at this resolution must be from 0 to {:.4g} pixels",
               soft_borders, most);
    }
}

void encode_weights(const Map& map, const Sampling& sampling, std::uint8_t* out) {
    const auto& [patch, plan, region, job] = sampling;
    const int count = map.as<Product::Weights>()->channels;
    const int first = (map.number - 1) * count;
    const int reach = biome_reach(map.soft_borders, plan.frame.fineness(region));
    if (reach == 0) {
        const auto encode = count == 1 ? encode_hard<1> : encode_hard<splat_channels>;
        encode(patch.biomes(plan, region, job)->samples(), first, out);
        return;
    }
    Shares before;
    Shares after;
    for (const Region& piece : pieces_to_blur(region, reach)) {
        const Grid<std::uint8_t>& biomes = *patch.biomes(plan, grown(piece, reach), job);
        share_before(first, biomes, reach, after);
        for (int channel = 0; channel < count; ++channel) {
            check_cancel(job);
            std::swap(before, after);
            share_before(first + channel + 1, biomes, reach, after);
            write_weight(before, after, count, region.width,
                         out + (piece.x - region.x) * count + channel);
        }
    }
}

} // namespace strata
