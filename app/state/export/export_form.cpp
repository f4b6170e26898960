#include "state/export/export_form.hpp"

#include <fmt/ranges.h>
#include <glm/common.hpp>

#include "base/text.hpp"
#include "export/store.hpp"
#include "outputs/engines/targets.hpp"
#include "outputs/print/print_table.hpp"
#include "recipe/biome_table.hpp"
#include "recipe/fields.hpp"
#include "recipe/legend.hpp"
#include "strata/error.hpp"

namespace strata {
namespace {

/// In samples at the options' scale.
Region in_samples(const Region& pixels, const ExportOptions& options, Size map) {
    const double scale =
        options.resolution ? (*options.resolution - 1.0) / map.width : options.scale.value_or(1);
    const auto samples = [&](int side) {
        return static_cast<int>(std::clamp(side * scale, 1.0, 1e9));
    };
    return {std::llround(static_cast<double>(pixels.x) * scale),
            std::llround(static_cast<double>(pixels.y) * scale), samples(pixels.width),
            samples(pixels.height)};
}

} // namespace

const Output& ExportForm::output() const {
    const auto found = std::ranges::find(program_outputs(), kind, &Output::name);
    return found != program_outputs().end() ? *found : program_outputs().front();
}

std::vector<Map> ExportForm::maps() const {
    std::vector<Map> chosen = parse_maps(filled.map.value_or(output().usual_map));
    std::erase_if(chosen, [&](const Map& map) { return !output().holds_map(map); });
    std::ranges::stable_sort(chosen, {}, &Map::product);
    for (const Map& map : listed_maps()) {
        if (chosen.empty() && output().holds_map(map)) {
            chosen.push_back(map);
        }
    }
    chosen.resize(output().takes(Group::page) ? 1 : chosen.size());
    return chosen;
}

void ExportForm::pick(const Map& map) {
    std::vector<Map> chosen = output().takes(Group::page) ? std::vector<Map>() : maps();
    if (std::erase_if(chosen, [&](const Map& one) { return one.product == map.product; }) == 0 ||
        chosen.empty()) {
        chosen.push_back(map);
    }
    choose(chosen);
}

void ExportForm::choose(const std::vector<Map>& maps) {
    std::vector<std::string> names;
    std::ranges::transform(maps, std::back_inserter(names), &Map::name);
    filled.map = fmt::to_string(fmt::join(names, ","));
}

bool ExportForm::uses(const ExportOption& option, const Recipe& recipe) const {
    // The page sets a sheet's size, and an area is a rectangle in only one projection.
    const bool is_size = option.key == "scale" || option.key == "resolution";
    const auto holds_region = [&] {
        return region_projection ? region_projection == filled.projection &&
                                       uses(export_option("projection"), recipe)
                                 : !is_projected(recipe);
    };
    return output().takes(option.group) && !(is_size && output().takes(Group::page)) &&
           (option.key != "region" || holds_region()) &&
           !(option.key == "resolution" && region_projection && filled.region && holds_region()) &&
           option.has_effect({recipe, output(), filled, maps()});
}

bool ExportForm::is_projected(const Recipe& recipe) const {
    return (uses(export_option("projection"), recipe) &&
            (!filled.projection.empty() || filled.centre_longitude != 0)) ||
           (filled.graticule && uses(export_option("graticule"), recipe));
}

ExportOptions ExportForm::options(const Recipe& recipe) const {
    ExportForm held = *this;
    if (!output().is_folder()) {
        held.choose(maps());
    }
    ExportOptions options;
    for (const ExportOption& option : export_options()) {
        if (const auto text = option.get(held.filled); text && uses(option, recipe)) {
            option.set(options, text);
        }
    }
    const Size map = recipe.world.size;
    if (output().is_folder()) {
        options.target = kind;
        if (options.resolution) {
            options.resolution = target_named(kind).nearest(
                *options.resolution, part_for_target(recipe.world, options).size,
                tile_grid(options));
        }
    }
    if (output().takes(Group::page) && options.page.empty()) {
        options.page = export_option("page").usual;
    }
    options.scale = options.resolution ? std::nullopt : options.scale;
    options.centre_latitude = options.projection == "orthographic" ? options.centre_latitude : 0;
    if (options.region && !output().is_folder()) {
        options.region = in_samples(*options.region, options, map);
    }
    // Terrains may have been chosen for another world's biomes, or another tileset.
    std::erase_if(options.terrains, [&](const std::string& pair) {
        return options.tileset.empty() ||
               std::ranges::none_of(legend_of(recipe), [&](const LegendEntry& biome) {
                   return pair.starts_with(biome.name + "=");
               });
    });
    return options;
}

std::string ExportForm::offered_name(const std::string& stem) const {
    if (output().is_folder()) {
        return stem + "-" + kind;
    }
    const std::vector<Map> chosen = maps();
    return stem + (chosen.size() == 1 ? "-" + chosen[0].name() : "") + output().extensions[0];
}

ExportRequest ExportForm::request(const Recipe& recipe, const std::string& stem) const {
    return parse_export(recipe, options(recipe), to_path(offered_name(stem)), program_outputs());
}

ExportForm recall_export(const Settings& settings, const std::string& name) {
    const auto word = [&](const std::string& key) {
        const auto found = settings.choices.find(name + "." + key);
        return found != settings.choices.end() ? std::optional(found->second) : std::nullopt;
    };
    ExportForm form{word("kind").value_or("")};
    form.kind = form.output().name;
    if (const auto projection = word("region_projection")) {
        form.region_projection = projection == Projection().name() ? "" : projection;
    }
    for (const ExportOption& option : export_options()) {
        try {
            option.set(form.filled, word(option.key));
            std::ignore = form.maps();
        } catch (const Error&) {
            option.set(form.filled, std::nullopt); // It is damaged, or from a newer Strata.
        }
    }
    return form;
}

void remember_export(Settings& settings, const std::string& name, const ExportForm& form) {
    settings.choices[name + ".kind"] = form.kind;
    settings.choices.erase(name + ".region_projection");
    if (const auto& projection = form.region_projection) {
        settings.choices[name + ".region_projection"] =
            projection->empty() ? Projection().name() : *projection;
    }
    for (const ExportOption& option : export_options()) {
        settings.choices.erase(name + "." + option.key);
        // Giving a whole recipe away is decided for each export.
        if (const auto text = option.get(form.filled); text && option.group != Group::carry) {
            settings.choices[name + "." + option.key] = *text;
        }
    }
}

ExportSummary summarise_export(const ExportRequest& request) {
    ExportSummary summary{.carry = request.carry};
    double bytes = 0;
    Size largest{0, 0};
    for (const ExportFile& file : request.output.files(request, MemoryStore())) {
        if (file.old == ExportFile::Old::kept) {
            continue;
        }
        bytes += file.bytes;
        largest = {std::max(largest.width, file.size.width),
                   std::max(largest.height, file.size.height)};
        summary.files.push_back(to_text(file.path.filename()));
    }
    const bool is_picture =
        request.output.holds_map(Map("shaded")) && !request.output.takes(Group::mesh);
    summary.size = largest.width == 0 ? "A list"
                                      : fmt::format("{} × {} {}{}", largest.width, largest.height,
                                                    is_picture ? "px" : "samples",
                                                    request.options.tiles ? " a tile" : "");
    summary.amount = fmt::format("{} file{}, about {}", summary.files.size(),
                                 summary.files.size() == 1 ? "" : "s", bytes_in_words(bytes));
    return summary;
}

std::vector<Map> maps_of_the_method(const Recipe& recipe) {
    std::vector<Map> maps = {Map("height.layer"), Map()};
    for (const Field field : deciding_fields(recipe)) {
        maps.push_back(Map::of(field));
    }
    return maps;
}

std::pair<Viewport, Size> projected_sight(const Projector& seen, glm::dvec2 pane,
                                          const WorldSettings& world) {
    const Projector whole = whole_picture(seen.projection, {}, world.size);
    const MapPoint corner = whole.to_picture(seen.to_plane({0, 0}));
    return {{pane, {corner.x, corner.y}, seen.radius / whole.radius},
            {static_cast<int>(2 * whole.middle.x), static_cast<int>(2 * whole.middle.y)}};
}

std::optional<Region> area_in_sight(const Viewport& viewport, Size map) {
    const glm::dvec2 whole(map.width, map.height);
    glm::dvec2 first = glm::round(viewport.origin);
    glm::dvec2 last = glm::round(viewport.to_map(viewport.size));
    if (first.x < whole.x && first.y < whole.y && last.x > 0 && last.y > 0) {
        first = glm::max(first, 0.0);
        last = glm::min(last, whole);
    }
    // A fitted map may miss its edges by a pixel of the screen.
    const glm::dvec2 missing = (glm::abs(first) + glm::abs(whole - last)) * viewport.zoom;
    if (std::max(missing.x, missing.y) < 3) {
        return std::nullopt;
    }
    const glm::dvec2 size = glm::clamp(last - first, 1.0, double{limits::side});
    return Region{static_cast<std::int64_t>(first.x), static_cast<std::int64_t>(first.y),
                  static_cast<int>(size.x), static_cast<int>(size.y)};
}

} // namespace strata
