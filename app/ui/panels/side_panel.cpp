#include <map>
#include <utility>

#include <fmt/ranges.h>

#include "base/text.hpp"
#include "recipe/biome_table.hpp"
#include "recipe/fields.hpp"
#include "recipe/presets.hpp"
#include "state/readings/glossary.hpp"
#include "state/readings/readings.hpp"
#include "state/readings/typed_text.hpp"
#include "ui/kit/basics.hpp"
#include "ui/kit/control.hpp"
#include "ui/kit/rows.hpp"
#include "ui/kit/text_field.hpp"
#include "ui/panels/panels.hpp"
#include "ui/scene/thresholds.hpp"

namespace strata::ui {
namespace {

/// One slider that keeps the proportions, or else one for each side.
void size_rows(Scene& scene, const Parameter& row) {
    ViewState& view = scene.view;
    Size& size = scene.recipe().world.size;
    if (with_width(view.proportions, size.width) != size) {
        view.proportions = size;
    }
    const auto side_slider = [&](const char* label, int pixels, const std::string& shown) {
        const std::string id = fmt::format("##{}", label); // Its text field would show a bare one.
        const SliderEdit edit = slider(id.c_str(), {.label = label,
                                                    .shown = shown,
                                                    .place = side_place(pixels),
                                                    .key_step = side_place(32) - side_place(28)});
        tooltip(help_of(row));
        std::optional<Size> wanted;
        if (edit.place) {
            wanted = with_width(view.proportions, side_at(*edit.place));
        } else if (edit.typed) {
            scene.notices.attempt([&] { wanted = read_size(*edit.typed, view.proportions); });
        }
        return wanted;
    };
    const bool locked = view.keeps_proportions;
    if (locked) {
        size = side_slider("Size", size.width, fmt::format("{} × {} px", size.width, size.height))
                   .value_or(size);
    } else {
        size.width =
            side_slider("Width", size.width, fmt::format("{} px", size.width)).value_or(size).width;
    }
    view.keeps_proportions = locked != row_icon("lock", locked ? Icon::locked : Icon::unlocked,
                                                locked ? "Set the width and the height separately."
                                                       : "Keep these proportions.");
    if (!locked) {
        if (const auto wanted =
                side_slider("Height", size.height, fmt::format("{} px", size.height))) {
            size.height = wanted->width;
        }
    }
}

void setting_row(Scene& scene, const Parameter& row) {
    row.type == Parameter::Type::size ? size_rows(scene, row)
                                      : control(row, scene.document, scene.notices);
}

void preset_row(Scene& scene, const std::vector<Action>& actions) {
    const auto found = std::ranges::find(presets(), scene.document.baseline(), &Preset::recipe);
    const std::string name = found != presets().end() ? found->name
                             : scene.document.file().empty()
                                 ? (scene.recipe().close_up.parent ? "close-up" : "your own")
                                 : to_text(scene.document.file().filename());
    const bool clicked = menu_row("presets", "World", name);
    if (const Action* action = action_with(actions, "Ctrl+N")) {
        tooltip("Other worlds to start from: islands, mountains, a whole planet (" +
                action->shortcuts.front() + ").");
        if (clicked) {
            scene.notices.attempt(action->run);
        }
    }
}

bool is_first(const Parameter& row, const ViewEntry& view) {
    return std::ranges::any_of(
        view.settings, [&](const std::string& start) { return row.key.starts_with(start); });
}

/// Rivers follows Erosion at once, or the rows that Erosion brings would push it away.
std::vector<const Parameter*> rows_in_order() {
    std::vector<const Parameter*> rows;
    std::ranges::transform(parameters(), std::back_inserter(rows),
                           [](const Parameter& row) { return &row; });
    const auto rivers = std::ranges::find(rows, "rivers.density", &Parameter::key);
    std::rotate(std::ranges::find(rows, "erosion.strength", &Parameter::key) + 1, rivers,
                rivers + 1);
    return rows;
}

/// The rows that `wanted` picks, without those that have no effect.
std::vector<const Parameter*> rows_in_effect(const Scene& scene, auto wanted) {
    const Recipe& recipe = scene.recipe();
    const bool needs_moisture = decides_biomes(recipe, Field::moisture) ||
                                recipe.rivers.density > 0 || scene.view.field == Field::moisture;
    std::vector<const Parameter*> rows = rows_in_order();
    std::erase_if(rows, [&](const Parameter* row) {
        return !wanted(*row) || !row->idle_because(recipe).empty() ||
               (!needs_moisture && row->key.starts_with("moisture."));
    });
    return rows;
}

void setting_rows(Scene& scene, const std::vector<const Parameter*>& rows) {
    for (const Parameter* row : rows) {
        setting_row(scene, *row);
    }
}

void basic_settings(Scene& scene, const ViewEntry& view) {
    setting_rows(scene, rows_in_effect(scene, [&](const Parameter& row) {
                     return row.group == "World" ||
                            (row.key == "world.width_metres" && scene.view.all_tools &&
                             view.kind != ViewEntry::Kind::method && !is_first(row, view));
                 }));
    for (const Field field : all_fields) {
        if (field == Field::height || decides_biomes(scene.recipe(), field) ||
            (scene.view.field == field && view.kind != ViewEntry::Kind::method)) {
            thresholds(scene, field);
        }
    }
}

/// In the table's order, but what makes a planet goes first.
void folded_settings(Scene& scene) {
    std::vector<std::string> groups = {"World", "Thresholds"};
    if (scene.recipe().world.wrap == Wrap::sphere) {
        groups.insert(groups.end(), {"Plates", "Climate"});
    }
    for (const Parameter& row : parameters()) {
        if (std::ranges::count(groups, row.group) == 0) {
            groups.push_back(row.group);
        }
    }
    ImGui::Spacing();
    for (auto group = groups.begin() + 2; group != groups.end(); ++group) {
        const auto rows = rows_in_effect(scene, [&](const Parameter& row) {
            return row.group == *group &&
                   !row.key.starts_with("style."); // A style's own view has those.
        });
        if (!rows.empty() && fold(group->c_str())) {
            ImGui::PushID(group->c_str());
            setting_rows(scene, rows);
            ImGui::PopID();
            ImGui::Spacing();
        }
    }
}

void find_box(ViewState& view) {
    if (std::exchange(view.wants_find, false)) {
        ImGui::SetKeyboardFocusHere();
    }
    const float height = ImGui::GetFrameHeight();
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                        ImVec2(em(1.6F), ImGui::GetStyle().FramePadding.y));
    ImGui::PushStyleColor(ImGuiCol_FrameBg, colors().backdrop);
    ImGui::SetNextItemWidth(row_width());
    text_field("##find", view.find, ImGuiInputTextFlags_AutoSelectAll, "Find a setting or a tool");
    ImGui::PopStyleColor();
    ImGui::PopStyleVar();
    draw_icon(Icon::lens, ImGui::GetItemRectMin() + ImVec2(em(0.85F), height / 2), colors().faint);
    if (!view.find.empty() && row_icon("clear", Icon::close, "Back to the settings (Esc)")) {
        view.find.clear();
    }
}

void found_settings(Scene& scene, const std::vector<Action>& actions) {
    const std::string wanted = scene.view.find;
    std::string heading;
    const auto finds = [&](const std::string& group, const std::string& words) {
        const bool found = mentions(group + " " + words, wanted);
        if (found && std::exchange(heading, group) != group) {
            caption(group);
        }
        return found;
    };
    for (const Field field : all_fields) {
        for (int band = 1; band < std::ssize(scene.recipe().banding[field].bands); ++band) {
            const NamedThreshold named(scene.recipe(), field, band, nullptr);
            if (finds(fmt::format("{} thresholds", field_titles[field]),
                      named.label + " " + named.key +
                          (named.label == "Sea level" ? " water ocean" : ""))) {
                threshold_row(scene, field, band);
            }
        }
    }
    // The labels of the settings that have no effect, by the reason.
    std::map<std::string, std::vector<std::string>> idle;
    const auto settings = [&](bool by_name) {
        for (const Parameter* listed : rows_in_order()) {
            const Parameter& row = *listed;
            const std::string group =
                row.group == "Thresholds"
                    ? capitalised(row.key.substr(0, row.key.find('.'))) + " thresholds"
                    : row.group;
            const std::string name = row.label + " " + row.key;
            const std::string words = name + " " + row.help;
            if (mentions(fmt::format("{} {}", group, name), wanted) != by_name) {
                continue;
            }
            if (const std::string reason = row.idle_because(scene.recipe()); reason.empty()) {
                if (finds(group, words)) {
                    setting_row(scene, row);
                }
            } else if (mentions(fmt::format("{} {}", group, words), wanted) &&
                       std::ranges::count(idle[reason], row.label) == 0) {
                idle[reason].push_back(row.label);
            }
        }
    };
    // What has the words in its name comes before what has them only in its help.
    settings(true);
    for (const Action& action : actions) {
        if (action.enabled && action.run && mentions(action.label + " " + action.help, wanted) &&
            finds("Views and tools", wanted)) {
            ImGui::PushID(static_cast<int>(&action - actions.data()));
            if (chip(fitted(action.label, row_width() - em(1.2F)), action.checked)) {
                scene.view.find.clear();
                scene.notices.attempt(action.run);
            }
            tooltip(action.help);
            ImGui::PopID();
        }
    }
    settings(false);
    for (const auto& [word, meaning] : glossary()) {
        if (mentions(word, wanted) && finds("Glossary", word)) {
            paragraph(fmt::format("{}: {}", word, meaning), colors().text, theme().small);
        }
    }
    if (!idle.empty()) {
        caption(heading = "Without effect now");
    }
    for (const auto& [reason, labels] : idle) {
        paragraph(fmt::format("{}: {}", fmt::join(labels, ", "), reason), colors().faint,
                  theme().small);
    }
    if (heading.empty()) {
        paragraph("Nothing has these words in its name, its key or its help.", colors().faint);
    }
}

} // namespace

void side_panel(Scene& scene, const std::vector<Action>& actions, const View& view) {
    const ViewEntry& entry = view_named(scene.view.view);
    if (entry.kind == ViewEntry::Kind::method) {
        basic_settings(scene, entry);
        return;
    }
    find_box(scene.view);
    if (!scene.view.find.empty()) {
        found_settings(scene, actions);
        return;
    }
    const auto first =
        rows_in_effect(scene, [&](const Parameter& row) { return is_first(row, entry); });
    setting_rows(scene, first);
    if (view.tools) {
        ImGui::PushID("tools");
        view.tools(scene);
        ImGui::PopID();
    }
    if ((first.empty() && !view.tools) || fold("The world", true)) {
        preset_row(scene, actions);
        basic_settings(scene, entry);
    }
    if (scene.view.all_tools) {
        folded_settings(scene);
    }
}

} // namespace strata::ui
