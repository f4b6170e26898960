#include "recipe/validate.hpp"

#include <algorithm>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "recipe/biome_table.hpp"
#include "recipe/close_up.hpp"
#include "recipe/endless.hpp"
#include "recipe/features.hpp"
#include "recipe/fields.hpp"
#include "recipe/limits.hpp"
#include "recipe/lists/list_sections.hpp"
#include "recipe/parameters/parameter.hpp"
#include "recipe/slopes.hpp"
#include "recipe/soils.hpp"

namespace strata {
namespace {

void validate_count(std::string_view what, std::size_t count, std::size_t most) {
    if (count < 1 || count > most) {
        refuse("there are {} {}, but there must be 1 to {}", count, what, most);
    }
}

} // namespace

void require_within(std::string_view what, double value, Range legal) {
    if (!(value >= legal.least && value <= legal.most)) {
        refuse("{} is {}, but must be from {} to {}", what, value, legal.least, legal.most);
    }
}

void validate_name(std::string_view what, const std::string& name) {
    const auto is_control = [](unsigned char letter) { return letter < ' ' || letter == 0x7f; };
    const std::string as_read = canonical(name);
    if (as_read.empty() || std::max(name.size(), as_read.size()) > limits::name_bytes ||
        std::ranges::any_of(name, is_control)) {
        refuse("a {} is named {}, but a name must be one line of 1 to {} bytes", what, quote(name),
               limits::name_bytes);
    }
    // No XML file can hold these two.
    if (name.find("\uFFFE") != std::string::npos || name.find("\uFFFF") != std::string::npos) {
        refuse("a {} is named {}, but U+FFFE and U+FFFF are not characters", what, quote(name));
    }
}

void validate_band(const Recipe& recipe, Field field, std::size_t index) {
    const std::vector<Band>& bands = recipe.banding[field].bands;
    const Band& band = bands[index];
    validate_count(fmt::format("{} bands", field_names[field]), bands.size(), limits::bands);
    validate_name("band", band.name);
    const std::string key = fmt::format("bands.{}.{}", field_names[field], band.name);
    const auto as_read = [](const Band& other) { return canonical(other.name); };
    if (std::ranges::count(bands, as_read(band), as_read) > 1) {
        refuse("{} is given twice", key);
    }
    if (!(band.start >= 0 && band.start <= 1)) {
        refuse("{} is {}, but must be a number from 0 to 1", key, band.start);
    }
    if (index == 0 && band.start != 0) {
        refuse("{} is {}, but the first band must start at 0", key, band.start);
    }
    if (index > 0 && band.start < bands[index - 1].start) {
        refuse("{} is {}, but must not be below {}, where {} starts", key, band.start,
               bands[index - 1].start, quote(bands[index - 1].name));
    }
}

void validate_biome(const Recipe& recipe, const Biome& biome) {
    validate_name("biome", biome.name);
    validate_slope(biome.slope);
    require_within("a biome's soil", static_cast<int>(biome.soil), {0, soil_names.size() - 1});
    for (const Field field : all_fields) {
        for (const std::string& band : biome.accepts[field]) {
            band_index(recipe, field, band);
        }
    }
}

void validate(const Recipe& recipe) {
    for (const Parameter& row : parameters()) {
        row.check(row.get(recipe));
    }
    for (const Field field : all_fields) {
        const std::size_t count = recipe.banding[field].bands.size();
        if (count == 0) {
            refuse("{} has no bands", field_names[field]);
        }
        for (std::size_t index = 0; index < count; ++index) {
            validate_band(recipe, field, index);
        }
    }
    for (const ListSection& section : list_sections()) {
        section.validate(recipe);
    }
    validate_close_up(recipe);
    if (is_endless(recipe) && recipe.imported.picture) {
        refuse("world.wrap is endless, but an imported heightmap has edges");
    }
}

void validate_biomes(const Recipe& recipe) {
    validate_count("biomes", recipe.biomes.size(), limits::biomes);
    if ((recipe.rivers.density > 0 || has_drawn_water(recipe)) &&
        recipe.biomes.size() + 2 > limits::biomes) {
        refuse("there are {} biomes, but with rivers.density above 0 the limit is {}, because "
               "rivers and lakes count as two more",
               recipe.biomes.size(), limits::biomes - 2);
    }
    for (const Biome& biome : recipe.biomes) {
        validate_biome(recipe, biome);
    }
    if (const std::optional<Habitat> gap = BiomeTable(recipe).gap()) {
        refuse("no biome accepts {}", describe(recipe, *gap));
    }
}

void validate_scale(double scale) {
    if (!(scale >= 1 / limits::scale && scale <= limits::scale)) {
        refuse("scale is {0}, but must be from 1/{1} to {1}", scale, limits::scale);
    }
}

void validate(const Region& region) {
    validate_scale(region.scale);
    validate_scale(region.rows_a_pixel());
    if (std::min(region.width, region.height) < 1 ||
        std::max(region.width, region.height) > limits::side) {
        refuse("the region is {}x{}, but each side must be from 1 to {}", region.width,
               region.height, limits::side);
    }
    if (std::min(region.x, region.y) < -limits::origin ||
        std::max(region.x, region.y) > limits::origin) {
        refuse("the region starts at {},{}, but must start within ±10^12", region.x, region.y);
    }
}

} // namespace strata
