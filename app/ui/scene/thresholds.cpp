#include "ui/scene/thresholds.hpp"

#include <fmt/format.h>

#include "products/pictures/ramp.hpp"
#include "recipe/biome_table.hpp"
#include "recipe/edits/biome_edits.hpp"
#include "recipe/fields.hpp"
#include "recipe/parameters/parameter.hpp"
#include "state/readings/readings.hpp"
#include "ui/kit/basics.hpp"
#include "ui/kit/control.hpp"
#include "ui/kit/rows.hpp"
#include "world/planner.hpp"

namespace strata::ui {
namespace {

constexpr const char* threshold_slider = "##start";

ThresholdAxis axis_of(Scene& scene, Field field) {
    std::optional<ViewState::ThresholdDrag>& drag = scene.view.threshold_drag;
    if (!ImGui::IsAnyItemActive()) {
        drag.reset();
    }
    return drag && drag->field == field
               ? drag->axis
               : ThresholdAxis(field, scene.snapshot.survey, scene.snapshot.plan);
}

/// Measuring shares may take a while on a large map, so it is a task.
void switch_mode(
    Scene& scene, Field field, Thresholds mode,
    const std::function<void(Banding&)>& then = [](Banding&) {}) {
    const std::shared_ptr<const Plan> plan = scene.snapshot.plan;
    if (!plan || plan->recipe.banding[field] != scene.recipe().banding[field]) {
        scene.notices.tell("The thresholds can be converted once the map is up to date.");
        return;
    }
    scene.tasks.start(
        "Measuring",
        [=, &document = scene.document, recipe = scene.recipe()](const Job& job) -> Tasks::Finish {
            return [=, &document, banding = Planner().converted(recipe, *plan, field, mode, job)] {
                if (document.recipe().banding[field] == plan->recipe.banding[field]) {
                    document.recipe().banding[field] = banding;
                    then(document.recipe().banding[field]);
                }
            };
        });
}

void draw_header(Scene& scene, Field field) {
    Banding& banding = scene.recipe().banding[field];
    const Banding& baseline = scene.document.baseline().banding[field];
    const Parameter& row = parameter(fmt::format("{}.thresholds", field_names[field]));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2(0, em(0.125F)));
    const float right = ImGui::GetCursorPosX() + row_width();
    caption(field_titles[field]);
    if (scene.view.all_tools) {
        ImGui::PushFont(theme().small);
        const std::string label = shown_value(row, row.get(scene.recipe()));
        ImGui::SameLine();
        ImGui::SetCursorPosX(right - chip_width(label) - em(0.9F));
        const bool clicked = menu_button("mode", label);
        tooltip(help_of(row));
        ImGui::PopFont();
        if (begin_menu_below("modes", clicked)) {
            for (const Thresholds mode : {Thresholds::value, Thresholds::share}) {
                const std::string name = shown_value(row, row.choices[static_cast<int>(mode)]);
                if (ImGui::MenuItem(name.c_str(), nullptr, mode == banding.thresholds) &&
                    mode != banding.thresholds) {
                    switch_mode(scene, field, mode);
                }
            }
            ImGui::EndPopup();
        }
    } else {
        ImGui::SameLine();
        ImGui::Dummy({right - ImGui::GetCursorPosX(), 1});
    }
    // Bands that were added or renamed since have nothing to go back to.
    if (banding != baseline && band_names(banding) == band_names(baseline) &&
        row_icon("reset", Icon::reset, "Reset these sliders")) {
        banding = baseline;
    }
    ImGui::PopStyleVar();
}

/// `sea` is its place on the axis.
void draw_bars(const ThresholdAxis& axis, Field field, float sea, ImRect area) {
    constexpr int bars = 64;
    std::array<float, bars> shares{};
    for (int bar = 0; bar < bars; ++bar) {
        shares[bar] = static_cast<float>(axis.share_below((bar + 1.0) / bars) -
                                         axis.share_below(1.0 * bar / bars));
    }
    // Clamped values pile up at the ends, and would dwarf the rest.
    const float tallest = std::max(*std::max_element(shares.begin() + 1, shares.end() - 1), 1e-3F);
    for (int bar = 0; bar < bars; ++bar) {
        const float place = (static_cast<float>(bar) + 0.5F) / bars;
        const Color color = field != Field::height
                                ? mix(ramp_color(field, static_cast<float>(axis.value_at(place))),
                                      {140, 140, 140}, 0.2F)
                            : place < sea
                                ? mix({30, 70, 140}, {90, 160, 215}, place / sea)
                                : mix({86, 146, 76}, {214, 200, 170}, (place - sea) / (1 - sea));
        const float height = std::min(shares[bar] / tallest, 1.0F) * area.GetHeight();
        ImGui::GetWindowDrawList()->AddRectFilled(
            {knob_x(area.Min.x, area.Max.x, 1.0 * bar / bars), area.Max.y - height},
            {knob_x(area.Min.x, area.Max.x, (bar + 1.0) / bars), area.Max.y}, packed(color));
    }
}

/// A press on the last item, a histogram, takes hold of the slider whose line is nearest.
void grab_nearest_line(const Scene& scene, Field field, const ThresholdAxis& axis, ImRect box) {
    const Banding& banding = scene.recipe().banding[field];
    if (banding.bands.size() < 2 || !ImGui::IsItemHovered()) {
        return;
    }
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    if (!ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        return;
    }
    const auto nearest = std::ranges::min_element(
        banding.bands.begin() + 1, banding.bands.end(), {}, [&](const Band& band) {
            const double place = axis.place_of(banding.thresholds, band.start);
            return std::abs(knob_x(box.Min.x, box.Max.x, place) - ImGui::GetMousePos().x);
        });
    const auto band = static_cast<int>(nearest - banding.bands.begin());
    ImGui::PushID(NamedThreshold(scene.recipe(), field, band, nullptr).key.c_str());
    ImGui::ButtonBehavior(box, ImGui::GetID(threshold_slider), nullptr, nullptr);
    ImGui::PopID();
}

/// Each line stands right above the knob of its slider.
void draw_histogram(Scene& scene, Field field) {
    const float height = std::clamp(ImGui::GetIO().DisplaySize.y / 7 - em(2.3F), em(2), em(6));
    ImGui::Dummy({row_width(), std::floor(height)});
    tooltip(fmt::format("How much of the map has each {}. Drag a line, or its slider below.",
                        field_names[field]));
    const ImRect box = item_box();
    const ThresholdAxis axis = axis_of(scene, field);
    grab_nearest_line(scene, field, axis, box);
    const Banding& banding = scene.recipe().banding[field];
    const auto place_of = [&](int band) {
        return band == 0 ? 0
               : band < std::ssize(banding.bands)
                   ? axis.place_of(banding.thresholds, banding.bands[band].start)
                   : 1;
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(box.Min, box.Max, colors().backdrop, em(0.25F));
    if (scene.snapshot.survey) {
        const int shore = field == Field::height ? shore_band(scene.recipe()) : 0;
        draw_bars(axis, field, static_cast<float>(place_of(shore)),
                  {box.Min + ImVec2(0, em(0.95F)), box.Max});
    }
    ImGui::PushFont(theme().small);
    for (int band = 0; band < std::ssize(banding.bands); ++band) {
        const float x = knob_x(box.Min.x, box.Max.x, place_of(band));
        const float next = knob_x(box.Min.x, box.Max.x, place_of(band + 1));
        if (const std::string& name = banding.bands[band].name;
            text_size(name).x + em(0.25F) < next - x) {
            draw_text({(x + next) / 2, box.Min.y + em(0.06F)}, name, colors().faint, {0.5F, 0});
        }
        if (band > 0) {
            list.AddRectFilled({x - em(0.06F), box.Min.y}, {x + em(0.06F), box.Max.y},
                               colors().text);
        }
    }
    ImGui::PopFont();
}

/// While the last item is held, the thresholds that it pushed spring back as it leaves them.
void drag_threshold(Scene& scene, Field field, int band, const ThresholdAxis& axis, double place) {
    Banding& banding = scene.recipe().banding[field];
    std::optional<ViewState::ThresholdDrag>& drag = scene.view.threshold_drag;
    if (!drag || drag->field != field || band_names(drag->before) != band_names(banding) ||
        drag->before.thresholds != banding.thresholds) {
        drag = {field, banding, axis};
    }
    banding = drag->before;
    move_threshold(banding, band, axis.start_at(banding.thresholds, place));
}

/// A share among values, or the other way round, converts the field's other thresholds.
void set_typed(Scene& scene, Field field, int band, NamedThreshold::Typed typed) {
    const auto move = [=](Banding& banding) { move_threshold(banding, band, typed.start); };
    if (Banding& banding = scene.recipe().banding[field]; banding.thresholds == typed.mode) {
        move(banding);
    } else {
        switch_mode(scene, field, typed.mode, move);
    }
}

} // namespace

void threshold_row(Scene& scene, Field field, int band) {
    const NamedThreshold named(scene.recipe(), field, band, scene.snapshot.plan.get());
    const Banding& banding = scene.recipe().banding[field];
    const double start = banding.bands[band].start;
    const ThresholdAxis axis = axis_of(scene, field);
    const double place = axis.place_of(banding.thresholds, start);
    const double below = banding.thresholds == Thresholds::share ? start : axis.share_below(place);

    ImGui::PushID(named.key.c_str());
    const SliderEdit edit = slider(threshold_slider, {.label = named.label,
                                                      .shown = named.shown(),
                                                      .place = place,
                                                      .key_step = 0.01,
                                                      .fills_right = !named.counts_below});
    tooltip(fmt::format(
        "{:.0f}% of the map lies {} it. Click the number to type {}.\n\nKey: {} = {:.6g}",
        100 * (named.counts_below ? below : 1 - below), named.counts_below ? "below" : "above",
        named.choices(), named.key, start));
    ImGui::PopID();
    if (edit.place) {
        drag_threshold(scene, field, band, axis, *edit.place);
    } else if (edit.typed) {
        scene.notices.attempt([&] { set_typed(scene, field, band, named.read(*edit.typed)); });
    }
}

void thresholds(Scene& scene, Field field) {
    ImGui::PushID(field_names[field].data());
    draw_header(scene, field);
    draw_histogram(scene, field);
    for (int band = 1; band < std::ssize(scene.recipe().banding[field].bands); ++band) {
        threshold_row(scene, field, band);
    }
    ImGui::PopID();
}

} // namespace strata::ui
