// `Work::pull`, with a place in each lane.
//
// The nearest piece's level would leave a step inside a corner and between two legs of a hairpin.
// So all are weighed, the near ones far more.

#include <algorithm>
#include <array>

#include "features/work.hpp"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "features/pull.cpp"
#include <hwy/foreach_target.h>
// clang-format on

#include "base/each_vector-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace strata::HWY_NAMESPACE {
namespace {

using works::Station;

class PullOnLanes {
public:
    static constexpr hn::CappedTag<double, 8> doubles{};
    static constexpr std::size_t lanes = hn::MaxLanes(doubles);

    /// Of the first places, as many as there are lanes.
    HWY_INLINE PullOnLanes(const works::Work& work, double curvature,
                           std::span<const works::Place> places)
        : at_{of_each(places, &Vector3::x), of_each(places, &Vector3::y),
              of_each(places, &Vector3::z)},
          edge_(all(works::nowhere_near)), radius_(all(0)), level_(all(work.stations[0].level)),
          cut_(all(0)), fill_(all(0)), on_land_(edge_), weights_(all(0)), rises_(all(0)),
          work_(work), curvature_(curvature), is_road_(work.kind() == Feature::Kind::road) {}

    HWY_INLINE void add(int piece, bool weighs_level) {
        const Station& a = work_.stations[piece];
        const Station& b = work_.stations[piece + 1];
        const works::Section& section = work_.section;
        const Foot foot = foot_on(a.at, b.at);
        const double reach = HWY_MAX(a.radius, b.radius) +
                             HWY_MAX(section.verge + HWY_MAX(a.bank, b.bank), section.margin);
        // A little more, so that rounding never decides.
        if (hn::AllTrue(doubles, foot.squared > all(1.001 * reach * reach))) {
            return;
        }
        const auto between = [&](double Station::*part, Doubles share)
                                 HWY_ATTR { return all(a.*part) + all(b.*part - a.*part) * share; };
        const Doubles t = within(foot.share, all(0), all(1));
        const Doubles radius = between(&Station::radius, t);
        const Doubles distance = hn::Sqrt(foot.squared);
        const Doubles out = distance - radius;
        const Doubles up_the_bank = (out - all(section.verge)) / between(&Station::bank, t);
        const auto counts = hn::Or(up_the_bank < all(1), out < all(section.margin));
        const auto nearer = hn::And(counts, out < edge_);
        edge_ = hn::IfThenElse(nearer, out, edge_);
        radius_ = hn::IfThenElse(nearer, radius, radius_);
        const Doubles amount = fading(up_the_bank);
        cut_ = hn::Max(cut_, amount);
        if (!(is_road_ && a.over_water && b.over_water)) {
            fill_ = hn::Max(fill_, amount);
            on_land_ = hn::IfThenElse(counts, hn::Min(on_land_, out), on_land_);
        }
        if (!weighs_level) {
            return;
        }
        // A road's slope goes on past a piece's end, so that neighbours agree on its level.
        const Doubles past = is_road_ ? radius / all(b.along - a.along + 1e-30) : all(0);
        const Doubles level =
            between(&Station::level, within(foot.share, hn::Neg(past), all(1) + past));
        const Doubles squared = distance * distance + all(0.01) * radius * radius + all(1e-6);
        const Doubles weight = amount / (squared * squared * squared * squared);
        level_ = hn::IfThenElse(hn::And(counts, weights_ == all(0)), level, level_);
        weights_ = weights_ + weight;
        rises_ = rises_ + weight * (level - level_);
    }

    [[nodiscard]] HWY_INLINE bool all_cut_by(double least) const {
        return hn::AllFalse(doubles, cut_ < all(least));
    }

    HWY_INLINE void write_cuts(std::size_t count, double* out) const {
        std::copy_n(stored(cut_).begin(), HWY_MIN(lanes, count), out);
    }

    HWY_INLINE void write(std::size_t count, works::Pull* out) const {
        const auto edge = stored(edge_);
        const auto radius = stored(radius_);
        const auto level =
            stored(level_ + hn::IfThenElseZero(weights_ > all(0), rises_ / weights_));
        const auto cut = stored(cut_);
        const auto fill = stored(fill_);
        const auto firm = stored(fading(on_land_ / all(work_.section.verge)));
        for (std::size_t i = 0; i < HWY_MIN(lanes, count); ++i) {
            out[i] = {{edge[i], radius[i]}, level[i], cut[i], fill[i], firm[i]};
        }
    }

private:
    using Doubles = hn::Vec<hn::CappedTag<double, 8>>;

    struct Ways {
        Doubles x;
        Doubles y;
        Doubles z;

        [[nodiscard]] HWY_INLINE Doubles dot(const Ways& other) const {
            return x * other.x + y * other.y + z * other.z;
        }
    };
    /// As `Work::Foot`, with the square of the distance.
    struct Foot {
        Doubles share;
        Doubles squared;
    };

    static HWY_INLINE Doubles all(double value) { return hn::Set(doubles, value); }
    static HWY_INLINE Doubles within(Doubles value, Doubles least, Doubles most) {
        return hn::Min(hn::Max(value, least), most);
    }
    /// 1 − `smoothstep`.
    static HWY_INLINE Doubles fading(Doubles share) {
        const Doubles t = within(share, all(0), all(1));
        return all(1) - t * t * (all(3) - all(2) * t);
    }
    static HWY_INLINE Doubles of_each(std::span<const works::Place> places, double Vector3::*part) {
        std::array<double, lanes> values{};
        for (std::size_t i = 0; i < lanes; ++i) {
            values[i] = places[HWY_MIN(i, places.size() - 1)].at.*part;
        }
        return hn::LoadU(doubles, values.data());
    }
    static HWY_INLINE std::array<double, lanes> stored(Doubles values) {
        std::array<double, lanes> each{};
        hn::StoreU(values, doubles, each.data());
        return each;
    }

    /// As in `Space::way`.
    [[nodiscard]] HWY_INLINE Doubles shortest(Doubles length, int pixels) const {
        const Doubles turn = all(pixels * work_.space.pixel);
        const auto too_long = all(2) * hn::Abs(length) > turn;
        if (hn::AllFalse(doubles, too_long)) {
            return length;
        }
        // This rounds halves away from 0, as `std::round` does.
        const Doubles turns = length / turn;
        const Doubles whole = hn::Trunc(turns + hn::CopySignToAbs(all(0.5 - 0x1p-54), turns));
        return hn::IfThenElse(too_long, length - turn * whole, length);
    }

    [[nodiscard]] HWY_INLINE Foot foot_on(const Vector3& from, const Vector3& to) const {
        const Vector3 line = to - from;
        const Ways along{all(line.x), all(line.y), all(line.z)};
        Ways way{at_.x - all(from.x), at_.y - all(from.y), at_.z - all(from.z)};
        const Frame& frame = work_.space.frame;
        if (frame.wrap == Wrap::x || frame.wrap == Wrap::both) {
            way.x = shortest(way.x, frame.size.width);
            way.y = frame.wrap == Wrap::both ? shortest(way.y, frame.size.height) : way.y;
        }
        const Doubles share = way.dot(along) / all(line.dot(line) + 1e-30);
        const Doubles t = within(share, all(0), all(1));
        const Ways off{way.x - along.x * t, way.y - along.y * t, way.z - along.z * t};
        const Doubles squared = off.dot(off);
        if (curvature_ == 0) {
            return {share, squared};
        }
        const Doubles upright = off.dot(at_) * off.dot(at_) * all(curvature_);
        return {share, hn::IfThenElse(squared * all(curvature_) < all(1),
                                      hn::Max(squared - upright, all(0)), squared)};
    }

    Ways at_;
    Doubles edge_;
    Doubles radius_;
    Doubles level_;
    Doubles cut_;
    Doubles fill_;
    /// The distance from the nearest edge that is no bridge.
    Doubles on_land_;
    Doubles weights_;
    Doubles rises_;
    const works::Work& work_;
    double curvature_;
    bool is_road_;
};

void pull_of_pieces(const works::Work& work, double curvature, std::span<const works::Place> places,
                    std::span<const int> pieces, works::Pull* out) {
    const bool is_line = !work.feature->is_area();
    for (std::size_t first = 0; first < places.size(); first += PullOnLanes::lanes) {
        PullOnLanes pull(work, curvature, places.subspan(first));
        for (const int piece : pieces) {
            pull.add(piece, is_line);
        }
        pull.write(places.size() - first, out + first);
    }
}

void cut_of_pieces(const works::Work& work, double curvature, std::span<const works::Place> places,
                   std::span<const int> pieces, double enough, double* out) {
    for (std::size_t first = 0; first < places.size(); first += PullOnLanes::lanes) {
        PullOnLanes pull(work, curvature, places.subspan(first));
        // The middle one is the likeliest to be enough.
        if (!pieces.empty()) {
            pull.add(pieces[pieces.size() / 2], false);
        }
        if (!pull.all_cut_by(enough)) {
            for (const int piece : pieces) {
                pull.add(piece, false);
            }
        }
        pull.write_cuts(places.size() - first, out + first);
    }
}

} // namespace
} // namespace strata::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace strata {

HWY_EXPORT(pull_of_pieces);
HWY_EXPORT(cut_of_pieces);

void works::Work::pull(std::span<const Place> places, std::span<const int> pieces,
                       Pull* out) const {
    HWY_DYNAMIC_DISPATCH(pull_of_pieces)(*this, curvature_, places, pieces, out);
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (holds(places[i])) {
            out[i].edge.distance = -out[i].edge.distance;
            out[i].firm = 1;
        }
    }
}

void works::Work::cut(std::span<const Place> places, std::span<const int> pieces, double enough,
                      double* out) const {
    HWY_DYNAMIC_DISPATCH(cut_of_pieces)(*this, curvature_, places, pieces, enough, out);
    for (std::size_t i = 0; i < places.size(); ++i) {
        out[i] = out[i] >= enough || holds(places[i]) ? enough : out[i];
    }
}

works::Pull works::Work::pull(const Place& place, std::span<const int> pieces) const {
    Pull one;
    pull(std::span(&place, 1), pieces, &one);
    return one;
}

} // namespace strata
#endif
