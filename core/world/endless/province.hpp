#pragma once

#include <atomic>
#include <memory>
#include <vector>

#include "water/waterways.hpp"
#include "world/endless/basin.hpp"
#include "world/endless/provinces.hpp"
#include "world/ground_bakes.hpp"

namespace strata {

/// Some steps, as seen from a map whose first pixel lies at (x, y).
struct ShiftedChain {
    Chain steps;
    int x;
    int y;
};

struct Province {
    ProvinceId id;
    /// Where its map starts, in the world's pixels.
    int x = 0;
    int y = 0;
    Baked<Basin> basin;
    /// Each chain starts with one step that gives the world's own field.
    Model model;
    float sea_level = 0;
    /// The model's, as far as the world shows them. Null without rivers.
    Baked<Waterways> waterways;
    /// That, and what its chains read.
    Bakes bakes;
    GroundBakes ground;
    /// The `coast` channel on coarse cells. It knows the neighbours' seas, and not that round the
    /// rim.
    OnDemand<CellMap> far_coast;
    /// Set once a thread has started on its bakes.
    mutable std::atomic_flag taken;

    /// The same samples, on its own map.
    [[nodiscard]] Region local(Region region) const;
    /// With those of the channels, which are otherwise run when they are first read.
    [[nodiscard]] Bakes all_bakes() const;
};

/// Finds its borders and orders its bakes, which it does not run.
std::shared_ptr<const Province> survey_province(const Provinces::Source& source, ProvinceId id,
                                                const Job& job);

/// Whether the province may have a share in some sample of the region.
bool has_part_in(const Province& province, const Region& region);
/// Whether the region lies clear of its borders, inside.
bool has_all_of(const Province& province, const Region& region);
/// Pieces of the region that hold every sample in which it has a share. None overlaps another.
std::vector<Region> pieces_in(const Province& province, const Region& region);

/// Where two provinces blend, the ground is not that on which their water was found. So springs
/// start below there, and lakes there are left out, as is a brook that would end in one or leave.
Waterways trimmed(Waterways waterways, const Basin& basin);

} // namespace strata
