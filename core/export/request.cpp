#include "export/request.hpp"

#include "base/fail.hpp"
#include "base/text.hpp"
#include "products/styles/at_home.hpp"
#include "recipe/validate.hpp"

namespace strata {
namespace {

/// Says what a table without print's rows lacks.
std::string_view missing_rows(Outputs outputs) {
    return std::ranges::any_of(outputs, [](const Output& row) { return row.takes(Group::page); })
               ? ""
               : ". Sheets and vector files need the strata program, built with Pango and GEOS";
}

const Output& folder_named(const std::string& target, Outputs outputs) {
    std::vector<std::string> known;
    for (const Output& row : outputs) {
        if (row.is_folder() && known.emplace_back(row.name) == lowercase(target)) {
            return row;
        }
    }
    refuse("there is no target {}; use {}", quote(target), one_of(known));
}

std::vector<Map> maps_for(const Output& output, const ExportOptions& options) {
    if (output.is_folder()) {
        return {};
    }
    std::vector<Map> maps = parse_maps(options.map.value_or(output.usual_map));
    for (const Map& map : maps) {
        if (!output.holds_map(map)) {
            refuse("the map is {}, but {} holds {}", map.name(), output.noun(), output.holds);
        }
    }
    return maps;
}

/// An option that asks for what the output does anyway is no mistake.
void drop_what_holds_anyway(ExportRequest& request) {
    ExportOptions& options = request.options;
    const auto is_deep = [&](const Map& map) {
        const std::optional<Encoding> encoding = request.output.encoding(map, 16);
        return map.has_values() && encoding != Encoding::grey8 && encoding != Encoding::rgb8;
    };
    if (!request.maps.empty() && !export_option("bits").has_effect(request) &&
        (options.bits == 8 || std::ranges::any_of(request.maps, is_deep))) {
        options.bits.reset();
    }
    if (options.projection == Projection().name()) {
        options.projection.clear();
    }
    if (request.output.takes(Group::page) && request.recipe.world.wrap == Wrap::sphere) {
        options.graticule = false;
    }
}

/// The one place that refuses an option for its output. One that has no effect is more likely a
/// mistake than not.
void refuse_unless_taken(const ExportOption& given, const ExportRequest& request, Outputs outputs) {
    std::vector<std::string> takers;
    for (const ExportOption& row : export_options()) {
        if (row.key != given.key) {
            continue;
        }
        if (request.output.takes(row.group)) {
            if (!row.has_effect(request)) {
                refuse("{} needs {}", row.flag(), row.needs.words);
            }
            return;
        }
        for (const Output& output : outputs) {
            if (output.takes(row.group)) {
                takers.push_back(output.noun());
            }
        }
    }
    constexpr std::size_t most_named = 4;
    refuse("{} takes no {}{}", request.output.noun(), given.flag(),
           takers.empty()                ? std::string(missing_rows(outputs))
           : takers.size() <= most_named ? "; that is for " + one_of(takers)
                                         : "");
}

bool shows_whole_map(const ExportRequest& request) {
    const ExportOptions& options = request.options;
    if (tile_grid(options) != Size{1, 1}) {
        return false;
    }
    if (request.planet || !options.region) {
        return !options.region &&
               !(request.planet && request.planet->projector.projection.is_globe());
    }
    const Region part = request.output.is_folder() ? *options.region : request.layout().whole;
    const Size map = request.recipe.world.size;
    return part.x <= 0 && part.y <= 0 && part.map_x(part.width) >= map.width &&
           part.map_y(part.height) >= map.height;
}

} // namespace

const Output& output_for(const ExportOptions& options, const std::filesystem::path& out,
                         Outputs outputs) {
    if (!options.target.empty()) {
        return folder_named(options.target, outputs);
    }
    const bool wants_sheet =
        !options.page.empty() || options.dpi || !options.title.empty() || !options.units.empty();
    const Output* found = nullptr;
    std::vector<std::string> known;
    for (const Output& row : outputs) {
        if (std::ranges::count(row.extensions, lowercase(to_text(out.extension()))) > 0 &&
            (found == nullptr || row.takes(Group::page) == wants_sheet)) {
            found = &row;
        }
        if (!row.is_folder() && std::ranges::count(known, row.extensions[0]) == 0) {
            known.push_back(row.extensions[0]);
        }
    }
    if (found == nullptr) {
        refuse("{} names no format; end it with {}{}", quote_path(out), one_of(known),
               missing_rows(outputs));
    }
    return *found;
}

ExportRequest parse_export(const Recipe& recipe, const ExportOptions& options,
                           const std::filesystem::path& out, Outputs outputs) {
    validate(recipe);
    const Output& output = output_for(options, out, outputs);
    if (out.empty()) {
        refuse("a target needs a folder to write to");
    }
    ExportRequest request{recipe, output, options, maps_for(output, options), out};
    // A program sets the members itself, so they are read again as if they were typed.
    for (const ExportOption& option : export_options()) {
        option.set(request.options, option.get(options));
    }
    // Text has no place for a region's own scale.
    request.options.region = options.region;
    drop_what_holds_anyway(request);
    for (const ExportOption& option : export_options()) {
        if (option.get(request.options)) {
            refuse_unless_taken(option, request, outputs);
        }
    }
    const std::string& grid = request.options.grid;
    request.grid = grid.empty()    ? CellShape::none
                   : grid == "hex" ? CellShape::hex
                                   : CellShape::square;
    request.planet = planet_view(request.options, recipe.world, output.takes(Group::page));
    if (is_endless(recipe) && options.region && !output.takes(Group::page)) {
        for (const Map& map : request.maps) {
            require_style_at_home(recipe, map, request.layout().whole);
        }
    }
    request.carry = carry_named(request.options.carry, shows_whole_map(request));
    return request;
}

} // namespace strata
