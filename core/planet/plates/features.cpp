// These numbers were chosen by eye, and are part of the format: another number, another world.

#include "planet/plates/features.hpp"

#include <algorithm>

#include "base/curves.hpp"

namespace strata::plates {
namespace {

/// 0 up to `from`, and rising smoothly to 1 at `to`.
double ease(double value, double from, double to) {
    return smoothstep((value - from) / (to - from));
}

/// Adds one piece's part of a bank that runs beside a border, `offset` km into the lighter plate.
/// The bank is `height` high, and falls to nothing within `radius` km.
void add_bank(std::vector<Stamp>& stamps, const Border& border, double offset, double radius,
              double height) {
    constexpr double section = 32.0 / 35; // Of a stamp with radius 1, through its middle.
    if (height != 0) {
        stamps.push_back({border.beside(offset * km), radius * km,
                          height * border.length / (section * radius * km)});
    }
}

/// A piece of border, with what decides its features.
struct Margin {
    const Border& border;
    /// How much of each side is continent, from 0 to 1.
    double under;
    double over;
    /// From 0 to 1, varying along the border.
    double vigour;
    /// The same, but changing within a few hundred kilometres.
    double knots;
};

/// Two continents: a great range, a plateau behind it with a second range, and a basin before it.
void collide(Features& out, const Margin& at, double force) {
    const double width = 320 + 680 * at.vigour;
    add_bank(out.ranges, at.border, 40, 300, (3700 + 1100 * at.knots) * force);
    add_bank(out.ranges, at.border, width, 280, 2500 * force * at.vigour);
    add_bank(out.ranges, at.border, width / 2, width + 250, 800 * force);
    add_bank(out.platform, at.border, width / 2, 0.8 * width, 2600 * force * at.vigour * at.vigour);
    add_bank(out.platform, at.border, -480, 380, -110 * force);
    add_bank(out.continent, at.border, 150, 800, 0.35 * force);
}

/// An ocean dives under a continent, whose coast follows the trench.
void raise_coast(Features& out, const Margin& at, double force) {
    const double width = 380 + 520 * at.vigour;
    add_bank(out.ranges, at.border, 270, 230, (2100 + 1300 * at.vigour + 800 * at.knots) * force);
    add_bank(out.ranges, at.border, width, 240, 1900 * force * at.vigour);
    add_bank(out.ranges, at.border, 0.8 * width, 0.7 * width, 700 * force);
    add_bank(out.platform, at.border, 150 + width / 2, 0.7 * width, 1300 * force * at.vigour);
    add_bank(out.continent, at.border, 380, 480, 0.3 * force);
    add_bank(out.continent, at.border, -260, 520, -0.6 * force);
}

/// An ocean dives under another: an arc of islands, with a shallow basin behind it.
void raise_arc(Features& out, const Margin& at, double force) {
    add_bank(out.banks, at.border, 230, 290, force * (0.7 + 0.5 * at.knots));
    add_bank(out.ranges, at.border, 230, 150, (500 + 1300 * at.knots) * force);
    add_bank(out.continent, at.border, 300, 400, 1.5 * force * at.vigour * at.vigour * at.knots);
    add_bank(out.sea_floor, at.border, 520, 500, 700 * force);
}

void converge(Features& out, const Margin& at, double force) {
    const double diving = force * (1 - at.under);
    collide(out, at, force * at.under * (0.45 + 0.55 * at.over));
    raise_coast(out, at, diving * at.over);
    raise_arc(out, at, std::min(1.6 * diving, 1.0) * (1 - at.over));
    add_bank(out.sea_floor, at.border, -30, 160, -5200 * diving);
}

/// The crest of a ridge at sea; on land a valley between raised shoulders.
void diverge(Features& out, const Margin& at, double force) {
    const double rifting = force * at.under * at.over;
    add_bank(out.sea_floor, at.border, 0, 260, 600 * force);
    add_bank(out.ranges, at.border, 0, 800, 650 * force * (1 - at.under) * (1 - at.over));
    add_bank(out.platform, at.border, 0, 140, -(250 + 800 * at.knots) * rifting);
    add_bank(out.platform, at.border, 0, 620, 800 * rifting * at.vigour);
    add_bank(out.ranges, at.border, 210, 170, 1000 * rifting);
    add_bank(out.ranges, at.border, -210, 170, 1000 * rifting * at.vigour);
}

/// Ranges from collisions long past. They wander, and run out to sea as peninsulas and islands.
void add_old_ranges(Features& out, const Plane& continent, Stream stream) {
    for (int range = 0; range < 52; ++range) {
        const Stream own = draw(stream, range);
        Vector3 place = random_direction(draw(own, 0));
        if (value_at(continent, place) < -0.05) {
            continue;
        }
        Vector3 heading = random_direction(draw(own, 1));
        const int steps = 16 + static_cast<int>(26 * draw_fraction(own, 2));
        const double age = draw_fraction(own, 3);
        const double radius = (190 + 170 * age) * km;
        double turn = 0.16 * (draw_fraction(own, 4) - 0.5);
        for (int step = 0; step < steps; ++step) {
            turn = 0.9 * turn + 0.12 * (draw_fraction(own, 5 + step) - 0.5);
            const Vector3 left = place.cross(heading).unit();
            heading = left.cross(place) + left * turn;
            place = (place + heading * (100 * km)).unit();
            const double share = ease(std::min(step + 1, steps - step), 0, 7) * 100 * km / radius *
                                 ease(value_at(continent, place), -0.7, -0.1);
            out.ranges.push_back({place, radius, share * (2700 - 1500 * age)});
            out.continent.push_back({place, 1.7 * radius, share * 0.22});
        }
    }
}

/// A plate carries each volcano away from the spot that made it, and it sinks as it goes.
void add_hot_spots(Features& out, const PlateLayout& layout, double drift, Stream stream) {
    constexpr int volcanoes = 11;
    for (int spot = 0; spot < 16; ++spot) {
        const Stream own = draw(stream, spot);
        Vector3 place = random_direction(draw(own, 0));
        const Plate& plate = layout.plate_at(place);
        out.sea_floor.push_back({place, 900 * km, 700});
        for (int age = 0; age < volcanoes; ++age) {
            const double size = (1 - 0.055 * age) * (0.6 + 0.55 * draw_fraction(own, 1 + age));
            const Vector3 astray = random_direction(draw(own, -1 - age)) * (70 * km);
            const Vector3 middle = (place + astray).unit();
            out.banks.push_back({middle, 230 * km, 1.25 * size});
            out.ranges.push_back({middle, 130 * km, 3000 * size * size});
            place = (place + plate.velocity(place) * ((170 + 110 * drift) * km)).unit();
        }
    }
}

} // namespace

std::vector<Stamp> drifted_continents(const PlateLayout& layout, double drift, Stream stream) {
    std::vector<Stamp> stamps;
    constexpr int stride = 16;
    for (int y = stride / 2; y < cells.size.height; y += stride) {
        for (int x = 0; x < cells.size.width; x += stride) {
            const Plate& plate = layout.plates[layout.owner(x, y)];
            stamps.push_back(
                {cell_direction(x, y), 2800 * km, 0.11 * plate.lightness * cell_area(y)});
        }
    }
    // As on the Earth's maps, the seam tends to run through an ocean, and so cuts few continents.
    for (int latitude = -70; latitude <= 70; latitude += 10) {
        stamps.push_back({direction_of({180, 1.0 * latitude}), 4200 * km, -0.3});
    }
    // Ice would hide the land round the poles, so they get a little less of it.
    stamps.push_back({{0, 0, 1}, 6500 * km, -0.45});
    stamps.push_back({{0, 0, -1}, 6500 * km, -0.45});
    for (const Border& border : layout.stretches) {
        // Some pairs parted long ago, and others have only begun.
        const double age = draw_fraction(draw(stream, border.heavier), border.lighter);
        const double parting = ease(-border.closing * drift, 0, 0.5);
        add_bank(stamps, border, 0, 650 + 2000 * age * parting,
                 -1.8 * parting * ease(age, 0, 0.25));
        add_bank(stamps, border, 700, 1700, 0.3 * ease(border.closing * drift, 0, 0.6));
    }
    return stamps;
}

Features features_of(const PlateLayout& layout, const Plane& continent, const Plane& vigour,
                     const Plane& knots, double drift, Stream stream) {
    Features out;
    const double strength = std::sqrt(drift);
    for (const Border& border : layout.borders) {
        const auto land = [&](double offset) {
            return ease(value_at(continent, border.beside(offset * km)), -0.22, 0.08);
        };
        const Margin at{border, ease(value_at(continent, border.beside(-500 * km)), 0, 0.3),
                        land(650), ease(value_at(vigour, border.place), -0.45, 0.45),
                        ease(value_at(knots, border.place), -0.3, 0.3)};
        if (border.closing > -0.1) {
            converge(out, at, strength * ease(border.closing + 0.16 * border.sliding, 0.0, 0.55));
        } else {
            diverge(out, at, strength * ease(-border.closing, 0.1, 0.45));
        }
    }
    for (const Border& border : layout.stretches) {
        // Young sea floor is warm, and sinks as it moves away from its ridge.
        const double parting = strength * ease(-border.closing, 0, 0.45);
        add_bank(out.sea_floor, border, 0, 2100, 1000 * parting);
        add_bank(out.sea_floor, border, 0, 850, 550 * parting);
    }
    add_old_ranges(out, continent, draw(stream, 0));
    add_hot_spots(out, layout, drift, draw(stream, 1));
    return out;
}

} // namespace strata::plates
