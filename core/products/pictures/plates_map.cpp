#include "products/pictures/planet_maps.hpp"

#include <algorithm>
#include <array>

#include "base/parallel.hpp"
#include "planet/plates/crust.hpp"
#include "products/pictures/ramp.hpp"

namespace strata {
namespace {

using plates::km;

constexpr std::array<Color, 16> plate_tints = {{{112, 160, 214},
                                                {232, 176, 104},
                                                {116, 190, 176},
                                                {216, 140, 150},
                                                {160, 146, 208},
                                                {170, 196, 110},
                                                {126, 190, 222},
                                                {226, 204, 112},
                                                {200, 150, 200},
                                                {226, 150, 112},
                                                {132, 186, 134},
                                                {190, 168, 136},
                                                {140, 156, 184},
                                                {236, 170, 190},
                                                {104, 170, 190},
                                                {196, 186, 96}}};
/// In the order of `plates::Meeting`.
constexpr std::array<Color, 3> border_inks = {{{200, 32, 44}, {22, 84, 200}, {20, 122, 62}}};
constexpr Color arrow_ink{34, 38, 50};
constexpr Color plate_paper{255, 253, 246};

/// How much of a sample is covered by a shape whose edge lies this many samples beyond it.
float covered(double inside) {
    return static_cast<float>(std::clamp(inside + 0.5, 0.0, 1.0));
}

struct MotionArrow {
    Vector3 middle;
    Vector3 ahead;
    Vector3 left;
    double half_length;

    static constexpr double reach = 620 * km;

    /// How far inside its outline a place lies.
    [[nodiscard]] double inside(const Vector3& place) const {
        constexpr double head = 270 * km;
        const double along = place.dot(ahead);
        const double aside = std::abs(place.dot(left));
        const double back = half_length - along;
        const double shaft = std::min({26 * km - aside, along + half_length, back - head / 2});
        return std::max(shaft, std::min(0.4 * back - 0.92 * aside, head - back));
    }
};

/// Evenly over the sphere, on a Fibonacci spiral. None lies across a border.
std::vector<MotionArrow> motion_arrows(const plates::PlateLayout& layout, double drift) {
    constexpr int count = 260;
    constexpr double golden_angle = 137.50776405;
    std::vector<MotionArrow> arrows;
    for (int index = 0; index < count; ++index) {
        const Vector3 middle =
            direction_of({index * golden_angle, asin_degrees((2 * index + 1.0) / count - 1)});
        const Vector3 velocity = layout.plate_at(middle).velocity(middle);
        const double speed = velocity.length() * std::sqrt(drift);
        const double half_length = (130 + 330 * speed) * km;
        const auto in_the_way = [&](const plates::Border& border) {
            const Vector3 way = border.place - middle;
            return way.dot(way) < 1.3 * half_length * half_length;
        };
        if (speed > 0.05 && std::ranges::none_of(layout.borders, in_the_way)) {
            arrows.push_back({middle, velocity.unit(), middle.cross(velocity.unit()), half_length});
        }
    }
    return arrows;
}

/// Paints a row at a time. Its grids have one more sample on every side.
class PlatePainter {
public:
    explicit PlatePainter(const Sampling& at)
        : sphere_{at.plan.frame.size}, region_(grown(at.region, 1)), reader_(sphere_, region_),
          height_(*at.patch.field(at.plan, Field::height, region_, at.job)),
          sea_level_(at.plan.sea_level),
          sample_(1 / (sphere_.radius() * at.plan.frame.fineness(region_))),
          weight_(std::clamp(0.0058 / sample_, 0.8, 2.6)) {
        if (at.plan.crust.bake) {
            layout_ = &at.plan.crust.get(at.job).layout;
            arrows_ = motion_arrows(*layout_, at.plan.recipe.plates.drift);
        }
        for (int i = 0; i < region_.width; ++i) {
            equator_.push_back(direction_of({sphere_.longitude(region_.map_x(i)), 0}));
        }
    }

    void paint_row(int j, Pixel* out) const {
        if (layout_ == nullptr) {
            for (int i = 1; i + 1 < region_.width; ++i) {
                out[i - 1] = {ground({168, 172, 180}, i, j, 1)};
            }
            return;
        }
        const Vector3 meridian = direction_of({0, sphere_.latitude(region_.map_y(j))});
        const double stretch =
            sample_ * sphere_.radius() * region_.scale / std::max(std::abs(meridian.x), 1e-3);
        const std::vector<Vector3> bent = bent_row(j);
        const std::vector<Vector3> below = bent_row(j + 1);
        std::vector<MotionArrow> arrows;
        std::ranges::copy_if(arrows_, std::back_inserter(arrows), [&](const MotionArrow& arrow) {
            return std::abs(arrow.middle.z - meridian.z) < MotionArrow::reach;
        });
        for (int i = 1; i + 1 < region_.width; ++i) {
            const Vector3 place = equator_[i] * meridian.x + Vector3{0, 0, meridian.z};
            const auto [own, next] = nearest_two(bent[i]);
            Color color = ground(plate_tints[own % plate_tints.size()], i, j, stretch);
            for (const MotionArrow& arrow : arrows) {
                if (arrow.middle.dot(place) > 1 - MotionArrow::reach * MotionArrow::reach / 2) {
                    color = mix(color, arrow_ink, covered(arrow.inside(place) / sample_));
                }
            }
            if (next != own) {
                const Vector3 east = (bent[i + 1] - bent[i]) * stretch;
                const double away = to_border(own, next, bent[i], east, below[i] - bent[i]);
                color = away < 2 * weight_ + 1 ? inked(color, away, own, next, place) : color;
            }
            out[i - 1] = {color};
        }
    }

private:
    [[nodiscard]] std::vector<Vector3> bent_row(int j) const {
        const std::vector<float> xs = reader_.row(layout_->bent[0], j);
        const std::vector<float> ys = reader_.row(layout_->bent[1], j);
        const std::vector<float> zs = reader_.row(layout_->bent[2], j);
        std::vector<Vector3> row(xs.size());
        for (std::size_t i = 0; i < row.size(); ++i) {
            row[i] = {xs[i], ys[i], zs[i]};
        }
        return row;
    }

    [[nodiscard]] std::pair<int, int> nearest_two(const Vector3& bent) const {
        std::pair<double, int> first{1e9, 0};
        std::pair<double, int> second = first;
        for (int index = 0; index < std::ssize(layout_->plates); ++index) {
            if (const double far = layout_->plates[index].remoteness(bent); far < second.first) {
                second = {far, index};
                if (far < first.first) {
                    std::swap(first, second);
                }
            }
        }
        return {first.second, second.second};
    }

    /// In samples. `east` and `south` are how the bent place changes in one.
    [[nodiscard]] double to_border(int own, int next, const Vector3& bent, const Vector3& east,
                                   const Vector3& south) const {
        const plates::Plate& a = layout_->plates[own];
        const plates::Plate& b = layout_->plates[next];
        const Vector3 pull = a.middle * a.tightness - b.middle * b.tightness;
        const Vector3 slope{pull.dot(east), pull.dot(south), 1e-12};
        return (b.remoteness(bent) - a.remoteness(bent)) / slope.length();
    }

    [[nodiscard]] Color inked(Color color, double away, int own, int next,
                              const Vector3& place) const {
        const plates::Border* border = layout_->nearest_border(own, next, place);
        if (border == nullptr) {
            return color;
        }
        const Color cased = mix(color, plate_paper, 0.8F * covered(1.8 * weight_ - away));
        return mix(cased, border_inks[static_cast<std::size_t>(border->meeting())],
                   covered(weight_ - away));
    }

    /// The sea is pale, and the land has the plate's full colour, darker where it is high.
    [[nodiscard]] Color ground(Color tint, int i, int j, double stretch) const {
        const float altitude = height_(i, j) - sea_level_;
        const Vector3 slope{(height_(i + 1, j) - height_(i - 1, j)) * stretch / 2,
                            (height_(i, j + 1) - height_(i, j - 1)) / 2, 1e-9};
        const double inland = altitude / slope.length();
        const Color sea = mix(tint, plate_paper, std::max(0.8F + 0.8F * altitude, 0.3F));
        const Color land = mix(tint, arrow_ink, std::clamp(1.9F * altitude, 0.0F, 0.55F));
        const auto dry = [&](int x, int y) { return height_(x, y) >= sea_level_ ? 1 : 0; };
        const int dry_beside = dry(i - 1, j) + dry(i + 1, j) + dry(i, j - 1) + dry(i, j + 1);
        if (dry_beside == 4 * dry(i, j)) {
            return altitude < 0 ? sea : land;
        }
        return mix(mix(sea, land, covered(inland)), arrow_ink,
                   0.55F * covered(0.45 - std::abs(inland)));
    }

    Sphere sphere_;
    Region region_;
    plates::PlaneReader reader_;
    const Grid<float>& height_;
    float sea_level_;
    /// The length of a sample, as a share of the radius.
    double sample_;
    /// Half the width of a border, in samples.
    double weight_;
    /// Null without plates.
    const plates::PlateLayout* layout_ = nullptr;
    std::vector<MotionArrow> arrows_;
    std::vector<Vector3> equator_;
};

} // namespace

void paint_plates(const Map& /*map*/, const Sampling& sampling, Picture& out) {
    const PlatePainter painter(sampling);
    out.resize(sampling.region.width, sampling.region.height);
    for_each_row(out.width(), out.height(), sampling.job,
                 [&](int y) { painter.paint_row(y + 1, out.row(y)); });
}

std::vector<LegendEntry> plates_legend(const Plan& /*plan*/) {
    return {{"Plates collide", border_inks[0]},
            {"Plates part", border_inks[1]},
            {"Plates slide past", border_inks[2]},
            {"Motion", arrow_ink}};
}

} // namespace strata
