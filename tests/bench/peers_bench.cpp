// Other libraries on the work of noise_bench.cpp and sphere_bench.cpp, on one thread.

#include <memory>
#include <vector>

#include <glm/gtc/noise.hpp>
#include <libnoise/noise.h>

#define STB_PERLIN_IMPLEMENTATION
#include <stb_perlin.h>

#ifdef STRATA_HAS_FASTNOISE2
#include <FastNoise/FastNoise.h>
#endif

#include "bench.hpp"
#include "space/sphere.hpp"

namespace strata::bench {
namespace {

/// `fbm` takes a position in cells of the coarsest layer.
void add_pointwise(const std::string& name, auto fbm) {
    add("noise/perlin/" + name, [=](benchmark::State& state) {
        std::vector<float> out(std::size_t{side} * side);
        for ([[maybe_unused]] const auto round : state) {
            for (int y = 0; y < side; ++y) {
                for (int x = 0; x < side; ++x) {
                    out[y * side + x] = fbm(x / coarsest_cell, y / coarsest_cell);
                }
            }
            benchmark::DoNotOptimize(out.data());
            benchmark::ClobberMemory();
        }
    });
}

float glm_fbm(float x, float y) {
    float sum = 0;
    for (int octave = 0; octave < octaves; ++octave) {
        const auto frequency = static_cast<float>(1 << octave);
        sum += glm::perlin(glm::vec2(x, y) * frequency) / frequency;
    }
    return sum;
}

#ifdef STRATA_HAS_FASTNOISE2
template <class Source>
FastNoise::SmartNode<> fastnoise_fbm(FastSIMD::FeatureSet simd, bool warped,
                                     void (*adjust)(Source&)) {
    auto source = FastNoise::New<Source>(simd);
    source->SetScale(coarsest_cell);
    adjust(*source);
    auto fbm = FastNoise::New<FastNoise::FractalFBm>(simd);
    fbm->SetSource(source);
    fbm->SetOctaveCount(octaves);
    if (!warped) {
        return fbm;
    }
    auto warp = FastNoise::New<FastNoise::DomainWarpGradient>(simd);
    warp->SetSource(fbm);
    warp->SetScale(coarsest_cell);
    warp->SetWarpAmplitude(warp_pixels);
    return warp;
}

/// The places are found before the clock starts, though Strata's time includes that.
void time_on_sphere(benchmark::State& state, const FastNoise::SmartNode<>& generator) {
    const Sphere sphere{sphere_size};
    std::vector<float> xs;
    std::vector<float> ys;
    std::vector<float> zs;
    for (int y = 0; y < sphere_size.height; ++y) {
        for (int x = 0; x < sphere_size.width; ++x) {
            const Vector3 place = sphere.direction({1.0 * x, 1.0 * y}) * sphere.radius();
            xs.push_back(static_cast<float>(place.x));
            ys.push_back(static_cast<float>(place.y));
            zs.push_back(static_cast<float>(place.z));
        }
    }
    std::vector<float> out(xs.size());
    for ([[maybe_unused]] const auto round : state) {
        generator->GenPositionArray3D(out.data(), static_cast<int>(out.size()), xs.data(),
                                      ys.data(), zs.data(), 0, 0, 0, 1);
    }
}

template <class Source>
void add_fastnoise(
    const std::string& kind, bool warped = false, void (*adjust)(Source&) = [](Source&) {}) {
    for (const auto& level :
         {std::pair{"best", FastSIMD::FeatureSet::Max}, {"avx2", FastSIMD::FeatureSet::AVX2}}) {
        add("noise/" + kind + "/fastnoise2/" + level.first, [=](benchmark::State& state) {
            const FastNoise::SmartNode<> generator =
                fastnoise_fbm<Source>(level.second, warped, adjust);
            std::vector<float> out(std::size_t{side} * side);
            for ([[maybe_unused]] const auto round : state) {
                generator->GenUniformGrid2D(out.data(), 0, 0, side, side, 1, 1, 1);
            }
        });
        if (kind == "perlin" || kind == "warped" || kind == "simplex" || kind == "cellular") {
            add("sphere/noise/" + kind + "/fastnoise2/" + level.first,
                [=](benchmark::State& state) {
                    time_on_sphere(state, fastnoise_fbm<Source>(level.second, warped, adjust));
                });
        }
    }
}
#endif

[[maybe_unused]] const bool registered = [] {
#ifdef STRATA_HAS_FASTNOISE2
    add_fastnoise<FastNoise::Perlin>("perlin");
    add_fastnoise<FastNoise::Value>("value");
    add_fastnoise<FastNoise::Simplex>("simplex");
    using Distance = FastNoise::CellularDistance;
    add_fastnoise<Distance>("cellular", false, [](Distance& cells) {
        cells.SetDistanceFunction(FastNoise::DistanceFunction::Euclidean);
    });
    add_fastnoise<Distance>("cellular_border", false, [](Distance& cells) {
        cells.SetDistanceFunction(FastNoise::DistanceFunction::Euclidean);
        cells.SetReturnType(Distance::ReturnType::Index0Sub1);
    });
    add_fastnoise<FastNoise::CellularValue>("cellular_value");
    add_fastnoise<FastNoise::Perlin>("warped", true);
#endif
    add_pointwise("stb_perlin", [](float x, float y) {
        return stb_perlin_fbm_noise3(x, y, 0, 2, 0.5F, octaves);
    });
    add_pointwise("glm", glm_fbm);
    const auto perlin = std::make_shared<noise::module::Perlin>();
    perlin->SetOctaveCount(octaves);
    perlin->SetNoiseQuality(noise::QUALITY_BEST);
    add_pointwise("libnoise", [perlin](float x, float y) {
        return static_cast<float>(perlin->GetValue(x, y, 0));
    });
    return true;
}();

} // namespace
} // namespace strata::bench
