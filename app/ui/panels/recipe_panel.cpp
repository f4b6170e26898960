#include "recipe/biome_table.hpp"
#include "recipe/fields.hpp"
#include "state/view/seeds.hpp"
#include "ui/kit/basics.hpp"
#include "ui/kit/control.hpp"
#include "ui/kit/text_field.hpp"
#include "ui/panels/panels.hpp"
#include "ui/scene/thresholds.hpp"

namespace strata::ui {
namespace {

/// In the table's order, but for the map's odds and ends, which go last. What makes a planet
/// goes first, and a flat world has no plates.
std::vector<std::string> folded_groups(bool sphere) {
    std::vector<std::string> groups;
    if (sphere) {
        groups = {"Plates", "Climate"};
    }
    for (const Parameter& row : parameters()) {
        if (row.group != "World" && row.group != "Thresholds" && row.group != "Map" &&
            row.group != "Plates" && std::ranges::count(groups, row.group) == 0) {
            groups.push_back(row.group);
        }
    }
    groups.emplace_back("Map");
    return groups;
}

void seed_control(Scene& scene) {
    const Parameter& row = parameter("world.seed");
    const std::string help = row.help + "\n\nKey: " + row.key;
    const std::string& before = scene.recipe().world.seed;
    std::string seed = before;
    const float width = begin_row(row.label, help);
    ImGui::SetNextItemWidth(width - 2 * em(1.1F) - ImGui::GetFrameHeight());
    text_field("##seed", seed, ImGuiInputTextFlags_AutoSelectAll);
    end_row(help, "");
    ImGui::SameLine(0, em(0.15F));
    if (icon_button("previous", Icon::left, "The seed before (B)")) {
        seed = scene.view.seeds.step(before, false);
    }
    ImGui::SameLine(0, 0);
    if (icon_button("next", Icon::right, "The next seed (N)")) {
        seed = scene.view.seeds.step(before, true);
    }
    ImGui::SameLine(0, 0);
    if (icon_button("dice", Icon::dice, "A random seed (R)")) {
        seed = random_seed();
    }
    if (seed != before) {
        scene.notices.attempt([&] { row.set(scene.recipe(), seed); });
    }
}

} // namespace

void recipe_panel(Scene& scene) {
    seed_control(scene);
    for (const Parameter& row : parameters()) {
        if (row.group == "World" && row.key != "world.seed") {
            control(row, scene.document, scene.notices);
        }
    }
    for (const Field field : all_fields) {
        if (field == Field::height || decides_biomes(scene.recipe(), field) ||
            scene.view.field == field) {
            thresholds(scene, field);
        }
    }
    ImGui::Spacing();
    // A very tall window has room to start with the main groups open.
    const bool tall = ImGui::GetWindowHeight() > em(80);
    const bool sphere = scene.recipe().world.wrap == Wrap::sphere;
    for (const std::string& group : folded_groups(sphere)) {
        if (!fold(group.c_str(), tall && (group == "Height noise" || group == "Shape"))) {
            continue;
        }
        if (group == "Moisture noise" && !decides_biomes(scene.recipe(), Field::moisture)) {
            paragraph("No biome depends on moisture yet; More > Biome editor can change that.",
                      colors().faint, theme().small);
        }
        controls(group, scene.document, scene.notices, sphere ? "climate." : "");
        ImGui::Spacing();
    }
}

} // namespace strata::ui
