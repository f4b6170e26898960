#include <fmt/ranges.h>

#include "base/text.hpp"
#include "c_api/handles.hpp"
#include "export/write_export.hpp"
#include "outputs/engines/shader.hpp"
#include "outputs/output_table.hpp"
#include "recipe/close_up.hpp"
#include "recipe/presets.hpp"
#include "recipe/validate.hpp"
#include "world/close_up/new_close_up.hpp"
#include "world/planner.hpp"

namespace strata::c_api {
namespace {

Recipe recipe_of(const strata_recipe* recipe) {
    return given(recipe, "recipe")->read().recipe;
}

/// As on the command line, an option that takes several values adds them up.
void take_option(std::string_view option, ExportOptions& options) {
    const std::size_t equals = option.find('=');
    if (equals == std::string_view::npos) {
        refuse("the option {} must be KEY=VALUE", quote(option));
    }
    const std::string value(option.substr(equals + 1));
    if (option.starts_with("target=")) {
        options.target = value;
        return;
    }
    const ExportOption& row = export_option(option.substr(0, equals));
    const std::optional<std::string> before = row.get(options);
    const bool adds = before && !row.separator.empty();
    row.set(options, adds ? fmt::format("{}{}{}", *before, row.separator, value) : value);
}

} // namespace

extern "C" {

STRATA_C const strata_entry* strata_presets(size_t* count) {
    return guarded([&] {
        std::vector<strata_entry> entries;
        for (const Preset& row : presets()) {
            entries.push_back({row.name.c_str(), row.description.c_str()});
        }
        return Parcel().hand_over(entries, count);
    });
}

STRATA_C strata_recipe* strata_recipe_preset(const char* name) {
    return guarded([&] { return new strata_recipe{{preset(given(name, "name"))}}; });
}

STRATA_C strata_recipe* strata_recipe_parse(const char* text) {
    return guarded([&] { return new strata_recipe{{recipe_from_text(given(text, "text"))}}; });
}

STRATA_C strata_recipe* strata_recipe_load(const char* path) {
    std::string remark;
    strata_recipe* loaded = guarded([&] {
        const std::filesystem::path file = to_path(given(path, "path"));
        OpenedRecipe opened = open_recipe(file);
        remark = opened.left_out;
        return new strata_recipe{{std::move(opened.recipe), std::filesystem::absolute(file)}};
    });
    if (loaded != nullptr) {
        report(STRATA_OK, remark);
    }
    return loaded;
}

STRATA_C strata_recipe* strata_recipe_copy(const strata_recipe* recipe) {
    return guarded([&] { return new strata_recipe{given(recipe, "recipe")->read()}; });
}

STRATA_C strata_recipe* strata_recipe_close_up(const strata_recipe* recipe, double x, double y,
                                               double metres) {
    return guarded([&] {
        const RecipeState state = given(recipe, "recipe")->read();
        validate(state.recipe);
        validate_place(state.recipe, x, y, metres);
        Planner planner(state.bakery);
        const auto parent = planner.plan(state.recipe);
        return new strata_recipe{
            {close_up_of(*parent, x, y, metres), state.file, planner.bakery(), parent}};
    });
}

STRATA_C strata_recipe* strata_recipe_parent(const strata_recipe* recipe) {
    return guarded([&] {
        RecipeState state = given(recipe, "recipe")->read();
        const Shared<Recipe> parent = state.recipe.close_up.parent;
        if (!parent) {
            refuse("this recipe is no close-up, and has no parent");
        }
        state.recipe = *parent.content;
        return new strata_recipe{std::move(state)};
    });
}

STRATA_C void strata_recipe_free(strata_recipe* recipe) {
    delete recipe;
}

STRATA_C const char* strata_recipe_text(const strata_recipe* recipe) {
    return guarded([&] { return hand_over_text(recipe_to_text(recipe_of(recipe))); });
}

STRATA_C strata_status strata_recipe_save(const strata_recipe* recipe, const char* path) {
    return guarded([&] { save_recipe(recipe_of(recipe), to_path(given(path, "path"))); });
}

STRATA_C const char* strata_recipe_get(const strata_recipe* recipe, const char* key) {
    return guarded(
        [&] { return hand_over_text(get_setting(recipe_of(recipe), given(key, "key"))); });
}

STRATA_C strata_status strata_recipe_set(strata_recipe* recipe, const char* key,
                                         const char* value) {
    return guarded([&] {
        const std::lock_guard lock(given(recipe, "recipe")->mutex);
        set_setting(recipe->state.recipe, given(key, "key"), given(value, "value"));
    });
}

STRATA_C const char* strata_recipe_shader(const strata_recipe* recipe, const char* field,
                                          const char* language) {
    return guarded([&] {
        return hand_over_text(
            shader_of(recipe_of(recipe), given(field, "field"), given(language, "language")));
    });
}

STRATA_C strata_status strata_recipe_export(const strata_recipe* recipe, const char* out,
                                            const char* const* options, size_t count,
                                            const strata_job* job) {
    std::string remarks;
    const strata_status status = guarded([&] {
        const RecipeState state = given(recipe, "recipe")->read();
        ExportOptions taken;
        for (std::size_t index = 0; index < count; ++index) {
            take_option(given(given(options, "options")[index], "an option"), taken);
        }
        ExportRequest request =
            parse_export(state.recipe, taken, to_path(given(out, "out")), library_outputs());
        request.bakery = state.bakery;
        DiskStore disk({state.file});
        std::vector<std::string> warnings;
        write_export(request, disk, job_of(job), warnings);
        remarks = fmt::to_string(fmt::join(warnings, "\n"));
    });
    return status == STRATA_OK ? report(status, remarks) : status;
}

} // extern "C"

} // namespace strata::c_api
