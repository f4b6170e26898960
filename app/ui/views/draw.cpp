#include <cmath>

#include <fmt/format.h>

#include "recipe/biome_table.hpp"
#include "recipe/fields.hpp"
#include "recipe/parameters/parameter.hpp"
#include "ui/kit/basics.hpp"
#include "ui/scene/map_key.hpp"
#include "ui/tools/brush_tool.hpp"
#include "ui/tools/map_tools.hpp"
#include "ui/views/view.hpp"

namespace strata::ui {
namespace {

struct BrushButton {
    Brush brush;
    const char* label;
    Color color;
    const char* help;
};

// clang-format off
constexpr std::array<BrushButton, brush_names.size()> brush_buttons = {{
    {Brush::land, "Land", {116, 168, 80}, "Lowland, with a ragged coast. A weak stroke breaks up into islets."},
    {Brush::sea, "Sea", {47, 111, 176}, "Open water. A weak stroke is shallow."},
    {Brush::hills, "Hills", {164, 156, 92}, "Rolling high ground."},
    {Brush::mountains, "Mountains", {196, 190, 184}, "A range with spurs, highest along your line."},
    {Brush::valley, "Valley", {84, 160, 150}, "Cuts down towards the sea's level, so that a river can follow."},
    {Brush::eraser, "Eraser", {232, 150, 170}, "Gives the place back to the noise."},
    {Brush::raise, "Raise", {214, 178, 130}, "Lifts the ground as it is."},
    {Brush::lower, "Lower", {128, 100, 78}, "Sinks the ground as it is."},
    {Brush::flatten, "Flatten", {150, 150, 158}, "Levels the ground to the height where the stroke starts."},
    {Brush::smooth, "Smooth", {176, 160, 204}, "Rounds off bumps and ridges."},
    {Brush::warmer, "Warmer", {232, 116, 72}, "Raises the temperature."},
    {Brush::colder, "Colder", {168, 212, 240}, "Lowers the temperature."},
    {Brush::wetter, "Wetter", {52, 140, 128}, "More rain, which also feeds the rivers."},
    {Brush::drier, "Drier", {226, 200, 138}, "Less rain."}}};
// clang-format on

void brush_button(const BrushButton& button, float width, Pen& pen) {
    if (hot_spot(button.label, {width, ImGui::GetFrameHeight()})) {
        pen.brush = button.brush;
    }
    const bool on = pen.brush == button.brush;
    const ImRect box(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
    const ImU32 idle = ImGui::IsItemHovered() ? colors().hovered : colors().control;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(box.Min, box.Max, on ? colors().accent : idle,
                       ImGui::GetStyle().FrameRounding);
    const ImVec2 dot(box.Min.x + em(0.65F), box.GetCenter().y);
    list.AddCircleFilled(dot, em(0.3F) + 1, colors().control);
    list.AddCircleFilled(dot, em(0.3F), packed(button.color));
    draw_text(dot + ImVec2(em(0.55F), 0), button.label, on ? colors().on_accent : colors().text,
              {0, 0.5F});
    tooltip(button.help);
}

void brush_grid(Pen& pen) {
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const float width = std::floor((room().x - gap) / 2);
    for (std::size_t i = 0; i < brush_buttons.size(); ++i) {
        const Brush brush = brush_buttons[i].brush;
        if (brush == Brush::raise || brush == Brush::warmer) {
            ImGui::Spacing();
        } else if (i % 2 == 1) {
            ImGui::SameLine();
        }
        brush_button(brush_buttons[i], width, pen);
    }
}

/// Returns whether it was moved.
bool share_slider(const char* label, double& value, std::string_view help) {
    const float start = ImGui::GetCursorPosX();
    ImGui::AlignTextToFramePadding();
    text(label, colors().faint);
    tooltip(help);
    ImGui::SameLine();
    ImGui::SetCursorPosX(start + em(4.2F));
    auto share = static_cast<float>(value);
    const bool moved = slider_track(label, share, room().x);
    tooltip(help);
    value = moved ? std::round(share * 100) / 100.0 : value;
    return moved;
}

void pen_sliders(Pen& pen, Size map) {
    const double span = std::log(Pen::largest / Pen::smallest);
    if (double size = std::log(pen.size / Pen::smallest) / span;
        share_slider("Size", size,
                     fmt::format("{:.0f} px across. [ and ] change it.", 2 * pen.radius_on(map)))) {
        pen.size = Pen::smallest * std::exp(size * span);
    }
    share_slider("Strength", pen.strength, "How high, how deep or how much.");
    share_slider("Softness", pen.softness, "How gradually a stroke fades at its edge.");
    toggle("Straight line", pen.straight, "For a ridge or a valley. Holding Shift does the same.");
}

void whole_drawing(Scene& scene) {
    Drawing& drawing = scene.recipe().drawing;
    text("Loosely", colors().faint);
    ImGui::SameLine();
    text_right("Exactly as drawn", colors().faint);
    const Parameter& exactness = parameter("drawing.exactness");
    if (auto share = static_cast<float>(drawing.exactness);
        slider_track("exactness", share, room().x)) {
        drawing.exactness = std::round(share * 100) / 100.0;
    }
    tooltip(exactness.help + "\n\nKey: " + exactness.key);
    if (chip("Open sea", false)) {
        drawing = {.exactness = drawing.exactness};
        add_stroke(drawing, open_sea());
    }
    tooltip("Starts afresh, with no land at all.");
    ImGui::SameLine();
    ImGui::BeginDisabled(is_blank(drawing));
    if (chip("Clear drawing", false)) {
        drawing = {};
    }
    tooltip("Brings back the world without any strokes or sketch.");
    ImGui::EndDisabled();
}

/// A field that no biome depends on is shown by itself, or its brushes would seem to do nothing.
std::optional<Field> unseen_field(const Scene& scene) {
    for (const Field field : {Field::temperature, Field::moisture}) {
        const Brush brush = scene.view.pen.brush;
        if (brush != Brush::eraser && changes_field(brush, field) &&
            !decides_biomes(scene.recipe(), field)) {
            return field;
        }
    }
    return std::nullopt;
}

void draw_canvas(Scene& scene) {
    const std::optional<Field> field = unseen_field(scene);
    const Map map = field ? Map::of(*field) : scene.view.biome_map();
    const std::string title =
        field ? fmt::format("{}; no biome depends on it yet", field_titles[*field])
        : is_blank(scene.recipe().drawing) ? "Drag to draw"
                                           : "";
    BrushTool brush(scene);
    const ImVec2 size = room() - ImVec2(0, key_height(scene, map) + profile_height(scene.view));
    scene.maps.show({.id = "map", .map = map, .size = size, .title = title, .tool = &brush},
                    scene.view);
    draw_key(scene, map);
    draw_profile(scene);
}

} // namespace

View draw_view() {
    return [](Scene& scene) {
        const float row = ImGui::GetFrameHeightWithSpacing();
        const bool cramped = room().y < 16 * row;
        begin_section("brushes", {em(12.2F) + (room().y < 14 * row ? em(0.8F) : 0), 0});
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing,
                            ImVec2(em(0.25F), em(cramped ? 0.12F : 0.25F)));
        brush_grid(scene.view.pen);
        ImGui::Dummy({0, em(cramped ? 0 : 0.5F)});
        pen_sliders(scene.view.pen, scene.recipe().world.size);
        ImGui::Dummy({0, em(cramped ? 0.2F : 1)});
        whole_drawing(scene);
        ImGui::PopStyleVar();
        ImGui::EndChild();
        ImGui::SameLine();
        begin_section("canvas", {}, ImGuiWindowFlags_NoScrollbar);
        draw_canvas(scene);
        ImGui::EndChild();
    };
}

} // namespace strata::ui
