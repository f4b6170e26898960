#include <cmath>

#include <fmt/format.h>

#include "state/readings/readings.hpp"
#include "state/view/seeds.hpp"
#include "ui/kit/basics.hpp"
#include "ui/kit/control.hpp"
#include "ui/tools/map_tools.hpp"
#include "ui/views/view.hpp"

namespace strata::ui {
namespace {

constexpr int sides = 3;

/// Three values that show what a parameter does.
std::array<Value, sides> first_values(const Parameter& row, const Recipe& recipe) {
    const Value current = row.get(recipe);
    switch (row.type) {
    case Parameter::Type::flag: return {false, true, current};
    case Parameter::Type::text: return {current, seed_word(1), seed_word(2)};
    case Parameter::Type::size: return {Size{256, 256}, Size{512, 512}, Size{1024, 1024}};
    case Parameter::Type::choice: return {row.choices[0], row.choices[1], row.choices.back()};
    default: break;
    }
    if (row.key == "world.depth") {
        return {4.0, 6.0, 8.0};
    }
    const Range range = row.slider;
    const double middle =
        row.logarithmic ? std::sqrt(range.least * range.most) : (range.least + range.most) / 2;
    const bool whole = row.logarithmic || row.type == Parameter::Type::integer;
    return {range.least, whole ? std::round(middle) : middle, range.most};
}

std::string long_label(const Parameter& row) {
    const std::string section = row.key.substr(0, row.key.find('.'));
    return fmt::format("{}: {}", row.group == "Thresholds" ? section : row.group, row.label);
}

class Compare {
public:
    void draw(Scene& scene) {
        choose_parameter(scene.recipe());
        if (const std::string idle = row_->idle_because(scene.recipe()); !idle.empty()) {
            same_line_if_room(em(12));
            paragraph("No effect now. " + idle, colors().warning);
        }
        const ImVec2 gap = ImGui::GetStyle().ItemSpacing;
        const float width = std::floor((room().x + gap.x) / sides - gap.x);
        for (int side = 0; side < sides; ++side) {
            if (side > 0) {
                ImGui::SameLine();
            }
            ImGui::PushID(side);
            begin_section("side", {width, 0}, ImGuiWindowFlags_NoScrollbar);
            draw_side(scene, side);
            ImGui::EndChild();
            ImGui::PopID();
        }
    }

private:
    void choose_parameter(const Recipe& recipe) {
        caption("Compare");
        ImGui::SameLine();
        if (begin_list("##parameter", long_label(*row_), std::min(em(16), room().x * 0.6F))) {
            for (const Parameter& row : parameters()) {
                if (row.idle_because(recipe).empty() &&
                    ImGui::Selectable(long_label(row).c_str(), &row == row_)) {
                    row_ = &row;
                    values_ = first_values(row, recipe);
                }
            }
            ImGui::EndCombo();
        }
        tooltip("The setting that differs between the three maps.");
    }

    void draw_side(Scene& scene, int side) {
        Value& value = values_[side];
        value_input(*row_, value, room().x - em(3.2F), scene.notices);
        Recipe variant = scene.shown_recipe();
        scene.notices.attempt([&] { set_in_window(*row_, variant, value); });
        ImGui::SameLine();
        if (chip("Use", false)) {
            scene.notices.attempt([&] { set_in_window(*row_, scene.recipe(), value); });
        }
        tooltip("Takes this value into your world.");
        scene.maps.show({.id = fmt::format("compare {}", side),
                         .map = scene.view.biome_map(),
                         .size = room(),
                         .title = fmt::format("{}: {}", row_->label, shown_value(*row_, value)),
                         .variant = variant,
                         .crop = true},
                        scene.view);
    }

    const Parameter* row_ = &parameter("world.depth");
    std::array<Value, sides> values_ = first_values(*row_, {});
};

} // namespace

View compare_view() {
    return make_view<Compare>();
}

} // namespace strata::ui
