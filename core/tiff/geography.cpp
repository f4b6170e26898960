#include "tiff/geography.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <pugixml.hpp>

#include "base/text.hpp"

namespace strata::tiff {
namespace {

// From OGC GeoTIFF 1.1.
enum Tag : std::uint16_t {
    pixel_scale_tag = 33550,
    tie_point_tag = 33922,
    transformation_tag = 34264,
    keys_tag = 34735
};
enum Key : std::uint16_t {
    model_key = 1024,
    geodetic_system_key = 2048,
    projected_system_key = 3072,
    vertical_system_key = 4096,
    vertical_unit_key = 4099
};

constexpr double degree = std::numbers::pi / 180;
constexpr double earth_radius = 6378137;

/// The directory is rows of four numbers: key, where its value lies (0 for here), count, value.
int value_of(const File& file, Key key) {
    const auto rows = file.list<std::uint16_t>(keys_tag, TIFF_SHORT);
    for (std::size_t at = 4; at + 3 < rows.size(); at += 4) {
        if (rows[at] == key && rows[at + 1] == 0) {
            return rows[at + 3];
        }
    }
    return 0;
}

bool is_among(int code, std::initializer_list<int> codes) {
    return std::ranges::count(codes, code) > 0;
}

/// By its EPSG code, for UTM on the common datums. Nothing for any other projection.
std::optional<double> utm_equator(int code) {
    const auto within = [code](int first, int last) { return code >= first && code <= last; };
    if (within(32601, 32660) || within(26901, 26923) || within(6328, 6348) ||
        within(25828, 25838)) {
        return 0;
    }
    return within(32701, 32760) ? std::optional(1e7) : std::nullopt;
}

[[noreturn]] void refuse_without_gdal(std::string_view what, std::string_view remedy) {
    refuse("{}, and this Strata was built without GDAL; {}, as QGIS can", what, remedy);
}

} // namespace

Ground Placement::ground(const Region& part) const {
    const double middle = north - (static_cast<double>(part.y) + part.height / 2.0) * down;
    constexpr double metres_per_degree = 110'850;
    const double latitude = units == Units::degrees ? middle * degree
                            : units == Units::web_mercator
                                ? std::atan(std::sinh(middle / earth_radius))
                                : (middle - equator) / metres_per_degree * degree;
    Ground ground{.width = part.width * across, .height = part.height * down};
    if (!assumed || units == Units::degrees) {
        ground.latitude = latitude / degree;
    }
    if (units != Units::true_metres) {
        // The radii of WGS 84 along the parallel and along the meridian.
        constexpr double eccentricity2 = 0.00669438;
        const double bulge = 1 - eccentricity2 * std::pow(std::sin(latitude), 2);
        const double normal = earth_radius / std::sqrt(bulge);
        const double angle = units == Units::degrees ? degree : 1 / earth_radius;
        ground.width *= angle * normal * std::cos(latitude);
        ground.height *= angle * normal * (1 - eccentricity2) / bulge *
                         (units == Units::degrees ? 1 : std::cos(latitude));
    }
    if (!std::isnormal(ground.width) || !std::isnormal(ground.height) ||
        !(std::abs(ground.latitude.value_or(0)) < 90)) {
        refuse("its projection gives it no size on the ground; warp it to UTM");
    }
    ground.whole_planet = covers_planet(ground, earth_radius);
    ground.size = square_cells(ground, {part.width, part.height});
    return ground;
}

std::optional<Placement> placement_of(const File& file) {
    const auto cell = file.list<double>(pixel_scale_tag, TIFF_DOUBLE);
    const auto tie = file.list<double>(tie_point_tag, TIFF_DOUBLE);
    if (cell.empty() && file.list<double>(transformation_tag, TIFF_DOUBLE).empty()) {
        return std::nullopt;
    }
    if (cell.size() < 2 || tie.size() < 5 || !(cell[0] > 0 && cell[1] > 0)) {
        refuse_without_gdal("its grid does not have north up", "warp it to UTM");
    }
    const auto in = [&](Placement::Units units, double equator = 0) {
        return Placement{units, cell[0], cell[1], tie[4] + tie[1] * cell[1], equator};
    };
    constexpr int geographic = 2;
    const int projection = value_of(file, projected_system_key);
    const int model = value_of(file, model_key);
    if (model == 0 && projection == 0) {
        // Only degrees give such small cells.
        const bool degrees = cell[0] < 0.02 && std::abs(tie[4]) < 91;
        Placement guess = in(degrees ? Placement::Units::degrees : Placement::Units::true_metres);
        guess.assumed = true;
        return guess;
    }
    if (model == geographic) {
        // WGS 84 in two and three dimensions, NAD83 and ETRS89.
        if (is_among(value_of(file, geodetic_system_key), {4326, 4979, 4269, 4258})) {
            return in(Placement::Units::degrees);
        }
    } else if (projection == 3857) {
        return in(Placement::Units::web_mercator);
    } else if (const std::optional<double> equator = utm_equator(projection)) {
        return in(Placement::Units::true_metres, *equator);
    }
    refuse_without_gdal("it is not in degrees of the Earth, UTM or Web Mercator", "warp it to UTM");
}

Scaling scaling_of(const File& file) {
    constexpr std::uint32_t gdal_metadata_tag = 42112;
    pugi::xml_document notes;
    notes.load_string(file.text(gdal_metadata_tag).c_str());
    const auto note = [&](const char* role) {
        return notes.first_child().find_child_by_attribute("role", role).child_value();
    };
    const std::string unit = lowercase(note("unittype"));
    constexpr int metre = 9001;
    // The two vertical systems are NAVD88 in feet.
    if (!(unit.empty() || unit == "m" || unit.starts_with("met")) ||
        !is_among(value_of(file, vertical_unit_key), {0, metre}) ||
        is_among(value_of(file, vertical_system_key), {6360, 8228})) {
        refuse_without_gdal("its heights are not in metres", "convert them");
    }
    return {parse_number(note("scale")).value_or(1), parse_number(note("offset")).value_or(0)};
}

} // namespace strata::tiff
