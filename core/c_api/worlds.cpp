#include "base/text.hpp"
#include "c_api/handles.hpp"
#include "export/layout.hpp"
#include "outputs/mesh/chunk_mesh.hpp"
#include "products/level/normals.hpp"
#include "products/level/objects.hpp"
#include "products/level/splat.hpp"
#include "products/shapes/feature_shapes.hpp"
#include "products/shapes/shapes.hpp"
#include "recipe/features.hpp"
#include "recipe/validate.hpp"

namespace strata::c_api {
namespace {

const Sampler& sampler_of(const strata_world* world) {
    return given(world, "world")->sampler;
}

Region region_of(const strata_region* region) {
    const auto& [x, y, width, height, scale] = *given(region, "region");
    const Region checked{x, y, width, height, scale};
    validate(checked);
    return checked;
}

std::pair<strata_format, Encoding> format_of(const Map& map) {
    if (const auto* weights = map.as<Product::Weights>()) {
        return weights->channels == 1 ? std::pair{STRATA_BYTE, Encoding::grey8}
                                      : std::pair{STRATA_RGBA, Encoding::rgba8};
    }
    return map.has_values()    ? std::pair{STRATA_FLOAT, Encoding::float32}
           : map.has_indices() ? std::pair{STRATA_BYTE, Encoding::index8}
                               : std::pair{STRATA_RGB, Encoding::rgb8};
}

std::vector<LegendEntry> legend_for(const Map& map, const Plan& plan) {
    std::vector<LegendEntry> legend;
    if (const auto* indices = map.as<Product::Indices>()) {
        legend = indices->legend(plan);
    } else if (const auto* colors = map.as<Product::Colors>(); colors && colors->legend) {
        legend = colors->legend(plan);
    } else if (map.has_objects()) {
        for (const ScatterRule& rule : plan.recipe.scatter) {
            legend.push_back({rule.name, rule.color});
        }
    }
    return legend;
}

/// Calls `use` with a raster that has this thread's patch, unless it is so large that stripes are
/// better.
void with_raster(const Sampler& sampler, Raster raster, int margin, const Job& job, auto use) {
    if (!Sampler::is_chunk(raster.region, margin)) {
        use(raster);
        return;
    }
    sampler.sample(raster.region, margin, job, [&](const Sampling& at) {
        raster.patch = &at.patch;
        use(raster);
    });
}

void fill(const Sampler& sampler, const Map& map, const Region& region, Encoding encoding,
          void* buffer, std::size_t bytes, const Job& job) {
    const auto needed =
        std::uint64_t{1} * region.width * region.height * bytes_per_sample(encoding);
    if (bytes < needed) {
        refuse("the buffer has {} bytes, but {}x{} samples of {} need {}", bytes, region.width,
               region.height, map.name(), needed);
    }
    const auto address = reinterpret_cast<std::uintptr_t>(given(buffer, "buffer"));
    if (encoding == Encoding::float32 && address % alignof(float) != 0) {
        refuse("the buffer is not aligned for floats");
    }
    with_raster(
        sampler, {sampler.plan(), map, region, encoding}, sampler.margin_of(map, region), job,
        [&](const Raster& raster) { gather(raster, static_cast<std::uint8_t*>(buffer), job); });
}

const strata_mesh* mesh_of(ChunkMesh (*make)(const Raster&, const Job&), const Sampler& sampler,
                           const Region& region, double max_error, const Job& job) {
    require_within("max_error", max_error, {0, 1e9});
    Raster wanted{sampler.plan(), {}, region, Encoding::float32};
    if (max_error > 0) {
        wanted.options.max_error = max_error;
    }
    Parcel parcel;
    strata_mesh result{};
    with_raster(sampler, wanted, 1, job, [&](const Raster& raster) {
        const ChunkMesh& mesh = parcel.keep(make(raster, job));
        result = {mesh.positions.size() / 3, mesh.indices.size() / 3, mesh.positions.data(),
                  mesh.normals.data(),       mesh.uvs.data(),         mesh.indices.data()};
    });
    return static_cast<const strata_mesh*>(parcel.hand_over(&result, sizeof result));
}

} // namespace

extern "C" {

STRATA_C strata_world* strata_world_new(const strata_recipe* recipe, const strata_job* job) {
    return guarded([&] {
        const RecipeState state = given(recipe, "recipe")->read();
        std::unique_ptr<strata_world> world(
            new strata_world{{state.recipe, state.bakery, job_of(job)}, state.file});
        const std::lock_guard lock(recipe->mutex);
        recipe->state.bakery = world->sampler.bakery();
        return world.release();
    });
}

STRATA_C void strata_world_free(strata_world* world) {
    delete world;
}

STRATA_C strata_recipe* strata_world_recipe(const strata_world* world) {
    return guarded([&] {
        const Sampler& sampler = sampler_of(world);
        return new strata_recipe{{sampler.plan().recipe, world->file, sampler.bakery()}};
    });
}

STRATA_C strata_status strata_world_measures(const strata_world* world, strata_measures* out) {
    return guarded([&] {
        const Plan& plan = sampler_of(world).plan();
        *given(out, "out") = {metres_per_sample(plan.recipe.world, 1),
                              plan.recipe.world.height_range_metres, plan.sea_level};
    });
}

STRATA_C strata_status strata_world_whole(const strata_world* world, double scale,
                                          strata_region* out) {
    return guarded([&] {
        const Region whole = lay_out(sampler_of(world).plan().recipe.world, {.scale = scale}).whole;
        *given(out, "out") = {whole.x, whole.y, whole.width, whole.height, whole.scale};
    });
}

STRATA_C strata_status strata_world_prepare(const strata_world* world, const strata_region* region,
                                            int* ready) {
    return guarded([&] {
        int& answer = *given(ready, "ready");
        answer = sampler_of(world).prepare(region_of(region)) ? 1 : 0;
    });
}

STRATA_C const strata_entry* strata_world_maps(const strata_world* world, size_t* count) {
    return guarded([&] {
        Parcel parcel;
        std::vector<strata_entry> entries;
        for (const Map& map : sampler_of(world).maps()) {
            entries.push_back({parcel.text(map.name()), map.product->shown.help.c_str()});
        }
        return parcel.hand_over(entries, count);
    });
}

STRATA_C strata_format strata_world_format(const strata_world* world, const char* map) {
    return guarded([&] { return format_of(sampler_of(world).map_named(given(map, "map"))).first; });
}

STRATA_C const strata_entry* strata_world_legend(const strata_world* world, const char* map,
                                                 size_t* count) {
    return guarded([&] {
        const Sampler& sampler = sampler_of(world);
        const Map named(given(map, "map"));
        Parcel parcel;
        std::vector<strata_entry> entries;
        for (const auto& [name, color] :
             legend_for(named.has_objects() ? named : sampler.map_named(map), sampler.plan())) {
            entries.push_back({parcel.text(name), "", color.red, color.green, color.blue});
        }
        return parcel.hand_over(entries, count);
    });
}

STRATA_C strata_status strata_world_map(const strata_world* world, const char* map,
                                        const strata_region* region, double soft_borders,
                                        void* buffer, size_t bytes, const strata_job* job) {
    return guarded([&] {
        const Sampler& sampler = sampler_of(world);
        const Region samples = region_of(region);
        Map named = sampler.map_named(given(map, "map"));
        validate_soft_borders(soft_borders, samples.scale);
        if (soft_borders != 0 && !named.has_weights()) {
            refuse("soft borders need a splat or weight map, not {}", named.name());
        }
        named.soft_borders = soft_borders;
        fill(sampler, named, samples, format_of(named).second, buffer, bytes, job_of(job));
    });
}

STRATA_C strata_status strata_world_picture(const strata_world* world, const char* map,
                                            const strata_region* region, void* buffer, size_t bytes,
                                            const strata_job* job) {
    return guarded([&] {
        const Sampler& sampler = sampler_of(world);
        const Map named = sampler.map_named(given(map, "map"));
        if (named.has_weights()) {
            refuse("the map {} holds weights, which have no picture", named.name());
        }
        fill(sampler, named, region_of(region), Encoding::rgb8, buffer, bytes, job_of(job));
    });
}

STRATA_C const strata_object* strata_world_objects(const strata_world* world,
                                                   const strata_region* region, size_t* count,
                                                   const strata_job* job) {
    return guarded([&] {
        const Plan& plan = sampler_of(world).plan();
        std::vector<strata_object> objects;
        for (const auto& [rule, x, y, z, rotation, scale] :
             objects_in(plan, ground_under(region_of(region)), job_of(job))) {
            objects.push_back({x, y, z, rotation, scale, rule});
        }
        return Parcel().hand_over(objects, count);
    });
}

STRATA_C const strata_river_point* strata_world_rivers(const strata_world* world,
                                                       const strata_region* region, size_t* count) {
    return guarded([&] {
        const Plan& plan = sampler_of(world).plan();
        const double pixel = metres_per_sample(plan.recipe.world, 1);
        const double range = plan.recipe.world.height_range_metres;
        std::vector<strata_river_point> points;
        std::int32_t number = 0;
        for (const MapShape& river : rivers_starting_in(plan, area_of(region_of(region)))) {
            for (std::size_t i = 0; i < river.course.size(); ++i) {
                const RiverPoint& at = river.course[i];
                points.push_back(
                    {river.lines[0][i].x * pixel, at.level * range, river.lines[0][i].y * pixel,
                     static_cast<float>(2 * at.radius * pixel),
                     static_cast<float>(std::min(at.depth, at.level) * range), number});
            }
            ++number;
        }
        return Parcel().hand_over(points, count);
    });
}

STRATA_C const strata_feature_point*
strata_world_features(const strata_world* world, const strata_region* region, size_t* count) {
    return guarded([&] {
        const Plan& plan = sampler_of(world).plan();
        const double pixel = metres_per_sample(plan.recipe.world, 1);
        const double range = plan.recipe.world.height_range_metres;
        std::vector<strata_feature_point> points;
        std::int32_t number = 0;
        for (const auto& [feature, shape] : features_within(plan, area_of(region_of(region)))) {
            const std::int32_t kind =
                shape.kind == MapShape::Kind::bridge
                    ? std::int32_t{STRATA_BRIDGE}
                    : static_cast<std::int32_t>(features_of(plan.recipe)[feature]->kind);
            for (std::size_t i = 0; i < shape.heights.size(); ++i) {
                points.push_back({shape.lines[0][i].x * pixel, shape.heights[i] * range,
                                  shape.lines[0][i].y * pixel, static_cast<float>(shape.width),
                                  kind, feature, number});
            }
            ++number;
        }
        return Parcel().hand_over(points, count);
    });
}

STRATA_C const strata_mesh* strata_world_mesh(const strata_world* world,
                                              const strata_region* region, double max_error,
                                              const strata_job* job) {
    return guarded([&] {
        return mesh_of(ground_mesh, sampler_of(world), region_of(region), max_error, job_of(job));
    });
}

STRATA_C const strata_mesh* strata_world_water(const strata_world* world,
                                               const strata_region* region, const strata_job* job) {
    return guarded(
        [&] { return mesh_of(water_mesh, sampler_of(world), region_of(region), 0, job_of(job)); });
}

} // extern "C"

} // namespace strata::c_api
