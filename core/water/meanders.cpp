// A river swings about the line of its valley, with a wavelength of about eleven times its width
// (as measured on real rivers), and as far as the floor of the valley is flat.

#include "base/curves.hpp"
#include "water/courses.hpp"

namespace strata {
namespace {

class Meanders {
public:
    Meanders(const Course& course, const Valleys& valleys, float amount)
        : valleys_(valleys), points_(course.points), stream_(course.stream),
          along_(valleys.distances(points_)), count_(static_cast<int>(points_.size())),
          headings_(count_), straightening_(count_), left_(count_), right_(count_) {
        for (int i = 1; i + 1 < count_; ++i) {
            const auto [before, after] = stretch_about(i, wavelength(i) / 4);
            headings_[i] = valleys.way(points_[before], points_[after]).unit();
            const float fall = valleys.slope(points_[before].level - points_[after].level,
                                             along_[after] - along_[before]);
            // Near a pole, the map bends more than the river would.
            const bool polar = valleys.grid.frame.squeeze(points_[i].y).east > 8;
            const float swing =
                polar ? 0
                      : amount * widest_swing * wavelength(i) * smoothstep((1.5F - fall) / 0.9F);
            left_[i] = room(i, -1, swing);
            right_[i] = room(i, 1, swing);
        }
        ease(left_);
        ease(right_);
        // From the first point, without a jump at a seam.
        std::vector<float> x(count_);
        std::vector<float> y(count_);
        for (int i = 1; i < count_; ++i) {
            const Way step = valleys.way(points_[i - 1], points_[i]);
            x[i] = x[i - 1] + step.x;
            y[i] = y[i - 1] + step.y;
        }
        const std::vector<float> even_x = evened(evened(x));
        const std::vector<float> even_y = evened(evened(y));
        for (int i = 1; i + 1 < count_; ++i) {
            straightening_[i] = {even_x[i] - x[i], even_y[i] - y[i]};
            headings_[i] = Way{even_x[i + 1] - even_x[i - 1], even_y[i + 1] - even_y[i - 1]}.unit();
        }
    }

    [[nodiscard]] std::vector<RiverPoint> points() const {
        std::vector<RiverPoint> swung = points_;
        // In half waves.
        double phase = 2 * draw_fraction(stream_, -1);
        for (int i = 1; i + 1 < count_; ++i) {
            const float length = wavelength(i) * (0.65F + 0.8F * varied(phase / 1.7, 0));
            phase += 2 * (along_[i] - along_[i - 1]) / length;
            const float half = (left_[i] + right_[i]) / 2 * (0.35F + 0.65F * varied(phase, 1));
            if (half > 0) {
                // The river's own small bends would put kinks in the large ones.
                const float freedom = std::min(6 * half / length, 1.0F);
                const RiverPoint middle =
                    valleys_.moved(points_[i], straightening_[i].mixed(freedom, 0));
                const auto sine = static_cast<float>(sin_degrees(180 * phase));
                // Holding back on the way across makes round loops of a sine's pointed ones.
                const auto lag = static_cast<float>(sin_degrees(360 * phase));
                const float ahead = -std::min(0.36F * half, 0.07F * length) * lag;
                const float aside = (right_[i] - left_[i]) / 2 + half * sine;
                swung[i] = valleys_.moved(middle, headings_[i].mixed(ahead, aside));
            }
        }
        return swung;
    }

private:
    /// To each side, in wavelengths.
    static constexpr float widest_swing = 0.42F;

    [[nodiscard]] float wavelength(int i) const {
        return std::max(22 * points_[i].radius, 7 * valleys_.cell());
    }

    /// The points that lie so far upstream and downstream, or the ends.
    [[nodiscard]] std::pair<int, int> stretch_about(int i, float distance) const {
        const auto index = [&](float place) {
            return static_cast<int>(std::ranges::lower_bound(along_, place) - along_.begin());
        };
        return {std::min(index(along_[i] - distance), i - 1),
                std::clamp(index(along_[i] + distance), i + 1, count_ - 1)};
    }

    /// How far the river can move to one side, up to `swing`.
    [[nodiscard]] float room(int i, float side, float swing) const {
        constexpr int probes = 4;
        const RiverPoint& river = points_[i];
        float clear = 0;
        for (int probe = 1; probe <= probes && swing > 0; ++probe) {
            const float move = swing * static_cast<float>(probe) / probes;
            const float distance = move + river.radius;
            const RiverPoint bank = valleys_.moved(river, headings_[i].mixed(0, side * distance));
            const float height = valleys_.ground(bank);
            const bool sea =
                height < valleys_.terrain.sea_level && river.level >= valleys_.terrain.sea_level;
            if (sea || !valleys_.is_on_map(bank) || !valleys_.floods(river, height, distance) ||
                valleys_.is_by_lake(bank)) {
                break;
            }
            clear = move;
        }
        return clear;
    }

    /// Lets the room open and close gradually.
    void ease(std::vector<float>& room) const {
        constexpr float widening = 0.5F;
        for (int i = 1; i < count_; ++i) {
            room[i] = std::min(room[i], room[i - 1] + widening * (along_[i] - along_[i - 1]));
        }
        for (int i = count_ - 2; i >= 0; --i) {
            room[i] = std::min(room[i], room[i + 1] + widening * (along_[i + 1] - along_[i]));
        }
        room = evened(evened(std::move(room)));
    }

    /// Each value as the mean of those within a sixth of a wavelength. The ends stay.
    [[nodiscard]] std::vector<float> evened(std::vector<float> values) const {
        std::vector<double> sums(count_ + 1);
        for (int i = 0; i < count_; ++i) {
            sums[i + 1] = sums[i] + values[i];
        }
        for (int i = 1; i + 1 < count_; ++i) {
            // Points lie about 0.6 cells apart.
            const auto sixth = static_cast<int>(wavelength(i) / (3.6F * valleys_.cell()));
            const int reach = std::min({sixth, i, count_ - 1 - i});
            values[i] =
                static_cast<float>((sums[i + reach + 1] - sums[i - reach]) / (2 * reach + 1));
        }
        return values;
    }

    /// From 0 to 1, with a new value by chance at each whole number.
    [[nodiscard]] float varied(double place, int purpose) const {
        const auto whole = static_cast<std::int64_t>(place);
        const float first = draw_fraction(stream_, 2 * whole + purpose);
        return first + s_curve(static_cast<float>(place - static_cast<double>(whole))) *
                           (draw_fraction(stream_, 2 * whole + 2 + purpose) - first);
    }

    const Valleys& valleys_;
    const std::vector<RiverPoint>& points_;
    Stream stream_;
    std::vector<float> along_;
    int count_;
    std::vector<Way> headings_;
    /// From each point to the line of the valley.
    std::vector<Way> straightening_;
    std::vector<float> left_;
    std::vector<float> right_;
};

/// Bends the last stretch of a tributary, so that it ends there.
void follow(Course& course, const RiverPoint& junction, const Valleys& valleys) {
    const Way shift = valleys.way(course.points.back(), junction);
    if (shift.length() == 0) {
        return;
    }
    const std::vector<float> along = valleys.distances(course.points);
    const float length = std::min(3 * shift.length(), along.back()) + 1e-6F;
    for (std::size_t i = 1; i < along.size(); ++i) {
        const float share = smoothstep(1 - (along.back() - along[i]) / length);
        course.points[i] = valleys.moved(course.points[i], shift.mixed(share, 0));
    }
}

} // namespace

void meander(std::vector<Course>& courses, const Valleys& valleys, float amount, const Job& job) {
    parallel_for(static_cast<int>(courses.size()), job, [&](int index) {
        courses[index].points = Meanders(courses[index], valleys, amount).points();
    });
    for (Course& course : courses) {
        if (course.parent >= 0) {
            follow(course, courses[course.parent].points[course.junction], valleys);
        }
    }
}

} // namespace strata
