// As in splat.cpp, what is blurred, blended and rounded is the share of all materials before one.

#include "products/level/materials.hpp"

#include <array>
#include <bit>

#include "base/curves.hpp"
#include "base/wide_loops.hpp"
#include "features/earthworks.hpp"
#include "products/level/splat.hpp"
#include "recipe/lists/level_sections.hpp"
#include "recipe/slopes.hpp"

namespace strata {
namespace {

/// A material is half there at its threshold, and fades in over this much to either side.
constexpr float slope_fade = 5 / static_cast<float>(upright_degrees);
constexpr float flow_fade = 0.08F;

/// A material that comes in over the biomes' own where a channel is high.
struct Overlay {
    int material;
    Made<Grid<float>> channel;
    float threshold;
    float fade;
    /// Holds the channel's grid, unless the patch does.
    std::shared_ptr<Grid<float>> own{};

    /// From 0 to 256, for the channel's samples without their margin.
    [[nodiscard]] Grid<std::uint16_t> cover(int margin) const {
        Grid<std::uint16_t> out(channel->width() - 2 * margin, channel->height() - 2 * margin);
        for (int y = 0; y < out.height(); ++y) {
            const float* values = channel->row(y + margin) + margin;
            with_wide_vectors([&] {
                std::transform(values, values + out.width(), out.row(y),
                               [half = threshold, span = 2 * fade](float value) {
                                   return static_cast<std::uint16_t>(static_cast<int>(
                                       smoothstep((value - half) / span + 0.5F) * 256));
                               });
            });
        }
        return out;
    }
};

/// A road's or a pad's material, which fades out within a sample and a half of its edge.
Overlay built_overlay(const Sampling& at, Feature::Kind kind, int material) {
    const Earthworks& built = *at.plan.earthworks;
    const auto cover = std::make_shared<Grid<float>>(at.region.width, at.region.height);
    const double sample = built.works[0]->space.pixel / at.plan.frame.fineness(at.region);
    built.mask(kind, 1.5 * sample, at.region, *cover, at.job);
    const Channel mask = kind == Feature::Kind::road ? Channel::road : Channel::pad;
    const auto revision = at.patch.channel(at.plan, mask, at.region, at.job).revision;
    return {material, {cover.get(), revision}, 0.5F, 0.5F, cover};
}

/// The lowest first: steep ground lies over wet ground, and what is built over both.
std::vector<Overlay> overlays_of(const Sampling& at) {
    const std::vector<GroundMaterial>& materials = materials_of(at.plan.recipe);
    std::vector<Overlay> overlays;
    const auto add = [&](double GroundMaterial::*limit, double never, Channel channel, float fade) {
        for (int index = 0; index < std::ssize(materials); ++index) {
            if (const double threshold = materials[index].*limit / never; threshold < 1) {
                overlays.push_back({index, at.patch.channel(at.plan, channel, at.region, at.job),
                                    static_cast<float>(threshold), fade});
            }
        }
    };
    add(&GroundMaterial::above_flow, 1, Channel::flow, flow_fade);
    add(&GroundMaterial::above_slope, upright_degrees, Channel::banded_slope, slope_fade);
    for (const Feature::Kind kind : {Feature::Kind::pad, Feature::Kind::road}) {
        if (at.plan.earthworks && has_feature(at.plan.recipe, kind)) {
            overlays.push_back(built_overlay(at, kind, built_material(materials, name_of(kind))));
        }
    }
    return overlays;
}

void blend_towards(std::uint16_t level, const Grid<std::uint16_t>& cover, Shares& shares) {
    std::ranges::transform(shares.samples(), cover.samples(), shares.samples().begin(),
                           [level](std::uint8_t share, std::uint16_t part) {
                               const auto sum = static_cast<std::uint16_t>(share * (256 - part) +
                                                                           level * part + 128);
                               return static_cast<std::uint8_t>(sum >> 8);
                           });
}

/// `own` is each sample's material before the overlays. Both have a margin of `reach`.
void blur_materials(const Grid<std::uint8_t>& own, const std::vector<Overlay>& overlays, int reach,
                    std::vector<Shares>& shares, const Job& job) {
    std::vector<Grid<std::uint16_t>> covers;
    covers.reserve(overlays.size());
    for (const Overlay& overlay : overlays) {
        covers.push_back(overlay.cover(reach));
    }
    share_before(0, own, reach, shares.front());
    shares.back().resize(shares.front().width(), shares.front().height());
    std::ranges::fill(shares.back().samples(), 255);
    parallel_for(static_cast<int>(shares.size()) - 2, job, [&](int last) {
        share_before(last + 1, own, reach, shares[last + 1]);
        for (std::size_t i = 0; i < overlays.size(); ++i) {
            const std::uint16_t level = overlays[i].material <= last ? 255 : 0;
            with_wide_vectors([&] { blend_towards(level, covers[i], shares[last + 1]); });
        }
    });
}

/// The share before each material, and that of them all.
const std::vector<Shares>& material_shares(const Sampling& at, int reach) {
    const Sampling wider{at.patch, at.plan, grown(at.region, reach), at.job};
    const auto biomes = at.patch.biomes(at.plan, wider.region, at.job);
    const std::vector<Overlay> overlays = overlays_of(wider);
    const std::vector<GroundMaterial>& materials = materials_of(at.plan.recipe);
    const std::vector<int> by_biome = materials_by_biome(at.plan.recipe);
    std::vector<std::uint64_t> inputs = {biomes.revision};
    for (const Overlay& overlay : overlays) {
        inputs.push_back(overlay.channel.revision);
    }
    const auto make = [&](std::vector<Shares>& shares) {
        Grid<std::uint8_t> own(biomes->width(), biomes->height());
        std::ranges::transform(biomes->samples(), own.samples().begin(),
                               [table = by_biome.data()](std::uint8_t biome) {
                                   return static_cast<std::uint8_t>(table[biome]);
                               });
        shares.resize(materials.size() + 1);
        blur_materials(own, overlays, reach, shares, at.job);
    };
    return *at.patch.material_shares.update({inputs, by_biome, materials, reach}, make);
}

/// Writes `count` weights a sample, from material `first` on.
void weigh_materials(const Sampling& at, double soft_borders, int first, int count,
                     std::uint8_t* out) {
    const int reach = material_reach(soft_borders, at.plan.frame.fineness(at.region));
    for (const Region& piece : pieces_to_blur(at.region, reach)) {
        const std::vector<Shares>& shares =
            material_shares({at.patch, at.plan, piece, at.job}, reach);
        const auto before = [&](int material) -> const Shares& {
            return shares[std::min<std::size_t>(material, shares.size() - 1)];
        };
        for (int channel = 0; channel < count; ++channel) {
            write_weight(before(first + channel), before(first + channel + 1), count,
                         at.region.width, out + (piece.x - at.region.x) * count + channel);
        }
    }
}

/// Makes a sample from the weights of all materials.
template <class T>
Made<Grid<T>> from_all_weights(const Sampling& at, double soft_borders, auto sample_of) {
    auto& grid = std::get<Grid<T>>(at.patch.spare);
    grid.resize(at.region.width, at.region.height);
    const std::size_t count = materials_of(at.plan.recipe).size();
    std::vector<std::uint8_t> weights(grid.samples().size() * count);
    weigh_materials(at, soft_borders, 0, static_cast<int>(count), weights.data());
    std::span<std::uint8_t> rest = weights;
    for (T& sample : grid.samples()) {
        sample = sample_of(rest.first(count));
        rest = rest.subspan(count);
    }
    return {&grid, next_revision()};
}

std::uint8_t heaviest(std::span<std::uint8_t> weights) {
    return static_cast<std::uint8_t>(std::ranges::max_element(weights) - weights.begin());
}

float control_bits(std::span<std::uint8_t> weights) {
    const std::uint32_t base = heaviest(weights);
    const std::uint32_t most = std::exchange(weights[base], 0);
    const std::uint32_t overlay = most == 255 ? base : heaviest(weights);
    const std::uint32_t blend = 255U * weights[overlay] / (most + weights[overlay]);
    return std::bit_cast<float>(base << 27 | overlay << 22 | blend << 14);
}

} // namespace

int material_reach(double soft_borders, double scale) {
    // Ground textures never meet in a hard line.
    const double pixels = std::max(soft_borders, 1.0);
    return static_cast<int>(std::lround(std::min(pixels * scale, double{widest_soft_border})));
}

Product::Indices strongest_material() {
    return {[](const Sampling& at) { return from_all_weights<std::uint8_t>(at, 0, heaviest); },
            [](const Plan& plan) {
                std::vector<LegendEntry> legend;
                for (const GroundMaterial& material : materials_of(plan.recipe)) {
                    legend.push_back({material.name, material.color});
                }
                return legend;
            }};
}

void encode_material_weights(const Map& map, const Sampling& sampling, std::uint8_t* out) {
    const int count = map.as<Product::Weights>()->channels;
    weigh_materials(sampling, map.soft_borders, (map.number - 1) * count, count, out);
}

Map terrain3d_control_map() {
    const auto make = [](const Map& map, const Sampling& at) {
        return from_all_weights<float>(at, map.soft_borders, control_bits);
    };
    static const Product control{"control", Product::Values{make, {}}, nullptr, true};
    Map map;
    map.product = &control;
    return map;
}

} // namespace strata
