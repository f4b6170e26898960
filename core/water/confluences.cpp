// Smoothing and meanders move each river by itself, so two may come to touch or cross. The smaller
// then ends in the larger, as it would in nature, and a loop that meets itself is cut off.

#include <optional>

#include "water/courses.hpp"
#include "water/springs.hpp"

namespace strata {
namespace {

/// The reaches that are laid, each of which knows the one that starts where it ends.
class Confluences {
public:
    explicit Confluences(const Valleys& valleys)
        : valleys_(valleys), grid_(valleys.grid), columns_(bins_along(grid_.x)),
          rows_(bins_along(grid_.y)), bins_(static_cast<std::size_t>(columns_) * rows_) {}

    void lay(const std::vector<Course>& courses, const Course& own) {
        std::vector<RiverPoint> line = {own.points.front()};
        float longest = 0;
        int joins = -1;
        bool ended = false;
        // If the river that it should join has ended sooner, it goes on in that one's bed.
        std::size_t index = 1;
        for (const Course* course = &own; !ended; ++index) {
            while (index >= course->points.size() && course->parent >= 0) {
                index = course->junction + 1;
                course = &courses[course->parent];
            }
            if (index >= course->points.size()) {
                break;
            }
            RiverPoint next = course->points[index];
            const bool last = index + 1 == course->points.size();
            // Where an outlet leaves a lake, it may touch a river that runs in.
            const bool leaving = own.start == Course::Start::lake && next.level >= line[0].level;
            if (!last && valleys_.way(line.back(), next).length() < 0.5F * next.radius) {
                continue;
            }
            // A channel that fades out under the sea joins nothing.
            if (next.depth < line.back().depth && next.level <= valleys_.terrain.sea_level &&
                (water_at(next) >= 0 || first_crossing(line.back(), next))) {
                break;
            }
            if (const int under = leaving ? -1 : water_at(next); under >= 0) {
                next = placed_at(next, laid_[under].to);
                joins = laid_[under].below;
                ended = true;
            }
            if (const auto crossing = first_crossing(line.back(), next)) {
                joins = split(*crossing, next);
                ended = true;
            }
            longest = std::max(longest, on_map(line.back(), next).length());
            cut_off_loop(line, next, longest);
            line.push_back(next);
        }
        const bool is_wart = own.start == Course::Start::spring && ended &&
                             valleys_.distances(line).back() <
                                 std::max(3 * valleys_.cell(), 4 * line.front().radius);
        if (!is_wart) {
            add(std::move(line), joins, own.start == Course::Start::spring);
        }
    }

    /// An arm of a delta is left out if it would cross any river.
    void lay_arm(std::vector<RiverPoint> arm) {
        const int parent = water_at(arm.front());
        if (parent < 0) {
            return;
        }
        arm.front() = placed_at(arm.front(), laid_[parent].from);
        for (std::size_t i = 1; i < arm.size(); ++i) {
            if (first_crossing(arm[i - 1], arm[i], i == 1 ? 0.01F : 0)) {
                return;
            }
        }
        add(std::move(arm), -1, false);
    }

    [[nodiscard]] std::vector<Reach> reaches(float taper, const Job& job) const {
        // Each spring's river is tapered as far as the first stream that joins it.
        std::vector<std::vector<Reach>> heads(taper > 0 ? springs_.size() : 0);
        std::vector<std::uint8_t> in_head(laid_.size());
        parallel_for(static_cast<int>(heads.size()), job, [&](int spring) {
            for (int at = springs_[spring];
                 at >= 0 && (heads[spring].empty() || laid_[at].fed == 1); at = laid_[at].below) {
                heads[spring].push_back(reach_of(laid_[at]));
                in_head[at] = 1;
            }
            heads[spring] = tapered(heads[spring], taper);
        });
        std::vector<Reach> all;
        all.reserve(laid_.size() + heads.size());
        for (const std::vector<Reach>& head : heads) {
            all.insert(all.end(), head.begin(), head.end());
        }
        for (std::size_t index = 0; index < laid_.size(); ++index) {
            if (in_head[index] == 0) {
                all.push_back(reach_of(laid_[index]));
            }
        }
        return all;
    }

private:
    struct Laid {
        RiverPoint from;
        RiverPoint to;
        /// The one that starts at `to`, or −1.
        int below;
        /// How many end at `from`.
        int fed;
    };

    struct Crossing {
        int laid;
        /// The share of the way along that reach.
        float share;
    };

    [[nodiscard]] int bins_along(const BakeAxis& axis) const {
        return static_cast<int>(axis.length / std::max(6 * valleys_.cell(), 3.0F)) + 1;
    }

    /// In map pixels, whatever they span on the ground.
    [[nodiscard]] Way on_map(const RiverPoint& from, const RiverPoint& to) const {
        return {grid_.x.shortest(to.x - from.x), grid_.y.shortest(to.y - from.y)};
    }

    /// Past a seam, its end lies off the map.
    [[nodiscard]] Reach reach_of(const Laid& laid) const {
        Reach reach{laid.from, laid.to};
        const Way way = on_map(laid.from, laid.to);
        reach.to.x = way.x == laid.to.x - laid.from.x ? laid.to.x : laid.from.x + way.x;
        reach.to.y = way.y == laid.to.y - laid.from.y ? laid.to.y : laid.from.y + way.y;
        return reach;
    }

    static RiverPoint placed_at(RiverPoint point, const RiverPoint& place) {
        point.x = place.x;
        point.y = place.y;
        point.level = place.level;
        return point;
    }

    /// Those that lie within `around` of the way between two points.
    void for_each_bin(const RiverPoint& from, const RiverPoint& to, float around, auto visit) {
        const auto span = [](const BakeAxis& axis, int count, float start, float move, float more) {
            const auto bin = [&](float place) {
                const auto index = static_cast<int>(std::floor(place * count / axis.length));
                return axis.wraps ? index + 4 * count : std::clamp(index, 0, count - 1);
            };
            more = std::min(more, static_cast<float>(axis.length));
            const int first = bin(start + std::min(move, 0.0F) - more);
            return std::pair(first,
                             std::min(bin(start + std::max(move, 0.0F) + more), first + count - 1));
        };
        const Way way = on_map(from, to);
        const Squeeze squeeze = around > 0 ? grid_.frame.squeeze(from.y) : Squeeze{};
        const auto [left, right] = span(grid_.x, columns_, from.x, way.x, around * squeeze.east);
        const auto [top, bottom] = span(grid_.y, rows_, from.y, way.y, around * squeeze.south);
        for (int y = top; y <= bottom; ++y) {
            for (int x = left; x <= right; ++x) {
                visit(bins_[y % rows_ * columns_ + x % columns_]);
            }
        }
    }

    /// The nearest reach whose water covers the point and lies no higher, or −1.
    int water_at(const RiverPoint& point) {
        int found = -1;
        float least = 0;
        const Squeeze squeeze = grid_.frame.squeeze(point.y);
        for_each_bin(point, point, 0, [&](const std::vector<int>& bin) {
            for (const int index : bin) {
                const Laid& laid = laid_[index];
                const Way way = on_map(point, laid.to);
                const float distance = Way{way.x / squeeze.east, way.y / squeeze.south}.length();
                if (distance < laid.to.radius && laid.to.level <= point.level &&
                    (found < 0 || distance < least)) {
                    found = index;
                    least = distance;
                }
            }
        });
        return found;
    }

    /// The shares of the way along each of two lines at which they meet, if they do.
    [[nodiscard]] std::optional<std::pair<float, float>> meeting(const RiverPoint& from,
                                                                 const RiverPoint& to,
                                                                 const RiverPoint& other_from,
                                                                 const RiverPoint& other_to) const {
        const auto cross = [](Way a, Way b) { return double{a.x} * b.y - double{a.y} * b.x; };
        const Way own = on_map(from, to);
        const Way other = on_map(other_from, other_to);
        const Way gap = on_map(from, other_from);
        const double turn = cross(own, other);
        if (turn == 0) {
            return std::nullopt;
        }
        const double along_own = cross(gap, other) / turn;
        const double along_other = cross(gap, own) / turn;
        if (std::min(along_own, along_other) < 0 || std::max(along_own, along_other) > 1) {
            return std::nullopt;
        }
        return std::pair(static_cast<float>(along_own), static_cast<float>(along_other));
    }

    /// Meetings within the first `spared` share of the way do not count, nor does one at its end.
    std::optional<Crossing> first_crossing(const RiverPoint& from, const RiverPoint& to,
                                           float spared = 0) {
        std::optional<Crossing> found;
        float first = 0.9999F;
        for_each_bin(from, to, 0, [&](const std::vector<int>& bin) {
            for (const int index : bin) {
                const auto met = meeting(from, to, laid_[index].from, laid_[index].to);
                if (met && met->first > spared && met->first < first) {
                    first = met->first;
                    found = {index, met->second};
                }
            }
        });
        return found;
    }

    /// Moves `point` to the crossing. Returns the reach that starts there, or −1 at a mouth.
    int split(Crossing crossing, RiverPoint& point) {
        const Laid whole = laid_[crossing.laid];
        const float length = on_map(whole.from, whole.to).length();
        // Shorter reaches could not be told from their neighbours.
        const auto shortest = static_cast<float>(1e-5 * std::max(grid_.x.length, grid_.y.length));
        if (std::min(crossing.share, 1 - crossing.share) * length < shortest) {
            point = placed_at(point, crossing.share < 0.5F ? whole.from : whole.to);
            return crossing.share < 0.5F ? crossing.laid : whole.below;
        }
        const Reach reach = reach_of(whole);
        RiverPoint cut;
        for (const auto part : {&RiverPoint::x, &RiverPoint::y, &RiverPoint::radius,
                                &RiverPoint::level, &RiverPoint::size, &RiverPoint::depth}) {
            cut.*part = reach.at(part, crossing.share);
        }
        cut.level = std::max(cut.level, whole.to.level);
        cut = valleys_.moved(cut, {});
        point = placed_at(point, cut);
        laid_[crossing.laid].to = cut;
        laid_[crossing.laid].below = static_cast<int>(laid_.size());
        return list({cut, whole.to, whole.below, 1});
    }

    /// Drops the end of the line until the way on to `next` crosses none of it.
    void cut_off_loop(std::vector<RiverPoint>& line, const RiverPoint& next, float longest) const {
        for (auto index = std::ssize(line) - 3; index >= 0;) {
            if (const auto met = meeting(line.back(), next, line[index], line[index + 1])) {
                const Way way = on_map(line[index], line[index + 1]);
                RiverPoint cut = line.back();
                cut.x = line[index].x + met->second * way.x;
                cut.y = line[index].y + met->second * way.y;
                line.resize(index + 1);
                line.push_back(valleys_.moved(cut, {}));
            }
            // No reach is longer, so those in between cannot come near.
            const float apart = on_map(line[index], next).length() / (longest + 1e-9F);
            index -= std::max(static_cast<int>(std::min(apart, 1e6F)) - 2, 1);
        }
    }

    int list(const Laid& laid) {
        const auto index = static_cast<int>(laid_.size());
        laid_.push_back(laid);
        for_each_bin(laid.from, laid.to, laid.to.radius,
                     [=](std::vector<int>& bin) { bin.push_back(index); });
        return index;
    }

    void add(std::vector<RiverPoint> line, int joins, bool has_spring) {
        const auto same_place = [](const RiverPoint& a, const RiverPoint& b) {
            return a.x == b.x && a.y == b.y;
        };
        line.erase(std::unique(line.begin(), line.end(), same_place), line.end());
        if (line.size() < 2) {
            return;
        }
        for (std::size_t i = line.size() - 1; i > 0; --i) {
            line[i - 1].level = std::max(line[i - 1].level, line[i].level);
        }
        if (has_spring) {
            springs_.push_back(static_cast<int>(laid_.size()));
        }
        for (std::size_t i = 1; i < line.size(); ++i) {
            line[i].size = std::max(line[i].size, line[i - 1].size);
            if (line[i].level != valleys_.terrain.sea_level) {
                line[i].depth = std::max(line[i].depth, line[i - 1].depth);
            }
            const int below = i + 1 < line.size() ? static_cast<int>(laid_.size()) + 1 : joins;
            list({line[i - 1], line[i], below, i > 1 ? 1 : 0});
        }
        if (joins >= 0) {
            ++laid_[joins].fed;
        }
        // A brook that takes a river in is a river from there on.
        const RiverPoint& end = line.back();
        for (int at = joins; at >= 0 && laid_[at].from.size < end.size; at = laid_[at].below) {
            for (RiverPoint* point : {&laid_[at].from, &laid_[at].to}) {
                point->size = std::max(point->size, end.size);
                point->radius = std::max(point->radius, end.radius);
                point->depth = std::max(point->depth, end.depth);
            }
        }
    }

    const Valleys& valleys_;
    const BakeGrid& grid_;
    int columns_;
    int rows_;
    /// The reaches whose water may touch each.
    std::vector<std::vector<int>> bins_;
    std::vector<Laid> laid_;
    std::vector<int> springs_;
};

} // namespace

std::vector<Reach> join_courses(const std::vector<Course>& courses, const Valleys& valleys,
                                float taper, const Job& job) {
    Confluences confluences(valleys);
    for (const Course& course : courses) {
        check_cancel(job);
        confluences.lay(courses, course);
        for (const std::vector<RiverPoint>& arm : course.arms) {
            confluences.lay_arm(arm);
        }
    }
    return confluences.reaches(taper, job);
}

} // namespace strata
