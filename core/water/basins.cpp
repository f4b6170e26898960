// Water is routed as if every hollow spilled. The deepest cell of each that cannot keep up then
// becomes an outlet, a sink, and the water is routed again, which finds the hollows within it.

#include "water/basins.hpp"

#include <utility>

namespace strata {
namespace {

constexpr int most_routings = 3;
/// Below any sea.
constexpr float sink_height = -1;

/// What a cell of lake loses to the air, and to the ground. Even in the wettest land, that is twice
/// its rain, so a lake covers at most half of the land that feeds it.
double loss_at(float moisture, double evaporation) {
    const double dry = 1 - std::clamp(moisture, 0.0F, 1.0F);
    return evaporation * (4000 * dry * dry * dry * dry * dry + 2 * rain_at(moisture));
}

UnsetVector<double> rain_on(const Catchment& land, const Job& job) {
    UnsetVector<double> rain(land.grid.cells());
    for_cells(land.moisture, job, [moisture = land.moisture.row(0), out = rain.data()](int cell) {
        out[cell] = rain_at(moisture[cell]);
    });
    for (const Catchment::Source& source : land.sources) {
        rain[source.cell] += source.flow;
    }
    return rain;
}

class Basins {
public:
    Basins(const Catchment& land, Grid<float>& ground, const Rivers& settings, const Job& job)
        : land_(land), settings_(settings), job_(job), ground_(ground), bed_(ground.samples()),
          given_(land.given_lakes.samples()),
          least_cells_(least_lake_cells(bed_.size(), settings.lakes)) {}

    Runoff settle() && {
        // Water runs over the top of a given lake.
        const Grid<float> floors = given_.empty() ? Grid<float>() : ground_;
        for (std::size_t cell = 0; cell < given_.size(); ++cell) {
            bed_[cell] = given_[cell] > 0 ? given_[cell] : bed_[cell];
        }
        for (int routing = 1;; ++routing) {
            route();
            report_progress(job_, 0.6 * routing / (routing + 0.5));
            find_hollows();
            if (!given_.empty() && breach_dams()) {
                find_hollows();
            }
            let_flow();
            if (routing == most_routings || !add_sinks()) {
                break;
            }
        }
        fill_spilling_hollows();
        if (!sinks_.empty()) {
            fill_closed_basins();
        }
        if (land_.tilt > 0) {
            restore_given_lakes(floors.samples());
            tilt_flats(bed_, level_, out_.drainage, land_.tilt, job_);
        }
        restore_given_lakes(floors.samples());
        return std::move(out_);
    }

private:
    /// The cells that lie below one sill.
    struct Hollow {
        int sill = 0;
        int deepest = 0;
        int cells = 0;
        double volume = 0;
        bool frozen = false;
        /// A cell of a given lake, or −1.
        int given = -1;
        /// Whether it stays a hollow, and does not silt up.
        bool stays = false;
        bool deep = false;
        /// How deep the mud lies in it, if it has a lake.
        float mud = 0;
        /// What its lake would lose beyond all that flows in.
        double thirst = 0;
    };

    struct Sink {
        int cell;
        /// Its lake stays below this.
        float limit;
    };

    [[nodiscard]] bool is_flooded(int cell) const { return level_[cell] > bed_[cell]; }
    [[nodiscard]] double loss(int cell) const {
        return loss_at(land_.moisture.samples()[cell], settings_.evaporation);
    }

    void route() {
        // The levels are free until the hollows are found.
        copy_rows(ground_, out_.lake_levels, job_);
        level_ = out_.lake_levels.samples();
        for (std::size_t cell = 0; cell < land_.sunken.size(); ++cell) {
            level_[cell] += bed_[cell] < land_.sea_level && !land_.sunken[cell] ? -2.0F : 0.0F;
        }
        for (const Sink& sink : sinks_) {
            level_[sink.cell] = sink_height;
        }
        Drainage& drainage = out_.drainage;
        drainage.route(land_.grid, level_, land_.sunken.empty() ? land_.sea_level : sink_height / 2,
                       land_.stream, job_);
        // With neither sea nor edge, all water ends in a shallow lake at the lowest point.
        if (sinks_.empty() && !drainage.order.empty() && drainage.order.size() + 1 == bed_.size()) {
            const int lowest = drainage.receiver[drainage.order.back()];
            if (bed_[lowest] >= land_.sea_level) {
                sinks_.push_back({lowest, std::min(bed_[lowest] + 0.01F, 1.0F)});
            }
        }
    }

    void find_hollows() {
        copy_rows(ground_, out_.lake_levels, job_);
        out_.drainage.fill(level_, job_);
        flooded_ = out_.drainage.order_of(job_, [&](int cell) { return is_flooded(cell); });
        std::ranges::reverse(flooded_);
        hollows_.assign(1, {});
        hollow_of_.resize(bed_.size());
        fill_all(std::span(hollow_of_), 0, job_);
        for (const int cell : flooded_) {
            const int to = out_.drainage.receiver[cell];
            if (hollow_of_[to] == 0) {
                hollow_of_[to] = static_cast<int>(hollows_.size());
                hollows_.push_back({.sill = to, .deepest = cell});
            }
            Hollow& hollow = hollows_[hollow_of_[cell] = hollow_of_[to]];
            ++hollow.cells;
            hollow.volume += level_[cell] - bed_[cell];
            hollow.deepest = bed_[cell] < bed_[hollow.deepest] ? cell : hollow.deepest;
            hollow.frozen |= !land_.frozen.empty() && land_.frozen[cell];
            hollow.given = !given_.empty() && given_[cell] > 0 ? cell : hollow.given;
        }
        check_cancel(job_);
        std::for_each(hollows_.begin() + 1, hollows_.end(), [&](Hollow& hollow) {
            const double depth = hollow.volume / hollow.cells;
            const std::span<const float> hollowed = land_.hollowed.samples();
            const bool meant = !hollowed.empty() && depth >= 0.001 &&
                               std::max(hollowed[hollow.deepest], hollowed[hollow.sill]) > 0.9F;
            hollow.deep = hollow.cells >= 16 && (meant || depth > land_.deepest_silt);
            // One that is shallower is a meadow, however wide.
            const bool large =
                settings_.lakes > 0 && hollow.cells >= least_cells_ && depth >= 0.001;
            hollow.stays = !hollow.frozen && (hollow.deep || large);
            if (land_.roomy > 0 && hollow.cells > land_.roomy) {
                hollow.mud = static_cast<float>(1.6 * depth * (1 - land_.roomy / hollow.cells));
            }
        });
    }

    /// Whether a given lake lies so far below its sill that it is no reservoir behind a dam.
    [[nodiscard]] bool is_walled_in(const Hollow& hollow) const {
        return hollow.given >= 0 &&
               bed_[hollow.sill] - given_[hollow.given] > land_.deepest_silt / 3;
    }

    /// Lowers the way out of each given lake to its level. Returns whether any was higher.
    bool breach_dams() {
        bool lowered = false;
        std::vector<float> highest(bed_.size(), 2);
        for (const int cell : out_.drainage.order) {
            const int to = out_.drainage.receiver[cell];
            if (given_[cell] > 0) {
                const bool walled = is_flooded(cell) && is_walled_in(hollows_[hollow_of_[cell]]);
                highest[cell] = walled ? 2 : given_[cell];
            }
            highest[to] = std::min(highest[to], highest[cell]);
            if (given_[to] == 0 && bed_[to] > highest[to]) {
                bed_[to] = highest[to];
                lowered = true;
            }
        }
        return lowered;
    }

    void let_flow() {
        for (const int cell : flooded_) {
            Hollow& hollow = hollows_[hollow_of_[cell]];
            if (hollow.stays && bed_[cell] + hollow.mud < level_[cell]) {
                hollow.thirst += loss(cell);
            }
        }
        out_.flow = rain_on(land_, job_);
        // A hollow has one sill, so no two threads quench the same thirst.
        out_.drainage.downstream(job_, [this, flow = out_.flow.data()](int cell, int to) {
            if (hollow_of_[cell] != 0 && hollows_[hollow_of_[cell]].sill == to) {
                double& thirst = hollows_[hollow_of_[cell]].thirst;
                const double lost = std::min(thirst, flow[cell]);
                thirst -= lost;
                flow[cell] -= lost;
            }
            flow[to] += flow[cell];
        });
    }

    /// Returns whether there are any new ones.
    bool add_sinks() {
        const std::size_t before = sinks_.size();
        for (const Hollow& hollow : hollows_) {
            if (is_walled_in(hollow)) {
                sinks_.push_back({hollow.given, given_[hollow.given]});
            } else if (hollow.stays && (hollow.thirst > 0 || settings_.lakes == 0)) {
                sinks_.push_back({hollow.deepest, bed_[hollow.sill]});
            }
        }
        return sinks_.size() > before;
    }

    /// Afterwards `level_` is 0 but on lakes.
    void fill_spilling_hollows() {
        for (const int cell : flooded_) {
            const Hollow& hollow = hollows_[hollow_of_[cell]];
            const bool lake =
                hollow.stays && settings_.lakes > 0 && (hollow.thirst == 0 || hollow.deep);
            bed_[cell] = lake ? std::min(bed_[cell] + hollow.mud, level_[cell]) : level_[cell];
        }
        for_cells(ground_, job_, [level = level_.data(), bed = bed_.data()](int cell) {
            level[cell] = level[cell] > bed[cell] ? level[cell] : 0;
        });
    }

    /// A survey shows no bed, so such a lake gets one as deep as a large river's.
    void restore_given_lakes(std::span<const float> floors) {
        const float depth = std::max(static_cast<float>(2 * settings_.depth), 1e-4F);
        for (std::size_t cell = 0; cell < given_.size(); ++cell) {
            if (const float level = given_[cell]; level > 0) {
                level_[cell] = level;
                bed_[cell] =
                    floors[cell] < level - 1e-5F ? floors[cell] : std::max(level - depth, 0.0F);
            }
        }
    }

    [[nodiscard]] float top(int cell) const { return std::max(bed_[cell], level_[cell]); }

    /// No lake may rise over the lowest pass that leads out of its sink's land.
    void limit_sinks(std::span<const int> sink_of) {
        const BakeGrid& grid = land_.grid.bake;
        std::vector<std::vector<std::pair<int, float>>> passes(grid.y.count);
        for_each_row(grid.x.count, grid.y.count, job_, [&](int row) {
            land_.grid.walk_row(
                row, [&](int cell, int, const BakeGrid::Neighbours& around, const NeighbourWays&) {
                    const int sink = sink_of[cell];
                    for (int k = 0; k < 8 && sink >= 0 && top(cell) < sinks_[sink].limit; ++k) {
                        if (sink_of[around[k]] != sink) {
                            passes[row].emplace_back(sink, std::max(top(cell), top(around[k])));
                        }
                    }
                });
        });
        for (const auto& row : passes) {
            for (const auto& [sink, height] : row) {
                sinks_[sink].limit = std::min(sinks_[sink].limit, height);
            }
        }
    }

    void fill_closed_basins() {
        const std::span sink_of(hollow_of_);
        fill_all(sink_of, -1, job_);
        std::vector<std::vector<int>> floors(sinks_.size());
        for (int sink = 0; sink < std::ssize(sinks_); ++sink) {
            sink_of[floors[sink].emplace_back(sinks_[sink].cell)] = sink;
        }
        out_.drainage.upstream(job_, [=](int cell, int to) { sink_of[cell] = sink_of[to]; });
        limit_sinks(sink_of);
        std::vector<int> areas(sinks_.size());
        for (int cell = 0; cell < std::ssize(sink_of); ++cell) {
            if (const int sink = sink_of[cell]; sink >= 0) {
                ++areas[sink];
                if (top(cell) < sinks_[sink].limit && cell != sinks_[sink].cell) {
                    floors[sink].push_back(cell);
                }
            }
        }
        out_.closed = land_.grid.zeros(job_);
        parallel_for(static_cast<int>(sinks_.size()), job_,
                     [&](int sink) { fill_basin(sinks_[sink], floors[sink], areas[sink]); });
    }

    /// Mud settles as a flat on the lowest of the `cells`. Water that cannot cover that dries up.
    void fill_basin(Sink sink, std::vector<int>& cells, int area) {
        std::ranges::sort(cells, {}, [&](int cell) { return std::pair(top(cell), cell); });
        const auto count = static_cast<int>(cells.size());
        const int flat = std::min(area / 30, count / 2) + 1;
        int wet = 0;
        for (double left = out_.flow[sink.cell]; wet < count && left > 0; ++wet) {
            left -= level_[cells[wet]] > 0 ? 0 : loss(cells[wet]);
        }
        const bool given = !given_.empty() && given_[sink.cell] > 0;
        const bool lake = given || (settings_.lakes > 0 && wet > std::max(flat, 4));
        const int covered = lake ? wet : flat;
        const float level = covered < count ? top(cells[covered]) : sink.limit;
        const float moisture = land_.moisture.samples()[sink.cell];
        const auto salt = static_cast<float>(
            std::clamp((loss(sink.cell) / rain_at(moisture) - 6) / 10, 0.01, 1.0));
        for (int index = 0; index < std::min(lake ? wet + flat : flat, count); ++index) {
            const int cell = cells[index];
            out_.closed.samples()[cell] = salt;
            if (!lake) {
                bed_[cell] = level;
                level_[cell] = 0;
                out_.flow[cell] = 0;
            } else if (top(cell) < level) {
                level_[cell] = level;
            }
        }
    }

    const Catchment& land_;
    const Rivers& settings_;
    const Job& job_;
    Grid<float>& ground_;
    std::span<float> bed_;
    std::span<const float> given_;
    double least_cells_;
    Runoff out_;
    /// The level at which each cell spills, and in the end that of its lake.
    std::span<float> level_;
    /// Number 0 stays empty. A sill has the number of the hollow behind it.
    std::vector<Hollow> hollows_;
    UnsetVector<int> hollow_of_;
    std::vector<int> flooded_;
    std::vector<Sink> sinks_;
};

} // namespace

Runoff balance_water(const Catchment& land, Grid<float>& ground, const Rivers& settings,
                     const Job& job) {
    return Basins(land, ground, settings, job).settle();
}

UnsetVector<double> flow_without_loss(const Catchment& land, const Drainage& drainage,
                                      const Job& job) {
    UnsetVector<double> flow = rain_on(land, job);
    drainage.downstream(job, [water = flow.data()](int cell, int to) { water[to] += water[cell]; });
    return flow;
}

std::vector<bool> kept_seas(const Catchment& land, const Grid<float>& ground,
                            const Grid<float>& numbers, double evaporation, const Job& job) {
    Drainage drainage;
    drainage.route(land.grid, ground.samples(), land.sea_level, land.stream, job);
    const UnsetVector<double> flow = flow_without_loss(land, drainage, job);
    std::vector<double> gains(static_cast<std::size_t>(std::ranges::max(numbers.samples())) + 1);
    std::vector<std::size_t> areas(gains.size());
    for (std::size_t cell = 0; cell < flow.size(); ++cell) {
        if (numbers.samples()[cell] > 0 && ground.samples()[cell] < land.sea_level) {
            const auto sea = static_cast<std::size_t>(numbers.samples()[cell]);
            ++areas[sea];
            gains[sea] += flow[cell] - loss_at(land.moisture.samples()[cell], evaporation);
        }
    }
    std::vector<bool> kept(gains.size());
    for (std::size_t sea = 0; sea < gains.size(); ++sea) {
        kept[sea] = gains[sea] >= 0 && areas[sea] > flow.size() / 5000 + 4;
    }
    return kept;
}

double least_lake_cells(std::size_t cells, double lakes) {
    const double rarity = (1 - lakes) * (1 - lakes);
    return 4 + static_cast<double>(cells) * 0.004 * rarity * rarity;
}

void tilt_flats(std::span<float> bed, std::span<float> level, const Drainage& drainage, float tilt,
                const Job& job) {
    drainage.upstream(job, [=](int cell, int to) {
        const float below = std::max(bed[to], level[to]);
        if (level[cell] > 0) {
            level[cell] = std::max(level[cell], below);
        } else {
            bed[cell] = std::max(bed[cell], std::min(below + tilt, 1.0F));
        }
    });
}

} // namespace strata
