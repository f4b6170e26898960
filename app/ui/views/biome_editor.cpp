#include <fmt/format.h>

#include "recipe/edits/biome_edits.hpp"
#include "recipe/fields.hpp"
#include "recipe/in_effect.hpp"
#include "recipe/soils.hpp"
#include "ui/kit/basics.hpp"
#include "ui/views/band_editor.hpp"
#include "ui/views/slope_editor.hpp"
#include "ui/views/view.hpp"

namespace strata::ui {
namespace {

/// Edits are put off until the list is drawn, because they move its rows.
using Edit = std::function<void()>;

class BiomeEditor {
public:
    void draw(Scene& scene) {
        // Undo may have removed biomes, and so may a removed band in the list.
        const auto keep_in_list = [&] {
            chosen_ = std::min(chosen_, static_cast<int>(scene.recipe().biomes.size()) - 1);
        };
        keep_in_list();
        Edit edit;
        const bool narrow = room().x < em(42);
        begin_section("biomes", {narrow ? std::min(em(15.5F), room().x / 2) : em(21), 0});
        draw_list(scene, edit);
        ImGui::EndChild();
        ImGui::SameLine(0, em(narrow ? 0.6F : 1));
        begin_section("chart");
        keep_in_list();
        chart_.draw(scene, chosen_);
        scene.maps.show({"biomes", scene.view.biome_map(), ImMax(room(), {0, em(8)})}, scene.view);
        ImGui::EndChild();
        if (edit) {
            scene.notices.attempt(edit);
        }
    }

private:
    void draw_list(Scene& scene, Edit& edit) {
        Recipe& recipe = scene.recipe();
        caption("Biomes");
        const char* rule = "A pixel has the first biome that accepts its bands and its slope.";
        if (room().x > em(18)) {
            paragraph(rule, colors().faint);
        } else {
            ImGui::SameLine();
            text("The first to fit wins.", colors().faint);
            tooltip(rule);
        }
        const BiomeTable table(recipe);
        for (int biome = 0; biome < std::ssize(recipe.biomes); ++biome) {
            ImGui::PushID(biome);
            draw_row(scene, biome, edit);
            const Soil soil = recipe.biomes[biome].soil;
            if (!(soil == Soil::any ? table.can_match(biome)
                                    : BiomeTable(recipe, soil).can_match(biome))) {
                paragraph(
                    "Never matches: the biomes above take all that it accepts. Move it up, or "
                    "give it a cell of the chart.",
                    colors().warning, theme().small);
            }
            if (biome == chosen_) {
                draw_accepted_bands(recipe, scene.notices, edit);
            }
            ImGui::PopID();
        }
        ImGui::Spacing();
        if (chip("Add biome", false)) {
            edit = [&] { chosen_ = add_biome(recipe); };
        }
        tooltip("Adds a biome, to be given cells of the chart.");
        same_line_if_room(em(10));
        if (chip("Colour-blind palette", false) && !use_colour_blind_palette(recipe)) {
            scene.notices.tell(
                "There are more biomes than colours in the palette, so some repeat.");
        }
        tooltip("Recolours all biomes so that colour-blind people can tell them apart.");
        ImGui::Spacing();
        if (fold("Bands", true)) {
            band_editor(scene);
        }
    }

    void draw_row(Scene& scene, int index, Edit& edit) {
        std::vector<Biome>& biomes = scene.recipe().biomes;
        const int last = static_cast<int>(biomes.size()) - 1;
        ImGui::BeginGroup();
        chosen_ = ImGui::RadioButton("##chosen", index == chosen_) ? index : chosen_;
        tooltip("Chooses this biome, to set its bands or give it cells of the chart.");
        ImGui::SameLine(0, em(0.3F));
        Color color = biomes[index].color;
        color_input(color, "The biome's colour.");
        if (color != biomes[index].color) {
            edit = [&, index, color] {
                restyle_biome(scene.recipe(), index, biomes[index].name, color);
            };
        }
        ImGui::SameLine(0, em(0.3F));
        if (const auto name = entry("##name", biomes[index].name, room().x - em(3.9F))) {
            edit = [&, index, name] {
                restyle_biome(scene.recipe(), index, *name, biomes[index].color);
            };
        }
        const auto button = [](const char* id, Icon icon, bool enabled, std::string_view help) {
            ImGui::SameLine(0, em(0.15F));
            ImGui::BeginDisabled(!enabled);
            const bool clicked = icon_button(id, icon, help);
            ImGui::EndDisabled();
            return clicked;
        };
        const auto move_to = [&, index](int place) {
            edit = [&, index, place] { std::swap(biomes[index], biomes[chosen_ = place]); };
        };
        if (button("up", Icon::up, index > 0, "Tries this biome earlier.")) {
            move_to(index - 1);
        }
        if (button("down", Icon::down, index < last, "Tries this biome later.")) {
            move_to(index + 1);
        }
        if (button("remove", Icon::close, last > 0, "Removes this biome.")) {
            edit = [&, index] {
                biomes.erase(biomes.begin() + index);
                chosen_ -= index < chosen_ ? 1 : 0;
            };
        }
        ImGui::EndGroup();
    }

    void draw_accepted_bands(Recipe& recipe, Notices& notices, Edit& edit) const {
        const float indent = room().x > em(18) ? em(1.8F) : 1;
        ImGui::Indent(indent);
        ImGui::PushFont(theme().small);
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(em(0.2F), em(0.2F)));
        for (const Field field : all_fields) {
            ImGui::PushID(static_cast<int>(field));
            ImGui::AlignTextToFramePadding();
            text(field_titles[field], colors().faint);
            ImGui::SameLine(indent + em(5.2F));
            ImGui::BeginGroup();
            const std::vector<std::string>& accepts = recipe.biomes[chosen_].accepts[field];
            const std::vector<Band>& bands = recipe.banding[field].bands;
            for (int band = 0; band < std::ssize(bands); ++band) {
                const std::string& name = bands[band].name;
                if (band > 0) {
                    same_line_if_room(text_size(name).x + em(1.2F));
                }
                if (chip(name, accepts.empty() || std::ranges::count(accepts, name) != 0)) {
                    edit = [&recipe, biome = chosen_, field, band] {
                        toggle_band(recipe, biome, field, band);
                    };
                }
                tooltip("Whether the biome accepts this band.");
            }
            ImGui::EndGroup();
            ImGui::PopID();
        }
        slope_limits(recipe.biomes[chosen_].slope, indent + em(5.2F), notices);
        if (needs_terrain(recipe) || recipe.biomes[chosen_].soil != Soil::any) {
            draw_soil(recipe.biomes[chosen_].soil, indent + em(5.2F));
        }
        ImGui::PopStyleVar();
        ImGui::PopFont();
        ImGui::Unindent(indent);
        ImGui::Spacing();
    }

    static void draw_soil(Soil& soil, float left) {
        ImGui::PushID("soil");
        ImGui::AlignTextToFramePadding();
        text("Soil", colors().faint);
        ImGui::SameLine(left);
        ImGui::BeginGroup();
        for (const Soil choice : {Soil::any, Soil::sediment, Soil::salt}) {
            const std::string name(name_of(choice));
            if (choice != Soil::any) {
                same_line_if_room(text_size(name).x + em(1.2F));
            }
            soil = chip(name, soil == choice) ? choice : soil;
            tooltip("Keeps the biome to the loose ground that erosion leaves, or to dry lakes.");
        }
        ImGui::EndGroup();
        ImGui::PopID();
    }

    int chosen_ = 0;
    BandChart chart_;
};

} // namespace

View biome_editor() {
    return make_view<BiomeEditor>();
}

} // namespace strata::ui
