#pragma once

#include <array>
#include <functional>
#include <string_view>
#include <tuple>
#include <vector>

#include "water/water.hpp"
#include "world/chain_run.hpp"
#include "world/channel.hpp"
#include "world/plan.hpp"

namespace strata {

/// Makes the grids of one region: the fields by their chains, then water, then biomes. Each is made
/// when it is asked for, and kept while its steps and inputs stay the same: a new threshold
/// reclassifies, and makes no noise. One thread uses a patch at a time.
class Patch {
public:
    /// Sees a field after each step that makes it.
    using Observer = std::function<void(Field, std::string_view step, const Grid<float>&)>;

    // These are not inline, since the keys of the grids are slow to compile.
    Patch();
    explicit Patch(Observer observer);
    Patch(Patch&& other) noexcept;
    Patch& operator=(Patch&& other) noexcept;
    ~Patch();

    Made<Grid<float>> field(const Plan& plan, Field field, const Region& region, const Job& job);
    /// Grids of different channels stay valid side by side, while the plan and region are the same.
    Made<Grid<float>> channel(const Plan& plan, Channel channel, const Region& region,
                              const Job& job);
    Made<Grid<float>> layer(const Plan& plan, Field field, int m, const Region& region,
                            const Job& job);
    /// Any height, such as that of a plan which is still being made. It shares the field's grids.
    Made<Grid<float>> height_of(const Chain& chain, const Region& region, const Job& job) {
        return runs_.height.run(chain, region, job);
    }
    /// The moisture as far as its drawing, and so without the wet banks.
    Made<Grid<float>> rain_fed_moisture(const Plan& plan, const Region& region, const Job& job);
    /// Indices into the plan's legend.
    Made<Grid<std::uint8_t>> biomes(const Plan& plan, const Region& region, const Job& job);
    /// The same, as if there were no rivers or lakes on top.
    Made<Grid<std::uint8_t>> ground_biomes(const Plan& plan, const Region& region, const Job& job);
    /// Dry all over, if the plan has no rivers.
    Made<Water> water(const Plan& plan, const Region& region, const Job& job);

    /// From now on, pieces of this region are cut from its grids. So maps that read different
    /// margins around the same samples make them once.
    void cover(const Region& region) { covered_ = region; }

private:
    using Revision = std::uint64_t;
    template <class T>
    using Piece = Stage<std::pair<Revision, Region>, T>;

    /// Whether the region lies within the one that is covered, and is not all of it.
    [[nodiscard]] bool is_piece(const Region& region) const;
    template <class T>
    Made<T> cut(Made<T> whole, const Region& region, Piece<T>& piece) const;

    /// The height here has no river beds yet.
    Made<Grid<float>> run(const Plan& plan, Field field, const Region& region, const Job& job);
    Made<Grid<float>> slope(const Plan& plan, const Region& region, const Job& job);
    Made<Grid<float>> banded_height(const Plan& plan, const Region& region, const Job& job);
    Made<Grid<float>> banded_slope(const Plan& plan, const Region& region, const Job& job);
    Made<Grid<float>> soil(const Plan& plan, const Region& region, const Job& job);
    /// From −1 in a hollow to 1 on a crest.
    Made<Grid<float>> bulge(const Plan& plan, const Region& region, const Job& job);

    Observer observer_;
    PerField<ChainRun> runs_;
    ChainRun layer_;
    Stage<std::tuple<Revision, Baked<Waterways>, Baked<Earthworks>>, Water> water_;
    /// Of roads, and of pads.
    std::array<Stage<std::pair<Baked<Earthworks>, Region>, Grid<float>>, 2> feature_masks_;
    Stage<std::tuple<PerField<Revision>, Revision, Revision, Classifier, Region>,
          Grid<std::uint8_t>>
        ground_biomes_;
    Stage<std::pair<Revision, Baked<Marks>>, Grid<std::uint8_t>> marked_biomes_;
    Stage<std::tuple<Revision, Revision, int>, Grid<std::uint8_t>> biomes_;
    Stage<std::pair<Revision, float>, Grid<float>> slope_;
    Stage<std::pair<Revision, Baked<Lie>>, Grid<float>> bulge_;
    Stage<std::tuple<Revision, Revision, float, float>, Grid<float>> banded_height_;
    Stage<std::tuple<Revision, Revision, float>, Grid<float>> banded_slope_;
    Stage<std::tuple<Region, Baked<Lie>, Baked<Waterways>>, Grid<float>> soil_;
    /// For the heights beside the region's own, which slopes need.
    std::vector<Patch> sides_;
    std::array<Stage<std::pair<Revision, Baked<CellMap>>, Grid<float>>, channel_count> baked_;

    Region covered_;
    PerField<Piece<Grid<float>>> field_pieces_;
    Piece<Water> water_piece_;
    Piece<Grid<std::uint8_t>> biome_piece_;
};

} // namespace strata
