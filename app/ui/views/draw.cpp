#include <cmath>

#include <fmt/format.h>

#include "recipe/biome_table.hpp"
#include "recipe/fields.hpp"
#include "recipe/parameters/parameter.hpp"
#include "state/readings/readings.hpp"
#include "state/readings/typed_text.hpp"
#include "ui/kit/basics.hpp"
#include "ui/kit/control.hpp"
#include "ui/kit/rows.hpp"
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
constexpr std::array<BrushButton, 14> brush_buttons = {{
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
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(em(0.2F), em(0.15F)));
    const float width = std::floor((row_width() - em(0.2F)) / 2);
    for (std::size_t i = 0; i < brush_buttons.size(); ++i) {
        const Brush brush = brush_buttons[i].brush;
        if (brush == Brush::raise || brush == Brush::warmer) {
            ImGui::Spacing();
        } else if (i % 2 == 1) {
            ImGui::SameLine();
        }
        brush_button(brush_buttons[i], width, pen);
    }
    ImGui::Spacing();
    ImGui::PopStyleVar();
}

void brush_width(Pen& pen, const WorldSettings& world, Notices& notices) {
    const double pixels = 2 * pen.radius_on(world.size);
    const double metres = pixels * world.width_metres / world.size.width;
    const double span = std::log(Pen::largest / Pen::smallest);
    const SliderEdit edit = slider("##width", {.label = "Brush width",
                                               .shown = length_of(metres),
                                               .place = std::log(pen.size / Pen::smallest) / span});
    tooltip(fmt::format("{:.0f} px across. [ and ] change it.", pixels));
    if (edit.place) {
        pen.size = Pen::smallest * std::exp(*edit.place * span);
    } else if (edit.typed) {
        const Parameter row{.label = "Brush width", .legal = {0, 1e9}};
        notices.attempt([&] {
            pen.resize(std::get<double>(row.read_typed(plain_number(*edit.typed, "m"))) / metres);
        });
    }
}

void pen_rows(Scene& scene) {
    Pen& pen = scene.view.pen;
    const auto per_cent = [&](const char* label, const char* help, double& share) {
        double number = std::round(share * 100);
        number_row({.label = label,
                    .help = help,
                    .legal = {0, 100},
                    .unit = "%",
                    .type = Parameter::Type::integer},
                   number, scene.notices);
        share = number / 100;
    };
    brush_width(pen, scene.recipe().world, scene.notices);
    per_cent("Strength", "How high, how deep or how much.", pen.strength);
    per_cent("Soft edge", "How gradually a stroke fades at its edge.", pen.softness);
    pen.straight = pen.straight != switch_row("straight", "Straight lines", pen.straight);
    tooltip("For a ridge or a valley. Holding Shift does the same.");
}

void whole_drawing(Scene& scene) {
    Drawing& drawing = scene.recipe().drawing;
    if (chip("Open sea", false)) {
        drawing = {.exactness = drawing.exactness};
        add_stroke(drawing, open_sea());
    }
    tooltip("Starts afresh, with no land at all.");
    if (is_blank(drawing)) {
        return;
    }
    ImGui::SameLine();
    if (chip("Clear drawing", false)) {
        drawing = {};
    }
    tooltip("Brings back the world without any strokes or sketch.");
    control(parameter("drawing.exactness"), scene.document, scene.notices);
}

/// A field that no biome depends on is shown by itself, or its brushes would seem to do nothing.
std::optional<Field> unseen_field(const Scene& scene) {
    for (const Field field : {Field::temperature, Field::moisture}) {
        const Brush brush = scene.view.pen.brush;
        if (brush != Brush::eraser &&
            paints_on(brush, field == Field::moisture ? Coat::moisture : Coat::temperature) &&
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
    return {draw_canvas, [](Scene& scene) {
                brush_grid(scene.view.pen);
                pen_rows(scene);
                whole_drawing(scene);
            }};
}

} // namespace strata::ui
