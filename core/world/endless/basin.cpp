#include "world/endless/basin.hpp"

#include <cmath>
#include <numeric>

#include "base/curves.hpp"
#include "space/blur.hpp"
#include "space/distance.hpp"
#include "water/specks.hpp"
#include "world/chain_run.hpp"
#include "world/endless/descent.hpp"

namespace strata {
namespace {

Grid<float> cells_inland(Grid<std::uint8_t> own, const BakeGrid& grid, const Job& job) {
    const Grid<float> outside = distance_to_marks(grid, own, job);
    for (std::uint8_t& mark : own.samples()) {
        mark = 1 - mark;
    }
    Grid<float> inland = distance_to_marks(grid, own, job);
    std::ranges::transform(inland.samples(), outside.samples(), inland.samples().begin(),
                           [](float in, float out) { return in > 0 ? in - 0.5F : 0.5F - out; });
    return blurred(inland, 1, Wrap::none, job);
}

/// Works on the ground of one province, a stage at a time.
class Encloser {
public:
    Encloser(Grid<float> dry, const Grid<float>& inland, float shore, const Job& job)
        : ground_(std::move(dry)), heights_(ground_.samples()), inland_(inland.samples()),
          side_(inland.width()), cells_(side_ * side_), shore_(shore), job_(job),
          outlets_(side_, side_) {
        double rises = 0;
        int count = 0;
        for (int cell = side_; cell < cells_; ++cell) {
            if (heights_[cell] >= shore) {
                rises += std::abs(heights_[cell] - heights_[cell - side_]);
                ++count;
            }
        }
        rise_ = std::max(static_cast<float>(rises / std::max(count, 1)), 0.001F);
    }

    /// Turns the valleys that the border crosses into saddles, and gives its crest summits and
    /// passes, which erosion cannot beside the rim. Both sides do so alike.
    void raise_saddles(const Grid<float>& wobble) {
        const Grid<float> around = smooth(7);
        for (int cell = 0; cell < cells_; ++cell) {
            const float height = heights_[cell];
            const float lack = std::max(around.samples()[cell] - height, 0.0F);
            const float inshore = smoothstep((height - shore_) / 0.02F);
            const float near = std::abs(inland_[cell]);
            const float pass =
                (wobble.samples()[cell] - 0.6F) * 0.14F * std::min(height - shore_, 0.35F);
            heights_[cell] += inshore * ((1.3F * lack + 0.012F) * smoothstep(1 - near / 6) +
                                         pass * smoothstep(1.2F - near / 6));
        }
    }

    /// False if it has no sea that the bake is sure to find.
    bool find_outlets(const BakeGrid& grid, double least_sea) {
        const Grid<float> around = smooth(2);
        for (int cell = 0; cell < cells_; ++cell) {
            const bool is_sea = std::max(heights_[cell], around.samples()[cell]) < shore_;
            outlets_.samples()[cell] = is_sea && inland_[cell] > -1 ? 1 : 0;
        }
        for (const int cell : speck_cells(grid, ground_, shore_, {.sea = 1.5 * least_sea})) {
            outlets_.samples()[cell] = 0;
        }
        return std::ranges::count(outlets_.samples(), 1) > 0;
    }

    /// Sinks a lake into the lowest ground that is well inside, below all of the border.
    void sink_lake() {
        constexpr float radius = 12;
        const Grid<float> around = smooth(5);
        const float deep = std::min(radius + 3, std::ranges::max(inland_));
        int middle = -1;
        float lowest_border = 1;
        for (int cell = 0; cell < cells_; ++cell) {
            if (inland_[cell] >= deep &&
                (middle < 0 || around.samples()[cell] < around.samples()[middle])) {
                middle = cell;
            }
            if (std::abs(inland_[cell]) < 3) {
                lowest_border = std::min(lowest_border, heights_[cell]);
            }
        }
        const float level = std::min(around.samples()[middle], lowest_border - 2 * rise_);
        shore_ = std::max({shore_, level, 0.02F});
        const float depth =
            std::max(heights_[middle], around.samples()[middle]) - shore_ + 2 * rise_;
        for (int cell = 0; cell < cells_; ++cell) {
            const int east = cell % side_ - middle % side_;
            const int south = cell / side_ - middle / side_;
            const float off = std::sqrt(static_cast<float>(east * east + south * south));
            float& height = heights_[cell];
            height -= std::max(depth, 0.0F) * smoothstep(1 - off / radius);
            // Its water must not reach the border, where the neighbour has none.
            if (inland_[cell] < 7) {
                height = std::max(height, shore_ + rise_ * std::min(5 - inland_[cell], 3.0F));
            }
            outlets_.samples()[cell] = cell == middle || height < shore_ - rise_ ? 1 : 0;
        }
    }

    /// Lowers what would hold water against the border, or lead it there.
    void open_ways() {
        constexpr float flank = 5;
        Grid<float> costs = ground_;
        for (int cell = 0; cell < cells_; ++cell) {
            costs.samples()[cell] += 3 * rise_ * std::max(flank - inland_[cell], 0.0F);
        }
        const Descent descent(costs, outlets_, true);
        std::vector<float> ceilings(cells_, 2);
        Grid<float> cuts(side_, side_);
        std::for_each(descent.order.rbegin(), descent.order.rend(), [&](int cell) {
            const float height = heights_[cell];
            if (inland_[cell] < 0 || height < shore_) {
                return;
            }
            float ceiling = ceilings[cell];
            cuts.samples()[cell] = std::max(height - ceiling, 0.0F);
            const bool on_flank = inland_[cell] < flank;
            if (inland_[cell] < flank - 2) {
                ceiling = std::min(ceiling, height);
            }
            ceiling -= std::min(rise_ * (on_flank ? 0.5F : 0.02F), (ceiling - shore_) / 8);
            ceilings[descent.next[cell]] = std::min(ceilings[descent.next[cell]], ceiling);
        });
        widen(cuts);
        for (int cell = 0; cell < cells_; ++cell) {
            const float room = std::max(heights_[cell] - shore_, 0.0F) * 0.95F;
            heights_[cell] -=
                std::min(cuts.samples()[cell] * smoothstep(inland_[cell] / 2.5F), room);
        }
    }

    /// Outside the border the ground goes on rising, and then falls into the sea.
    void build_rim() {
        std::vector<int> outside;
        for (int cell = 0; cell < cells_; ++cell) {
            if (inland_[cell] < 0 && inland_[cell] > -rim_end) {
                outside.push_back(cell);
            } else if (inland_[cell] < 0) {
                heights_[cell] = std::min(heights_[cell], shore_ - 4 * rise_);
            }
        }
        std::ranges::stable_sort(outside, std::greater{}, [&](int cell) { return inland_[cell]; });
        // The height of the border, carried outwards.
        std::vector<float> feet(heights_.begin(), heights_.end());
        for (const int cell : outside) {
            float sum = 0;
            float count = 0;
            for_each_beside(cell, {side_, side_}, Wrap::none, [&](int other, bool /*is_diagonal*/) {
                const bool inner = inland_[other] > inland_[cell] + 0.3F;
                sum += inner ? feet[other] : 0;
                count += inner ? 1 : 0;
            });
            const float foot = feet[cell] = count > 0 ? sum / count : feet[cell];
            if (foot >= shore_) {
                const float out = -inland_[cell];
                const float climb = out / 2 + 3 * smoothstep((out - Basin::overlap) / 1.5F) -
                                    2 * std::max(out - 3.5F, 0.0F);
                const float inshore = smoothstep((foot - shore_) / rise_);
                heights_[cell] = foot + rise_ * climb * inshore;
            }
        }
    }

    [[nodiscard]] std::span<const float> heights() const { return heights_; }
    [[nodiscard]] float shore() const { return shore_; }

private:
    static constexpr float rim_end = 5.5F;

    [[nodiscard]] Grid<float> smooth(int reach) const {
        return blurred(ground_, reach, Wrap::none, job_);
    }

    /// Makes valleys of the slots.
    void widen(Grid<float>& cuts) const {
        const std::span<float> depths = cuts.samples();
        const auto deepen = [&](int cell) {
            for_each_beside(cell, {side_, side_}, Wrap::none, [&](int other, bool is_diagonal) {
                depths[cell] =
                    std::max(depths[cell], depths[other] - rise_ * (is_diagonal ? 0.85F : 0.6F));
            });
        };
        for (int cell = 0; cell < cells_; ++cell) {
            deepen(cell);
        }
        for (int cell = cells_ - 1; cell >= 0; --cell) {
            deepen(cell);
        }
    }

    Grid<float> ground_;
    std::span<float> heights_;
    std::span<const float> inland_;
    int side_;
    int cells_;
    float shore_;
    const Job& job_;
    Grid<std::uint8_t> outlets_;
    /// The land's mean rise from one cell to the next.
    float rise_;
};

} // namespace

float Basin::inland_at(double x, double y) const {
    return between_cells(grid, inland, x, y);
}

Grid<float> Basin::inland_of(const Region& region) const {
    std::vector<Between> columns;
    columns.reserve(region.width);
    for (int i = 0; i < region.width; ++i) {
        columns.emplace_back(grid.x, region.map_x(i));
    }
    Grid<float> out(region.width, region.height);
    for (int j = 0; j < region.height; ++j) {
        const Between row(grid.y, region.map_y(j));
        std::ranges::transform(columns, out.row(j),
                               [&](const Between& x) { return between_cells(inland, x, row); });
    }
    return out;
}

Basin basin_of(const DryLand& land, ProvinceId id, double least_sea, const Job& job) {
    constexpr int margin = ProvinceLattice::margin;
    const int pixels = land.lattice.map_pixels();
    Basin basin{.grid = {{{pixels, pixels}, Wrap::none}, ProvinceLattice::map_cells}};
    const int side = basin.grid.x.count;
    basin.inland = cells_inland(territory_of(land, id, side, job), basin.grid, job);
    const Region cells = land.lattice.cells(id, -margin, -margin, side, side);
    basin.change = run_once(land.height, cells, job);

    Encloser encloser(basin.change, basin.inland, land.shore, job);
    encloser.raise_saddles(wobble_of(cells, job));
    basin.is_landlocked = !encloser.find_outlets(basin.grid, least_sea);
    if (basin.is_landlocked) {
        encloser.sink_lake();
    }
    encloser.open_ways();
    encloser.build_rim();
    basin.shore = encloser.shore();
    std::ranges::transform(encloser.heights(), basin.change.samples(),
                           basin.change.samples().begin(), std::minus<>());
    return basin;
}

} // namespace strata
