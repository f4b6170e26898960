#include "state/export/export_choices.hpp"

#include <fmt/ranges.h>
#include <glm/common.hpp>

#include "base/text.hpp"
#include "recipe/validate.hpp"
#include "strata/error.hpp"

namespace strata {
namespace {

std::string describe_bytes(double bytes) {
    for (const char* unit : {"kB", "MB", "GB"}) {
        if ((bytes /= 1000) < 999.5) {
            return fmt::format("{:.{}f} {}", bytes, bytes < 9.95 ? 1 : 0, unit);
        }
    }
    return fmt::format("{:.1f} TB", bytes / 1000);
}

} // namespace

const Target* ExportChoices::target() const {
    const auto found = std::ranges::find(targets(), kind, &Target::name);
    return found != targets().end() ? &*found : nullptr;
}

const Format* ExportChoices::format() const {
    const auto found = std::ranges::find_if(
        formats(), [&](const Format& format) { return format.extensions[0] == kind; });
    return found != formats().end() ? &*found : nullptr;
}

std::vector<Map> ExportChoices::contents() const {
    std::vector<Map> chosen;
    if (target() != nullptr) {
        for (const Series& series : target()->series({{0, 0, 3, 3}})) {
            chosen.push_back(series.map);
        }
        return chosen;
    }
    for (const std::string& name : maps) {
        try {
            if (const Map map(name); format()->takes(map)) {
                chosen.push_back(map);
            }
        } catch (const Error&) {
            continue; // Settings may be damaged, or those of a newer Strata.
        }
    }
    std::ranges::stable_sort(chosen, {}, &Map::product);
    const std::vector<Map> listed = listed_maps();
    const auto first =
        std::ranges::find_if(listed, [&](const Map& map) { return format()->takes(map); });
    return chosen.empty() ? std::vector{*first} : chosen;
}

bool ExportChoices::offers(const Product& product, const Recipe& recipe) const {
    return format()->takes(Map(product.name)) && product.is_in(recipe) &&
           !(is_sheet() && product.for_engines);
}

void ExportChoices::pick(const Product& product) {
    if (is_sheet()) {
        maps = {product.name};
        return;
    }
    const std::vector<Map> chosen = contents();
    maps.clear();
    std::ranges::transform(chosen, std::back_inserter(maps), &Map::name);
    if (const auto found = std::ranges::find(chosen, &product, &Map::product);
        found == chosen.end()) {
        maps.push_back(product.name);
    } else if (maps.size() > 1) {
        std::erase(maps, found->name());
    }
}

bool ExportChoices::uses_bits() const {
    return format() != nullptr && !is_sheet() &&
           std::ranges::any_of(contents(), [&](const Map& map) {
               return format()->encoding(map, 8) != format()->encoding(map, 16);
           });
}

bool ExportChoices::uses_soft_borders() const {
    return std::ranges::any_of(contents(), &Map::has_weights);
}

bool ExportChoices::is_mesh() const {
    return format() != nullptr && format()->is_mesh;
}

bool ExportChoices::is_tile_map() const {
    return target() != nullptr ? target()->cells : format()->is_tile_map;
}

bool ExportChoices::offers_projection(const Recipe& recipe) const {
    return recipe.world.wrap == Wrap::sphere && format() != nullptr && can_project(*format()) &&
           std::ranges::none_of(contents(), &Map::has_objects);
}

bool ExportChoices::uses_graticule() const {
    return format() != nullptr && !is_sheet() &&
           std::ranges::all_of(contents(),
                               [&](const Map& map) { return takes_graticule(map, *format()); });
}

bool ExportChoices::is_projected(const Recipe& recipe) const {
    const Projection& projection = planet.projection;
    return offers_projection(recipe) &&
           (projection.kind != Projection::Kind::equirectangular ||
            projection.centre.longitude != 0 || (planet.graticule && uses_graticule()));
}

ExportOptions ExportChoices::options(const Recipe& recipe) const {
    if (is_projected(recipe)) {
        // An area of the map is no rectangle in a projection.
        ExportChoices plain = *this;
        plain.planet = {};
        plain.area.reset();
        ExportOptions options = plain.options(recipe);
        planet.shape(options);
        options.graticule = planet.graticule && uses_graticule();
        return options;
    }
    if (is_sheet()) {
        // The page sets the size.
        ExportOptions options =
            ExportChoices{.kind = kind, .maps = maps, .area = area}.options(recipe);
        options.bits.reset();
        sheet.shape(options);
        if (recipe.world.wrap == Wrap::sphere) {
            options.grid.clear();
        }
        return options;
    }
    ExportOptions options{.bits = uses_bits() ? std::optional(bits) : std::nullopt,
                          .soft_borders = uses_soft_borders() ? soft_borders : 0};
    if (is_mesh()) {
        level.shape_mesh(options);
    } else if (is_tile_map()) {
        level.shape_tile_map(options, recipe);
    }
    if (tiles != Size{1, 1}) {
        options.tiles = tiles;
    }
    if (resolution > 0) {
        options.resolution = target() != nullptr
                                 ? target()->nearest(resolution, recipe.world.size, tiles)
                                 : resolution;
    }
    if (target() != nullptr) {
        options.target = kind;
        return options;
    }
    if (resolution == 0 && scale != 1) {
        options.scale = scale;
    }
    if (area) {
        const double by = resolution > 0 ? (resolution - 1.0) / recipe.world.size.width : scale;
        const auto samples = [&](int pixels) {
            return static_cast<int>(std::clamp(pixels * by, 1.0, 1e9));
        };
        options.region = {std::llround(static_cast<double>(area->x) * by),
                          std::llround(static_cast<double>(area->y) * by), samples(area->width),
                          samples(area->height)};
    }
    std::vector<std::string> names;
    for (const Map& map : contents()) {
        names.push_back(map.name());
    }
    options.map = fmt::format("{}", fmt::join(names, ","));
    return options;
}

std::string ExportChoices::offered_name(const std::string& stem) const {
    if (target() != nullptr) {
        return stem + "-" + kind;
    }
    const std::vector<Map> chosen = contents();
    return chosen.size() == 1 ? fmt::format("{}-{}{}", stem, chosen[0].name(), kind) : stem + kind;
}

ExportChoices recall_export(const Settings& settings, const std::string& name) {
    const auto word = [&](const char* key) {
        const auto found = settings.choices.find(name + "_" + key);
        return found != settings.choices.end() ? found->second : "";
    };
    const auto read = [&]<class T>(const char* key, double least, double most, T& choice) {
        if (const auto number = parse_number(word(key)); number >= least && number <= most) {
            choice = static_cast<T>(*number);
        }
    };
    ExportChoices choices{.kind = word("kind")};
    if (choices.target() == nullptr && choices.format() == nullptr) {
        return {};
    }
    choices.level = recall_level(settings, name);
    choices.sheet = recall_sheet(settings, name);
    choices.planet = recall_projection(settings, name);
    choices.maps = split(word("maps"), ",");
    choices.bits = word("bits") == "8" ? 8 : 16;
    read("resolution", 2, limits::side, choices.resolution);
    read("columns", 1, most_tiles_a_side, choices.tiles.width);
    read("rows", 1, most_tiles_a_side, choices.tiles.height);
    read("soft_borders", 0, limits::side, choices.soft_borders);
    read("scale", 1, 8, choices.scale);
    Region area{.width = 0};
    read("left", -limits::origin, limits::origin, area.x);
    read("top", -limits::origin, limits::origin, area.y);
    read("width", 1, limits::side, area.width);
    read("height", 1, limits::side, area.height);
    choices.area = area.width > 0 ? std::optional(area) : std::nullopt;
    return choices;
}

void remember_export(Settings& settings, const std::string& name, const ExportChoices& choices) {
    const auto write = [&](const char* key, const auto& choice) {
        settings.choices[name + "_" + key] = fmt::format("{}", choice);
    };
    remember_level(settings, name, choices.level);
    remember_sheet(settings, name, choices.sheet);
    remember_projection(settings, name, choices.planet);
    write("kind", choices.kind);
    write("maps", fmt::to_string(fmt::join(choices.maps, ",")));
    write("bits", choices.bits);
    write("resolution", choices.resolution);
    write("columns", choices.tiles.width);
    write("rows", choices.tiles.height);
    write("soft_borders", choices.soft_borders);
    write("scale", choices.scale);
    const Region area = choices.area.value_or(Region{.width = 0});
    write("left", area.x);
    write("top", area.y);
    write("width", area.width);
    write("height", area.height);
}

ExportSummary summarise_export(const Recipe& recipe, const ExportChoices& choices,
                               const std::string& stem) {
    validate(recipe);
    const ExportOrder order(recipe, choices.options(recipe), to_path(choices.offered_name(stem)));
    ExportSummary summary;
    double bytes = 0;
    for (const ExportFile& file : order.files()) {
        bytes += file.bytes;
        summary.files.push_back(to_text(file.path.filename()));
    }
    const Size tile = order.layout().largest_tile();
    summary.size = fmt::format("{} × {} {}{}", tile.width, tile.height,
                               choices.kind == ".png" || choices.kind == ".jpg" ? "px" : "samples",
                               choices.tiles == Size{1, 1} ? "" : " a tile");
    if (const std::optional<PrintedPage>& page = order.page()) {
        summary.size = fmt::format("{:.0f} × {:.0f} mm, {} × {} px", page->width, page->height,
                                   page->pixels().width, page->pixels().height);
    }
    summary.amount = fmt::format("{} file{}, about {}", summary.files.size(),
                                 summary.files.size() == 1 ? "" : "s", describe_bytes(bytes));
    return summary;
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
