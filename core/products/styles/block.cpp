#include "products/styles/block.hpp"

#include <cstring>

#include "base/wide_loops.hpp"
#include "noise/sample.hpp"
#include "products/styles/shores.hpp"

namespace strata {
namespace {

constexpr Size block_size{256, 64};
/// A block's margin grows with its lines.
constexpr double heaviest_line = 32;

/// The grids of a whole picture, with its margin.
struct Land {
    const Grid<float>& ground;
    /// Null without rivers.
    const Water* water;
    float sea_level;

    /// The height and the depth of a block, whose margin begins at sample (left, top).
    [[nodiscard]] std::pair<PaddedGrid, PaddedGrid> cut(int left, int top, const Region& block,
                                                        int margin) const {
        Grid<float> height(block.width + 2 * margin, block.height + 2 * margin);
        Grid<float> depth(height.width(), height.height());
        for (int y = 0; y < height.height(); ++y) {
            const float* beds = &ground(left, top + y);
            const float* levels = water != nullptr ? &water->surface(left, top + y) : beds;

            std::copy_n(levels, height.width(), height.row(y));
            float* depths = depth.row(y);
            std::transform(
                levels, levels + height.width(), beds, depths,
                [sea = sea_level](float level, float bed) { return std::max(level, sea) - bed; });
            if (water != nullptr) {
                for (int x = 0; !water->sunken.samples().empty() && x < height.width(); ++x) {
                    depths[x] =
                        water->is_sunken(left + x, top + y) ? levels[x] - beds[x] : depths[x];
                }
                std::transform(depths, depths + height.width(), &water->river(left, top + y),
                               depths,
                               [](float deep, float river) { return river > 0 ? 0 : deep; });
            }
        }
        return {PaddedGrid(std::move(height), margin), PaddedGrid(std::move(depth), margin)};
    }
};

void open_clearings(const std::vector<Capsule>& clearings, Block& block) {
    constexpr double feather = 2.5;
    const double scale = block.region.scale;
    const Box area = area_of(block.region);
    for (const Capsule& clearing : clearings) {
        const Box box = clearing.bounds().grown(feather);
        if (box.left > area.right() || box.right() < area.left || box.top > area.bottom() ||
            box.bottom() < area.top) {
            continue;
        }
        block.cleared.resize(block.region.width, block.region.height);
        const Block::Box samples{0, 0, static_cast<float>(box.width * scale),
                                 static_cast<float>(box.height * scale)};
        block.for_each_in(
            {box.left * scale, box.top * scale}, samples, [&](int x, int y, float, float) {
                const double out =
                    clearing.distance({block.region.map_x(x), block.region.map_y(y)});
                block.cleared(x, y) = std::max(block.cleared(x, y),
                                               ease(1, -0.4F, static_cast<float>(out / feather)));
            });
    }
}

} // namespace

MarkSizes::MarkSizes(const Map& map, const StyleSampling& sampling)
    : unit(static_cast<float>(coarse_map_of(sampling).unit *
                              sampling.frame().fineness(sampling.region))) {
    const double weight = map.line_weight > 0 ? map.line_weight : usual_weight(unit);
    line = static_cast<float>(std::min(weight * sampling.plan.recipe.style.lines, heaviest_line));
}

double MarkSizes::usual_weight(float unit) {
    // A larger picture is seen from farther away, but not by as much.
    return std::max(std::sqrt(unit * std::sqrt(unit)), 0.6F);
}

bool Block::has_land() const {
    int dry = 0;
    for (int y = 0; dry == 0 && y < region.height; ++y) {
        for (const float distance : std::span(shore.row(y), region.width)) {
            dry += distance > -0.5F ? 1 : 0;
        }
    }
    return dry > 0;
}

PaddedGrid Block::read(const Fbm& noise) const {
    Grid<float> values;
    sample(noise, grown(region, 1), values, {.threads = 1});
    return {std::move(values), 1};
}

std::vector<double> Block::repeats(const BakeAxis& axis, double from, double to) const {
    if (sizes.unit < 0.06F) {
        return {};
    }
    if (!axis.wraps) {
        return {0};
    }
    // A mark may lie a little past the seam.
    const double spill = 8 * coarse.unit + coarse.river_extent;
    std::vector<double> starts;
    for (auto repeat = static_cast<std::int64_t>(std::floor((from - spill) / axis.length));
         static_cast<double>(repeat) * axis.length <= to + spill; ++repeat) {
        starts.push_back(static_cast<double>(repeat) * axis.length);
    }
    return starts;
}

void paint_blocks(const Map& map, const StyleSampling& sampling, float shore_reach, Picture& out,
                  const std::function<void(Block&)>& paint) {
    const Plan& plan = sampling.plan;
    Region whole = sampling.region;
    out.resize(whole.width, whole.height);
    whole.width += -whole.width & (Block::widest_vector - 1);
    const CoarseMap& coarse = coarse_map_of(sampling);
    const MarkSizes sizes(map, sampling);
    const int margin = shore_margin(shore_reach);
    const Region wider = grown(whole, margin);
    const StyleSampling::Ground ground = sampling.ground(Aside::blocks, wider);
    const Land land{*ground.bed, ground.water, plan.sea_level};

    const int columns = (whole.width + block_size.width - 1) / block_size.width;
    const int rows = (whole.height + block_size.height - 1) / block_size.height;
    parallel_for(columns * rows, sampling.job, [&](int index) {
        const int left = index % columns * block_size.width;
        const int top = index / columns * block_size.height;
        const Region region =
            piece_of(whole, left, top, std::min(block_size.width, whole.width - left),
                     std::min(block_size.height, whole.height - top));
        Block block{coarse, region, sizes, {}, {}, shore_reach};
        with_wide_vectors(
            [&] { std::tie(block.height, block.depth) = land.cut(left, top, region, margin); });
        block.shore = shore_distances(block, plan.sea_level);
        if (sampling.extract != nullptr) {
            open_clearings(sampling.extract->clearings, block);
        }
        paint(block);
        for (int y = 0; y < region.height; ++y) {
            std::memcpy(static_cast<void*>(&out(left, top + y)), block.colors.row(y),
                        std::min(region.width, out.width() - left) * sizeof(Pixel));
        }
    });
}

Fbm texture_noise(const StyleSampling& sampling, std::string_view purpose, Noise noise, double cell,
                  int layers, double persistence) {
    WorldSettings world = sampling.plan.recipe.world;
    if (sampling.extract != nullptr) {
        world.size = sampling.frame().size;
        world.wrap = Wrap::none;
    }
    Fbm fbm =
        make_fbm({.seed = world.seed, .size = world.size, .depth = layers, .wrap = world.wrap},
                 {.noise = noise,
                  .interpolation = Interpolation::cubic,
                  .cell = cell * coarse_map_of(sampling).unit,
                  .growth = Growth::geometric,
                  .lacunarity = 2.7,
                  .persistence = persistence,
                  .normalize = true},
                 purpose);
    std::vector<Layer>& kept = fbm.blend.layers;
    for (Layer& layer : kept) {
        layer.weight *=
            ease(1.3F, 2.1F,
                 static_cast<float>(layer.x.cell * sampling.frame().fineness(sampling.region)));
    }
    while (kept.size() > 1 && kept.front().weight == 0) {
        kept.erase(kept.begin());
    }
    return fbm;
}

} // namespace strata
