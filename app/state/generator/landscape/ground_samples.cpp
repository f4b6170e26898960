#include "state/generator/landscape/ground_samples.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "base/parallel.hpp"
#include "base/text.hpp"
#include "features/earthworks.hpp"
#include "products/level/materials.hpp"
#include "products/level/objects.hpp"
#include "products/pictures/relief.hpp"
#include "recipe/lists/level_sections.hpp"

namespace strata {
namespace {

/// In the order of `Landscape::grain_colors`.
enum Grain { rock_grain, soil_grain, snow_grain, plant_grain };

glm::vec3 as_shares(Color color) {
    return glm::vec3(color.red, color.green, color.blue) / 255.0F;
}

bool is_white(glm::vec3 color) {
    return std::min({color.r, color.g, color.b}) > 0.76F;
}

/// A recipe gives a material no texture, so its name and its colour must tell.
Grain grain_of(const GroundMaterial& material) {
    const std::string name = lowercase(material.name);
    const auto is_called = [&](std::initializer_list<const char*> words) {
        return std::ranges::any_of(
            words, [&](const char* word) { return name.find(word) != std::string::npos; });
    };
    const glm::vec3 color = as_shares(material.color);
    if (is_called({"grass", "heath", "moor", "tundra", "forest"})) {
        return plant_grain;
    }
    if (is_called({"rock", "stone", "basalt", "cliff", "scree"}) || material.above_slope < 90) {
        return rock_grain;
    }
    const bool is_green = color.g > color.r && color.g > color.b + 0.08F;
    return is_white(color) ? snow_grain : is_green ? plant_grain : soil_grain;
}

/// Samples a piece of a window.
class GroundPiece {
public:
    GroundPiece(const Sampling& at, const std::optional<Map>& cover)
        : plan_(at.plan), measures_(plan_.recipe.world), natural_(!cover),
          scale_(static_cast<float>(at.region.scale)),
          range_(static_cast<float>(plan_.recipe.world.height_range_metres)),
          sea_(std::min(plan_.sea_level, 1.0F)) {
        at.patch.cover(grown(at.region, natural_ ? material_reach(0, scale_) + 1 : 1));
        Map map = cover.value_or(Map("shaded"));
        map.lit = false;
        natural_ ? paint_relief(map, at, picture_) : paint(map, at, picture_);
        if (natural_) {
            weigh_materials(at);
        }
        // These have one more sample on every side.
        const Region around = grown(at.region, 1);
        water_ = at.patch.water(plan_, around, at.job).result;
        biomes_ = at.patch.biomes(plan_, around, at.job).result;
        roads_.resize(around.width, around.height);
        if (plan_.earthworks) {
            plan_.earthworks->mask(Feature::Kind::road, 1.5 * measures_.pixel / scale_, around,
                                   roads_, at.job);
        }
    }

    /// Sample (x, y) of the piece goes to (to_x, to_y) of the window.
    void write(int x, int y, GroundSamples& window, int to_x, int to_y) const {
        const int i = x + 1;
        const int j = y + 1;
        const float level = level_at(i, j);
        float shore = std::clamp(shore_distance(i, j), -shore_reach, shore_reach);
        glm::vec3 color = as_shares(picture_(x, y).color);
        glm::vec4 grain(0);
        const glm::vec3 own = as_shares(plan_.legend[(*biomes_)(i, j)].color);
        if (shore > 0 && is_white(own)) {
            shore = -shore_reach;
            color = natural_ ? own : color;
            grain[snow_grain] = 1;
        } else if (natural_) {
            color = land_color(x, y, std::clamp(-shore / 2 - 0.7F, 0.0F, 1.0F), grain);
            color = shore > -0.5F ? under_water(color, own, shore, i, j) : color;
            grain.a = shore > 0 ? 0 : roads_(i, j);
        }
        if (shore == shore_reach) {
            grain.a = is_sea(i, j) ? 1 - water_->ground(i, j) / sea_ : 0;
        }
        window.heights(to_x, to_y) = (level - sea_) * range_;
        window.paint(to_x, to_y) =
            glm::min(glm::vec4(color, 0.5F + shore / (2 * shore_reach)), 1.0F) * 255.0F + 0.5F;
        window.grain(to_x, to_y) = glm::min(grain, 1.0F) * 255.0F + 0.5F;
    }

private:
    struct Material {
        glm::vec3 color;
        Grain grain;
        Grid<std::uint8_t> weights;
    };

    void weigh_materials(const Sampling& at) {
        const std::vector<GroundMaterial>& all = materials_of(plan_.recipe);
        for (const Map& map : Map("material.weight").each(plan_.recipe)) {
            const GroundMaterial& material = all[map.number - 1];
            Grid<std::uint8_t> weights(at.region.width, at.region.height);
            encode_material_weights(map, at, weights.row(0));
            materials_.push_back(
                {as_shares(material.color), grain_of(material), std::move(weights)});
        }
    }

    [[nodiscard]] bool is_sea(int i, int j) const {
        return water_->ground(i, j) < sea_ && water_->river(i, j) == 0 && !water_->is_sunken(i, j);
    }
    [[nodiscard]] float level_at(int i, int j) const {
        return is_sea(i, j) ? sea_ : water_->surface(i, j);
    }

    /// In samples, and positive in the water. It is smooth, so a shore is sharp between samples.
    [[nodiscard]] float shore_distance(int i, int j) const {
        const Grid<float>& ground = water_->ground;
        const float here = ground(i, j);
        float level = water_->is_sunken(i, j) ? -1 : sea_;
        for (const glm::ivec2 way : {glm::ivec2(0), {-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
            const float surface = water_->surface(i + way.x, j + way.y);
            if (surface > ground(i + way.x, j + way.y) &&
                water_->river(i + way.x, j + way.y) == 0) {
                level = std::max(level, surface);
            }
        }
        const glm::vec2 rise(ground(i + 1, j) - ground(i - 1, j),
                             ground(i, j + 1) - ground(i, j - 1));
        // Dry land may be exactly as high as the water.
        const float still = (level - here - 1e-8F) / (glm::length(rise) / 2 + 1e-9F);
        return std::max(still, -water_->bank(i, j) * scale_);
    }

    /// Materials are few, so the biomes' own colours tint them, except beside the water.
    [[nodiscard]] glm::vec3 land_color(int x, int y, float dry, glm::vec4& grain) const {
        glm::vec3 color(0);
        for (const Material& material : materials_) {
            if (const int weight = material.weights(x, y); weight > 0) {
                const float share = static_cast<float>(weight) / 255;
                color += material.color * share;
                grain[material.grain] += share;
            }
        }
        const float tint =
            plan_.recipe.materials.empty() ? 0.7F : 0.15F + 0.3F * grain[plant_grain];
        return glm::mix(color, as_shares(picture_(x, y).color), tint * dry);
    }

    [[nodiscard]] glm::vec3 under_water(glm::vec3 bed, glm::vec3 own, float shore, int i,
                                        int j) const {
        const auto metre = static_cast<float>(measures_.metre);
        const float spacing = static_cast<float>(measures_.pixel) / scale_;
        float depth = (level_at(i, j) - water_->ground(i, j)) * range_;
        const bool by_river = water_->bank(i, j) * scale_ < 0.5F;
        if (by_river) {
            // From afar a stream stays a line, even where no sample falls into it.
            depth = std::max(depth, std::min(shore + 0.5F, 1.0F) * spacing * 0.6F);
            own = as_shares(plan_.legend[plan_.river_index()].color);
        }
        const glm::vec3 shoal =
            is_sea(i, j) ? glm::vec3(0.14F, 0.6F, 0.63F) : glm::vec3(0.16F, 0.38F, 0.36F);
        const float deep = is_sea(i, j) ? 0.035F * range_ : 6 * metre;
        const glm::vec3 body =
            glm::mix(glm::mix(shoal, own, 0.2F), own * glm::vec3(0.42F, 0.52F, 0.64F),
                     depth / (depth + deep));
        // Red light is the first to go.
        const glm::vec3 murk = depth / metre * glm::vec3(1.1F, 0.55F, 0.45F);
        return glm::mix(body, bed, 1.0F / (1.0F + murk + murk * murk));
    }

    const Plan& plan_;
    Measures measures_;
    bool natural_;
    float scale_;
    float range_;
    float sea_;
    Picture picture_;
    std::vector<Material> materials_;
    const Water* water_;
    const Grid<std::uint8_t>* biomes_;
    Grid<float> roads_;
};

/// Copies what both windows hold, and gives its corners in `to`.
std::pair<glm::ivec2, glm::ivec2> copy_overlap(const GroundSamples& from, GroundSamples& to) {
    const glm::dvec2 offset(from.region.x - to.region.x, from.region.y - to.region.y);
    const glm::dvec2 size(to.region.width, to.region.height);
    const glm::ivec2 first = glm::clamp(offset, glm::dvec2(0), size);
    const glm::ivec2 end =
        glm::clamp(offset + glm::dvec2(from.region.width, from.region.height), glm::dvec2(0), size);
    if (first.x == end.x || first.y == end.y) {
        return {glm::ivec2(0), glm::ivec2(0)};
    }
    const glm::ivec2 source = first - glm::ivec2(offset);
    const auto copy = [&](auto grid) {
        for (int y = 0; y < end.y - first.y; ++y) {
            std::copy_n(&(from.*grid)(source.x, source.y + y), end.x - first.x,
                        &(to.*grid)(first.x, first.y + y));
        }
    };
    copy(&GroundSamples::heights);
    copy(&GroundSamples::paint);
    copy(&GroundSamples::grain);
    return {first, end};
}

} // namespace

GroundSamples sample_ground(const Sampling& sampling, const std::optional<Map>& cover,
                            const GroundSamples* old) {
    const Region& region = sampling.region;
    GroundSamples window{.region = region,
                         .spacing = metres_per_sample(sampling.plan.recipe.world) / region.scale,
                         .heights = {region.width, region.height},
                         .paint = {region.width, region.height},
                         .grain = {region.width, region.height}};
    const auto fill = [&](int left, int top, int right, int bottom) {
        if (left == right || top == bottom) {
            return;
        }
        const Region part = piece_of(region, left, top, right - left, bottom - top);
        const GroundPiece piece({sampling.patch, sampling.plan, part, sampling.job}, cover);
        for_each_row(part.width, part.height, sampling.job, [&](int y) {
            for (int x = 0; x < part.width; ++x) {
                piece.write(x, y, window, left + x, top + y);
            }
        });
    };
    const auto [first, end] =
        old != nullptr ? copy_overlap(*old, window) : std::pair(glm::ivec2(0), glm::ivec2(0));
    fill(0, 0, region.width, first.y);
    fill(0, first.y, first.x, end.y);
    fill(end.x, first.y, region.width, end.y);
    fill(0, end.y, region.width, region.height);
    return window;
}

std::array<glm::vec3, 4> grain_colors_of(const Recipe& recipe) {
    std::array<glm::vec3, 4> colors{};
    std::array<float, 4> counts{};
    for (const GroundMaterial& material : materials_of(recipe)) {
        const Grain grain = grain_of(material);
        colors[grain] += (as_shares(material.color) - colors[grain]) / ++counts[grain];
    }
    return colors;
}

StandingObjects objects_standing_in(const Plan& plan, const GroundBox& area, const Job& job) {
    // In metres at scale 1, in the order of `ObjectFigure`.
    constexpr std::array heights = {13.0F, 17.0F, 2.4F, 2.6F};
    const WorldSettings& world = plan.recipe.world;
    const double pixel = metres_per_sample(world);
    const double sea = std::min(plan.sea_level, 1.0F) * world.height_range_metres;
    StandingObjects objects{area};
    for (const PlacedObject& object : objects_in(
             plan,
             {area.least.x / pixel, area.least.y / pixel, area.most.x / pixel, area.most.y / pixel},
             job)) {
        const ScatterRule& rule = plan.recipe.scatter[object.rule];
        objects.all.push_back({{object.x, object.z},
                               static_cast<float>(object.y - sea),
                               heights.at(static_cast<std::size_t>(rule.figure)) * object.scale,
                               glm::radians(object.rotation),
                               rule.color,
                               rule.figure});
    }
    return objects;
}

} // namespace strata
