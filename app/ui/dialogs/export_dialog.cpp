// The dialog keeps its size, so that its buttons do not move under the pointer.

#include "ui/dialogs/export_dialog.hpp"

#include <fmt/format.h>

#include "outputs/print/print_table.hpp"
#include "ui/dialogs/drawn_preview.hpp"
#include "ui/dialogs/export_preview.hpp"
#include "ui/dialogs/export_rows.hpp"
#include "ui/kit/basics.hpp"

namespace strata::ui {
namespace {

/// Zooming in to work on a level must not cut the next export of it down to that part.
ExportForm with_whole_level(ExportForm form) {
    form.filled.region = form.output().is_folder() ? std::nullopt : form.filled.region;
    return form;
}

/// What people come to export: an index into the dialog's tabs.
int purpose_of(const Output& output) {
    return output.is_folder() ? 1 : output.takes(Group::page) ? 2 : 0;
}

constexpr std::array carry_words = {
    "A PNG of a part of the map carries no recipe.",
    "Strata can open this PNG again as a world. Imported heightmaps and the labels that it does "
    "not show are left out.",
    "A PNG carries the whole recipe, which anyone who gets it can read."};
constexpr std::array folder_carry_words = {
    "", " To open this world again, drop its color.png on Strata.",
    " Its pictures carry the whole recipe, which anyone who gets them can read."};

constexpr std::string_view rare_options = "More options";

/// The fold that holds a group's rows; empty for those that are always in sight.
std::string_view fold_of(Group group, const Output& output) {
    using enum Group;
    if (group == maps || group == area || (group == resolution && output.is_folder()) ||
        group == page) {
        return "";
    }
    return group == mesh || group == cells || group == planet ? group_title(group) : rare_options;
}

struct ExportDialog {
    MapPanes* maps;
    Recipe recipe;
    ExportForm form;
    std::string stem;
    ExportAnswer answer;
    OptionRows rows;
    std::shared_ptr<DrawnPreview> drawn_preview = std::make_shared<DrawnPreview>();

    /// The form that the three below were worked out for.
    std::optional<ExportForm> described{};
    ExportSummary summary{};
    bool possible = false;
    Notices problem{};

    bool operator()() {
        // Enter in a field only ends the typing.
        const bool was_typing = ImGui::IsAnyItemActive() && key_pressed(ImGuiKey_Enter);
        const float height = std::clamp(ImGui::GetIO().DisplaySize.y - em(8), em(6), em(20.5F));
        const float side = std::floor(room().x * 0.41F);
        begin_section("choices", {room().x - side - em(1), height});
        draw_purposes();
        draw_outputs();
        draw_options();
        ImGui::EndChild();
        if (described != form) {
            described = form;
            problem.current.reset();
            possible =
                problem.attempt([&] { summary = summarise_export(form.request(recipe, stem)); });
        }
        ImGui::SameLine(0, em(1));
        begin_section("outcome", {side, height}, ImGuiWindowFlags_NoScrollbar);
        const ImVec2 preview(side, std::floor(std::min(side * 0.75F, height * 0.7F)));
        if (form.output().takes(Group::page)) {
            drawn_preview->show(*maps, recipe, form,
                                {side, std::max(height - em(4.2F), preview.y)});
        } else if (form.is_projected(recipe)) {
            drawn_preview->show(*maps, recipe, form, preview);
        } else {
            export_preview(*maps, recipe, form, preview);
        }
        problem.current ? paragraph(problem.current->text, colors().warning)
                        : export_listing(summary);
        ImGui::EndChild();

        const int pressed = button_row({"Export…", "Cancel"});
        const bool accepted = pressed == 0 && possible && !was_typing;
        const bool closes = accepted || pressed == 1 || dialog_key(ImGuiKey_Escape);
        if (closes) {
            answer(form, accepted);
        }
        return !closes;
    }

    void choose(const Output& output) {
        // A size chosen for one engine is rarely meant for the next.
        form.filled.resolution = output.name == form.kind ? form.filled.resolution : std::nullopt;
        form.kind = output.name;
        form = with_whole_level(form);
    }

    void draw_purposes() {
        std::vector<std::string> titles = {"Picture or data", "Game engine", "Sheet for print"};
        titles.resize(purpose_of(program_outputs().back()) + 1);
        if (int purpose = purpose_of(form.output()); segmented("purpose", titles, purpose)) {
            choose(*std::ranges::find(program_outputs(), purpose, purpose_of));
        }
        ImGui::Spacing();
    }

    void draw_outputs() {
        const Output& chosen = form.output();
        export_row(chosen.is_folder() ? "Engine" : "Format", "It holds " + chosen.holds + ".", [&] {
            if (!begin_menu_below("outputs", menu_button("output", chosen.title))) {
                return;
            }
            for (const Output& output : program_outputs()) {
                if (purpose_of(output) != purpose_of(chosen)) {
                    continue;
                }
                if (ImGui::MenuItem(output.title.c_str(),
                                    output.is_folder() ? "" : output.extensions[0].c_str(),
                                    &output == &chosen)) {
                    choose(output);
                }
                tooltip("It holds " + output.holds + ".");
            }
            ImGui::EndPopup();
        });
    }

    void draw_options() {
        const Output& output = form.output();
        for (const std::string_view title :
             {std::string_view(), fold_of(Group::mesh, output), fold_of(Group::cells, output),
              fold_of(Group::planet, output), rare_options}) {
            std::vector<const ExportOption*> held;
            bool in_use = title != rare_options;
            for (const ExportOption& option : export_options()) {
                if (fold_of(option.group, output) == title && rows.shows(option, form)) {
                    held.push_back(&option);
                    in_use |= option.get(form.filled).has_value();
                }
            }
            if (held.empty() || !(title.empty() || fold(std::string(title).c_str(), in_use))) {
                continue;
            }
            for (const ExportOption* option : held) {
                rows.draw(*option, form, problem);
            }
        }
        ImGui::Spacing();
        const auto carry = static_cast<std::size_t>(summary.carry);
        if (output.is_folder()) {
            paragraph(fmt::format("The folder gets {}. Its import.txt has the steps.{}",
                                  output.holds, folder_carry_words.at(carry)),
                      colors().faint);
        } else if (output.takes(Group::carry)) {
            paragraph(carry_words.at(carry), colors().faint);
        }
    }
};

} // namespace

void show_export_dialog(Dialogs& dialogs, MapPanes& maps, const Recipe& recipe,
                        const ExportForm& form, const std::string& stem,
                        const ExportAnswer& answer) {
    dialogs.open("Export", 48,
                 ExportDialog{&maps,
                              recipe,
                              with_whole_level(form),
                              stem,
                              answer,
                              {dialogs, recipe, form.filled.region}});
}

} // namespace strata::ui
