#include "outputs/print/sheet/page.hpp"

#include <cmath>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "recipe/validate.hpp"

namespace strata {
namespace {

constexpr double least_page_mm = 100;
constexpr double most_page_mm = 5000;
/// Cairo draws on nothing wider.
constexpr int most_sheet_pixels = 32'767;
constexpr int most_grid_cells = 300;

struct Paper {
    const char* name;
    /// In millimetres.
    double short_side;
    double long_side;
};

constexpr Paper papers[] = {
    {"A5", 148, 210},         {"A4", 210, 297},        {"A3", 297, 420},
    {"A2", 420, 594},         {"A1", 594, 841},        {"A0", 841, 1189},
    {"Letter", 215.9, 279.4}, {"Legal", 215.9, 355.6}, {"Tabloid", 279.4, 431.8}};

bool take_suffix(std::string& text, std::string_view suffix) {
    const bool found = text.ends_with(suffix);
    text = canonical(text.substr(0, text.size() - (found ? suffix.size() : 0)));
    return found;
}

/// "A2", "letter-portrait", "500x700" or "24x36in". A named paper lies as the map does.
PrintedPage page_named(const std::string& name, bool wide_map) {
    const auto plain = [](char32_t letter) { return letter == U'×' ? U'x' : letter; };
    std::string text = lowercase(with_letters(canonical(name), plain));
    const bool upright = take_suffix(text, "-portrait");
    const bool sideways = take_suffix(text, "-landscape");
    std::vector<std::string> names;
    for (const Paper& paper : papers) {
        if (lowercase(paper.name) == text) {
            return sideways || (wide_map && !upright)
                       ? PrintedPage{paper.long_side, paper.short_side}
                       : PrintedPage{paper.short_side, paper.long_side};
        }
        names.emplace_back(paper.name);
    }
    const double unit = take_suffix(text, "in") ? 25.4 : take_suffix(text, "cm") ? 10 : 1;
    take_suffix(text, "mm");
    const std::vector<std::string> sides = split(text, "x");
    if (sides.size() != 2 || !parse_number(sides[0]) || !parse_number(sides[1]) || upright ||
        sideways) {
        refuse("there is no page {}; use {}, or a size such as 500x700mm or 24x36in", quote(name),
               one_of(names));
    }
    PrintedPage page{parse_number(sides[0]).value_or(0) * unit,
                     parse_number(sides[1]).value_or(0) * unit};
    for (const double side : {page.width, page.height}) {
        if (!(side >= least_page_mm && side <= most_page_mm)) {
            refuse("the page is {:g}x{:g} mm, but each side must be from {} to {} mm", page.width,
                   page.height, least_page_mm, most_page_mm);
        }
    }
    return page;
}

} // namespace

Size PrintedPage::pixels() const {
    return {static_cast<int>(std::lround(width * dots_per_mm())),
            static_cast<int>(std::lround(height * dots_per_mm()))};
}

std::optional<PrintedPage> page_of(const ExportRequest& request, const Region& region) {
    if (!request.output.takes(Group::page)) {
        return std::nullopt;
    }
    const ExportOptions& options = request.options;
    PrintedPage page =
        page_named(options.page.empty() ? "A4" : options.page, region.width > region.height);
    page.dpi = options.dpi.value_or(300);
    if (const Size size = page.pixels(); std::max(size.width, size.height) > most_sheet_pixels) {
        refuse("at {} dpi the page has {}x{} pixels, but the limit is {} a side", page.dpi,
               size.width, size.height, most_sheet_pixels);
    }
    page.title = canonical(options.title);
    if (!page.title.empty()) {
        validate_name("sheet", page.title);
    }
    page.units = {options.units == "miles"};
    page.grid = request.grid;
    page.grid_step = options.grid_step.value_or(0);
    const WorldSettings& world = request.recipe.world;
    const double metres_across = std::max(region.width, region.height) / region.scale *
                                 world.width_metres / world.size.width;
    if (const double least = metres_across / most_grid_cells;
        options.grid_step && !(page.grid_step >= least && page.grid_step <= metres_across)) {
        refuse("--grid-step is {}, but on this map it must be from {:g} to {:g} metres",
               with_unit(page.grid_step), least, metres_across);
    }
    return page;
}

} // namespace strata
