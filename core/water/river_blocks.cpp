// `RiverIndex::nearest` for a block of samples. They all have the same list of reaches, so each
// lane takes a sample. The scalar one is the definition, and this has the same bits.

#include "water/river_index.hpp"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "water/river_blocks.cpp"
#include <hwy/foreach_target.h>
// clang-format on

#include "base/each_vector-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace strata::HWY_NAMESPACE {
namespace {

using Spot = RiverIndex::Spot;

class BlockSearch {
public:
    HWY_INLINE BlockSearch(const RiverIndex& rivers, const RiverIndex::Bin& bin)
        : bin_(bin), reaches_(rivers.reaches().data()), margin_(rivers.margin()) {}

    HWY_INLINE void run(std::span<const Spot> columns, std::span<const Spot> rows,
                        RiverIndex::Nearest* out) {
        int count = 0;
        for (const Spot& y : rows) {
            for (const Spot& x : columns) {
                place(count, x, y);
                if (++count == lanes) {
                    search(count, out);
                    out += std::exchange(count, 0);
                }
            }
        }
        if (count > 0) {
            search(count, out);
        }
    }

private:
    static constexpr hn::CappedTag<float, 16> floats{};
    static constexpr int lanes = hn::MaxLanes(floats);
    using Floats = hn::Vec<hn::CappedTag<float, 16>>;
    using Lanes = std::array<float, lanes>;

    /// As `Approach`, for one reach.
    struct Near {
        Floats x;
        Floats y;
        Floats foot;
        Floats bank;
    };

    static HWY_INLINE Floats all(float value) { return hn::Set(floats, value); }
    static HWY_INLINE Floats square(Floats value) { return value * value; }
    static HWY_INLINE Floats load(const Lanes& values) { return hn::LoadU(floats, values.data()); }
    static HWY_INLINE Floats share_of(Floats foot) {
        return hn::Min(hn::Max(foot, all(0)), all(1));
    }
    static HWY_INLINE Floats at(const Reach& reach, float RiverPoint::*part, Floats t) {
        const float from = reach.from.*part;
        const float to = reach.to.*part;
        return hn::IfThenElse(t < all(1), all(from) + t * all(to - from), all(to));
    }
    static HWY_INLINE float squared_length(const Reach& reach) {
        const float along_x = reach.to.x - reach.from.x;
        const float along_y = reach.to.y - reach.from.y;
        return along_x * along_x + along_y * along_y + 1e-12F;
    }
    static HWY_INLINE Floats squared_gap(const Reach& reach, const Near& near, Floats share) {
        return square(near.x - share * all(reach.to.x - reach.from.x)) +
               square(near.y - share * all(reach.to.y - reach.from.y));
    }
    static HWY_INLINE Floats shortest(const BakeAxis& axis, Floats way) {
        const Floats around = all(static_cast<float>(axis.length));
        return axis.wraps ? hn::IfThenElse(all(2) * hn::Abs(way) > around,
                                           way - hn::CopySignToAbs(around, way), way)
                          : way;
    }

    HWY_INLINE void place(int lane, const Spot& x, const Spot& y) {
        const bool flat = bin_.tangents == nullptr;
        places_[0][lane] = flat ? x.position : x.cosine;
        places_[1][lane] = flat ? y.position : y.cosine;
        places_[2][lane] = x.sine;
        places_[3][lane] = y.sine;
    }

    [[nodiscard]] HWY_INLINE const Reach& reach_of(int index) const {
        return bin_.tangents != nullptr ? bin_.tangents[index].flat : reaches_[index];
    }

    HWY_INLINE void approach(int index, Near& near) const {
        const Reach& reach = reach_of(index);
        if (bin_.tangents != nullptr) {
            const auto along = [&](const std::array<float, 3>& axis) HWY_ATTR {
                return load(places_[1]) *
                           (all(axis[0]) * load(places_[0]) + all(axis[1]) * load(places_[2])) +
                       all(axis[2]) * load(places_[3]);
            };
            near.x = along(bin_.tangents[index].east);
            near.y = along(bin_.tangents[index].south);
        } else {
            near.x = shortest(bin_.grid.x, load(places_[0]) - all(reach.from.x));
            near.y = shortest(bin_.grid.y, load(places_[1]) - all(reach.from.y));
        }
        near.foot =
            (near.x * all(reach.to.x - reach.from.x) + near.y * all(reach.to.y - reach.from.y)) /
            all(squared_length(reach));
        const Floats t = share_of(near.foot);
        near.bank = hn::Sqrt(squared_gap(reach, near, t)) - at(reach, &RiverPoint::radius, t);
    }

    /// Writes the first `count` lanes.
    HWY_INLINE void search(int count, RiverIndex::Nearest* out) {
        // This loop has no branch that waits for a root, and leaves only the reaches that count.
        int kept = 0;
        for (const int index : bin_.listed) {
            approach(indices_[kept] = index, nears_[kept]);
            kept += hn::AllFalse(floats, nears_[kept].bank < all(margin_)) ? 0 : 1;
        }
        Floats bank = all(margin_);
        Floats level = all(0);
        Floats size = all(0);
        Floats depth = all(0);
        Floats lowest = all(1);
        for (int i = 0; i < kept; ++i) {
            const Reach& reach = reach_of(indices_[i]);
            const Near& near = nears_[i];
            const Floats t = share_of(near.foot);
            Floats bed = all(0);
            if (const auto wet = near.bank < all(0); !hn::AllFalse(floats, wet)) {
                const Floats radius = at(reach, &RiverPoint::radius, t);
                const Floats inside =
                    hn::Max(square(radius) - squared_gap(reach, near, near.foot), all(0));
                const Floats last = near.foot + hn::Sqrt(inside / all(squared_length(reach)));
                lowest = hn::IfThenElse(
                    wet, hn::Min(lowest, at(reach, &RiverPoint::level, hn::Max(last, t))), lowest);
                const Floats across = all(1) + near.bank / radius;
                bed = hn::IfThenElseZero(wet, at(reach, &RiverPoint::depth, t) *
                                                  hn::Max(all(1) - square(across), all(0)));
            }
            const auto nearer = near.bank < bank;
            bank = hn::IfThenElse(nearer, near.bank, bank);
            level = hn::IfThenElse(nearer, at(reach, &RiverPoint::level, t), level);
            size = hn::IfThenElse(nearer, at(reach, &RiverPoint::size, t), size);
            depth = bin_.blends ? hn::Max(depth, bed) : hn::IfThenElse(nearer, bed, depth);
        }
        level = hn::Min(level, lowest);
        if (bin_.blends) {
            level = hn::IfThenElse(bank < all(0), level, blended(level, kept));
        }
        std::array<Lanes, 4> found;
        hn::StoreU(bank, floats, found[0].data());
        hn::StoreU(level, floats, found[1].data());
        hn::StoreU(size, floats, found[2].data());
        hn::StoreU(depth, floats, found[3].data());
        for (int lane = 0; lane < count; ++lane) {
            out[lane] = {found[0][lane], found[1][lane], found[2][lane], found[3][lane]};
        }
    }

    [[nodiscard]] HWY_INLINE Floats blended(Floats level, int kept) const {
        Floats levels = all(0);
        Floats weights = all(0);
        for (int i = 0; i < kept; ++i) {
            const Near& near = nears_[i];
            const Floats weight = square(square(hn::Max(all(margin_) - near.bank, all(0)) /
                                                (hn::Abs(near.bank) + all(0.1F * margin_))));
            const Floats own = at(reach_of(indices_[i]), &RiverPoint::level, share_of(near.foot));
            levels = levels + weight * (own - level);
            weights = weights + weight;
        }
        return level + hn::IfThenElseZero(weights > all(0), levels / weights);
    }

    std::array<Near, RiverIndex::crowded_bin> nears_;
    std::array<int, RiverIndex::crowded_bin> indices_;
    /// Each lane's x and y; on a sphere their cosines, and then their sines.
    std::array<Lanes, 4> places_{};
    const RiverIndex::Bin& bin_;
    const Reach* reaches_;
    float margin_;
};

void search_block(const RiverIndex& rivers, const RiverIndex::Bin& bin,
                  std::span<const Spot> columns, std::span<const Spot> rows,
                  RiverIndex::Nearest* out) {
    BlockSearch(rivers, bin).run(columns, rows, out);
}

} // namespace
} // namespace strata::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace strata {

HWY_EXPORT(search_block);

void RiverIndex::nearest(std::span<const Spot> columns, std::span<const Spot> rows,
                         Nearest* out) const {
    const Bin bin{bins_, listed(columns[0], rows[0]), bins_.y.polar ? tangents_.data() : nullptr,
                  has_beds_ && !tree_};
    if (bin.listed.size() <= crowded_bin) {
        HWY_DYNAMIC_DISPATCH(search_block)(*this, bin, columns, rows, out);
        return;
    }
    for (const Spot& y : rows) {
        for (const Spot& x : columns) {
            *out++ = nearest(x, y);
        }
    }
}

} // namespace strata
#endif
