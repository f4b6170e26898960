#include <fmt/ranges.h>

#include "base/text.hpp"
#include "recipe/biome_table.hpp"
#include "recipe/close_up.hpp"
#include "recipe/fields.hpp"
#include "recipe/slopes.hpp"
#include "state/readings/readings.hpp"
#include "ui/kit/basics.hpp"
#include "ui/panels/panels.hpp"
#include "world/explain.hpp"

namespace strata::ui {
namespace {

void line(std::string_view what, std::string_view number, ImU32 color = colors().text) {
    text(what, colors().faint);
    ImGui::SameLine();
    text_right(number, color);
}

void explain_rule(const Plan& plan, const Explanation& explanation) {
    const LegendEntry& entry = plan.legend[explanation.biome];
    color_square(entry.color);
    ImGui::SameLine();
    paragraph(entry.name, colors().text, theme().bold);
    if (!explanation.rule && (!plan.has_rivers() || explanation.biome < plan.river_index())) {
        paragraph("It was painted here.", colors().faint, theme().small);
        return;
    }
    if (!explanation.rule) {
        const float ground = explanation.fields.height.value;
        paragraph(
            explanation.biome == plan.lake_index()
                ? fmt::format("This hollow is full up to height {:.4f}, where it spills; the "
                              "ground lies at {:.4f}.",
                              explanation.surface, ground)
                : fmt::format("Enough rain gathers here for a river; the river map has {:.3f}.",
                              explanation.river),
            colors().faint, theme().small);
        return;
    }
    std::vector<std::string> conditions;
    for (const Field field : all_fields) {
        const std::vector<std::string>& bands =
            plan.recipe.biomes[*explanation.rule].accepts[field];
        if (!bands.empty()) {
            conditions.push_back(fmt::format("{} {}", field_names[field], one_of(bands)));
        }
    }
    if (const Angles slope = plan.recipe.biomes[*explanation.rule].slope; slope != Angles{}) {
        conditions.push_back("slope " + to_text(slope));
    }
    paragraph(fmt::format("Rule {} is the first to match: {}.", *explanation.rule + 1,
                          conditions.empty() ? "it takes whatever is left"
                                             : fmt::format("{}", fmt::join(conditions, "; "))),
              colors().faint, theme().small);
}

void explain_field(const Plan& plan, Field field, const FieldExplanation& part) {
    const std::string& band = plan.recipe.banding[field].bands[part.band].name;
    const bool open = fold(field_titles[field].data(), field == Field::height);
    draw_text({ImGui::GetItemRectMax().x, ImGui::GetItemRectMin().y + em(0.925F)},
              fitted(band, ImGui::GetItemRectSize().x - em(7)), colors().accent, {1, 0.5F});
    if (!open) {
        return;
    }
    ImGui::PushFont(theme().small);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(em(0.25F), em(0.125F)));
    const Imported& imported = plan.recipe.imported;
    if (!is_close_up(plan.recipe) &&
        (field == Field::height ? !imported.picture || imported.noise > 0
                                : !plan.weather || plan.recipe.climate.noise > 0)) {
        line("layer", "value × weight", colors().faint);
        for (std::size_t m = part.layers.size(); m > 0; --m) {
            const auto [value, weight] = part.layers[m - 1];
            line(std::to_string(m),
                 fmt::format("{:.3f} × {:.4f} = {:.4f}", value, weight, value * weight));
        }
        line("sum", fmt::format("{:.4f}", part.blend));
    }
    for (const FieldExplanation::Step& step : part.steps) {
        line("after " + step.name, fmt::format("{:.4f}", step.value));
    }
    line("as exported", fmt::format("{}", part.value), colors().accent);
    if (part.banded != part.value) {
        line("as the land lies", fmt::format("{:.4f}", part.banded));
    }
    const std::vector<float>& starts = plan.classifier.starts[field];
    const float end = part.band + 1 < std::ssize(starts) ? starts[part.band + 1] : 1;
    line(fitted("band " + band, em(6)), fmt::format("{:.3f} to {:.3f}", starts[part.band], end));
    ImGui::PopStyleVar();
    ImGui::PopFont();
    ImGui::Spacing();
}

} // namespace

void pixel_panel(Scene& scene) {
    std::optional<MapPixel>& pinned = scene.view.pinned;
    if (!pinned || !scene.snapshot.plan) {
        return;
    }
    const Plan& plan = *scene.snapshot.plan;
    const Explanation explanation = explain(plan, pinned->x, pinned->y);
    const std::string place = fmt::format("{}, {}", pinned->x, pinned->y);
    const bool fits = text_size(place).x < room().x - em(5.5F);
    caption(fits ? "Pixel " + place : "Pixel");
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + room().x - em(1.1F));
    if (icon_button("unpin", Icon::close, "Unpin (Esc)")) {
        pinned.reset();
    }
    if (!fits) {
        paragraph(place, colors().faint, theme().small);
    }
    if (scene.view.muted_layers != 0) {
        paragraph("With all layers, muted or not:", colors().warning, theme().small);
    }
    explain_rule(plan, explanation);
    if (const WorldSettings& world = plan.recipe.world; world.wrap == Wrap::sphere) {
        line("Place", degrees_of(world.size, pinned->x, pinned->y));
    }
    if (has_believable_size(plan.recipe)) {
        line("Above the sea", shown_length(metres_above_sea(explanation.fields.height.value,
                                                            plan.sea_level, plan.recipe)));
    }
    line("Slope", fmt::format("{:.1f}°", explanation.slope));
    weather_panel(plan, *pinned);
    for (const Field field : all_fields) {
        explain_field(plan, field, explanation.fields[field]);
    }
}

} // namespace strata::ui
