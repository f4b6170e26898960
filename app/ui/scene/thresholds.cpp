#include "ui/scene/thresholds.hpp"

#include <fmt/format.h>

#include "products/pictures/ramp.hpp"
#include "recipe/edits/biome_edits.hpp"
#include "recipe/fields.hpp"
#include "recipe/parameters/parameter.hpp"
#include "state/readings/named_threshold.hpp"
#include "ui/kit/basics.hpp"
#include "ui/kit/control.hpp"
#include "world/planner.hpp"

namespace strata::ui {
namespace {

/// The value at which a band starts, also when the recipe gives a share.
double threshold_value(const Scene& scene, Field field, int band) {
    const Banding& banding = scene.recipe().banding[field];
    const Plan* plan = scene.snapshot.plan.get();
    const bool measured = banding.thresholds == Thresholds::share && plan != nullptr &&
                          band < std::ssize(plan->classifier.starts[field]);
    return measured ? std::min(plan->classifier.starts[field][band], 1.0F)
                    : banding.bands[band].start;
}

/// The other way round: that value, or the share that lies below it.
double start_for_value(const Scene& scene, Field field, double value) {
    value = std::clamp(value, 0.0, 1.0);
    if (scene.recipe().banding[field].thresholds == Thresholds::share && scene.snapshot.survey) {
        value = scene.snapshot.survey->share_below(field, value);
    }
    return std::round(value * 1000) / 1000;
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
    caption(field_titles[field]);
    ImGui::SameLine();
    push_font(theme().small);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2(0, em(0.15F)));
    const float width = chip_width("value") + chip_width("share") + em(0.125F);
    ImGui::SetCursorPos(ImGui::GetCursorPos() + ImVec2(room().x - width - em(1.25F), em(0.15F)));
    int mode = static_cast<int>(banding.thresholds);
    if (segmented("mode", {"value", "share"}, mode)) {
        switch_mode(scene, field, static_cast<Thresholds>(mode));
    }
    ImGui::PopFont();
    const Parameter& row = parameter(fmt::format("{}.thresholds", field_names[field]));
    tooltip(row.help + "\n\nKey: " + row.key);
    // Bands that were added or renamed since have nothing to go back to.
    if (banding != baseline && band_names(banding) == band_names(baseline)) {
        ImGui::SameLine(0, em(0.15F));
        if (icon_button("reset", Icon::reset, "Reset these thresholds")) {
            banding = baseline;
        }
    }
    ImGui::PopStyleVar();
}

void draw_bars(const Scene& scene, Field field, ImRect area) {
    constexpr int bars = 64;
    if (!scene.snapshot.survey) {
        return;
    }
    const std::vector<float>& fine = scene.snapshot.survey->histograms[field];
    std::array<float, bars> shares{};
    for (int bin = 0; bin < Survey::bins; ++bin) {
        shares[bin * bars / Survey::bins] += fine[bin];
    }
    // Clamped values pile up at the ends, and would dwarf the rest.
    const float tallest = std::max(*std::max_element(shares.begin() + 1, shares.end() - 1), 1e-3F);
    const double sea = scene.snapshot.plan->sea_level;
    for (int bar = 0; bar < bars; ++bar) {
        const float value = (static_cast<float>(bar) + 0.5F) / bars;
        const Color ground =
            value < sea ? mix({30, 70, 140}, {90, 160, 215}, value / float(sea))
                        : mix({86, 146, 76}, {214, 200, 170}, float((value - sea) / (1 - sea)));
        const float height = std::min(shares[bar] / tallest, 1.0F) * area.GetHeight();
        ImGui::GetWindowDrawList()->AddRectFilled(
            {area.Min.x + area.GetWidth() * bar / bars, area.Max.y - height},
            {area.Min.x + area.GetWidth() * (bar + 1) / bars, area.Max.y},
            packed(field == Field::height ? ground
                                          : mix(ramp_color(field, value), {140, 140, 140}, 0.2F)));
    }
}

/// Among thresholds that lie on each other, the pointer's side picks the one that can move there.
int nearest_threshold(const Scene& scene, Field field, double value) {
    int nearest = 0;
    double least = 2;
    for (int band = 1; band < std::ssize(scene.recipe().banding[field].bands); ++band) {
        const double start = threshold_value(scene, field, band);
        const double distance = std::abs(start - value);
        if (distance < least || (distance == least && value > start)) {
            nearest = band;
            least = distance;
        }
    }
    return nearest;
}

/// While the last item is held, the thresholds that it pushed spring back as it leaves them.
void drag_threshold(Scene& scene, Field field, int band, double start) {
    Banding& banding = scene.recipe().banding[field];
    std::optional<Banding>& before = scene.view.dragged_thresholds;
    if (ImGui::IsItemActivated() || !ImGui::IsItemActive() || !before ||
        band_names(*before) != band_names(banding) || before->thresholds != banding.thresholds) {
        before = banding;
    }
    banding = *before;
    move_threshold(banding, band, start);
}

void draw_histogram(Scene& scene, Field field) {
    // The sliders below do the same from the keyboard.
    ImGui::PushItemFlag(ImGuiItemFlags_NoNav | ImGuiItemFlags_NoTabStop, true);
    const float height = std::clamp(ImGui::GetIO().DisplaySize.y / 13, em(2.2F), em(6));
    ImGui::InvisibleButton("histogram", {room().x - em(1.25F), std::floor(height)});
    ImGui::PopItemFlag();
    const ImRect box(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
    const ImRect area(box.Min + ImVec2(em(0.3F), em(1)), box.Max - ImVec2(em(0.3F), 0));
    const double pointed = (ImGui::GetMousePos().x - area.Min.x) / area.GetWidth();
    int& held = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("held"));
    if (!ImGui::IsItemActive() || ImGui::IsItemActivated()) {
        held = ImGui::IsItemHovered() ? nearest_threshold(scene, field, pointed) : 0;
    }
    const std::vector<Band>& bands = scene.recipe().banding[field].bands;
    const int moving = held < std::ssize(bands) ? held : 0;
    if (ImGui::IsItemActive() && moving > 0) {
        drag_threshold(scene, field, moving, start_for_value(scene, field, pointed));
    }
    tooltip("How much of the map has each value; drag a line to move the start of a band.");

    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(box.Min, box.Max, colors().backdrop, em(0.25F));
    draw_bars(scene, field, area);
    const auto x_of = [&](int band) {
        const double value = band < std::ssize(bands) ? threshold_value(scene, field, band) : 1;
        return std::floor(area.Min.x + area.GetWidth() * static_cast<float>(value));
    };
    push_font(theme().small);
    for (int band = 0; band < std::ssize(bands); ++band) {
        const float x = x_of(band);
        if (text_size(bands[band].name).x + em(0.6F) < x_of(band + 1) - x) {
            draw_text({(x + x_of(band + 1)) / 2, box.Min.y + em(0.06F)}, bands[band].name,
                      colors().faint, {0.5F, 0});
        }
        if (band > 0) {
            const ImU32 color = band == moving ? colors().accent : colors().text;
            list.AddRectFilled({x - em(0.06F), box.Min.y + em(0.3F)}, {x + em(0.06F), box.Max.y},
                               color);
            list.AddCircleFilled({x, box.Min.y + em(0.45F)}, em(0.28F), color);
        }
    }
    ImGui::PopFont();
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
    const NamedThreshold named(scene.recipe(), field, band);
    const Banding& banding = scene.recipe().banding[field];
    const double start = banding.bands[band].start;
    const Survey* survey = scene.snapshot.survey.get();
    // The track is even in shares of the map. By value, most land would lie within a few pixels.
    const bool measured = banding.thresholds == Thresholds::value && survey != nullptr;
    auto share = static_cast<float>(measured ? survey->share_below(field, start) : start);
    const std::string help =
        fmt::format("{}: {:.0f}% of the map lies {} it. Type {}.\n\nKey: {} = {:.6g}", named.label,
                    100 * (named.counts_below ? share : 1 - share),
                    named.counts_below ? "below" : "above", named.choices(), named.key, start);

    ImGui::PushID(named.key.c_str());
    const float width = begin_row(named.label, help) - number_width() - em(0.3F);
    if (slider_track("slider", share, width, 0.02F, !named.counts_below)) {
        drag_threshold(scene, field, band,
                       measured ? std::round(survey->value_at(field, share) * 1e4) / 1e4
                                : std::round(share * 200) / 200.0);
    }
    ImGui::SameLine(0, em(0.3F));
    if (const auto typed = entry("##start", named.shown(), number_width())) {
        scene.notices.attempt([&] { set_typed(scene, field, band, named.read(*typed)); });
    }
    end_row(help, "");
    ImGui::PopID();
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
