#include <fmt/format.h>

#include "recipe/biome_table.hpp"
#include "recipe/fields.hpp"
#include "state/readings/readings.hpp"
#include "ui/kit/basics.hpp"
#include "ui/panels/panels.hpp"
#include "ui/views/view.hpp"
#include "world/explain.hpp"
#include "world/local_weather.hpp"

namespace strata::ui {
namespace {

std::string readout(const Plan& plan, MapPixel pixel, bool muting) {
    const Explanation explanation = explain(plan, pixel.x, pixel.y);
    const WorldSettings& world = plan.recipe.world;
    const std::string place = world.wrap == Wrap::sphere
                                  ? degrees_of(world.size, pixel.x, pixel.y)
                                  : fmt::format("{}, {} px", pixel.x, pixel.y);
    const bool outside =
        pixel.x < 0 || pixel.y < 0 || pixel.x >= world.size.width || pixel.y >= world.size.height;
    std::string words = fmt::format(
        "{}{}{} at {}", outside && world.wrap != Wrap::endless ? "Beyond the map's edge. " : "",
        muting ? "With all layers: " : "", plan.legend[explanation.biome].name, place);
    if (const auto weather = explain_weather(plan, pixel.x, pixel.y)) {
        words += fmt::format("   {} {:.0f} °C, {:.0f} mm", koppen_zones()[weather->zone].code,
                             weather->year.temperature.mean(), weather->year.total_rain());
    }
    for (const Field field : all_fields) {
        const float value = explanation.fields[field].value;
        if (field != Field::moisture || decides_biomes(plan.recipe, field)) {
            words += fmt::format("   {} {:.3f}", field_names[field], value);
        }
        if (field == Field::height && has_believable_size(plan.recipe)) {
            words += fmt::format(
                " ({})", shown_length(metres_above_sea(value, plan.sea_level, plan.recipe)));
        }
    }
    return words;
}

/// Starts a line with what the survey warns of, if anything.
void warning_mark(const Scene& scene) {
    if (!scene.snapshot.survey || scene.snapshot.survey->warnings.empty()) {
        return;
    }
    const std::vector<Warning>& warnings = scene.snapshot.survey->warnings;
    std::string brief = warnings.front().brief;
    std::string all = warnings.front().text + ".";
    for (auto more = warnings.begin() + 1; more != warnings.end(); ++more) {
        brief += "; " + more->brief;
        all += "\n\n" + more->text + ".";
    }
    text(fitted(brief, room().x * 0.45F), colors().warning);
    tooltip(all);
    ImGui::SameLine(0, em(1.5F));
}

std::string summary(const Scene& scene) {
    if (view_named(scene.view.view).kind == ViewEntry::Kind::lesson) {
        return ""; // It has a world of its own.
    }
    std::string words = fmt::format("made in {:.0f} ms", std::ceil(scene.snapshot.seconds * 1000));
    if (const Recipe& recipe = scene.shown_recipe(); has_believable_size(recipe)) {
        words = fmt::format("{} wide   {}", shown_length(recipe.world.width_metres), words);
    }
    if (const auto& pane = scene.maps.main_pane()) {
        words = fmt::format("zoom {}%   {}", short_number(pane->first.zoom * 100), words);
    }
    return words;
}

/// Returns whether Cancel was clicked.
bool progress(const std::string& words, double share) {
    text(words);
    ImGui::SameLine();
    const ImVec2 corner =
        ImGui::GetCursorScreenPos() + ImVec2(0, ImGui::GetFrameHeight() / 2 - em(0.2F));
    ImGui::Dummy({em(7), 1});
    for (const auto& [part, color] : {std::pair{1.0, colors().line}, {share, colors().accent}}) {
        ImGui::GetWindowDrawList()->AddRectFilled(
            corner, corner + ImVec2(em(7) * static_cast<float>(part), em(0.4F)), color, em(0.2F));
    }
    ImGui::SameLine();
    return chip("Cancel", false);
}

} // namespace

void status_bar(Scene& scene, double refinement, bool& hold_refinement) {
    ImGui::PushFont(theme().small);
    ImGui::AlignTextToFramePadding();
    for (Tasks::Task& task : scene.tasks.running()) {
        ImGui::PushID(&task);
        if (progress(task.label + ": " + describe_progress(task.progress, task.age.seconds()),
                     task.progress)) {
            task.cancel = true;
        }
        ImGui::PopID();
        ImGui::SameLine(0, em(1.5F));
    }
    if (scene.snapshot.draft && !scene.view.pen.is_down()) {
        hold_refinement = hold_refinement ? !chip("Refine this draft", false)
                                          : progress("Draft; refining", refinement);
        ImGui::SameLine(0, em(1.5F));
    }
    warning_mark(scene);
    const std::optional<MapPixel>& pixel = scene.view.pointing.pixel;
    if (pixel && scene.snapshot.plan) {
        const bool muting = scene.view.muted_layers != 0;
        text(fitted(readout(*scene.snapshot.plan, *pixel, muting), room().x));
    } else {
        text(fitted(view_named(scene.view.view).hint, room().x), colors().faint);
    }
    ImGui::SameLine();
    if (const std::string right = summary(scene); text_size(right).x < room().x) {
        text_right(right, colors().faint);
    }
    ImGui::PopFont();
}

} // namespace strata::ui
