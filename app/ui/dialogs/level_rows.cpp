#include "ui/dialogs/level_rows.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "outputs/tiled/old_tiles.hpp"
#include "recipe/legend.hpp"
#include "ui/dialogs/export_row.hpp"
#include "ui/dialogs/file_browser.hpp"
#include "ui/kit/basics.hpp"
#include "ui/kit/control.hpp"

namespace strata::ui {

void LevelRows::draw_mesh(LevelChoices& choices, Notices& problem) {
    export_row(
        "Max error", "How far the mesh may pass from the ground. 0 keeps every vertex.", [&] {
            Value value = choices.max_error;
            value_input({.key = "Max error", .legal = {0, 1e9}, .slider = {0, 10}, .unit = "m"},
                        value, std::min(room().x, em(14)), problem);
            choices.max_error = std::get<double>(value);
        });
    export_row("With", "What the mesh carries.", [&] {
        toggle("Texture", choices.texture,
               "The map as a picture, which stays sharp on few triangles.");
        ImGui::SameLine();
        toggle("Water", choices.water, "The surfaces of the sea, lakes and rivers.");
    });
}

void LevelRows::draw_tile_map(LevelChoices& choices, const Recipe& recipe) {
    export_row("Cells", "Their shape, and how they meet.", [&] {
        toggle("Hexagons", choices.hex, "In place of squares.");
        same_line_if_room(chip_width("Transitions"));
        toggle("Transitions", choices.transitions, "Tiles for shores and borders.");
        same_line_if_room(chip_width("Clean"));
        toggle("Clean", choices.clean, "No lone tiles, and no water that meets only at a corner.");
    });
    if (!browsed_->empty()) {
        choices.tileset = std::exchange(*browsed_, {});
        choices.terrains.clear();
        read_.clear();
    }
    export_row("Tileset", "Strata draws one at any size, or uses yours.",
               [&] { draw_tileset(choices); });
    if (choices.tileset.empty()) {
        return;
    }
    const std::vector<LegendEntry> legend = legend_of(recipe);
    if (read_ != choices.tileset) {
        read_ = choices.tileset;
        unreadable_.current.reset();
        unreadable_.attempt([&] { tileset_ = load_tileset(to_path(read_), legend); });
    }
    export_row("Terrains", "Which of the tileset's terrains stands for each biome.", [&] {
        unreadable_.current ? paragraph(unreadable_.current->text, colors().warning)
                            : draw_terrains(choices, legend);
    });
}

void LevelRows::draw_tileset(LevelChoices& choices) {
    const auto drawn = [](int pixels) {
        return pixels == 0 ? "Default" : fmt::format("Drawn at {} px", pixels);
    };
    const std::filesystem::path file = to_path(choices.tileset);
    const std::string label = file.empty() ? drawn(choices.tile_size) : to_text(file.filename());
    if (!begin_menu_below("tilesets", menu_button("tileset", fitted(label, room().x - em(2.2F))))) {
        return;
    }
    for (const int pixels : {0, 8, 16, 24, 32, 48, 64}) {
        if (ImGui::MenuItem(drawn(pixels).c_str(), nullptr,
                            file.empty() && pixels == choices.tile_size)) {
            choices.tile_size = pixels;
            choices.tileset.clear();
        }
    }
    if (ImGui::MenuItem("Your own…", nullptr, !file.empty())) {
        std::error_code ignored;
        browse(*dialogs_,
               {.title = "Choose a tileset",
                .verb = "Use",
                .extensions = {".tsx"},
                .start = file.empty() ? std::filesystem::current_path(ignored) / "" : file,
                .chosen = [browsed = browsed_](const std::filesystem::path& chosen) {
                    *browsed = to_text(chosen);
                }});
    }
    ImGui::EndPopup();
}

void LevelRows::draw_terrains(LevelChoices& choices, const std::vector<LegendEntry>& legend) const {
    const auto terrain_of = [&](const LegendEntry& biome) {
        const auto chosen = choices.terrains.find(biome.name);
        return tileset_.find(chosen != choices.terrains.end() ? chosen->second : biome.name);
    };
    const auto open =
        std::ranges::count_if(legend, [&](const LegendEntry& one) { return terrain_of(one) < 0; });
    const std::string label = open == 0 ? "All chosen" : fmt::format("{} to choose", open);
    if (!begin_menu_below("terrains", menu_button("choose", label))) {
        return;
    }
    constexpr int chips_in_a_line = 5;
    int id = 0;
    for (const LegendEntry& biome : legend) {
        ImGui::AlignTextToFramePadding();
        text(fitted(biome.name, em(7)), terrain_of(biome) < 0 ? colors().warning : colors().text);
        ImGui::SameLine(em(8));
        ImGui::BeginGroup();
        for (int terrain = 0; terrain < std::ssize(tileset_.terrains); ++terrain) {
            const std::string& name = tileset_.terrains[terrain].name;
            if (terrain % chips_in_a_line > 0) {
                ImGui::SameLine();
            }
            ImGui::PushID(++id);
            if (chip(fitted(name, em(7)), terrain == terrain_of(biome))) {
                choices.terrains[biome.name] = name;
            }
            ImGui::PopID();
        }
        ImGui::EndGroup();
    }
    ImGui::EndPopup();
}

} // namespace strata::ui
