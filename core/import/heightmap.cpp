#include "import/heightmap.hpp"

#include <algorithm>

#include "drawing/planes.hpp"
#include "import/voids.hpp"

namespace strata {
namespace {

/// A JPEG of a grey picture has a little colour, and a stray mark changes nothing. Some engines
/// keep heights in red alone.
bool is_in_colour(std::span<const Rgba> pixels) {
    const auto coloured = std::ranges::count_if(pixels, [](const Rgba& pixel) {
        const auto [least, most] =
            std::minmax({pixel.color.red, pixel.color.green, pixel.color.blue});
        return most - least > 8;
    });
    return coloured * 100 > std::ssize(pixels) &&
           std::ranges::any_of(pixels, [](const Rgba& pixel) {
               return pixel.color.green > 0 || pixel.color.blue > 0;
           });
}

/// Whether two channels are digits of one number: where the higher goes up by one, the lower mostly
/// falls back. In a picture they go together.
bool carries(const Grid<Rgba>& pixels, std::uint8_t Color::*high, std::uint8_t Color::*low) {
    std::int64_t votes = 0;
    for (int y = 0; y < pixels.height(); ++y) {
        for (int x = 1; x < pixels.width(); ++x) {
            const Color &left = pixels(x - 1, y).color, &right = pixels(x, y).color;
            if (const int rise = right.*high - left.*high; std::abs(rise) == 1) {
                votes += rise * (right.*low - left.*low) < -16 ? 1 : -1;
            }
        }
    }
    return votes > 0;
}

// Map tiles have a height's three digits in red, green and blue. Mapbox counts tenths of a metre
// from −10,000 m, so all but the deep sea has a red of 1 or 2. Terrarium counts 256ths from
// −32,768 m.
void unpack_heights(Scan& scan) {
    int least = 255;
    int most = 0;
    for (const auto& [color, alpha] : scan.colors.samples()) {
        least = alpha > 0 ? std::min<int>(least, color.red) : least;
        most = alpha > 0 ? std::max<int>(most, color.red) : most;
    }
    const Grid<Rgba>& pixels = scan.colors;
    const bool mapbox = most <= 2 && (least > 0 || carries(pixels, &Color::green, &Color::blue));
    const bool terrarium = least >= 84 && most <= 163 &&
                           (least == most ? least >= 127 && least <= 148
                                          : carries(pixels, &Color::red, &Color::green));
    if (!mapbox && !terrarium) {
        refuse("this is a colour picture, but a heightmap is grey, with black lowest; save the "
               "heights in greys, or use it as a sketch");
    }
    std::ranges::transform(pixels.samples(), scan.values.samples().begin(), [&](const Rgba& pixel) {
        const auto [red, green, blue] = pixel.color;
        const int number = red << 16 | green << 8 | blue;
        const float metres = mapbox ? static_cast<float>(number - 100'000) / 10
                                    : static_cast<float>(number - (32768 << 8)) / 256;
        return pixel.alpha > 0 ? metres : NAN;
    });
    scan.white.reset();
    scan.highest_ground = INFINITY;
    scan.remarks.push_back(
        fmt::format("read its colours as {} heights", mapbox ? "Mapbox Terrain-RGB" : "Terrarium"));
}

/// Of the ground. Refuses a grid that has none.
Range extremes_of(const Grid<float>& values) {
    Range all{INFINITY, -INFINITY};
    for (const double value : values.samples()) {
        all = {std::min(all.least, value), std::max(all.most, value)};
    }
    if (all.least > all.most) {
        refuse("every pixel is a void, with no height");
    }
    return all;
}

/// Black is 0 unless some ground lies lower, so that an exported height is still an altitude.
Range range_of(const Scan& scan) {
    const auto [lowest, highest] = extremes_of(scan.values);
    return scan.white ? Range{0, *scan.white}
                      : Range{std::min(lowest, 0.0), std::max(highest, 1.0)};
}

Levels levels_between(const Grid<float>& values, Range range) {
    Levels levels(values.width(), values.height());
    std::ranges::transform(values.samples(), levels.samples().begin(), [=](float value) {
        return static_cast<std::uint16_t>(
            std::clamp(level_of(value, range), 0.0, double{white_level}));
    });
    return levels;
}

void settle_voids(Scan& scan, std::optional<ImportOptions::Voids> voids, bool in_metres) {
    std::int64_t flooded = 0;
    if (voids == ImportOptions::Voids::sea) {
        for (float& value : scan.values.samples()) {
            flooded += std::isnan(value) ? 1 : 0;
            value = std::isnan(value) ? 0 : value;
        }
    } else if (!voids && in_metres) {
        flooded = flood_coastal_voids(scan.values);
    }
    const auto counted = [](std::int64_t count) {
        return fmt::format("{} void{}", count, count == 1 ? "" : "s");
    };
    if (flooded > 0) {
        scan.remarks.push_back(fmt::format("took {} for sea", counted(flooded)));
    }
    if (const std::int64_t filled = fill_voids(scan.values); filled > 0) {
        scan.remarks.push_back(fmt::format("filled {} from the ground nearby", counted(filled)));
    }
}

/// Metres that were saved as a plain 16-bit picture use only its darkest seventh.
bool may_be_metres(const Scan& scan, double highest) {
    const auto needs_16_bits = [](float value) { return static_cast<int>(value) % 257 != 0; };
    return scan.white == white_level && highest <= highest_on_earth &&
           std::ranges::any_of(scan.values.samples(), needs_16_bits);
}

} // namespace

Heightmap heightmap_of(Scan scan, const Reading& reading) {
    const ImportOptions& options = reading.options;
    if (is_in_colour(scan.colors.samples())) {
        unpack_heights(scan);
    }
    scan.colors = {};
    const double highest = extremes_of(scan.values).most;
    const bool surveyed = scan.highest_ground > 0;
    if (surveyed && highest <= scan.highest_ground) {
        scan.white.reset();
    } else if (surveyed && !options.metres) {
        refuse("its values reach {:.0f}, which are no metres of any ground; give --import-range "
               "LOW,HIGH, the metres that {:.0f} and {:.0f} stand for",
               highest, range_of(scan).least, range_of(scan).most);
    }
    // Heights that are meant to go from 0 to 1, or from −1, often overshoot a little.
    const bool in_metres =
        !scan.white && (surveyed || range_of(scan).most - range_of(scan).least > 4);

    if (scan.to_square_cells) {
        scan.values = scan.to_square_cells(scan.values);
    }
    settle_voids(scan, options.voids, in_metres);
    if (!options.metres) {
        if (const float depth = surveyed ? dig_sea_floor(scan.values, reading.job) : 0; depth > 0) {
            scan.remarks.push_back(fmt::format("made up a sea floor down to {:.0f} m", depth));
        } else if (may_be_metres(scan, highest)) {
            scan.remarks.push_back(
                fmt::format("took it for a very dark picture, which reaches only {:.0f} of 65535; "
                            "if those are metres, give --import-range 0,65535",
                            highest));
        }
    }
    const Range range = range_of(scan);
    return {.picture = share_picture(levels_between(scan.values, range)),
            .metres = options.metres || !in_metres ? options.metres : range,
            .counts_from_sea = surveyed || options.metres,
            .surveyed = surveyed,
            .ground = scan.ground,
            .remarks = std::move(scan.remarks)};
}

Shared<GreyPicture> sketch_of(Scan scan) {
    if (scan.colors.width() > 0) {
        std::ranges::transform(
            scan.colors.samples(), scan.values.samples().begin(), [](const Rgba& pixel) {
                const auto [red, green, blue] = pixel.color;
                const bool water = blue > red + 48 && blue + 16 > green;
                return water ? 0.0F : static_cast<float>((red + green + blue) * pixel.alpha);
            });
        scan.white = 3 * 255 * 255;
    } else if (extremes_of(scan.values).most <= scan.highest_ground && scan.ground) {
        scan.white.reset();
    }
    const Range range = range_of(scan);
    fill_voids(scan.values);
    return share_picture(levels_between(shrunk(scan.values, finest_sketch, {}), range));
}

} // namespace strata
