#include <utility>

#include <fmt/format.h>

#include "recipe/fields.hpp"
#include "state/readings/named_threshold.hpp"
#include "state/readings/typed_text.hpp"
#include "ui/kit/basics.hpp"
#include "ui/kit/control.hpp"
#include "ui/kit/text_field.hpp"
#include "ui/panels/panels.hpp"
#include "ui/scene/thresholds.hpp"

namespace strata::ui {

void find_box(ViewState& view) {
    if (std::exchange(view.wants_find, false)) {
        ImGui::SetKeyboardFocusHere();
    }
    const float height = ImGui::GetFrameHeight();
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                        ImVec2(em(1.6F), ImGui::GetStyle().FramePadding.y));
    ImGui::PushStyleColor(ImGuiCol_FrameBg, colors().backdrop);
    ImGui::SetNextItemWidth(room().x - em(1.25F));
    text_field("##find", view.find, ImGuiInputTextFlags_AutoSelectAll, "Find a setting (Ctrl+F)");
    ImGui::PopStyleColor();
    ImGui::PopStyleVar();
    draw_icon(Icon::lens, ImGui::GetItemRectMin() + ImVec2(em(0.85F), height / 2), colors().faint);
    if (!view.find.empty()) {
        ImGui::SameLine(0, em(0.15F));
        if (icon_button("clear", Icon::close, "Back to all settings (Esc)")) {
            view.find.clear();
        }
    }
}

void found_settings(Scene& scene) {
    std::string heading;
    const auto finds = [&](const std::string& group, const std::string& words) {
        const bool found = mentions(group + " " + words, scene.view.find);
        if (found && std::exchange(heading, group) != group) {
            caption(group);
        }
        return found;
    };
    for (const Field field : all_fields) {
        for (int band = 1; band < std::ssize(scene.recipe().banding[field].bands); ++band) {
            const NamedThreshold named(scene.recipe(), field, band);
            if (finds(fmt::format("{} thresholds", field_titles[field]),
                      named.label + " " + named.key +
                          (named.label == "Sea level" ? " water ocean" : ""))) {
                threshold_row(scene, field, band);
            }
        }
    }
    // What has the words in its name comes before what has them only in its help.
    for (const bool by_name : {true, false}) {
        for (const Parameter& row : parameters()) {
            const std::string group =
                row.group == "Thresholds"
                    ? capitalised(row.key.substr(0, row.key.find('.'))) + " thresholds"
                    : row.group;
            const std::string name = row.label + " " + row.key;
            if (mentions(fmt::format("{} {}", group, name), scene.view.find) == by_name &&
                finds(group, name + " " + row.help)) {
                control(row, scene.document, scene.notices);
            }
        }
    }
    if (heading.empty()) {
        paragraph("No setting has these words in its name, its key or its help.", colors().faint);
    }
}

} // namespace strata::ui
