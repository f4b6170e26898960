#include "recipe/edits/biome_edits.hpp"

#include <algorithm>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "recipe/fields.hpp"
#include "recipe/legend.hpp"
#include "recipe/limits.hpp"
#include "recipe/lists/level_sections.hpp"
#include "recipe/slopes.hpp"
#include "recipe/validate.hpp"

namespace strata {
namespace {

std::string unused_name(const std::string& stem, const auto& named_things) {
    for (int number = 2;; ++number) {
        std::string name = fmt::format("{} {}", stem, number);
        if (std::ranges::none_of(named_things, [&](const auto& it) { return it.name == name; })) {
            return name;
        }
    }
}

void require_room_for_biome(const Recipe& recipe) {
    if (recipe.biomes.size() >= limits::biomes) {
        refuse("a recipe has at most {} biomes", limits::biomes);
    }
}

/// Whether `changed` gives `cell` to `biome`, and every other cell to whom it had before.
bool changes_only(const Recipe& before, const Recipe& changed, const Habitat& cell, int biome) {
    const BiomeTable old_table(before);
    const BiomeTable new_table(changed);
    return std::ranges::all_of(old_table.choices(), [&](const BandChoice& bands) {
        const bool is_cell = std::ranges::all_of(all_fields, [&](Field field) {
            return bands[field] == cell.bands[field] || cell.bands[field] == any_band;
        });
        return std::ranges::all_of(old_table.slopes(), [&](Angles angles) {
            const int slope = old_table.slope_class(angles.least);
            return new_table.biome(bands, slope) == (is_cell && contains(cell.slope, angles)
                                                         ? biome
                                                         : old_table.biome(bands, slope));
        });
    });
}

/// The slopes around `degrees` on which these bands have one and the same rule.
Angles slopes_of_owner(const Recipe& recipe, BandChoice bands, double degrees) {
    for (const Field field : all_fields) {
        bands[field] = std::max(bands[field], 0);
    }
    const BiomeTable table(recipe);
    int first = table.slope_class(degrees);
    int last = first;
    const auto owner = table.biome(bands, first);
    while (first > 0 && table.biome(bands, first - 1) == owner) {
        --first;
    }
    while (last + 1 < std::ssize(table.slopes()) && table.biome(bands, last + 1) == owner) {
        ++last;
    }
    return {table.slopes()[first].least, table.slopes()[last].most};
}

/// Rules for the very same bands would only be clutter. A biome keeps its last rule, which holds
/// its place in the legend.
void drop_rules_overruled_by(const Biome& winner, std::vector<Biome>& rules) {
    for (auto rule = rules.begin(); rule != rules.end();) {
        const bool has_later_rule =
            std::ranges::count(rule + 1, rules.end(), entry_of(*rule), entry_of) != 0;
        const bool overruled =
            rule->accepts == winner.accepts && contains(winner.slope, rule->slope);
        rule = overruled && has_later_rule ? rules.erase(rule) : rule + 1;
    }
}

int distance(Color a, Color b) {
    const auto squared = [](int difference) { return difference * difference; };
    return squared(a.red - b.red) + squared(a.green - b.green) + squared(a.blue - b.blue);
}

} // namespace

void split_band(Recipe& recipe, Field field, int band) {
    std::vector<Band>& bands = recipe.banding[field].bands;
    if (bands.size() >= limits::bands) {
        refuse("a field has at most {} bands", limits::bands);
    }
    const Band lower = bands[band];
    const double end = band + 1 < std::ssize(bands) ? bands[band + 1].start : 1;
    const bool short_name = lower.name.size() < limits::name_bytes - 4;
    const Band upper{unused_name(short_name ? lower.name : "band", bands), (lower.start + end) / 2};
    bands.insert(bands.begin() + band + 1, upper);
    for (Biome& biome : recipe.biomes) {
        if (std::ranges::count(biome.accepts[field], lower.name) != 0) {
            biome.accepts[field].push_back(upper.name);
        }
    }
    if (field == Field::height && band < recipe.sea_bands) {
        recipe.sea_bands = std::min<int>(recipe.sea_bands + 1, limits::bands - 1);
    }
}

void remove_band(Recipe& recipe, Field field, int band) {
    std::vector<Band>& bands = recipe.banding[field].bands;
    if (bands.size() == 1) {
        refuse("{} needs at least one band", field_names[field]);
    }
    const std::string name = bands[band].name;
    bands.erase(bands.begin() + band);
    bands.front().start = 0;
    std::vector<Biome> kept;
    for (Biome& biome : recipe.biomes) {
        if (std::erase(biome.accepts[field], name) == 0 || !biome.accepts[field].empty()) {
            kept.push_back(biome);
        }
    }
    if (!kept.empty()) {
        recipe.biomes = std::move(kept);
    }
    if (field == Field::height && band < recipe.sea_bands) {
        --recipe.sea_bands;
    }
}

void rename_band(Recipe& recipe, Field field, int band, std::string_view name) {
    Recipe renamed = recipe;
    std::string& own = renamed.banding[field].bands[band].name;
    const std::string old_name = std::exchange(own, canonical(name));
    validate_band(renamed, field, band);
    for (Biome& biome : renamed.biomes) {
        std::ranges::replace(biome.accepts[field], old_name, own);
    }
    recipe = std::move(renamed);
}

void move_threshold(Banding& banding, int band, double start) {
    start = std::clamp(start, 0.0, 1.0);
    for (int other = 1; other < std::ssize(banding.bands); ++other) {
        double& own = banding.bands[other].start;
        own = other == band ? start : other < band ? std::min(own, start) : std::max(own, start);
    }
}

void toggle_band(Recipe& recipe, int biome, Field field, int band) {
    const std::vector<std::string> all = band_names(recipe.banding[field]);
    std::vector<std::string>& accepts = recipe.biomes[biome].accepts[field];
    std::vector<std::string> toggled;
    for (const std::string& name : all) {
        const bool accepted = accepts.empty() || std::ranges::count(accepts, name) != 0;
        if (accepted != (name == all[band])) {
            toggled.push_back(name);
        }
    }
    if (toggled.empty()) {
        refuse("a biome must accept at least one {} band", field_names[field]);
    }
    accepts = toggled == all ? std::vector<std::string>{} : toggled;
}

int assign_biome(Recipe& recipe, const BandChoice& bands, int biome, double degrees) {
    Biome rule = recipe.biomes[biome];
    rule.slope = slopes_of_owner(recipe, bands, degrees);
    rule.soil = Soil::any;
    Recipe widened = recipe;
    for (const Field field : all_fields) {
        rule.accepts[field].clear();
        if (bands[field] != any_band) {
            const std::string& name = recipe.banding[field].bands[bands[field]].name;
            rule.accepts[field] = {name};
            std::vector<std::string>& accepts = widened.biomes[biome].accepts[field];
            if (!accepts.empty() && std::ranges::count(accepts, name) == 0) {
                accepts.push_back(name);
            }
        }
    }
    if (changes_only(recipe, widened, {bands, rule.slope}, biome)) {
        recipe = std::move(widened);
        return biome;
    }
    if (!BiomeTable(recipe, recipe.biomes[biome].soil).can_match(biome)) {
        recipe.biomes.erase(recipe.biomes.begin() + biome);
    }
    drop_rules_overruled_by(rule, recipe.biomes);
    require_room_for_biome(recipe);
    recipe.biomes.insert(recipe.biomes.begin(), rule);
    return 0;
}

void restyle_biome(Recipe& recipe, int biome, std::string_view name, Color color) {
    const LegendEntry before = entry_of(recipe.biomes[biome]);
    const Biome after{canonical(name), color, {}};
    validate_biome(recipe, after);
    for (Biome& rule : recipe.biomes) {
        if (entry_of(rule) == before) {
            rule.name = after.name;
            rule.color = after.color;
        }
    }
    follow_renamed_biome(recipe, before.name, after.name);
}

int add_biome(Recipe& recipe) {
    require_room_for_biome(recipe);
    recipe.biomes.push_back({unused_name("Biome", recipe.biomes), {0xb0, 0x6a, 0xb3}, {}});
    return static_cast<int>(recipe.biomes.size()) - 1;
}

bool use_colour_blind_palette(Recipe& recipe) {
    // Okabe and Ito's colours, with white, greys and a few of Paul Tol's for longer lists.
    const std::vector<Color> palette = {{0x00, 0x72, 0xb2}, {0x56, 0xb4, 0xe9}, {0x00, 0x9e, 0x73},
                                        {0xf0, 0xe4, 0x42}, {0xe6, 0x9f, 0x00}, {0xd5, 0x5e, 0x00},
                                        {0xcc, 0x79, 0xa7}, {0xff, 0xff, 0xff}, {0x44, 0x44, 0x44},
                                        {0x33, 0x22, 0x88}, {0xbb, 0xbb, 0xbb}, {0x88, 0x22, 0x55},
                                        {0x11, 0x55, 0x22}, {0x99, 0x99, 0x33}, {0xdd, 0xcc, 0x77},
                                        {0xcc, 0xee, 0xff}, {0x77, 0x77, 0x77}};
    // The closest pairs go first, so that water stays blue and snow white where that is possible.
    std::vector<Biome*> waiting;
    for (Biome& biome : recipe.biomes) {
        waiting.push_back(&biome);
    }
    std::vector<Color> free;
    std::size_t taken = 0;
    for (; !waiting.empty(); ++taken) {
        free = free.empty() ? palette : free;
        const auto closest = [&](const Biome* biome) {
            return std::ranges::min(free, {}, [&](Color c) { return distance(c, biome->color); });
        };
        const Biome* next = std::ranges::min(waiting, {}, [&](const Biome* biome) {
            return distance(closest(biome), biome->color);
        });
        const Color color = closest(next);
        std::erase(free, color);
        std::erase_if(waiting, [&](Biome* biome) {
            const bool same = biome->name == next->name;
            biome->color = same ? color : biome->color;
            return same;
        });
    }
    return taken <= palette.size();
}

} // namespace strata
