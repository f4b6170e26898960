#include "import/import.hpp"

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <fstream>
#include <limits>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "recipe/biome_table.hpp"
#include "recipe/file/png_reader.hpp"
#include "recipe/limits.hpp"
#include "space/area.hpp"
#include "world/drawn_steps.hpp"
#include "world/planner.hpp"
#include "world/shares.hpp"

namespace strata {
namespace {

template <class T>
T read_picture_file(const std::filesystem::path& file, T (*interpret)(Scan)) {
    std::error_code problem;
    const std::uintmax_t length = std::filesystem::file_size(file, problem);
    if (problem) {
        fail("cannot read {}: {}", quote_path(file), problem.message());
    }
    if (length > limits::picture_file_bytes) {
        refuse("{0} is longer than any picture of at most {1}x{1} pixels; crop it or scale it down",
               quote_path(file), limits::picture_square);
    }
    std::vector<std::uint8_t> bytes(length);
    if (!std::ifstream(file, std::ios::binary)
             .read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes))) {
        fail("cannot read {}: {}", quote_path(file), std::generic_category().message(errno));
    }
    try {
        return interpret(decode_picture(bytes, to_text(file.filename())));
    } catch (const Error& error) {
        refuse("{}: {}", quote_path(file), error.what());
    }
}

/// Enough heights of the recipe's world to tell its shares.
std::vector<float> surveyed_heights(const Plan& plan) {
    const Region region = survey_region(plan.frame.size, 1 << 18);
    Patch patch;
    const auto heights =
        area_samples(*patch.field(plan, Field::height, region, {}), plan.frame, region);
    return {heights.begin(), heights.end()};
}

/// Where each height band starts, as a share of the map.
std::vector<double> band_shares(const Recipe& recipe) {
    const auto plan = Planner().plan(undrawn_of(recipe));
    const std::vector<float> heights = surveyed_heights(*plan);
    std::vector<double> shares;
    for (const float start : plan->classifier.starts.height) {
        shares.push_back(share_below(heights, start));
    }
    return shares;
}

void place_sea(Recipe& recipe, Range metres, std::vector<double> shares) {
    parameter("world.height_range_metres").set(recipe, metres.most - metres.least);
    // Just above the level of 0 m, so that such ground is sea, as elevation data means it.
    const double zero = level_of(0, metres);
    const int shore = shore_band(recipe);
    const double sea_level = shore == 0 ? 0 : std::clamp((zero + 0.5) / white_level, 0.0, 1.0);

    const std::vector<float> heights = surveyed_heights(*Planner().plan(undrawn_of(recipe)));
    const double sea = share_below(heights, static_cast<float>(sea_level));
    const double sea_before = std::clamp(shares[shore], 1e-9, 1 - 1e-9);
    for (double& share : shares) {
        share = share <= sea_before ? share / sea_before * sea
                                    : 1 - (1 - share) / (1 - sea_before) * (1 - sea);
    }
    const std::vector<float> starts = thresholds_for(heights, shares);
    Banding& banding = recipe.banding.height;
    banding.thresholds = Thresholds::value;
    for (int band = 1; band < std::ssize(starts); ++band) {
        const double start = std::round(starts[band] * 1e5) / 1e5;
        banding.bands[band].start =
            std::clamp(start, band < shore ? 0 : sea_level, band > shore ? 1 : sea_level);
    }
    const Range lowlands = parameter("height.lowland").legal;
    // The air cools from here up, and a high plateau should not freeze all over.
    const float low_land = thresholds_for(heights, {sea + 0.2 * (1 - sea)}).front();
    recipe.shape.lowland =
        std::clamp(std::round(low_land * 1e3) / 1e3, lowlands.least, lowlands.most);
}

} // namespace

const std::vector<std::string>& picture_extensions() {
    static const std::vector<std::string> all = {".png", ".jpg", ".jpeg", ".tif", ".tiff", ".exr",
                                                 ".raw", ".r8",  ".r16",  ".r32", ".hgt"};
    return all;
}

bool is_plain_picture(const std::filesystem::path& file) {
    const std::string extension = lowercase(to_text(file.extension()));
    if (extension != ".png") {
        return std::ranges::count(picture_extensions(), extension) > 0;
    }
    try {
        std::ifstream png(file, std::ios::binary);
        return recipe_in_png(png, "").empty();
    } catch (const Error&) {
        return true;
    }
}

Heightmap read_heightmap(const std::filesystem::path& file) {
    return read_picture_file(file, heightmap_of);
}

Shared<GreyPicture> read_sketch(const std::filesystem::path& file) {
    return read_picture_file(file, sketch_of);
}

void take_heightmap(Recipe& recipe, const Heightmap& map, std::optional<Range> metres) {
    Recipe taken = undrawn_of(recipe);
    const Levels& levels = map.picture->levels;
    taken.imported = {map.picture};
    taken.plates = {};
    taken.world.size = {levels.width(), levels.height()};
    taken.shape = {.lowland = recipe.shape.lowland, .ridge_cell = recipe.shape.ridge_cell};
    if (map.spacing) {
        const double width = std::round(map.spacing->across * levels.width() * 1000) / 1000;
        const Range legal = parameter("world.width_metres").legal;
        if (width >= legal.least && width <= legal.most) {
            taken.world.width_metres = width;
        }
    }
    if (metres || map.metres) {
        place_sea(taken, metres ? *metres : *map.metres, band_shares(recipe));
    }
    recipe = std::move(taken);
}

void take_sketch(Recipe& recipe, Shared<GreyPicture> sketch) {
    recipe.drawing.sketch = std::move(sketch);
    recipe.drawing.strokes = {};
    if (recipe.erosion.strength == 0) {
        recipe.erosion.strength = 0.6;
    }
}

void set_metres(Recipe& recipe, Range black_and_white) {
    place_sea(recipe, black_and_white, band_shares(recipe));
}

Range parse_metres(std::string_view text) {
    const std::vector<std::string> parts = split(text, ",");
    constexpr double missing = std::numeric_limits<double>::quiet_NaN();
    const double low = parts.size() == 2 ? parse_number(parts[0]).value_or(missing) : missing;
    const double high = parts.size() == 2 ? parse_number(parts[1]).value_or(missing) : missing;
    const Range legal = parameter("world.height_range_metres").legal;
    if (!(high - low >= legal.least && high - low <= legal.most)) {
        refuse("the range is {}, but must be LOW,HIGH: the metres of black and of white, such as "
               "-200,1500, with HIGH above LOW by at most {}",
               quote(text), legal.most);
    }
    return {low, high};
}

std::string remarks_on(const Heightmap& map) {
    if (map.voids > 0) {
        return fmt::format("filled {} void{} from the ground nearby", map.voids,
                           map.voids == 1 ? "" : "s");
    }
    return map.from_terrain_rgb ? "read its colours as Mapbox Terrain-RGB heights" : "";
}

} // namespace strata
