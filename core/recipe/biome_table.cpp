#include "recipe/biome_table.hpp"

#include <algorithm>
#include <bitset>
#include <charconv>
#include <iterator>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "recipe/fields.hpp"
#include "recipe/limits.hpp"
#include "recipe/slopes.hpp"

namespace strata {
namespace {

using BandSet = std::bitset<limits::bands>;

PerField<BandSet> accepted_bands(const Recipe& recipe, const Biome& biome) {
    PerField<BandSet> accepted;
    for (const Field field : all_fields) {
        if (biome.accepts[field].empty()) {
            accepted[field].set();
        }
        for (const std::string& name : biome.accepts[field]) {
            accepted[field].set(band_index(recipe, field, name));
        }
    }
    return accepted;
}

} // namespace

std::vector<std::string> band_names(const Banding& banding) {
    std::vector<std::string> names;
    for (const Band& band : banding.bands) {
        names.push_back(band.name);
    }
    return names;
}

int band_index(const Recipe& recipe, Field field, std::string_view name) {
    const std::vector<Band>& bands = recipe.banding[field].bands;
    const auto found = std::ranges::find(bands, name, &Band::name);
    if (found == bands.end()) {
        refuse("there is no {} band {}; did you mean {}?", field_names[field], quote(name),
               quote(nearest(name, band_names(recipe.banding[field]))));
    }
    return static_cast<int>(found - bands.begin());
}

int shore_band(const Recipe& recipe) {
    return std::min(recipe.sea_bands, static_cast<int>(recipe.banding.height.bands.size()) - 1);
}

bool decides_biomes(const Recipe& recipe, Field field) {
    return std::ranges::any_of(recipe.biomes,
                               [&](const Biome& biome) { return !biome.accepts[field].empty(); });
}

std::vector<Field> deciding_fields(const Recipe& recipe) {
    std::vector<Field> fields;
    std::ranges::copy_if(all_fields, std::back_inserter(fields), [&](Field field) {
        return field == Field::height || decides_biomes(recipe, field);
    });
    return fields;
}

BiomeTable::BiomeTable(const Recipe& recipe, Soil soil) : slopes_(slope_classes(recipe)) {
    for (const Field field : all_fields) {
        counts_[field] = static_cast<int>(recipe.banding[field].bands.size());
    }
    const std::vector<BandChoice> all = choices();
    biomes_.resize(all.size() * slopes_.size());
    for (int biome = 0; biome < std::ssize(recipe.biomes); ++biome) {
        const PerField<BandSet> accepted = accepted_bands(recipe, recipe.biomes[biome]);
        if (const Soil asked = recipe.biomes[biome].soil; asked != Soil::any && asked != soil) {
            continue;
        }
        for (std::size_t i = 0; i < all.size(); ++i) {
            const auto accepts = [&](Field field) { return accepted[field][all[i][field]]; };
            if (!std::ranges::all_of(all_fields, accepts)) {
                continue;
            }
            for (std::size_t slope = 0; slope < slopes_.size(); ++slope) {
                std::optional<int>& owner = biomes_[slope * all.size() + i];
                if (!owner && contains(recipe.biomes[biome].slope, slopes_[slope])) {
                    owner = biome;
                }
            }
        }
    }
}

std::optional<int> BiomeTable::biome(const BandChoice& bands, int slope) const {
    int index = slope * counts_.height * stride(Field::height);
    for (const Field field : all_fields) {
        index += bands[field] * stride(field);
    }
    return biomes_[index];
}

int BiomeTable::slope_class(double degrees) const {
    return static_cast<int>(std::count_if(slopes_.begin() + 1, slopes_.end(),
                                          [=](Angles slope) { return degrees >= slope.least; }));
}

std::vector<BandChoice> BiomeTable::choices() const {
    std::vector<BandChoice> all(counts_.height * std::size_t(stride(Field::height)));
    for (int i = 0; i < std::ssize(all); ++i) {
        for (const Field field : all_fields) {
            all[i][field] = i / stride(field) % counts_[field];
        }
    }
    return all;
}

std::optional<Habitat> BiomeTable::gap() const {
    const auto found = std::find(biomes_.begin(), biomes_.end(), std::nullopt);
    if (found == biomes_.end()) {
        return std::nullopt;
    }
    const std::vector<BandChoice> all = choices();
    const std::size_t index = found - biomes_.begin();
    return Habitat{all[index % all.size()], slopes_[index / all.size()]};
}

bool BiomeTable::can_match(int biome) const {
    return std::find(biomes_.begin(), biomes_.end(), biome) != biomes_.end();
}

int BiomeTable::stride(Field field) const {
    return PerField<int>{counts_.temperature * counts_.moisture, counts_.moisture, 1}[field];
}

std::string describe(const Recipe& recipe, const BandChoice& bands) {
    std::string text;
    for (const Field field : all_fields) {
        if (decides_biomes(recipe, field)) {
            text += fmt::format("{}{} {}", text.empty() ? "" : ", ", field_names[field],
                                quote(recipe.banding[field].bands[bands[field]].name));
        }
    }
    return text;
}

std::string describe(const Recipe& recipe, const Habitat& habitat) {
    std::string text = describe(recipe, habitat.bands);
    if (habitat.slope != Angles{}) {
        text += fmt::format("{}slope {}", text.empty() ? "" : ", ", to_text(habitat.slope));
    }
    return text;
}

std::string to_text(Color color) {
    return fmt::format("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue);
}

Color parse_color(std::string_view text) {
    const char* end = text.data() + text.size();
    unsigned rgb = 0;
    if (text.size() != 7 || text[0] != '#' ||
        std::from_chars(text.data() + 1, end, rgb, 16).ptr != end) {
        refuse("color is {}, but must be written like \"#2f6fb0\"", quote(text));
    }
    return {std::uint8_t(rgb >> 16), std::uint8_t(rgb >> 8), std::uint8_t(rgb)};
}

} // namespace strata
