// Calls of strata.h in any order, with any arguments that its rules allow.

#include <cmath>
#include <list>
#include <map>

#include <fmt/format.h>

#include "base/text.hpp"
#include "c_api/handles.hpp"
#include "export/options.hpp"
#include "target.hpp"

namespace strata::fuzz {
namespace {

// An input has a call on each line: its name in `calls`, and its arguments.
std::vector<std::string> c_seeds() {
    std::vector<std::string> seeds = setting_seeds("text\nworld\nmap height 0\n", "set {} {}\n");
    for (const Product& product : products()) {
        seeds.push_back(fmt::format("world\nregion -3 2 5 4 0.5\nlegend {0}\nmap {0}{1} 0\n"
                                    "picture {0}{1}\n",
                                    product.name, product.count != nullptr ? ".1" : ""));
    }
    for (const ExportOption& option : export_options()) {
        seeds.push_back(fmt::format("export {} {}={}\n", seeds.size() % 2 == 0 ? "a.png" : "a.glb",
                                    option.key, option.choices.empty() ? "1" : option.choices[0]));
    }
    for (const char* wrap : {"none", "x", "both", "sphere"}) {
        seeds.push_back(fmt::format(
            "set world.wrap {}\nset rivers.density 1\nset erosion.strength 0.5\nworld\n"
            "region 0 0 6 5 0.25\nrivers\nwater\nmesh 0.5\nmap splat.1 2\nmap shaded 0\n",
            wrap));
        seeds.push_back(fmt::format(
            "set world.wrap {}\nset feature feature=[{{kind='river',path='0,0 1,1'}}]\n"
            "set scatter scatter=[{{name='Oak',spacing=400}}]\nworld\nregion 1 1 4 4 1\n"
            "features\nobjects\nmesh 0\nmap height 0\n",
            wrap));
    }
    seeds.insert(
        seeds.end(),
        {"preset island\ncopy\nsettings\nget biome\nget world.size\nshader height glsl\n",
         "parse world.wrap='endless'\nworld\nregion 900 -900 2 2 1\nprepare\nmap biome 0\nmaps\n",
         "close_up 0.5 0.5 1000\nworld\nwhole 0.25\nmap height 0\nrecipe\nparent\ntext\n",
         "set biome\nset biome.Ice.color #102030\nlist feature\nsettings\ntext\n",
         "set biome.Ice.slope 10,40\nset biome.Ice.height low,mid\nset bands.height.mid 0.3\n",
         "job 2\nworld\ncancel\nmesh 0\njob 1\nfree\ntext\nmaps\nget null\n",
         "export a.tmx grid=hex clean=true\nexport a.npy map=height region=-2,3,4,5 scale=2\n",
         "export out target=tiled tiles=2x1\nexport a.csv map=objects\nexport a.obj water=true\n"});
    return seeds;
}

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

template <class T>
auto owned_result(const T* result) {
    return std::unique_ptr<const T, void (*)(const void*)>(result, strata_free);
}

/// A program that uses the library, and holds one handle of each kind.
struct Caller {
    const char* word() { return text(take_until(' ', rest)); }
    const char* text(std::string_view letters) {
        return letters == "null" ? nullptr : texts.emplace_back(letters).c_str();
    }
    double real() { return parse_number(take_until(' ', rest)).value_or(0); }
    template <class T>
    T whole() {
        using Limits = std::numeric_limits<T>;
        const double number = real();
        return number >= static_cast<double>(Limits::max())  ? Limits::max()
               : number > static_cast<double>(Limits::min()) ? static_cast<T>(number)
                                                             : Limits::min();
    }

    void take(strata_recipe* made) {
        if (made != nullptr) {
            recipe.reset(made);
        }
    }
    [[nodiscard]] const strata_recipe* quick_recipe() const {
        if (recipe) {
            recipe->state.recipe = made_quick(recipe->state.recipe);
        }
        return recipe.get();
    }
    /// 0 for a region that is rightly slow.
    [[nodiscard]] std::size_t samples() const {
        const std::int64_t all = std::int64_t{region.width} * region.height;
        return all > 0 && all <= 1024 ? all : 0;
    }

    Owned<strata_recipe> recipe{new strata_recipe{{tiny_recipe()}}, strata_recipe_free};
    Owned<strata_world> world{nullptr, strata_world_free};
    Owned<strata_job> job{strata_job_new(1, nullptr, nullptr), strata_job_free};
    strata_region region{0, 0, 4, 3, 1};
    std::size_t count = 0;
    /// Of the line.
    std::string_view rest;
    std::list<std::string> texts;
};

void call_set(Caller& c) {
    const char* key = c.word();
    const Recipe before = c.recipe ? c.recipe->state.recipe : Recipe();
    if (strata_recipe_set(c.recipe.get(), key, c.text(c.rest)) != STRATA_OK) {
        insist(!c.recipe || c.recipe->state.recipe == before, "a failure changes the recipe");
    }
}

void call_text(Caller& c) {
    if (const auto text = owned_result(strata_recipe_text(c.recipe.get()))) {
        const Owned<strata_recipe> again(strata_recipe_parse(text.get()), strata_recipe_free);
        insist(again && again->state.recipe == c.recipe->state.recipe, "text gives another recipe");
    }
}

void call_export(Caller& c) {
    const std::string_view name = take_until(' ', c.rest);
    std::vector<const char*> options;
    while (!c.rest.empty()) {
        std::string_view option = take_until(' ', c.rest);
        options.push_back(c.text(option));
        // These name other files, and numbers of two digits may ask for a large export.
        const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
        const auto digits = [&](char a, char b) {
            return is_digit(a) && (is_digit(b) || b == 'e');
        };
        if (option.find("bake") != std::string::npos ||
            option.find("tileset") != std::string::npos ||
            std::ranges::adjacent_find(option, digits) != option.end()) {
            return;
        }
    }
    if (name.size() < 100 && name.find('/') == std::string::npos && !name.starts_with('.')) {
        const std::string out = to_text(empty_folder() / name);
        strata_recipe_export(c.quick_recipe(), out.c_str(), options.data(), options.size(),
                             c.job.get());
    }
}

void call_map(Caller& c) {
    const char* map = c.word();
    const double soft_borders = c.real();
    const strata_format format = strata_world_format(c.world.get(), map);
    const bool is_slow = soft_borders * c.region.scale > 8 && soft_borders * c.region.scale < 1e4;
    const int sample_bytes = format == STRATA_BYTE ? 1 : format == STRATA_RGB ? 3 : 4;
    std::vector<std::uint8_t> bytes(is_slow ? 0 : c.samples() * sample_bytes);
    if (strata_world_map(c.world.get(), map, &c.region, soft_borders, bytes.data(), bytes.size(),
                         c.job.get()) != STRATA_OK) {
        return;
    }
    if (format == STRATA_FLOAT) {
        for (const float value : std::span(reinterpret_cast<float*>(bytes.data()), c.samples())) {
            insist(value >= 0 && value <= 1, map);
        }
    } else if (format == STRATA_BYTE) {
        owned_result(strata_world_legend(c.world.get(), map, &c.count));
        insist(c.count == 0 || std::ranges::max(bytes) < c.count, "an index is past its legend");
    }
}

void call_picture(Caller& c) {
    std::vector<std::uint8_t> bytes(3 * c.samples());
    strata_world_picture(c.world.get(), c.word(), &c.region, bytes.data(), bytes.size(),
                         c.job.get());
}

void check_mesh(const strata_mesh* made) {
    if (const auto mesh = owned_result(made)) {
        for (std::size_t i = 0; i < 3 * mesh->vertex_count; ++i) {
            insist(std::isfinite(mesh->positions[i]), "a vertex lies nowhere");
            insist(std::abs(mesh->normals[i]) < 1.001, "a normal is no direction");
        }
        for (const std::uint32_t index : std::span(mesh->indices, 3 * mesh->triangle_count)) {
            insist(index < mesh->vertex_count, "a triangle lacks a vertex");
        }
    }
}

template <class Point>
void check_points(const Point* made, const std::size_t& count) {
    const auto points = owned_result(made);
    for (const Point& point : std::span(made, points ? count : 0)) {
        insist(std::isfinite(point.x + point.y + point.z), "a point lies nowhere");
    }
}

void call_objects(Caller& c) {
    if (c.world) {
        const Recipe& recipe = c.world->sampler.plan().recipe;
        const double sample = recipe.world.width_metres / recipe.world.size.width / c.region.scale;
        for (const ScatterRule& rule : recipe.scatter) {
            const double places =
                1.0 * c.region.width * c.region.height * std::pow(sample / rule.spacing, 2);
            if (places > 1e3 && places < 1e12) {
                return;
            }
        }
    }
    check_points(strata_world_objects(c.world.get(), &c.region, &c.count, c.job.get()), c.count);
}

// clang-format off
const std::map<std::string_view, void (*)(Caller&)> calls = {
    {"preset", [](Caller& c) { c.take(strata_recipe_preset(c.word())); }},
    {"parse", [](Caller& c) { c.take(strata_recipe_parse(c.text(c.rest))); }},
    {"copy", [](Caller& c) { c.take(strata_recipe_copy(c.recipe.get())); }},
    {"parent", [](Caller& c) { c.take(strata_recipe_parent(c.recipe.get())); }},
    {"close_up", [](Caller& c) {
        const std::array numbers = {c.real(), c.real(), c.real()};
        c.take(strata_recipe_close_up(c.quick_recipe(), numbers[0], numbers[1], numbers[2]));
    }},
    {"set", call_set},
    {"get", [](Caller& c) { owned_result(strata_recipe_get(c.recipe.get(), c.word())); }},
    {"text", call_text},
    {"settings", [](Caller& c) { owned_result(strata_recipe_settings(c.recipe.get(), &c.count)); }},
    {"list", [](Caller& c) { owned_result(strata_list_settings(c.word(), &c.count)); }},
    {"shader", [](Caller& c) {
        const char* field = c.word();
        owned_result(strata_recipe_shader(c.recipe.get(), field, c.word()));
    }},
    {"export", call_export},
    {"job", [](Caller& c) { c.job.reset(strata_job_new(c.whole<int>(), [](void*, double share) { insist(share >= 0 && share <= 1, "progress"); }, nullptr)); }},
    {"cancel", [](Caller& c) { strata_job_cancel(c.job.get()); }},
    {"free", [](Caller& c) { c.recipe.reset(); }},
    {"world", [](Caller& c) { c.world.reset(strata_world_new(c.quick_recipe(), c.job.get())); }},
    {"recipe", [](Caller& c) { c.take(strata_world_recipe(c.world.get())); }},
    {"region", [](Caller& c) { c.region = {c.whole<std::int64_t>(), c.whole<std::int64_t>(), c.whole<int>(), c.whole<int>(), c.real()}; }},
    {"whole", [](Caller& c) { strata_world_whole(c.world.get(), c.real(), &c.region); }},
    {"prepare", [](Caller& c) { int ready = 0; strata_world_prepare(c.world.get(), &c.region, &ready); }},
    {"maps", [](Caller& c) { owned_result(strata_world_maps(c.world.get(), &c.count)); }},
    {"legend", [](Caller& c) { owned_result(strata_world_legend(c.world.get(), c.word(), &c.count)); }},
    {"map", call_map},
    {"picture", call_picture},
    {"objects", call_objects},
    {"rivers", [](Caller& c) { check_points(strata_world_rivers(c.world.get(), &c.region, &c.count), c.count); }},
    {"features", [](Caller& c) { check_points(strata_world_features(c.world.get(), &c.region, &c.count), c.count); }},
    {"mesh", [](Caller& c) { check_mesh(strata_world_mesh(c.world.get(), c.samples() > 0 ? &c.region : nullptr, c.real(), c.job.get())); }},
    {"water", [](Caller& c) { check_mesh(strata_world_water(c.world.get(), c.samples() > 0 ? &c.region : nullptr, c.job.get())); }},
};
// clang-format on

void call_all(std::string_view input) {
    Caller caller;
    while (!input.empty()) {
        caller.rest = take_until('\n', input);
        const auto call = calls.find(take_until(' ', caller.rest));
        if (call == calls.end()) {
            continue;
        }
        call->second(caller);
        if (strata_last_status() != STRATA_OK) {
            insist_on_a_cause(strata_message());
            const bool is_of_a_file =
                std::string_view(strata_message()).starts_with("cannot write");
            insist(strata_last_status() != STRATA_SYSTEM_FAULT || is_of_a_file, strata_message());
        }
    }
}

} // namespace

Target c_target() {
    return {"c", c_seeds, call_all};
}

} // namespace strata::fuzz
