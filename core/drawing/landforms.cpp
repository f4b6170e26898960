// All numbers here were chosen by eye, and are part of the format.

#include "drawing/landforms.hpp"

#include <cmath>
#include <functional>

#include "base/parallel.hpp"
#include "drawing/footprint.hpp"

namespace strata {
namespace {

/// A table with canyons that lead out of it, and with outliers where its weight runs out.
float mesa_table(float weight, float broad, float middling, float fine) {
    const float within_rim = weight - 0.6F + 0.7F * middling * (1.15F - weight);
    const float off_canyon = std::abs(broad + 0.2F * middling) - 0.17F;
    return smoothstep((std::min(within_rim, off_canyon) + 0.05F * fine) * 9 + 0.5F) *
           smoothstep(weight * 4);
}

void shape_lowlands(const Canvas& canvas, const Grid<float>& ground, const Guide& guide,
                    Reshape& out, const Job& job) {
    const Altitudes& altitudes = guide.altitudes;
    const auto& layers = canvas.base.roughness->layers;
    // They all lie low beside the peaks, however high the world's own plains are.
    const float low = std::min(0.08F * altitudes.peak / altitudes.plain, 1.0F);
    // Room for two cliffs of the layers that erosion lays bare.
    const float table_height = std::min(0.45F * altitudes.peak, 0.2F);
    for_each_row(ground.width(), ground.height(), job, [&](int y) {
        const float* hills = canvas[Plane::hills].row(y);
        const float* plains = canvas[Plane::plains].row(y);
        const float* mesa = canvas[Plane::mesa].row(y);
        const float* dunes = canvas[Plane::dunes].row(y);
        for (int x = 0; x < ground.width(); ++x) {
            const float altitude = ground(x, y) - altitudes.coast;
            if (hills[x] + plains[x] + mesa[x] + dunes[x] <= 0 || altitude <= 0) {
                continue;
            }
            const float ashore = smoothstep(altitude / (0.6F * altitudes.plain));
            const float middling = 0.75F * layers[2](x, y) + 0.35F * layers[3](x, y);
            const float rolling = 0.6F * layers[1](x, y) + 0.4F * layers[2](x, y);
            const float table =
                mesa_table(mesa[x], 0.8F * layers[0](x, y) + 0.35F * layers[1](x, y), middling,
                           layers[4](x, y));
            const float lost = (1 - low) * (hills[x] + mesa[x]) + (1 - 0.6F * low) * plains[x] +
                               (1 - 0.3F * low) * dunes[x];
            const float foothills = 0.3F * lost * guide.relief(x, y);
            const float gained =
                altitudes.peak * (foothills + hills[x] * (0.09F + 0.07F * rolling) + 0.28F * table +
                                  0.025F * dunes[x]);
            out.flat(x, y) = lost;
            out.lift(x, y) = lost * altitudes.coast + ashore * (gained + table * table_height);
        }
    });
}

/// Lays one volcano or crater over what is there.
class Stamper {
public:
    Stamper(const Stroke& stroke, const CanvasBase& base, const Grid<float>& ground,
            const Altitudes& altitudes, DrawnForms& forms, const Job& job)
        : print_(stroke, base, job, [](float) { return 2.3F; }), base_(base), ground_(ground),
          altitudes_(altitudes), forms_(forms), strength_(static_cast<float>(stroke.strength)),
          radius_(base.flatness * print_.radius / static_cast<float>(base.cells.width)) {}

    /// Concave flanks that reach a little past the outline, and a crater in the summit.
    void volcano() {
        constexpr float foot_at = 1.15F;
        constexpr float rim_at = 0.15F;
        const float foot = mean_ground(0.7F, 1);
        const float summit = std::min(std::max(foot, (foot + mean_ground(0, 0.3F)) / 2) +
                                          rise(0.2F + 0.22F * strength_, 1),
                                      highest);
        const float height = std::max(summit - foot, 0.0F);
        const float depth = std::min(0.55F * rim_at * radius_, 0.2F * height);
        lay(0.16F, [&](float at, float bump) {
            const float up = std::clamp((foot_at - at) / (foot_at - rim_at), 0.0F, 1.0F);
            const float cone = up * (0.32F + up * (0.3F + 0.38F * up));
            const float bowl = std::max(1 - at / rim_at, 0.0F);
            const float top = height * (1 + 0.03F * (bump - 1) * up);
            return Laid{
                foot + top * cone - depth * smoothstep(0.15F + 1.2F * bowl) * smoothstep(8 * bowl),
                Fade(0.5F, foot_at)(at),
                0.6F * Fade(0.3F, foot_at)(at) + 0.4F * Fade(1.1F * rim_at, 2 * rim_at)(at)};
        });
    }

    /// Its rim lies on the outline. On low ground it stands higher, so that the floor is land.
    void crater() {
        const float lowest = altitudes_.coast + 0.25F * altitudes_.plain;
        const float depth = std::min(rise(0.12F + 0.2F * strength_, 0.45F), highest - lowest);
        const float level = mean_ground(0.8F, 1.4F);
        const float floor = std::min(std::max(level - 0.6F * depth, lowest), highest - depth);
        lay(0.08F, [&](float at, float bump) {
            const float rim = floor + depth * (1 + 0.06F * (bump - 1));
            const float wall = std::clamp((at - 0.4F) / 0.6F, 0.0F, 1.0F);
            const float apron = std::clamp(2 - at, 0.0F, 1.0F);
            const float plain = std::min(level, floor + 0.7F * depth);
            return Laid{at < 1 ? floor + (rim - floor) * wall * wall * (1.5F - 0.5F * wall)
                               : plain + (rim - plain) * apron * apron * apron,
                        Fade(1.1F, 2)(at), Fade(1.1F, 1.8F)(at)};
        });
    }

private:
    static constexpr float highest = 0.975F;

    struct Laid {
        float height;
        /// How far that takes the place of the ground.
        float share;
        float held;
    };

    /// What a slope gains in one radius. On a planet that would be far more than its peaks.
    [[nodiscard]] float rise(float slope, float peaks) const {
        const float most = base_.wrap == Wrap::sphere
                               ? peaks * altitudes_.peak * (0.4F + 0.6F * strength_)
                               : peaks;
        return std::min(slope * radius_, most);
    }

    /// Between two distances. The sea counts as low land.
    [[nodiscard]] float mean_ground(float from, float to) const {
        const Reshape& so_far = forms_.reshape;
        double sum = altitudes_.coast * 1e-3;
        double count = 1e-3;
        print_.for_each_cell([&](int x, int y, float at) {
            if (at >= from && at <= to) {
                sum += std::max(ground_(x, y) * (1 - so_far.flat(x, y)) + so_far.lift(x, y),
                                altitudes_.coast + 0.1F * altitudes_.plain);
                ++count;
            }
        });
        return static_cast<float>(sum / count);
    }

    /// `shape(distance, noise)`. Noise stretches the distances by up to `unevenness`.
    void lay(float unevenness, auto shape) {
        const Roughness::Blend outline(*base_.roughness, 0.6F * print_.radius);
        const Roughness::Blend bumps(*base_.roughness, 0.15F * print_.radius);
        const int width = print_.distance.width();
        auto& [flat, lift] = forms_.reshape;
        for (int j = 0; j < print_.distance.height(); ++j) {
            const int y = print_.top + j;
            const std::vector<float> stretch = outline.row(print_.left, y, width);
            const std::vector<float> bump = bumps.row(print_.left, y, width);
            for (int i = 0; i < width; ++i) {
                const int x = print_.left + i;
                const Laid laid =
                    shape(print_.distance(i, j) * (1 + unevenness * stretch[i]), bump[i]);
                flat(x, y) += laid.share * (1 - flat(x, y));
                lift(x, y) += laid.share * (laid.height - lift(x, y));
                forms_.held.flat(x, y) = forms_.held.lift(x, y) =
                    std::max(forms_.held.lift(x, y), laid.held);
            }
        }
    }

    Footprint print_;
    const CanvasBase& base_;
    const Grid<float>& ground_;
    const Altitudes& altitudes_;
    DrawnForms& forms_;
    float strength_;
    /// In heights.
    float radius_;
};

} // namespace

DrawnForms shape_landforms(const Canvas& canvas, const Grid<float>& ground, const Guide& guide,
                           const Job& job) {
    const Grid<float> blank(ground.width(), ground.height());
    DrawnForms forms{{blank, blank}, {blank, blank}};
    shape_lowlands(canvas, ground, guide, forms.reshape, job);
    for (const Stroke& stamp : canvas.stamps) {
        check_cancel(job);
        Stamper stamper(stamp, canvas.base, ground, guide.altitudes, forms, job);
        stamp.brush == Brush::volcano ? stamper.volcano() : stamper.crater();
    }
    return forms;
}

Reshape landform_weight(const Canvas& canvas, Landform landform) {
    Reshape weight{canvas[Plane::alps], canvas[plane_of(landform)]};
    for (Plane plane = Plane::hills; plane <= Plane::dunes; plane = plane_after(plane, 1)) {
        std::ranges::transform(weight.flat.samples(), canvas[plane].samples(), weight.flat.row(0),
                               std::plus());
    }
    return weight;
}

Reshape desert_climate(const Canvas& canvas, Field field) {
    const bool warmth = field == Field::temperature;
    Reshape desert{canvas[Plane::mesa], canvas[Plane::dunes]};
    const std::span<float> flat = desert.flat.samples();
    const std::span<float> lift = desert.lift.samples();
    for (std::size_t cell = 0; cell < flat.size(); ++cell) {
        const float mesa = flat[cell];
        const float dunes = lift[cell];
        flat[cell] = warmth ? 0.75F * (mesa + dunes) : 0.8F * mesa + 0.95F * dunes;
        lift[cell] = flat[cell] * (warmth ? 0.85F : 0.02F);
    }
    return desert;
}

} // namespace strata
