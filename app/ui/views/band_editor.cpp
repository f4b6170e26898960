#include "ui/views/band_editor.hpp"

#include <fmt/format.h>

#include "recipe/fields.hpp"
#include "ui/kit/basics.hpp"
#include "ui/views/slope_editor.hpp"

namespace strata::ui {
namespace {

/// Returns whether the bands changed, which ends the list for this frame.
bool band_row(Scene& scene, Field field, int band) {
    Recipe& recipe = scene.recipe();
    const auto name = entry("##name", recipe.banding[field].bands[band].name, room().x - em(2.7F));
    tooltip("The band's name; its start is on the histogram in the side panel.");
    ImGui::SameLine(0, em(0.15F));
    const bool split =
        icon_button("split", Icon::plus, "Adds a band, from the upper half of this one.");
    ImGui::SameLine(0, em(0.15F));
    const bool remove =
        icon_button("remove", Icon::close, "Removes this band, and any biome that has no other.");
    scene.notices.attempt([&] {
        if (name) {
            rename_band(recipe, field, band, *name);
        } else if (split) {
            split_band(recipe, field, band);
        } else if (remove) {
            remove_band(recipe, field, band);
        }
    });
    return split || remove;
}

void draw_cell(ImRect cell, const Recipe& recipe, std::optional<int> biome, bool chosen) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Biome* own = biome ? &recipe.biomes[*biome] : nullptr;
    list.AddRectFilled(cell.Min, cell.Max, own != nullptr ? packed(own->color) : colors().panel,
                       em(0.2F));
    draw_text(cell.GetCenter(),
              fitted(own != nullptr ? own->name : "no biome", cell.GetWidth() - em(0.3F)),
              own != nullptr ? ink_on(own->color) : colors().warning, {0.5F, 0.5F});
    if (own != nullptr && text_size(own->name).x > cell.GetWidth() - em(0.3F)) {
        tooltip(own->name);
    }
    if (chosen || own == nullptr || ImGui::IsItemHovered()) {
        list.AddRect(cell.Min, cell.Max, own != nullptr ? colors().text : colors().warning,
                     em(0.2F), 0, em(0.125F));
    }
}

/// As chips where they fit, or else from a list.
void choose_on_one_line(const std::vector<std::string>& names, int& chosen) {
    float width = 0;
    for (const std::string& name : names) {
        width += chip_width(name) + em(0.125F);
    }
    if (width <= room().x) {
        segmented("slice", names, chosen);
    } else if (begin_list("##slice", names[chosen], std::min(room().x, em(9)))) {
        for (int i = 0; i < std::ssize(names); ++i) {
            chosen = list_item(i, names[i], i == chosen) ? i : chosen;
        }
        ImGui::EndCombo();
    }
}

float width_of_labels(const std::vector<Band>& bands) {
    ImGui::PushFont(theme().small);
    float widest = 0;
    for (const Band& band : bands) {
        widest = std::max(widest, text_size(band.name).x);
    }
    ImGui::PopFont();
    return std::min(std::ceil(widest) + em(0.5F), em(4.5F));
}

} // namespace

void band_editor(Scene& scene) {
    for (const Field field : all_fields) {
        ImGui::PushID(field_names[field].data());
        ImGui::AlignTextToFramePadding();
        text(field_titles[field], colors().faint);
        ImGui::SameLine(em(6.2F));
        ImGui::BeginGroup();
        bool changed = false;
        for (int band = 0; !changed && band < std::ssize(scene.recipe().banding[field].bands);
             ++band) {
            ImGui::PushID(band);
            changed = band_row(scene, field, band);
            ImGui::PopID();
        }
        ImGui::EndGroup();
        ImGui::PopID();
        ImGui::Spacing();
    }
}

void BandChart::choose_slice(const Recipe& recipe) {
    int layout = slice_field_ == Field::moisture ? 0 : 1;
    const std::string by = room().x > em(23) ? " × temperature" : " × temp.";
    segmented("axes", {"Height" + by, "Moisture" + by}, layout);
    tooltip("The two fields that the chart shows.");
    rows_ = layout == 0 ? Field::height : Field::moisture;
    slice_field_ = layout == 0 ? Field::moisture : Field::height;

    // While no biome cares about the third field, a cell stands for all of its bands.
    std::vector<std::string> names = band_names(recipe.banding[slice_field_]);
    const int offset = decides_biomes(recipe, slice_field_) ? 0 : 1;
    if (offset == 1) {
        names.insert(names.begin(), "any band");
    }
    int chosen = std::clamp(slice_ + offset, 0, static_cast<int>(names.size()) - 1);
    ImGui::AlignTextToFramePadding();
    text(fmt::format("Where {} is", field_names[slice_field_]), colors().faint);
    ImGui::SameLine();
    choose_on_one_line(names, chosen);
    tooltip("The band of the third field that the chart shows.");
    slice_ = chosen - offset;
}

void BandChart::draw(Scene& scene, int& chosen) {
    Recipe& recipe = scene.recipe();
    caption(fitted(fmt::format("Click a cell to make it {}", recipe.biomes[chosen].name),
                   room().x - em(1)));
    choose_slice(recipe);
    const BiomeTable table(recipe);
    const int slope = choose_slope(table, degrees_);
    const std::vector<Band>& columns = recipe.banding[columns_].bands;
    const std::vector<Band>& rows = recipe.banding[rows_].bands;
    const auto row_count = static_cast<int>(rows.size());
    const float label_width = width_of_labels(rows);
    const ImVec2 step =
        ImFloor(ImVec2(std::max((room().x - label_width) / columns.size(), 8.0F),
                       std::clamp(room().y * 0.4F / row_count, em(1.4F), em(2.6F))));
    const ImVec2 corner = ImGui::GetCursorScreenPos() + ImVec2(label_width, 0);
    std::optional<BandChoice> clicked;

    ImGui::PushFont(theme().small);
    for (int row = 0; row < row_count; ++row) {
        const float top = corner.y + step.y * (row_count - 1 - row);
        draw_text({corner.x - em(0.4F), top + step.y / 2},
                  fitted(rows[row].name, label_width - em(0.4F)), colors().faint, {1, 0.5F});
        for (int column = 0; column < std::ssize(columns); ++column) {
            BandChoice bands;
            bands[rows_] = row;
            bands[columns_] = column;
            bands[slice_field_] = std::max(slice_, 0);
            const std::optional<int> biome = table.biome(bands, slope);
            bands[slice_field_] = slice_;

            ImGui::SetCursorScreenPos({corner.x + step.x * column, top});
            ImGui::PushID(row * 100 + column);
            clicked = hot_spot("cell", step - ImVec2(3, 3)) ? bands : clicked;
            ImGui::PopID();
            draw_cell(item_box(), recipe, biome, biome == chosen);
            if (ImGui::IsItemHovered() && biome && scene.snapshot.plan) {
                scene.view.next_pointing.biome =
                    index_in(scene.snapshot.plan->legend, recipe.biomes[*biome]);
            }
        }
    }
    const float bottom = corner.y + step.y * row_count;
    for (int column = 0; column < std::ssize(columns); ++column) {
        draw_text({corner.x + step.x * (column + 0.5F), bottom},
                  fitted(columns[column].name, step.x), colors().faint, {0.5F, 0});
    }
    ImGui::PopFont();
    ImGui::SetCursorScreenPos({corner.x - label_width, bottom});
    ImGui::Dummy({1, em(1)});
    if (clicked) {
        scene.notices.attempt([&] { chosen = assign_biome(recipe, *clicked, chosen, degrees_); });
    }
}

} // namespace strata::ui
