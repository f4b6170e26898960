// Cuts a region of a sphere into narrow runs of samples, and adds up the layers of each run.

#include "noise/solid_sample.hpp"

#include <vector>

#include "base/parallel.hpp"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "noise/solid_sample.cpp"
#include <hwy/foreach_target.h>
// clang-format on

#include "noise/solid-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace strata::HWY_NAMESPACE {
namespace {

constexpr int run_vectors = 32;

template <class T>
using ForVectors = std::array<T, run_vectors>;

/// The samples of a rectangle in reading order, so a narrow one fills its vectors too. Most are one
/// vector wide, and each vector then lies just below the one before it.
struct alignas(64) SolidRun {
    [[nodiscard]] HWY_INLINE SolidPoints points(int i) const {
        return {hn::Load(floats, &x[i * lanes]), hn::Load(floats, &y[i * lanes]),
                hn::Load(floats, &z[i * lanes])};
    }

    /// With room for a vector that starts at the last sample.
    using Line = std::array<float, (run_vectors + 1) * lanes>;
    Line x;
    Line y;
    Line z;
    Line sums;
    int vectors;
};

/// Where a run lies on a layer's lattice. Each step is taken for the whole run before the next,
/// because one vector alone is a long chain, in which the processor would wait for each result.
struct RunOnLattice {
    HWY_NOINLINE RunOnLattice(const SolidLayer layer, const SolidRun& HWY_RESTRICT run) {
        // No lifted index is a fraction.
        SolidPoints before{all(0.5F), all(0.5F), all(0.5F)};
        int count = 0;
        for (int i = 0; i < run.vectors; ++i) {
            locate(layer, run.points(i), spots[i]);
            const auto& [x, y, z] = spots[i].lifted;
            const Floats changes =
                hn::Or(hn::Or(hn::Xor(x, before.x), hn::Xor(y, before.y)), hn::Xor(z, before.z));
            const bool enters = !hn::AllTrue(ints, hn::BitCast(ints, changes) == hn::Zero(ints));
            before = {x, y, z};
            enters_cube[i] = enters;
            count += enters ? 1 : 0;
        }
        entries = count;
    }

    ForVectors<SolidSpots> spots;
    /// Whether any lane lies in another cube than it did in the vector before.
    ForVectors<bool> enters_cube;
    int entries;
};

HWY_NOINLINE void drift_run(const std::vector<SolidLayer>& drifts, SolidRun& run) {
    // Empty braces would not clear NEON's vectors.
    ForVectors<SolidPoints> moves;
    for (int i = 0; i < run.vectors; ++i) {
        moves[i] = {hn::Zero(floats), hn::Zero(floats), hn::Zero(floats)};
    }
    for (const SolidLayer& layer : drifts) {
        const RunOnLattice lattice(layer, run);
        const Floats weight = all(layer.weight);
        CubeCorners<Noise::value> corners;
        for (int i = 0; i < run.vectors; ++i) {
            const SolidSpots& spots = lattice.spots[i];
            if (lattice.enters_cube[i]) {
                corners.hash(Cubes(layer, spots));
            }
            const SolidPoints fades = spots.faded_by(Interpolation::quintic);
            moves[i].x += weight * corners.blend(spots.fractions, fades, &SolidPoints::x);
            moves[i].y += weight * corners.blend(spots.fractions, fades, &SolidPoints::y);
            moves[i].z += weight * corners.blend(spots.fractions, fades, &SolidPoints::z);
        }
    }
    for (int i = 0; i < run.vectors; ++i) {
        const SolidPoints points = run.points(i);
        const Floats up = moves[i].dot(points);
        hn::Store(points.x + (moves[i].x - up * points.x), floats, &run.x[i * lanes]);
        hn::Store(points.y + (moves[i].y - up * points.y), floats, &run.y[i * lanes]);
        hn::Store(points.z + (moves[i].z - up * points.z), floats, &run.z[i * lanes]);
    }
}

/// With `Keeps`, corners are hashed only where a lane enters a cube. Gradients fill the registers,
/// so in fine layers of them it is quicker not to keep any.
template <Noise Kind, bool Keeps>
HWY_INLINE void blend_cubes(const SolidLayer layer, const RunOnLattice& lattice, int vectors,
                            ForVectors<Floats>& values) {
    CubeCorners<Kind> corners;
    for (int i = 0; i < vectors; ++i) {
        const SolidSpots& spots = lattice.spots[i];
        const SolidPoints fades = spots.faded_by(layer.interpolation);
        if (!Keeps || lattice.enters_cube[i]) {
            corners.hash(Cubes(layer, spots));
        }
        values[i] = corners.blend(spots.fractions, fades);
    }
}

template <Noise Kind>
HWY_NOINLINE void add_solid_layer(const SolidLayer& layer, float fold, SolidRun& run) {
    const RunOnLattice lattice(layer, run);
    const int vectors = run.vectors;
    ForVectors<Floats> values;
    if constexpr (Kind == Noise::simplex) {
        for (int i = 0; i < vectors; ++i) {
            values[i] = tetrahedra(Cubes(layer, lattice.spots[i]));
        }
    } else if constexpr (is_cellular(Kind)) {
        for (int i = 0; i < vectors; ++i) {
            values[i] = solid_cells<Kind>(Cubes(layer, lattice.spots[i]));
        }
    } else if (Kind != Noise::perlin || 2 * lattice.entries <= vectors) {
        blend_cubes<Kind, true>(layer, lattice, vectors, values);
    } else {
        blend_cubes<Kind, false>(layer, lattice, vectors, values);
    }
    const Floats weight = all(layer.weight);
    for (int i = 0; i < vectors; ++i) {
        accumulate(in_range<Kind>(values[i]) * weight, fold, &run.sums[i * lanes]);
    }
}

void sum_layers(const SolidFbm& solid, float fold, SolidRun& run) {
    constexpr std::array kernels = {
        add_solid_layer<Noise::binary>,        add_solid_layer<Noise::value>,
        add_solid_layer<Noise::perlin>,        add_solid_layer<Noise::simplex>,
        add_solid_layer<Noise::cellular>,      add_solid_layer<Noise::cellular_border>,
        add_solid_layer<Noise::cellular_value>};
    if (!solid.drifts.empty()) {
        drift_run(solid.drifts, run);
    }
    std::fill_n(run.sums.begin(), run.vectors * lanes, 0.0F);
    for (const SolidLayer& layer : solid.layers) {
        kernels[static_cast<int>(layer.noise)](layer, fold, run);
    }
}

/// A run's rectangle, in samples of the region.
struct RunPlace {
    int left;
    int top;
    int width;
    int height;
};

/// The cosines and sines of a region's meridians and parallels, from which its points follow.
class Graticule {
public:
    Graticule(const Sphere& sphere, const Region& region)
        : cosines_(region.width + lanes), sines_(region.width + lanes) {
        for (int i = 0; i < region.width; ++i) {
            const auto [cosine, sine] = meridian_at(sphere, region.map_x(i));
            cosines_[i] = cosine;
            sines_[i] = sine;
        }
        parallels_.reserve(region.height);
        for (int j = 0; j < region.height; ++j) {
            parallels_.push_back(parallel_at(sphere, region.map_y(j)));
        }
    }

    HWY_NOINLINE void fill(const RunPlace place, SolidRun& HWY_RESTRICT run) const {
        run.vectors = (place.width * place.height + lanes - 1) / lanes;
        for (int j = 0; j < place.height; ++j) {
            const auto [ring, north] = parallels_[place.top + j];
            for (int i = 0; i < place.width; i += lanes) {
                const int at = j * place.width + i;
                const int column = place.left + i;
                hn::StoreU(all(ring) * hn::LoadU(floats, &cosines_[column]), floats, &run.x[at]);
                hn::StoreU(all(ring) * hn::LoadU(floats, &sines_[column]), floats, &run.y[at]);
                hn::StoreU(all(north), floats, &run.z[at]);
            }
        }
    }

private:
    std::vector<float> cosines_;
    std::vector<float> sines_;
    std::vector<std::array<float, 2>> parallels_;
};

void write_run(SolidRun& run, const Blend& blend, const RunPlace place, Grid<float>& out) {
    const Floats bias = all(blend.bias);
    const Floats contrast = all(blend.contrast);
    for (int i = 0; i < run.vectors * lanes; i += lanes) {
        hn::Store(finished(hn::Load(floats, &run.sums[i]), bias, contrast), floats, &run.sums[i]);
    }
    for (int j = 0; j < place.height; ++j) {
        const float* values = &run.sums[j * place.width];
        float* row = &out(place.left, place.top + j);
        if (place.width == lanes) {
            hn::StoreU(hn::Load(floats, values), floats, row);
        } else {
            std::copy_n(values, place.width, row);
        }
    }
}

void fill_solid(const Fbm& fbm, const Region& region, Grid<float>& out, const Job& job) {
    const SolidFbm solid(fbm);
    const Graticule graticule(fbm.sphere.value(), region);
    constexpr int task_width = 256;
    // A region narrower than a vector has taller runs.
    const int task_height = run_vectors * std::max(1, lanes / std::max(1, region.width));
    const int across = (region.width + task_width - 1) / task_width;
    const int down = (region.height + task_height - 1) / task_height;
    parallel_for(across * down, job, [&](int task) HWY_ATTR {
        const int top = task / across * task_height;
        const int height = std::min(task_height, region.height - top);
        // One vector's width of a few rows would be too short a run.
        const int run_width = height * 8 > run_vectors ? lanes : 8 * lanes;
        const int first = task % across * task_width;
        const int end = std::min(region.width, first + task_width);
        SolidRun run{};
        for (int left = first; left < end; left += run_width) {
            const RunPlace place{left, top, std::min(run_width, end - left), height};
            graticule.fill(place, run);
            sum_layers(solid, fbm.blend.fold, run);
            write_run(run, fbm.blend, place, out);
        }
    });
}

} // namespace
} // namespace strata::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace strata {

HWY_EXPORT(fill_solid);

void sample_solid(const Fbm& fbm, const Region& region, Grid<float>& out, const Job& job) {
    out.resize_for_overwrite(region.width, region.height);
    HWY_DYNAMIC_DISPATCH(fill_solid)(fbm, region, out, job);
}

} // namespace strata
#endif
