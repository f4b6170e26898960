#pragma once

#include <optional>

#include "water/reach_tree.hpp"
#include "water/rivers.hpp"

namespace strata {

/// Where a reach comes closest to a point, which is given from the reach's start.
struct Approach {
    Approach(const Reach& reach, float x, float y);

    /// The share of the way along the reach.
    float t;
    float radius;
    /// The distance to the water's edge in map pixels, negative in the river.
    float bank;
    /// In the river, the level of the last of this reach's water that touches the point; else 1.
    float last_level = 1;
};

/// Finds the river near any point. Rivers stay curves, so they are smooth at every scale.
class RiverIndex {
public:
    /// Where a sample lies along one axis.
    struct Spot {
        float position;
        int bin;
        /// Of the longitude or the latitude, on a sphere.
        float cosine = 0;
        float sine = 0;
    };
    struct Nearest {
        /// The distance to the water's edge in map pixels, negative in the river.
        float bank;
        float level = 0;
        float size = 0;
        /// How far the bed lies below `level` here.
        float depth = 0;
    };
    /// A reach on the plane that touches the sphere at its start.
    struct Tangent {
        Tangent(const Sphere& sphere, const Reach& reach);

        /// As long as the sphere's radius.
        std::array<float, 3> east;
        std::array<float, 3> south;
        Reach flat;
    };
    /// What the search of a block is given.
    struct Bin {
        const BakeGrid& grid;
        std::span<const int> listed;
        /// Null on a flat map.
        const Tangent* tangents;
        /// Whether the beds of neighbouring reaches are blended.
        bool blends;
    };

    /// A bin of a flat map with more reaches is searched by the tree.
    static constexpr std::size_t crowded_bin = 160;

    RiverIndex() = default;
    RiverIndex(const BakeGrid& grid, std::vector<Reach> reaches);

    [[nodiscard]] const std::vector<Reach>& reaches() const { return reaches_; }
    [[nodiscard]] bool has_beds() const { return has_beds_; }
    /// How far from its edge a river is still found.
    [[nodiscard]] float margin() const { return margin_; }

    [[nodiscard]] Spot column(double x) const;
    /// Beyond a pole, it goes with the column half a turn round.
    [[nodiscard]] Spot row(double y) const;

    /// False means that `nearest` would find nothing.
    [[nodiscard]] bool any_near(Spot x, Spot y) const {
        const int bin = y.bin * bins_.x.count + x.bin;
        return starts_[bin] != starts_[bin + 1];
    }
    /// `bank` is `margin()` if no river is nearer than that.
    [[nodiscard]] Nearest nearest(Spot x, Spot y) const;
    /// The same for every sample of a block that lies in one bin, row by row and by SIMD.
    void nearest(std::span<const Spot> columns, std::span<const Spot> rows, Nearest* out) const;

private:
    [[nodiscard]] Approach approach(int reach, Spot x, Spot y) const;
    [[nodiscard]] std::span<const int> listed(Spot x, Spot y) const;
    void blend_beds(Spot x, Spot y, Nearest& nearest) const;
    static Spot spot(const BakeAxis& axis, double position);
    void for_each_bin(const Reach& reach, auto visit) const;

    BakeGrid bins_;
    bool has_beds_ = false;
    float margin_ = 0;
    std::vector<Reach> reaches_;
    /// One for each reach on a sphere.
    std::vector<Tangent> tangents_;
    /// Bin b lists its reaches in `entries_`, from `starts_[b]` up to `starts_[b + 1]`.
    std::vector<int> starts_;
    std::vector<int> entries_;
    /// Only if some bin of a flat map is crowded, as where cells are far smaller than the narrowest
    /// river.
    std::optional<ReachTree> tree_;
};

} // namespace strata
