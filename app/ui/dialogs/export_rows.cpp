#include "ui/dialogs/export_rows.hpp"

#include <utility>

#include <fmt/ranges.h>

#include "base/text.hpp"
#include "outputs/engines/targets.hpp"
#include "outputs/tiled/old_tiles.hpp"
#include "recipe/legend.hpp"
#include "state/readings/projection_titles.hpp"
#include "ui/dialogs/file_browser.hpp"
#include "ui/kit/basics.hpp"
#include "ui/kit/control.hpp"
#include "ui/kit/text_field.hpp"

namespace strata::ui {
namespace {

void choose_maps(ExportForm& form, const Recipe& recipe) {
    const std::vector<Map> chosen = form.maps();
    std::vector<std::string> names;
    std::ranges::transform(chosen, std::back_inserter(names), &Map::name);
    const std::string label = fitted(fmt::to_string(fmt::join(names, ", ")), room().x - em(2.2F));
    if (!begin_menu_below("list", menu_button("maps", label))) {
        return;
    }
    const bool just_one = form.output().takes(Group::page);
    if (!just_one && form.output().holds_map(Map::of(Field::height)) &&
        ImGui::MenuItem("All the steps: layers, fields and biomes")) {
        form.choose(maps_of_the_method(recipe));
    }
    int place = 0;
    for (const Product& product : products()) {
        const Map map(product.name);
        bool on = std::ranges::count(chosen, &product, &Map::product) > 0;
        // One that is ticked stays in the list, so that it can be unticked.
        if (!on && !(form.output().holds_map(map) && product.is_in(recipe))) {
            continue;
        }
        if (const int column = place++ % 3; column > 0) {
            ImGui::SameLine(em(10.5F * static_cast<float>(column)));
        }
        if (just_one ? ImGui::RadioButton(product.name.c_str(), on)
                     : ImGui::Checkbox(product.name.c_str(), &on)) {
            form.pick(map);
            if (just_one) {
                ImGui::CloseCurrentPopup();
            }
        }
    }
    ImGui::EndPopup();
}

/// Empty stands for the option left out.
std::vector<std::string> choices_of(const ExportOption& option, const ExportForm& form,
                                    const Recipe& recipe) {
    std::vector<std::string> choices = option.choices;
    if (option.key == "resolution" && form.output().is_folder()) {
        const std::vector<int> legal =
            target_named(form.kind).resolutions(part_for_target(recipe.world, form.filled).size,
                                                form.filled.tiles.value_or(Size{1, 1}));
        if (!legal.empty()) {
            choices = split(fmt::to_string(fmt::join(legal, ",")), ",");
        }
    }
    if (std::ranges::count(choices, option.usual) == 0) {
        choices.insert(choices.begin(), "");
    }
    return choices;
}

std::string choice_title(const ExportOption& option, const std::string& choice) {
    if (choice.empty()) {
        return option.usual == "none" ? "none" : "auto";
    }
    return option.key == "projection" ? title_of(Projection::named(choice)).title
           : option.key == "scale"    ? choice + "×"
                                      : choice;
}

/// Chips, or a menu if there are many. Returns what was picked or typed.
std::optional<std::string> choose_one(const ExportOption& option, const ExportForm& form,
                                      const Recipe& recipe) {
    const std::vector<std::string> choices = choices_of(option, form, recipe);
    std::string current =
        option.get(form.options(recipe)).value_or(choices[0].empty() ? "" : option.usual);
    if (option.key == "scale" && form.filled.resolution) {
        current.clear();
    }
    std::optional<std::string> picked;
    if (constexpr std::size_t most_chips = 4; choices.size() <= most_chips) {
        for (const std::string& choice : choices) {
            if (&choice != choices.data()) {
                same_line_if_room(chip_width(choice_title(option, choice)));
            }
            picked = chip(choice_title(option, choice), choice == current) ? choice : picked;
        }
    } else if (begin_menu_below("choices", menu_button("choose", choice_title(option, current)))) {
        for (const std::string& choice : choices) {
            if (ImGui::MenuItem(choice_title(option, choice).c_str(), nullptr, choice == current)) {
                picked = choice;
            }
        }
        if (const auto typed = option.closed ? std::nullopt : entry("##other", current, em(7))) {
            picked = typed;
        }
        ImGui::EndPopup();
    }
    return picked;
}

/// One of a pair of whole numbers, with a word after it.
template <class T>
void half_row(const char* word, Range legal, Range slider, T& number, float width,
              Notices& problem) {
    Value value = static_cast<double>(number);
    ImGui::PushID(word);
    value_input({.key = word, .legal = legal, .slider = slider, .type = Parameter::Type::integer},
                value, width, problem);
    ImGui::PopID();
    number = static_cast<T>(std::get<double>(value));
    ImGui::SameLine(0, em(0.4F));
    text(word, colors().faint);
}

void slide_pair(const ExportOption& option, ExportOptions& filled, Notices& problem) {
    const float width = std::floor(room().x / 2) - em(3.4F);
    if (option.key == "centre") {
        half_row("° east", {-180, 180}, {-180, 180}, filled.centre_longitude, width, problem);
        if (filled.projection == "orthographic") {
            ImGui::SameLine(0, em(0.6F));
            half_row("° north", {-90, 90}, {-90, 90}, filled.centre_latitude, width, problem);
        }
        return;
    }
    std::optional<Size>& given =
        filled.*std::get<std::optional<Size> ExportOptions::*>(option.member);
    Size size = given.value_or(Size{1, 1});
    half_row("across", option.legal, option.slider, size.width, width, problem);
    ImGui::SameLine(0, em(0.6F));
    half_row("down", option.legal, option.slider, size.height, width, problem);
    given = size != Size{1, 1} ? std::optional(size) : std::nullopt;
}

/// Returns the option's new text, which is empty to leave it out.
std::optional<std::string> edit_by_type(const ExportOption& option, const ExportForm& form,
                                        const Recipe& recipe, Notices& problem) {
    std::string given = option.get(form.filled).value_or("");
    if (option.placeholder.empty()) {
        bool on = !given.empty();
        const bool flipped = ImGui::Checkbox("##on", &on);
        ImGui::SameLine(0, em(0.5F));
        text(fitted(option.help, room().x), colors().faint);
        tooltip(option.help);
        return flipped ? std::optional(on ? "true" : "") : std::nullopt;
    }
    if (!option.choices.empty()) {
        return choose_one(option, form, recipe);
    }
    if (option.slider.most > 0) {
        Value value = parse_number(given).value_or(0);
        value_input({.key = option.label, .legal = option.legal, .slider = option.slider}, value,
                    std::min(room().x, em(14)), problem);
        return std::get<double>(value) != 0 ? to_text(value) : "";
    }
    ImGui::SetNextItemWidth(std::min(room().x, em(18)));
    text_field("##text", given, 0, "none");
    return given;
}

} // namespace

void export_row(const std::string& label, std::string_view help,
                const std::function<void()>& draw) {
    const float start = ImGui::GetCursorPosX();
    ImGui::PushID(label.c_str());
    ImGui::AlignTextToFramePadding();
    text(label, colors().faint);
    tooltip(help);
    ImGui::SameLine(start + em(5.6F));
    ImGui::BeginGroup();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(em(0.25F), em(0.25F)));
    draw();
    ImGui::PopStyleVar();
    ImGui::EndGroup();
    ImGui::PopID();
}

bool OptionRows::shows(const ExportOption& option, const ExportForm& form) const {
    return !option.label.empty() && form.uses(option, recipe_) &&
           (option.key != "region" || in_sight_) &&
           (option.key != "terrain" || !form.filled.tileset.empty());
}

void OptionRows::draw(const ExportOption& option, ExportForm& form, Notices& problem) {
    ExportOptions& filled = form.filled;
    export_row(option.label, option.help + ".", [&] {
        if (option.key == "map") {
            choose_maps(form, recipe_);
        } else if (option.key == "region") {
            int part = filled.region ? 1 : 0;
            segmented("area", {"The whole map", "The part in sight"}, part);
            filled.region = part == 1 ? in_sight_ : std::nullopt;
        } else if (option.key == "carry") {
            bool all = filled.carry == "all";
            ImGui::Checkbox("The whole recipe", &all);
            tooltip("With any imported heightmap and every label, even in a part of the map.");
            filled.carry = all ? "all" : "";
        } else if (option.key == "tileset") {
            draw_tileset(filled);
        } else if (option.key == "terrain") {
            draw_terrains(filled);
        } else if (option.key == "centre" ||
                   std::holds_alternative<std::optional<Size> ExportOptions::*>(option.member)) {
            slide_pair(option, filled, problem);
        } else if (const auto typed = edit_by_type(option, form, recipe_, problem)) {
            problem.attempt([&] {
                option.set(filled, typed->empty() || typed == option.usual ? std::nullopt : typed);
            });
            filled.resolution = option.key == "scale" ? std::nullopt : filled.resolution;
        }
    });
}

void OptionRows::draw_tileset(ExportOptions& filled) {
    if (!browsed_->empty()) {
        filled.tileset = std::exchange(*browsed_, {});
        filled.terrains.clear();
        read_.clear();
    }
    const std::filesystem::path& file = filled.tileset;
    if (chip("Strata's", file.empty())) {
        filled.tileset.clear();
    }
    ImGui::SameLine();
    if (std::error_code ignored;
        chip(file.empty() ? "Your own…" : fitted(to_text(file.filename()), room().x - em(1.2F)),
             !file.empty())) {
        browse(*dialogs_,
               {.title = "Choose a tileset",
                .verb = "Use",
                .extensions = {".tsx", ".tsj"},
                .start = file.empty() ? std::filesystem::current_path(ignored) / "" : file,
                .chosen = [browsed = browsed_](const auto& chosen) { *browsed = chosen; }});
    }
}

void OptionRows::draw_terrains(ExportOptions& filled) {
    const std::vector<LegendEntry> legend = legend_of(recipe_);
    if (std::exchange(read_, filled.tileset) != filled.tileset) {
        tileset_ = {};
        // The dialog itself says why a tileset is refused.
        Notices().attempt([&] { tileset_ = load_tileset(read_, legend); });
    }
    const auto terrain_of = [&](const LegendEntry& biome) {
        const auto chosen = std::ranges::find_if(filled.terrains, [&](const std::string& pair) {
            return pair.starts_with(biome.name + "=");
        });
        return tileset_.find(chosen != filled.terrains.end() ? chosen->substr(biome.name.size() + 1)
                                                             : biome.name);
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
                std::erase_if(filled.terrains, [&](const std::string& pair) {
                    return pair.starts_with(biome.name + "=");
                });
                filled.terrains.push_back(biome.name + "=" + name);
            }
            ImGui::PopID();
        }
        ImGui::EndGroup();
    }
    ImGui::EndPopup();
}

} // namespace strata::ui
