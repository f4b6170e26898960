#include "recipe/file/migration.hpp"

#include "base/fail.hpp"
#include "base/text.hpp"
#include "recipe/file/recipe_text.hpp"
#include "recipe/file/toml_values.hpp"

namespace strata {
namespace {

/// What a key stood for where format 1 left it out, if that is no longer its default.
constexpr std::string_view left_out_of_format_1 = R"(
    height = { soft_limits = 0, relief_by = "noise", soft_light = false, shelter = 0 }
    temperature = { soft_limits = 0 }
    moisture = { soft_limits = 0, veer = 0 }
    erosion = { model = "streams", detail = 0, margin = 0 }
    rivers = { depth = 0, taper = 0, model = "brimful" }
)";

void write_out(toml::table& recipe, const toml::table& left_out) {
    for (const auto& [section, keys] : left_out) {
        // The reader refuses a section that is no table.
        if (toml::table* own = recipe.emplace<toml::table>(section).first->second.as_table()) {
            for (const auto& [key, value] : *keys.as_table()) {
                own->insert(key, value);
            }
        }
    }
}

bool has_drawing(const toml::table& recipe) {
    const auto is_sketch = [&](std::size_t index) {
        const auto use = recipe["picture"][index]["use"].value_or(std::string_view());
        return lowercase(canonical(use)) == "sketch";
    };
    return recipe["stroke"][0] || is_sketch(0) || is_sketch(1);
}

} // namespace

void migrate(toml::table& recipe) {
    const toml::node* stated = recipe.get("format");
    const std::optional<double> format = stated != nullptr ? number_in(*stated) : 1;
    if (format > recipe_format) {
        refuse("this recipe has format {}, from a newer Strata; this one reads up to format {}",
               *format, recipe_format);
    }
    if (format == 1) {
        write_out(recipe, toml::parse(left_out_of_format_1));
        // A world with no drawing yet gets today's brushes.
        if (has_drawing(recipe)) {
            write_out(recipe, toml::parse(R"(drawing.model = "hints")"));
        }
    } else if (format != recipe_format) {
        refuse("format must be the number {}, or 1 for an older recipe", recipe_format);
    }
    recipe.erase("format");
}

} // namespace strata
