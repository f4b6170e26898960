#include "state/generator/landscape/lookout.hpp"

#include <glm/geometric.hpp>

namespace strata {
namespace {

class Lookouts {
public:
    explicit Lookouts(const Landscape& landscape)
        : land_(landscape), size_(land_.measures.map.most) {
        each_place(160, [&](glm::dvec2 place) {
            // A peak at the edge has little around it.
            if (land_.measures.map.inset(place) > 0.1 * std::min(size_.x, size_.y) &&
                land_.height_at(place) > land_.height_at(peak_)) {
                peak_ = place;
            }
        });
        if (const auto& objects = land_.lighting.objects) {
            for (const StandingObject& object : objects->all) {
                const glm::ivec2 at = cell_of(object.place);
                tallest_(at.x, at.y) = std::max(tallest_(at.x, at.y), object.height);
            }
        }
    }

    [[nodiscard]] Walker best() const {
        glm::dvec2 best = size_ / 2.0;
        double most = -1e9;
        each_place(96, [&](glm::dvec2 place) {
            if (const double score = land_.is_wet(place) ? -1e9 : score_of(place); score > most) {
                most = score;
                best = place;
            }
        });
        const glm::dvec2 way = peak_ - best;
        return Walker::at(land_.measures, best, static_cast<float>(std::atan2(-way.x, -way.y)));
    }

private:
    void each_place(int count, auto visit) const {
        for (int j = 0; j < count; ++j) {
            for (int i = 0; i < count; ++i) {
                visit((glm::dvec2(i, j) + 0.5) / static_cast<double>(count) * size_);
            }
        }
    }

    [[nodiscard]] glm::ivec2 cell_of(glm::dvec2 place) const {
        return glm::clamp(place / size_, 0.0, 0.9999) * static_cast<double>(tallest_.width());
    }

    [[nodiscard]] double score_of(glm::dvec2 place) const {
        const double side = land_.measures.longer_side;
        const double ground = land_.height_at(place);
        const double eye = ground + eye_height * land_.measures.metre;
        const double distance = glm::distance(place, peak_) + 1e-9 * side;
        const double peak_rise = (land_.height_at(peak_) - eye) / distance;

        // Near ground counts as much as all that lies far away, as it does in the picture.
        constexpr int steps = 48;
        double horizon = -1;
        double open = 0;
        double water = 0;
        for (int step = 1; step <= steps; ++step) {
            const double share = 1.0 * step * step / (steps * steps);
            const glm::dvec2 there = glm::mix(place, peak_, share);
            const glm::ivec2 cell = cell_of(there);
            const double height = land_.height_at(there) - eye;
            const double rise = height / (share * distance);
            open += rise > horizon ? 1.0 / steps : 0;
            water += land_.is_wet(there) && rise > horizon ? rise - horizon : 0;
            horizon = std::max(horizon, (height + tallest_(cell.x, cell.y)) / (share * distance));
        }
        const double step = side / 512;
        const double slope = (land_.highest_around(place, step) - ground) / step;
        const GroundSamples& samples = *land_.window_at(place).samples;
        const glm::ivec2 at = samples.nearest(place);
        const glm::dvec4 bare = glm::dvec4(samples.grain(at.x, at.y)) / 255.0;
        return open + 6 * std::min(water, 0.1) - 4 * std::max(horizon - peak_rise - 0.06, 0.0) -
               3 * std::abs(peak_rise - 0.24) - 3 * std::max(slope - 0.3, 0.0) -
               0.3 * (bare.r + bare.g + bare.b) - 2 * std::max(0.12 - distance / side, 0.0);
    }

    const Landscape& land_;
    glm::dvec2 size_;
    glm::dvec2 peak_ = size_ / 2.0;
    /// Of the objects in each cell.
    Grid<float> tallest_{192, 192};
};

} // namespace

Walker lookout_on(const Landscape& landscape) {
    return Lookouts(landscape).best();
}

} // namespace strata
