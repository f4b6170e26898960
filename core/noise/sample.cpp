// Cuts a region into tiles, and gives each layer of each tile to the kernel that suits it.

#include "noise/sample.hpp"

#include <cstring>
#include <memory>

#include "base/parallel.hpp"
#include "noise/solid_sample.hpp"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "noise/sample.cpp"
#include <hwy/foreach_target.h>
// clang-format on

#include "noise/cellular-inl.hpp"
#include "noise/separable-inl.hpp"
#include "noise/simplex-inl.hpp"
#include "noise/stretch-inl.hpp"
#include "noise/warped_squares-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace strata::HWY_NAMESPACE {
namespace {

int tiles_across(int samples) {
    return (samples + tile_side - 1) / tile_side;
}

template <Noise Kind, bool Folded>
void add_layer_of_squares(const LayerOnTile& work, const Warp& warp, bool warped, Tile& sums) {
    if (!warped) {
        add_separable<Kind, Folded>(work, sums);
    } else if (work.layer.x.period != 0) {
        add_warped_squares<Kind, true>(work, warp, sums);
    } else {
        add_warped_squares<Kind, false>(work, warp, sums);
    }
}

template <bool Folded>
void add_layer_of_triangles(const LayerOnTile& work, const Warp& warp, bool warped, Tile& sums) {
    if (!warped) {
        add_simplex<Folded>(work, sums);
    } else if (work.layer.x.period != 0) {
        add_warped_simplex<Folded, true>(work, warp, sums);
    } else {
        add_warped_simplex<Folded, false>(work, warp, sums);
    }
}

template <Noise Kind>
void add_layer_of_cells(const LayerOnTile& work, const Warp& warp, bool warped, Tile& sums) {
    warped ? add_warped_cellular<Kind>(work, warp, sums) : add_cellular<Kind>(work, sums);
}

template <bool Folded>
void add_layer(const LayerOnTile& work, const Warp& warp, bool warped, Tile& sums) {
    constexpr std::array kernels = {
        add_layer_of_squares<Noise::binary, Folded>, add_layer_of_squares<Noise::value, Folded>,
        add_layer_of_squares<Noise::perlin, Folded>, add_layer_of_triangles<Folded>,
        add_layer_of_cells<Noise::cellular>,         add_layer_of_cells<Noise::cellular_border>,
        add_layer_of_cells<Noise::cellular_value>};
    kernels[static_cast<int>(work.layer.noise)](work, warp, warped, sums);
}

bool within_one_block(const Axis& axis, const Stretch& stretch, float warp) {
    const auto reach = static_cast<std::int64_t>(warp / axis.cell) + 3;
    return axis.period != 0 ||
           Axis::block(stretch.first_index - reach) == Axis::block(stretch.last_index + reach);
}

/// Where a tile lies in a panel, counted in tiles, and how many of its samples are wanted.
struct Place {
    int column;
    int row;
    int width;
    int height;
};

/// A blend with the stretches of all its layers, for every column and row of tiles in a panel.
class PanelBlend {
public:
    PanelBlend(const Blend& blend, const Region& panel, const Job& job)
        : blend_(blend), column_count_(tiles_across(panel.width)) {
        if (blend.layers.empty()) {
            return;
        }
        const int lines = column_count_ + tiles_across(panel.height);
        stretches_ = std::make_unique_for_overwrite<Stretch[]>(lines * blend.layers.size());
        parallel_for(lines, job, [&](int line) HWY_ATTR { fill_line(panel, line); });
    }

    [[nodiscard]] LayerOnTile part(const Place& place, std::size_t m) const {
        return {blend_.layers[m], stretch(place.column, m), stretch(column_count_ + place.row, m),
                place.height, blend_.fold};
    }

    /// Whether the kernels can warp this tile. They cannot for a few, far beyond any map.
    [[nodiscard]] bool fits_warp(const Place& place, float warp) const {
        for (std::size_t m = 0; m < blend_.layers.size(); ++m) {
            const LayerOnTile work = part(place, m);
            if (!within_one_block(work.layer.x, work.columns, warp) ||
                !within_one_block(work.layer.y, work.rows, warp)) {
                return false;
            }
        }
        return true;
    }

    /// A panel's stretches do not all stay in cache, and the warped kernels start by reading these.
    HWY_INLINE void prefetch_columns(const Place& place) const {
        for (std::size_t m = 0; m < blend_.layers.size(); ++m) {
            const Stretch& columns = stretch(place.column, m);
            for (int x = 0; x < tile_side; x += 16) {
                hwy::Prefetch(&columns.index[x]);
                hwy::Prefetch(&columns.fraction[x]);
            }
        }
    }

    /// Fills `moves` with `Fbm::pixels_moved` of this blend.
    void drift(const Place& place, float warp, Tile& moves) const {
        const int rows = in_whole_batches(place.height);
        std::memset(&moves, 0, sizeof(TileLine<float>) * rows);
        for (std::size_t m = 0; m < blend_.layers.size(); ++m) {
            LayerOnTile work = part(place, m);
            work.out = moves[0].data(); // so that it prefetches what is there, not null
            add_separable<Noise::perlin, false>(work, moves);
        }
        const Floats bias = all(blend_.bias);
        const Floats contrast = all(blend_.contrast);
        for (int y = 0; y < rows; ++y) {
            for (int x = 0; x < tile_side; x += lanes) {
                const Floats centred =
                    finished(hn::Load(floats, &moves[y][x]), bias, contrast) - all(0.5F);
                hn::Store(centred * all(2 * warp), floats, &moves[y][x]);
            }
        }
    }

private:
    [[nodiscard]] Stretch& stretch(int line, std::size_t m) const {
        return stretches_[line * blend_.layers.size() + m];
    }

    void fill_line(const Region& panel, int line) {
        const bool columns = line < column_count_;
        const int first = (columns ? line : line - column_count_) * tile_side;
        TileLine<double> positions;
        for (int i = 0; i < tile_side; ++i) {
            positions[i] = columns ? panel.map_x(first + i) : panel.map_y(first + i);
        }
        for (std::size_t m = 0; m < blend_.layers.size(); ++m) {
            const Layer& layer = blend_.layers[m];
            fill_stretch(columns ? layer.x : layer.y, layer, positions, stretch(line, m));
        }
    }

    const Blend& blend_;
    int column_count_;
    std::unique_ptr<Stretch[]> stretches_;
};

/// A part of the region small enough for its stretches to stay in cache.
class Panel {
public:
    Panel(const Fbm& fbm, const Region& region, float* out, std::size_t pitch, const Job& job)
        : fbm_(fbm), region_(region), out_(out), pitch_(pitch), main_(fbm.blend, region, job),
          drift_x_(fbm.drift_x, region, job), drift_y_(fbm.drift_y, region, job) {}

    /// `sums` is all zeros, before and after.
    void fill_tile(int column, int row, Tile& sums) const {
        const Place place{column, row, std::min(tile_side, region_.width - column * tile_side),
                          std::min(tile_side, region_.height - row * tile_side)};
        const bool warped = fbm_.warp != 0;
        if (warped && !main_.fits_warp(place, fbm_.warp)) {
            fill_by_definition(place);
            return;
        }
        Warp warp;
        if (warped) {
            main_.prefetch_columns(place);
            find_warp(place, warp);
        }
        for (std::size_t m = 0; m < fbm_.blend.layers.size(); ++m) {
            LayerOnTile work = main_.part(place, m);
            work.out = out_row(place, 0) + std::min<int>(16 * m, place.width - 1);
            work.pitch = pitch_;
            work.fold == 0 ? add_layer<false>(work, warp, warped, sums)
                           : add_layer<true>(work, warp, warped, sums);
        }
        write(place, sums);
    }

private:
    [[nodiscard]] float* out_row(const Place& place, std::size_t y) const {
        return out_ + (place.row * std::size_t{tile_side} + y) * pitch_ +
               place.column * std::size_t{tile_side};
    }

    void find_warp(const Place& place, Warp& warp) const {
        drift_x_.drift(place, fbm_.warp, warp.x.pixels);
        drift_y_.drift(place, fbm_.warp, warp.y.pixels);
        if (const Noise noise = fbm_.blend.layers.front().noise;
            noise != Noise::simplex && !is_cellular(noise)) {
            const int rows = in_whole_batches(place.height);
            warp.x.bound_blocks(rows, static_cast<float>(1 / region_.scale), 0);
            warp.y.bound_blocks(rows, 0, static_cast<float>(1 / region_.rows_a_pixel()));
        }
    }

    void write(const Place& place, Tile& sums) const {
        const Floats bias = all(fbm_.blend.bias);
        const Floats contrast = all(fbm_.blend.contrast);
        for (int y = 0; y < place.height; ++y) {
            float* row = out_row(place, y);
            int x = 0;
            for (; x + lanes <= place.width; x += lanes) {
                hn::StoreU(finished(hn::Load(floats, &sums[y][x]), bias, contrast), floats,
                           row + x);
            }
            for (; x < place.width; ++x) {
                row[x] = fbm_.blend.finish(sums[y][x]);
            }
            for (x = 0; x < tile_side; x += lanes) {
                hn::Store(hn::Zero(floats), floats, &sums[y][x]);
            }
        }
        std::fill(sums.begin() + place.height, sums.begin() + in_whole_batches(place.height),
                  TileLine<float>{});
    }

    void fill_by_definition(const Place& place) const {
        for (int y = 0; y < place.height; ++y) {
            for (int x = 0; x < place.width; ++x) {
                out_row(place, y)[x] = fbm_at(fbm_, region_.map_x(place.column * tile_side + x),
                                              region_.map_y(place.row * tile_side + y));
            }
        }
    }

    const Fbm& fbm_;
    Region region_;
    float* out_;
    std::size_t pitch_;
    PanelBlend main_;
    PanelBlend drift_x_;
    PanelBlend drift_y_;
};

void fill_panel(const Fbm& fbm, const Region& region, float* out, std::size_t pitch,
                const Job& job) {
    constexpr int tiles_per_task = 8;
    const Panel panel(fbm, region, out, pitch, job);
    const int columns = tiles_across(region.width);
    const int tiles = columns * tiles_across(region.height);
    parallel_for((tiles + tiles_per_task - 1) / tiles_per_task, job, [&](int task) HWY_ATTR {
        const int end = std::min(tiles, (task + 1) * tiles_per_task);
        Tile sums{};
        for (int tile = task * tiles_per_task; tile < end; ++tile) {
            panel.fill_tile(tile % columns, tile / columns, sums);
        }
    });
}

} // namespace
} // namespace strata::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace strata {

HWY_EXPORT(fill_panel);

void sample(const Fbm& fbm, const Region& region, Grid<float>& out, const Job& job) {
    if (fbm.sphere) {
        sample_solid(fbm, region, out, job);
        return;
    }
    constexpr int panel_side = 2048;
    out.resize_for_overwrite(region.width, region.height);
    for (int y = 0; y < region.height; y += panel_side) {
        for (int x = 0; x < region.width; x += panel_side) {
            Region panel = region;
            panel.x += x;
            panel.y += y;
            panel.width = std::min(panel_side, region.width - x);
            panel.height = std::min(panel_side, region.height - y);
            HWY_DYNAMIC_DISPATCH(fill_panel)(fbm, panel, &out(x, y), region.width, job);
        }
    }
}

} // namespace strata
#endif
