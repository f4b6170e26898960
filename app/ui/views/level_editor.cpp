// The recipe's scatter rules and ground materials, beside a map that shows them.

#include <fmt/format.h>

#include "base/text.hpp"
#include "recipe/lists/level_sections.hpp"
#include "recipe/slopes.hpp"
#include "recipe/validate.hpp"
#include "ui/kit/basics.hpp"
#include "ui/kit/control.hpp"
#include "ui/kit/rows.hpp"
#include "ui/scene/map_key.hpp"
#include "ui/views/view.hpp"

namespace strata::ui {
namespace {

/// Two sliders, which stay `gap` apart.
template <class Ends>
void level_ends(Notices& notices, Ends& ends, Parameter row, double gap = 0) {
    const std::string label = row.label;
    const Ends before = ends;
    row.label = label + " from";
    number_row(row, ends.least, notices);
    if (ends.least != before.least) {
        ends.least = std::max(std::min(ends.least, ends.most - gap), row.legal.least);
    }
    row.label = label + " to";
    number_row(row, ends.most, notices);
    if (ends.most != before.most) {
        ends.most = std::min(std::max(ends.most, ends.least + gap), row.legal.most);
    }
}

/// A chip for each biome, and for each name in `shown` that is no biome's. Gives the one clicked.
std::optional<std::string> biome_chips(const Recipe& recipe, std::vector<std::string> shown,
                                       std::string_view help) {
    std::vector<std::string> names;
    std::ranges::transform(legend_of(recipe), std::back_inserter(names), &LegendEntry::name);
    names.insert(names.end(), shown.begin(), shown.end());
    std::optional<std::string> clicked;
    ImGui::PushFont(theme().small);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(em(0.2F), em(0.2F)));
    ImGui::AlignTextToFramePadding();
    text("In the biomes ", colors().faint);
    for (auto name = names.begin(); name != names.end(); ++name) {
        if (std::ranges::find(names, *name) != name) {
            continue;
        }
        same_line_if_room(chip_width(*name) + em(1.6F)); // They end where the rows do.
        clicked = chip(*name, std::ranges::count(shown, *name) > 0) ? *name : clicked;
        tooltip(help);
    }
    ImGui::PopStyleVar();
    ImGui::PopFont();
    ImGui::Spacing();
    return clicked;
}

void edit_scatter_rule(Scene& scene, ScatterRule& rule) {
    if (const auto biome = biome_chips(scene.recipe(), rule.biomes,
                                       "Whether it stands in this biome. With none, it takes all "
                                       "dry land.");
        biome && std::erase(rule.biomes, *biome) == 0) {
        rule.biomes.push_back(*biome);
    }
    int figure = static_cast<int>(rule.figure);
    segmented("figure", {"Tree", "Conifer", "Bush", "Rock"}, figure);
    tooltip("How it is drawn here. A game gives it a model by its name.");
    rule.figure = static_cast<ObjectFigure>(figure);

    Notices& notices = scene.notices;
    const double map = scene.recipe().world.width_metres;
    // clang-format off
    number_row({
        .label = "Least distance apart", .help = "No two are closer than this.", .legal = legal_spacing,
        .slider = {map / 1000, map / 10}, .logarithmic = true, .unit = "m"}, rule.spacing, notices);
    number_row({
        .label = "How many", .help = "The share of the places that get one.", .legal = {0, 1}}, rule.density, notices);
    number_row({
        .label = "Gathered in clumps", .help = "How bare the gaps between clumps are.", .legal = {0, 1}}, rule.clumping, notices);
    number_row({
        .label = "Clump size", .help = "About how wide a clump is.", .legal = legal_spacing,
        .slider = {map / 200, map / 4}, .logarithmic = true, .unit = "m"}, rule.clump_size, notices);
    level_ends(notices, rule.slope, {
        .label = "Slope", .help = "The ground that it stands on, in degrees.",
        .legal = {0, upright_degrees}, .unit = "°"}, 1);
    level_ends(notices, rule.scale, {
        .label = "Size", .help = "Each is scaled by a factor in this range.",
        .legal = legal_object_scale, .slider = {0.1, 4}, .unit = "×"});
    level_ends(notices, rule.rotation, {
        .label = "Turn", .help = "Each is turned by an angle in this range.",
        .legal = legal_object_rotation, .slider = {0, 360}, .unit = "°"});
    if (const bool limited = rule.water_distance != any_distance; switch_row("water", "Keep a distance from water", limited)) {
        rule.water_distance = limited ? any_distance : Range{0, std::min(map / 64, any_distance.most)};
    }
    tooltip("Keeps it near the sea, lakes and rivers, or away from them.");
    if (rule.water_distance != any_distance) {
        level_ends(notices, rule.water_distance, {
            .label = "Distance", .help = "How far it stands from the nearest sea, lake or river.",
            .legal = legal_water_distance, .slider = {0, map / 8}, .unit = "m"});
    }
    // clang-format on
}

void edit_material(Scene& scene, std::vector<GroundMaterial>& materials, int index) {
    const std::vector<LegendEntry> legend = legend_of(scene.recipe());
    const std::vector<int> by_biome = materials_by_biome(scene.recipe());
    std::vector<std::string> covered;
    for (std::size_t biome = 0; biome < legend.size(); ++biome) {
        if (by_biome[biome] == index) {
            covered.push_back(legend[biome].name);
        }
    }
    GroundMaterial& material = materials[index];
    if (const auto biome = biome_chips(scene.recipe(), covered, "Gives this biome the material.")) {
        for (GroundMaterial& other : materials) {
            std::erase(other.biomes, *biome);
        }
        material.biomes.push_back(*biome);
    }
    // clang-format off
    number_row({
        .label = "Slopes steeper than", .help = "It covers any biome that is steeper; 90 is never.",
        .legal = {0, upright_degrees}, .unit = "°"}, material.above_slope, scene.notices);
    number_row({
        .label = "Water flow above", .help = "It covers any biome where more water gathers; 1 is never.",
        .legal = {0, 1}}, material.above_flow, scene.notices);
    // clang-format on
}

/// Rows of a colour and a name, with `edit_chosen` under the one that is chosen.
template <class Entry>
void level_list(std::vector<Entry>& list, int& chosen, std::size_t fewest, Notices& notices,
                auto edit_chosen) {
    int removed = -1;
    chosen = std::min(chosen, static_cast<int>(list.size()) - 1);
    for (int index = 0; index < std::ssize(list); ++index) {
        ImGui::PushID(index);
        chosen = ImGui::RadioButton("##chosen", index == chosen) ? index : chosen;
        ImGui::SameLine(0, em(0.3F));
        color_input(list[index].color, "Its colour on the map.");
        ImGui::SameLine(0, em(0.3F));
        if (const auto name = entry("##name", list[index].name, row_width())) {
            notices.attempt([&] {
                validate_name("rule or material", *name);
                list[index].name = canonical(*name);
            });
        }
        removed = list.size() > fewest && row_icon("remove", Icon::close, "Removes it.") ? index
                                                                                         : removed;
        if (index == chosen) {
            ImGui::Spacing();
            edit_chosen(index);
            ImGui::Spacing();
        }
        ImGui::PopID();
    }
    if (removed >= 0) {
        list.erase(list.begin() + removed);
        chosen -= removed < chosen ? 1 : 0;
    }
}

template <class Entry>
void add_to_level(const char* label, std::vector<Entry>& list, int& chosen, std::size_t most,
                  Entry fresh) {
    ImGui::BeginDisabled(list.size() >= most);
    if (chip(label, false)) {
        chosen = static_cast<int>(list.size());
        fresh.name += fmt::format(" {}", chosen + 1);
        list.push_back(std::move(fresh));
    }
    ImGui::EndDisabled();
    tooltip(fmt::format("There may be up to {}.", most));
}

class LevelEditor {
public:
    void tools(Scene& scene) {
        segmented("part", {"Objects", "Ground textures"}, part_);
        part_ == 0 ? draw_rules(scene) : draw_materials(scene);
        for (const std::string& line : missing_biomes(scene.recipe())) {
            paragraph(line, colors().warning, theme().small);
        }
    }

    void draw(Scene& scene) const {
        const bool objects = part_ == 0;
        const Map map = objects ? scene.view.biome_map() : Map("material");
        scene.maps.show({.id = "level",
                         .map = map,
                         .size = room() - ImVec2(0, key_height(scene, map)),
                         .with_objects = objects},
                        scene.view);
        draw_key(scene, map);
    }

private:
    void draw_rules(Scene& scene) {
        std::vector<ScatterRule>& rules = scene.recipe().scatter;
        paragraph("Trees, rocks and the like. They go out with every engine's files.",
                  colors().faint);
        rule_ = std::max(rule_, 0);
        level_list(rules, rule_, 0, scene.notices,
                   [&](int index) { edit_scatter_rule(scene, rules[index]); });
        const double spacing = std::clamp(scene.recipe().world.width_metres / 128,
                                          legal_spacing.least, legal_spacing.most);
        add_to_level("Add objects", rules, rule_, most_scatter_rules,
                     {.name = "Object", .spacing = spacing});
    }

    /// The usual materials become the recipe's own at the first edit.
    void draw_materials(Scene& scene) {
        paragraph("The textures of the ground in an engine. A biome that is given none takes the "
                  "nearest in colour.",
                  colors().faint);
        std::vector<GroundMaterial> materials = materials_of(scene.recipe());
        level_list(materials, material_, 1, scene.notices,
                   [&](int index) { edit_material(scene, materials, index); });
        add_to_level("Add a texture", materials, material_, most_materials,
                     {"Material", {0xb0, 0x6a, 0xb3}});
        if (materials != materials_of(scene.recipe())) {
            scene.recipe().materials = std::move(materials);
        }
    }

    int part_ = 0;
    int rule_ = 0;
    int material_ = 0;
};

} // namespace

View level_editor() {
    return make_view<LevelEditor>();
}

} // namespace strata::ui
