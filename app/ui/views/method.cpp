// The classic method on one page: layers, their sums, the rules, and the biomes at three depths.

#include <fmt/format.h>

#include "recipe/biome_table.hpp"
#include "recipe/fields.hpp"
#include "state/readings/classic_method.hpp"
#include "ui/kit/basics.hpp"
#include "ui/scene/layer_figures.hpp"
#include "ui/tools/map_tools.hpp"
#include "ui/views/view.hpp"

namespace strata::ui {
namespace {

float heading_height() {
    return em(1.5F);
}

float picture_gap() {
    return em(0.375F);
}

/// A numbered title, and the first of `remarks` that fits beside it.
void draw_heading(ImRect part, int number, std::string_view title,
                  std::initializer_list<std::string_view> remarks) {
    const ImVec2 middle = part.Min + ImVec2(em(0.55F), em(0.6F));
    ImGui::GetWindowDrawList()->AddCircleFilled(middle, em(0.55F), colors().accent);
    ImGui::PushFont(theme().bold);
    draw_text(middle + ImVec2(0.5F, 0), std::to_string(number), colors().on_accent, {0.5F, 0.5F});
    draw_text(middle + ImVec2(em(0.9F), 0), title, colors().text, {0, 0.5F});
    const float x = middle.x + em(1.5F) + text_size(title).x;
    ImGui::PopFont();
    ImGui::PushFont(theme().small);
    const auto* fitting = std::ranges::find_if(
        remarks, [&](auto words) { return x + text_size(words).x <= part.Max.x; });
    draw_text({x, middle.y + 1}, fitting != remarks.end() ? *fitting : "", colors().faint,
              {0, 0.5F});
    ImGui::PopFont();
}

void draw_picture(Scene& scene, PaneSpec spec, ImVec2 corner, ImVec2 size, const Loupe& loupe) {
    spec.whole = true;
    spec.filter = LayerFilter{};
    scene.maps.show_with_loupe(spec, {corner, corner + size}, loupe, scene.view);
}

/// Returns where it ends. It has room for eight, so that nothing moves while the depth changes.
float draw_method_layers(Scene& scene, ImRect page) {
    const Recipe& recipe = scene.recipe();
    const int depth = recipe.world.depth;
    const float step = (page.GetWidth() + picture_gap()) / static_cast<float>(std::max(depth, 8));
    const ImVec2 size =
        whole_map_in({step - picture_gap(), page.GetHeight() * 0.22F}, recipe.world.size);
    draw_heading(page, 1, fmt::format("G = {} layer{}", depth, depth == 1 ? "" : "s"),
                 {"Layer M is random black and white cells, M pixels wide, blended with a cosine.",
                  "Random black and white cells, M pixels wide."});
    ImGui::PushFont(theme().small);
    const bool one_line = text_size("M = 8   weight 1/256").x < size.x;
    const bool narrow = text_size("M = 16").x > step;
    const float top = page.Min.y + heading_height();
    for (int m = depth; m >= 1; --m) {
        const ImVec2 corner(std::floor(page.Min.x + step * static_cast<float>(depth - m)), top);
        draw_picture(scene, {.id = fmt::format("layer {}", m), .map = Map::of(Field::height, m)},
                     corner, size, layer_loupe(recipe, Field::height, m));
        const std::string name = fmt::format("{}{}", narrow ? "" : "M = ", m);
        const std::string weight = (text_size("weight 1/256").x < size.x ? "weight " : "× ") +
                                   layer_words(recipe, Field::height, m).weight;
        const ImVec2 below = corner + ImVec2(0, size.y + em(0.15F));
        draw_text(below, name, colors().text);
        draw_text(below +
                      (one_line ? ImVec2(text_size(name).x + em(0.5F), 0) : ImVec2(0, em(0.95F))),
                  text_size(weight).x < step ? weight : "", colors().faint);
    }
    ImGui::PopFont();
    return top + size.y + em(one_line ? 1.7F : 2.5F);
}

void draw_method_fields(Scene& scene, ImRect part, ImVec2 size) {
    draw_heading(part, 2, "Two sums", {"each with layers of its own", "of weight × layer"});
    ImVec2 corner = part.Min + ImVec2(0, heading_height());
    for (const Field field : {Field::height, Field::temperature}) {
        PaneSpec spec{.id = std::string(field_titles[field]), .map = Map::of(field)};
        spec.map.grey = true;
        spec.title = spec.id;
        draw_picture(scene, spec, corner, size,
                     {fmt::format("The {}: black is 0, and white is 1.", field_names[field]), 2});
        corner.y += size.y + picture_gap();
    }
}

/// Every height against every temperature, in the colour of its biome.
void draw_rule_chart(const Recipe& recipe, ImRect part) {
    const ImRect area(part.Min + ImVec2(em(2.2F), 0), part.Max - ImVec2(0, em(1)));
    const BiomeTable table(recipe);
    const std::vector<Band>& rows = recipe.banding.height.bands;
    const std::vector<Band>& columns = recipe.banding.temperature.bands;
    const auto at = [&](std::size_t column, std::size_t row) {
        const double x = column < columns.size() ? columns[column].start : 1;
        const double y = row < rows.size() ? rows[row].start : 1;
        return ImFloor(area.GetBL() +
                       area.GetSize() * ImVec2(static_cast<float>(x), -static_cast<float>(y)));
    };
    ImGui::PushFont(theme().small);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t column = 0; column < columns.size(); ++column) {
            const ImRect cell(at(column, row + 1), at(column + 1, row));
            const int biome =
                table.biome({static_cast<int>(row), static_cast<int>(column), 0}).value_or(0);
            ImGui::GetWindowDrawList()->AddRectFilled(cell.Min, cell.Max,
                                                      packed(recipe.biomes[biome].color));
            if (column == 0 && cell.GetHeight() > em(0.7F)) {
                draw_text({area.Min.x - em(0.3F), cell.GetCenter().y}, rows[row].name,
                          colors().faint, {1, 0.5F});
            }
            if (row == 0 && cell.GetWidth() > em(1.2F)) {
                draw_text({cell.GetCenter().x, area.Max.y + em(0.1F)}, columns[column].name,
                          colors().faint, {0.5F, 0});
            }
        }
    }
    ImGui::GetWindowDrawList()->AddRect(area.Min, area.Max, colors().line);
    ImGui::PopFont();
}

void draw_rules(Scene& scene, ImRect part) {
    const Recipe& recipe = scene.recipe();
    draw_heading(part, 3, "Five rules",
                 {"The first that fits a pixel's height and temperature gives its biome.",
                  "The first that fits gives the biome."});
    const ImRect below(part.Min + ImVec2(0, heading_height()), part.Max);
    const float line = std::min(
        std::floor(below.GetHeight() / static_cast<float>(recipe.biomes.size())), em(3.5F));
    ImGui::PushFont(line < em(1.15F) ? theme().small : ImGui::GetFont());
    const float rules = text_size("Ice desert").x + em(2);
    const float end = rules + text_size("mid or high, and cold").x + em(1);
    ImVec2 left = below.Min + ImVec2(0, line / 2);
    for (const Biome& biome : recipe.biomes) {
        const ImRect square(left + ImVec2(em(0.15F), -em(0.4F)),
                            left + ImVec2(em(0.95F), em(0.4F)));
        ImGui::GetWindowDrawList()->AddRectFilled(square.Min, square.Max, packed(biome.color),
                                                  em(0.2F));
        ImGui::GetWindowDrawList()->AddRect(square.Min, square.Max, colors().line, em(0.2F));
        draw_text(left + ImVec2(em(1.45F), 0), biome.name, colors().text, {0, 0.5F});
        draw_text(left + ImVec2(rules, 0), rule_of(biome), colors().faint, {0, 0.5F});
        if (ImGui::IsWindowHovered() &&
            ImGui::IsMouseHoveringRect(left - ImVec2(0, line / 2), left + ImVec2(end, line / 2))) {
            scene.view.next_pointing.biome =
                LegendIndex(static_cast<int>(&biome - recipe.biomes.data()));
        }
        left.y += line;
    }
    ImGui::PopFont();
    const float width = std::min(below.GetWidth() - end, below.GetHeight() * 2.2F);
    if (width > em(7) && recipe.banding.height.thresholds == Thresholds::value &&
        recipe.banding.temperature.thresholds == Thresholds::value) {
        draw_rule_chart(
            recipe, {below.Min + ImVec2(end, em(0.15F)), {below.Min.x + end + width, below.Max.y}});
    }
}

void draw_depths(Scene& scene, ImRect part, ImVec2 size) {
    draw_heading(part, 4, "The biomes",
                 {"at three fixed depths, whatever G is above. More layers make larger patches.",
                  "at three fixed depths"});
    ImVec2 corner = part.Min + ImVec2(0, heading_height());
    for (const int depth : compared_depths) {
        PaneSpec spec{.id = fmt::format("G = {}", depth), .map = Map(), .variant = scene.recipe()};
        spec.variant->world.depth = depth;
        spec.title = spec.id;
        draw_picture(scene, spec, corner, size,
                     {fmt::format("The biomes from {} layers.", depth), 2});
        corner.x += size.x + picture_gap();
    }
}

/// For a wide map: the biomes have a row to themselves, below the sums and the rules.
void draw_method_in_rows(Scene& scene, ImRect page) {
    const Size map = scene.recipe().world.size;
    const ImVec2 biomes =
        whole_map_in({(page.GetWidth() - 2 * picture_gap()) / 3, page.GetHeight() * 0.36F}, map);
    const float above = page.GetHeight() - biomes.y - 2 * heading_height() - em(0.5F);
    const ImVec2 field = whole_map_in({page.GetWidth() * 0.42F, (above - picture_gap()) / 2}, map);
    const float right = page.Min.x + std::max(field.x, em(6.5F)) + em(1.2F);
    const float bottom =
        page.Min.y + heading_height() + std::max(2 * field.y + picture_gap(), em(5));
    draw_method_fields(scene, {page.Min, {right - em(0.5F), bottom}}, field);
    draw_rules(scene, {{right, page.Min.y}, {page.Max.x, bottom}});
    draw_depths(scene, {{page.Min.x, bottom + em(0.5F)}, page.Max}, biomes);
}

void draw_method(Scene& scene) {
    const Size map = scene.recipe().world.size;
    const ImVec2 corner = ImGui::GetCursorScreenPos() + ImVec2(0, em(0.2F));
    ImRect page(corner, corner + ImMax(room() - ImVec2(0, em(0.2F)), {em(12), em(12)}));
    ImGui::Dummy(room());
    page.Min.y = draw_method_layers(scene, page);

    const float tall = page.GetHeight() - heading_height();
    const ImVec2 field = whole_map_in({page.GetWidth() * 0.3F, (tall - picture_gap()) / 2}, map);
    if (2 * field.y < 0.8F * tall && tall > em(12)) {
        draw_method_in_rows(scene, page);
        return;
    }
    const float right = page.Min.x + std::max(field.x, em(6.5F)) + em(1.2F);
    draw_method_fields(scene, {page.Min, {right - em(0.5F), page.Max.y}}, field);

    // The biomes end level with the fields, where that leaves the rules their room.
    const float rules = heading_height() + em(5.5F);
    const ImVec2 biomes =
        whole_map_in({(page.Max.x - right - 2 * picture_gap()) / 3, tall - rules}, map);
    const float top =
        std::floor(page.Min.y + std::max(rules, 2 * field.y + picture_gap() - biomes.y));
    draw_rules(scene, {{right, page.Min.y}, {page.Max.x, top - em(0.5F)}});
    draw_depths(scene, {{right, top}, page.Max}, biomes);
}

} // namespace

View method_view() {
    return {draw_method};
}

} // namespace strata::ui
