#pragma once

// An endless world is cut into provinces, whose borders no water crosses. Each is baked as a flat
// map of its own.

#include <memory>
#include <vector>

#include "world/chains.hpp"
#include "world/endless/lattice.hpp"

namespace strata {

struct Province;

using ProvinceList = std::vector<std::shared_ptr<const Province>>;

/// Makes provinces when they are asked for, and drops those that are longest unused. A province is
/// the same whenever it is made. Copies share them, and any thread may use it.
class Provinces {
public:
    /// All that they are made from.
    struct Source {
        PerField<Chain> chains;
        Conditions conditions;
        /// That of a province's own map.
        Recipe recipe;
        ProvinceLattice lattice;
        float sea_level = 0;
        /// The same with coarse bakes; null if these are coarse.
        Baked<Provinces> draft;

        [[nodiscard]] static double cost() { return 0.01; }
        [[nodiscard]] Provinces bake(const Job& job) const;
        bool operator==(const Source&) const = default;
    };

    [[nodiscard]] const Source& source() const;
    /// Whether their height takes nothing from the samples that it is given.
    [[nodiscard]] bool replace_the_height() const;

    /// Those that have a part in the region, baked, and always in the same order. Refuses a region
    /// that is too wide or too far.
    [[nodiscard]] ProvinceList over(const Region& region, const Job& job) const;
    /// The same, but their bakes may not have run.
    [[nodiscard]] ProvinceList surveyed(const Region& region, const Job& job) const;
    /// Whether nothing is left to bake for any map of the region. It never waits.
    [[nodiscard]] bool is_ready(const Region& region) const;

    /// How many provinces' maps overlap the region.
    [[nodiscard]] double count_near(const Region& region) const;
    /// How many are kept: enough for the widest region so far, and no fewer than `usual_room`.
    [[nodiscard]] int usual_room() const;
    [[nodiscard]] int kept() const;
    void make_room_for(const Region& region) const;

    /// Runs a province's bakes, or gets them from elsewhere. Unless it `must`, it may leave them.
    using Baker = std::function<void(const Province&, bool must, const Job&)>;
    /// Before any thread samples.
    void bake_by(Baker baker) const;

    /// One whose `over` gives a coarse province in place of any that is not baked yet.
    [[nodiscard]] Provinces so_far() const;

private:
    struct Slot;
    struct Store;

    /// Marks them as used.
    [[nodiscard]] std::vector<std::shared_ptr<Slot>> slots_near(const Region& region) const;

    std::shared_ptr<Store> store_;
    bool drafting_ = false;
};

/// Four samples round a rectangle of map pixels, which is all that `Provinces` looks at.
Region corners_round(MapPoint first, MapPoint last);

/// Ends the chains of an endless world with the work of water in its provinces.
void add_provinces(Model& model, const Recipe& recipe, float sea_level, Bakery& bakery);

} // namespace strata
