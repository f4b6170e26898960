// A pixel's colour depends on its biome and one number, its tone: the light on land, the depth
// under water. So each biome gets a table of colours, and a pixel costs one look-up. Only land with
// soft edges has more colours than that, and is lit as it is painted.

#include "paint/relief.hpp"

#include <optional>

#include "base/parallel.hpp"
#include "paint/land_colors.hpp"
#include "paint/ramp.hpp"
#include "recipe/fields.hpp"

namespace strata {
namespace {

constexpr int levels = 128;
constexpr int tones = 2 * levels;
constexpr float brightest = 1.5F;
/// Rows are painted in runs that stay in the processor's first cache.
constexpr int run = 512;

float middle_of(int level) {
    return (static_cast<float>(level) + 0.5F) / levels;
}

/// Shadows turn cool and sunlit slopes warm.
class Light {
public:
    Light() = default;
    /// `amount` is 1 on flat ground.
    explicit Light(float amount) {
        const bool in_shadow = amount < 1;
        const Color tint = in_shadow ? Color{18, 28, 58} : Color{255, 246, 214};
        const float share = in_shadow ? 0.7F * (1 - amount) : 0.55F * (amount - 1);
        const auto parts = static_cast<std::uint64_t>(256 * share);
        kept_ = 256 - parts;
        added_ = spread(tint) * parts;
    }

    [[nodiscard]] Color on(Color color) const {
        const std::uint64_t sum = spread(color) * kept_ + added_;
        return {std::uint8_t(sum >> 8), std::uint8_t(sum >> 24), std::uint8_t(sum >> 40)};
    }

private:
    /// With 16 bits for each channel, one multiplication scales all three.
    static std::uint64_t spread(Color color) {
        return color.red | std::uint64_t{color.green} << 16 | std::uint64_t{color.blue} << 32;
    }

    std::uint64_t kept_ = 256;
    std::uint64_t added_ = 0;
};

/// Pale at the shore and dark in the deep. Bright colours are ice, which hides the depth.
Color submerged(Color color, float depth) {
    constexpr Color surf{206, 238, 232};
    constexpr Color shoal{98, 196, 204};
    constexpr Color abyss{10, 28, 62};
    const float brightness = static_cast<float>(color.red + color.green + color.blue) / 765;
    const float clarity = std::clamp(2.6F - 3 * brightness, 0.15F, 1.0F);
    const auto within = [=](float limit) {
        const float near = std::max(1 - depth / limit, 0.0F);
        return clarity * near * near;
    };
    color = mix(color, abyss, 0.7F * clarity * depth * depth);
    return mix(mix(color, shoal, 0.95F * within(0.62F)), surf, 0.6F * within(0.16F));
}

/// Turns a difference between neighbouring heights into a slope. It allows for how rough the
/// noise is at this scale, so that speckles and continents both get a readable relief.
float slope_gain(const Plan& plan, double scale) {
    const Blend& blend = plan.noise.height.blend;
    double roughness = 0;
    for (const Layer& layer : blend.layers) {
        const double step = layer.weight * std::min(1 / (layer.x.cell * scale), 0.5);
        roughness += step * step;
    }
    roughness = std::sqrt(roughness) * blend.contrast * (blend.fold == 0 ? 1 : 2);
    return static_cast<float>(plan.recipe.relief * 0.42 / std::max(roughness, 1e-7));
}

struct Lighting {
    float gain;
    float sea_level;

    /// Each row points at the first wanted sample.
    void tones_of(const float* above, const float* row, const float* below,
                  std::span<int> out) const {
        const float per_depth = 1 / std::max(sea_level, 1e-6F);
        for (std::ptrdiff_t x = 0; x < std::ssize(out); ++x) {
            const float east = (row[x + 1] - row[x - 1]) * gain;
            const float south = (below[x] - above[x]) * gain;
            const float altitude = row[x] - sea_level;
            const bool wet = altitude < 0;
            // Land and sea each need one square root, so they share it.
            const float root =
                std::sqrt(wet ? -altitude * per_depth : 1 + east * east + south * south);
            const float facing = (1 + 0.8F * (east + south)) / std::max(root, 1.0F);
            const float light = (facing + 0.25F * altitude - 0.02F) * (1 / brightest);
            const float depth = root * (1 - 0.05F * std::min(std::max(east + south, -2.0F), 2.0F));
            const float share = std::min(std::max(wet ? depth : light, 0.0F), 0.999F);
            out[x] = static_cast<int>(share * levels) + (wet ? levels : 0);
        }
    }
};

/// Paints from grids that have one more sample on every side than the picture, for the slopes.
class Painter {
public:
    Painter(Patch& patch, const Plan& plan, const Region& region, const Job& job)
        : plan_(plan),
          biomes_(*patch.ground_biomes(plan, region, job)), lighting_{slope_gain(plan,
                                                                                 region.scale),
                                                                      plan.sea_level},
          // From afar a river stays a faint line, where its own samples would be scattered dots.
          sharpness_(static_cast<float>(std::max(region.scale, 0.5))) {
        for (const Field field : all_fields) {
            if (field == Field::height || plan.classifier.strides[field] != 0) {
                fields_[field] = patch.field(plan, field, region, job).result;
            }
        }
        if (plan.has_rivers()) {
            water_ = patch.water(plan, region, job).result;
        }
        if (plan.recipe.blend > 0) {
            soft_.emplace(plan);
        }
        for (int level = 0; level < levels; ++level) {
            lights_[level] = Light(middle_of(level) * brightest);
        }
        for (std::size_t biome = 0; biome < plan.legend.size(); ++biome) {
            const Color color = plan.legend[biome].color;
            const auto index = static_cast<std::uint8_t>(biome);
            for (const Light& light : lights_) {
                tables_.push_back({light.on(color), index});
            }
            for (int level = 0; level < levels; ++level) {
                tables_.push_back({submerged(color, middle_of(level)), index});
            }
        }
    }

    /// The pixels from sample (x, y) of the grids on.
    void paint(int x, int y, std::span<Pixel> pixels) const {
        const Grid<float>& height = *fields_.height;
        std::array<int, run> storage;
        const std::span tone(storage.data(), pixels.size());
        lighting_.tones_of(&height(x, y - 1), &height(x, y), &height(x, y + 1), tone);
        if (soft_) {
            paint_softly(x, y, tone, pixels);
        } else {
            const Pixel* table = tables_.data();
            const std::uint8_t* biome = &biomes_(x, y);
            for (std::size_t i = 0; i < pixels.size(); ++i) {
                pixels[i] = table[biome[i] * tones + tone[i]];
            }
        }
        if (water_ != nullptr) {
            paint_water(x, y, pixels);
        }
    }

private:
    void paint_softly(int x, int y, std::span<const int> tone, std::span<Pixel> pixels) const {
        std::array<float, run> index{};
        for (const Field field : all_fields) {
            if (fields_[field] != nullptr) {
                soft_->add_steps(field, &(*fields_[field])(x, y), {index.data(), pixels.size()});
            }
        }
        const Pixel* table = tables_.data();
        const Color* colors = soft_->table().data();
        const std::uint8_t* biome = &biomes_(x, y);
        for (std::size_t i = 0; i < pixels.size(); ++i) {
            if (tone[i] < levels) {
                pixels[i] = {lights_[tone[i]].on(colors[static_cast<int>(index[i])]), biome[i]};
            } else {
                pixels[i] = table[biome[i] * tones + tone[i]];
            }
        }
    }

    void paint_water(int x, int y, std::span<Pixel> pixels) const {
        const Pixel* lake = &tables_[plan_.lake_index() * tones + levels];
        const Pixel river = tables_[plan_.river_index() * tones + levels + levels * 3 / 8];
        const float* surface = &water_->surface(x, y);
        const float* ground = &water_->ground(x, y);
        const float* bank = &water_->bank(x, y);
        const float sharpness = sharpness_;
        for (std::size_t i = 0; i < pixels.size(); ++i) {
            if (surface[i] > ground[i]) {
                const float depth = 0.3F + 1.3F * std::sqrt(surface[i] - ground[i]);
                pixels[i] = lake[static_cast<int>(std::min(depth, 0.8F) * levels)];
            } else if (const float cover = 0.4F - bank[i] * sharpness; cover > 0) {
                pixels[i] = {mix(pixels[i].color, river.color, std::min(cover, 1.0F)),
                             bank[i] < 0 ? river.biome : pixels[i].biome};
            }
        }
    }

    const Plan& plan_;
    const Grid<std::uint8_t>& biomes_;
    PerField<const Grid<float>*> fields_;
    const Water* water_ = nullptr;
    Lighting lighting_;
    float sharpness_;
    std::optional<LandColors> soft_;
    std::array<Light, levels> lights_;
    /// For each biome, its colour in every light and then at every depth.
    std::vector<Pixel> tables_;
};

} // namespace

void paint_relief(Patch& patch, const Plan& plan, const Region& region, Picture& out,
                  const Job& job) {
    const Painter painter(patch, plan, grown(region, 1), job);
    out.resize(region.width, region.height);
    for_each_row(out.width(), out.height(), job, [&](int y) {
        for (int left = 0; left < out.width(); left += run) {
            painter.paint(left + 1, y + 1,
                          std::span(&out(left, y), std::min(run, out.width() - left)));
        }
    });
}

} // namespace strata
