#include "ui/views/brush_palette.hpp"

#include <cmath>

#include <fmt/format.h>

#include "recipe/in_effect.hpp"
#include "recipe/legend.hpp"
#include "recipe/parameters/parameter.hpp"
#include "state/readings/readings.hpp"
#include "state/readings/typed_text.hpp"
#include "ui/kit/basics.hpp"
#include "ui/kit/control.hpp"
#include "ui/kit/rows.hpp"

namespace strata::ui {
namespace {

enum class BrushSet { shape, scenery, sculpt, cover };

struct BrushButton {
    BrushSet set;
    Brush brush;
    const char* label;
    Color color;
    const char* help;
    Landform landform{};

    [[nodiscard]] bool is_in(const Pen& pen) const {
        return pen.brush == brush && (brush != Brush::landform || pen.landform == landform);
    }
    void take_up(Pen& pen) const {
        pen.brush = brush;
        pen.landform = landform;
    }
};

// clang-format off
constexpr auto brush_buttons = std::to_array<BrushButton>({
    {BrushSet::shape, Brush::land, "Land", {116, 168, 80}, "Lowland, with a ragged coast. A weak stroke breaks up into islets."},
    {BrushSet::shape, Brush::sea, "Sea", {47, 111, 176}, "Open water. A weak stroke is shallow."},
    {BrushSet::shape, Brush::hills, "Hills", {164, 156, 92}, "High ground along your line."},
    {BrushSet::shape, Brush::mountains, "Mountains", {196, 190, 184}, "A range with spurs, highest along your line."},
    {BrushSet::shape, Brush::volcano, "Volcano", {176, 84, 64}, "One click: a cone with a crater in its summit."},
    {BrushSet::shape, Brush::crater, "Crater", {140, 128, 140}, "One click: a bowl with a rim, as wide as the brush."},
    {BrushSet::shape, Brush::valley, "Valley", {84, 160, 150}, "Cuts down towards the sea's level, so that a river can follow."},
    {BrushSet::scenery, Brush::landform, "Alps", {214, 222, 232}, "A high, steep massif with deep valleys.", Landform::alps},
    {BrushSet::scenery, Brush::landform, "Soft hills", {140, 168, 88}, "Rolling country with many small valleys.", Landform::hills},
    {BrushSet::scenery, Brush::landform, "Plains", {188, 204, 112}, "Low, flat farmland.", Landform::plains},
    {BrushSet::scenery, Brush::landform, "Mesas", {196, 112, 68}, "Dry tableland with cliffs, canyons and buttes.", Landform::mesa},
    {BrushSet::scenery, Brush::landform, "Dunes", {232, 204, 136}, "A hot, dry basin of sand.", Landform::dunes},
    {BrushSet::sculpt, Brush::raise, "Raise", {214, 178, 130}, "Lifts the ground as you see it."},
    {BrushSet::sculpt, Brush::lower, "Lower", {128, 100, 78}, "Sinks the ground as you see it, but not into the sea. A pit fills with rain."},
    {BrushSet::sculpt, Brush::flatten, "Flatten", {150, 150, 158}, "Levels the ground to the height where the stroke starts."},
    {BrushSet::sculpt, Brush::smooth, "Smooth", {176, 160, 204}, "Rounds off bumps, gullies and ridges."},
    {BrushSet::cover, Brush::biome, "Biome", {67, 137, 74}, "Paints the biome of your choice on the land, with what grows in it."},
    {BrushSet::cover, Brush::clear, "Clearing", {200, 186, 150}, "Takes away trees, rocks and all other objects."},
    {BrushSet::cover, Brush::warmer, "Warmer", {232, 116, 72}, "Raises the temperature."},
    {BrushSet::cover, Brush::colder, "Colder", {168, 212, 240}, "Lowers the temperature."},
    {BrushSet::cover, Brush::wetter, "Wetter", {52, 140, 128}, "More rain, which also feeds the rivers."},
    {BrushSet::cover, Brush::drier, "Drier", {226, 200, 138}, "Less rain."}});
/// It belongs to every set.
constexpr BrushButton eraser_button{{}, Brush::eraser, "Eraser", {232, 150, 170}, "Takes away all that was drawn there."};
// clang-format on

void brush_button(const BrushButton& button, float width, Pen& pen) {
    if (hot_spot(button.label, {width, ImGui::GetFrameHeight()})) {
        button.take_up(pen);
    }
    const ImU32 ink = draw_button_face(button.is_in(pen));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 dot(item_box().Min.x + em(0.65F), item_box().GetCenter().y);
    list.AddCircleFilled(dot, em(0.3F) + 1, colors().control);
    list.AddCircleFilled(dot, em(0.3F), packed(button.color));
    draw_text(dot + ImVec2(em(0.55F), 0), button.label, ink, {0, 0.5F});
    tooltip(button.help);
}

/// The set that is open: that of the brush in hand.
BrushSet brush_set(Pen& pen) {
    int& open = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("brush set"));
    for (const BrushButton& button : brush_buttons) {
        open = button.is_in(pen) ? static_cast<int>(button.set) : open;
    }
    int chosen = open;
    if (segmented("brush sets", {"Shape", "Scenery", "Sculpt", "Cover"}, chosen)) {
        std::ranges::find(brush_buttons, static_cast<BrushSet>(chosen), &BrushButton::set)
            ->take_up(pen);
    }
    return static_cast<BrushSet>(chosen);
}

void brush_grid(Pen& pen) {
    const BrushSet set = brush_set(pen);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(em(0.2F), em(0.15F)));
    const float width = std::floor((row_width() - em(0.2F)) / 2);
    int count = 0;
    const auto add = [&](const BrushButton& button) {
        if (count++ % 2 == 1) {
            ImGui::SameLine();
        }
        brush_button(button, width, pen);
    };
    ImGui::Spacing();
    for (const BrushButton& button : brush_buttons) {
        if (button.set == set) {
            add(button);
        }
    }
    add(eraser_button);
    ImGui::Spacing();
    ImGui::PopStyleVar();
}

void choose_biome(Pen& pen, const Recipe& recipe) {
    if (std::ranges::count(recipe.biomes, pen.biome, &Biome::name) == 0) {
        pen.biome = recipe.biomes.back().name;
    }
    if (!begin_menu_below("biomes", menu_row("##biome", "Paints", pen.biome))) {
        return;
    }
    for (auto biome = recipe.biomes.begin(); biome != recipe.biomes.end(); ++biome) {
        if (std::ranges::find(recipe.biomes, biome->name, &Biome::name) != biome) {
            continue;
        }
        color_square(biome->color);
        ImGui::SameLine();
        if (list_item(static_cast<int>(biome - recipe.biomes.begin()), biome->name,
                      biome->name == pen.biome, chip_width(biome->name) + em(3))) {
            pen.biome = biome->name;
        }
    }
    ImGui::EndPopup();
}

void brush_width(Pen& pen, const WorldSettings& world, Notices& notices) {
    const double pixels = 2 * pen.radius_on(world.size);
    const double metres = pixels * world.width_metres / world.size.width;
    const double span = std::log(Pen::largest / Pen::smallest);
    const SliderEdit edit = slider("##width", {.label = "Brush width",
                                               .shown = shown_length(metres),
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
    if (pen.brush == Brush::biome) {
        choose_biome(pen, scene.recipe());
    }
    brush_width(pen, scene.recipe().world, scene.notices);
    if (!pen.is_all_or_nothing()) {
        share_row("Strength", "How high, how deep or how much.", pen.strength, scene.notices);
    }
    if (pen.stamps()) {
        return;
    }
    share_row("Soft edge", "How gradually a stroke fades at its edge.", pen.softness,
              scene.notices);
    pen.straight = pen.straight != switch_row("straight", "Straight lines", pen.straight);
    tooltip("For a ridge or a valley. Holding Shift does the same.");
}

void freeze_row(Drawing& drawing) {
    const bool frozen = drawing.frozen >= 0;
    if (switch_row("freeze", "Freeze the land", frozen)) {
        drawing.frozen = frozen ? -1 : static_cast<int>(stroke_count(drawing));
    }
    tooltip(frozen ? "Switch this off to let erosion and the rivers work on the new strokes too."
                   : "Keeps erosion and the rivers as they are. A new stroke then changes only "
                     "the ground near it, and not one tree elsewhere.");
}

void whole_drawing(Scene& scene) {
    Drawing& drawing = scene.recipe().drawing;
    if (needs_terrain(scene.recipe()) || drawing.frozen >= 0) {
        freeze_row(drawing);
    }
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
    if (drawing.model == DrawingModel::hints) {
        control(parameter("drawing.model"), scene.document, scene.notices);
    }
}

} // namespace

void brush_palette(Scene& scene) {
    brush_grid(scene.view.pen);
    pen_rows(scene);
    whole_drawing(scene);
}

} // namespace strata::ui
