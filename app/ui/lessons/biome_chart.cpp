#include "ui/lessons/biome_chart.hpp"

#include "recipe/biome_table.hpp"
#include "ui/lessons/formula.hpp"
#include "ui/lessons/page.hpp"

namespace strata::ui {
namespace {

using Threshold = BiomeChart::Threshold;

/// Where one height band meets one temperature band.
struct Tile {
    ImRect box;
    /// In the legend.
    int biome;
    const Biome* rule;
};

double start_of(const Recipe& recipe, Field field, int band) {
    const std::vector<Band>& bands = recipe.banding[field].bands;
    return band < std::ssize(bands) ? bands[band].start : 1;
}

int band_count(const Recipe& recipe, Field field) {
    return static_cast<int>(recipe.banding[field].bands.size());
}

std::vector<Tile> tiles_of(const Plot& plot, const Recipe& recipe, int moisture_band) {
    const BiomeTable table(recipe);
    const std::vector<LegendEntry> legend = legend_of(recipe);
    const auto corner = [&](int temperature, int height) {
        return ImFloor(plot.to_screen(start_of(recipe, Field::temperature, temperature),
                                      start_of(recipe, Field::height, height)));
    };
    std::vector<Tile> tiles;
    for (int h = 0; h < band_count(recipe, Field::height); ++h) {
        for (int t = 0; t < band_count(recipe, Field::temperature); ++t) {
            const Biome& rule = recipe.biomes[table.biome({h, t, moisture_band}).value_or(0)];
            tiles.push_back({{corner(t, h + 1), corner(t + 1, h)}, index_in(legend, rule), &rule});
        }
    }
    return tiles;
}

/// A halftone, so that the biomes keep their colours: a dot's area is its share of the pixels.
void draw_density(const Plot& plot, const Grid<int>& density, const std::vector<Tile>& tiles) {
    constexpr int merged = 2;
    const int count = density.width() / merged;
    Grid<int> dots(count, count);
    int most = 1;
    for (int y = 0; y < count * merged; ++y) {
        for (int x = 0; x < count * merged; ++x) {
            dots(x / merged, y / merged) += density(x, y);
            // Clamped values pile up at the edges, and would dwarf the rest.
            const bool inner = std::min(x, y) >= merged && std::max(x, y) < (count - 1) * merged;
            most = std::max(most, inner ? dots(x / merged, y / merged) : 0);
        }
    }
    const float pitch = std::min(plot.area().GetWidth(), plot.area().GetHeight()) / count;
    for (int y = 0; y < count; ++y) {
        for (int x = 0; x < count; ++x) {
            const ImVec2 place = plot.to_screen((x + 0.5) / count, (y + 0.5) / count);
            const auto tile = std::ranges::find_if(
                tiles, [&](const Tile& own) { return own.box.Contains(place); });
            if (dots(x, y) > 0 && tile != tiles.end()) {
                const Color under = tile->rule->color;
                const bool dark = 3 * under.red + 6 * under.green + under.blue < 1100;
                const float share = std::min(static_cast<float>(dots(x, y)) / most, 1.0F);
                ImGui::GetWindowDrawList()->AddCircleFilled(
                    place, std::max(0.46F * pitch * std::sqrt(share), 0.6F),
                    dark ? IM_COL32(255, 255, 255, 130) : IM_COL32(14, 20, 30, 130), 10);
            }
        }
    }
}

void draw_names(const std::vector<Tile>& tiles) {
    push_font(theme().small);
    for (const auto& [box, biome, rule] : tiles) {
        const std::string& name = rule->name;
        const float width = box.GetWidth() - em(0.9F);
        if (box.GetHeight() > em(1.4F) && width > std::min(text_size(name).x, em(2.5F))) {
            draw_tag(box.GetCenter(), fitted(name, width), {0.5F, 0.5F});
        }
    }
    ImGui::PopFont();
}

/// The lines, with their values and the bands' names above and to the right of the chart.
void draw_thresholds(const Plot& plot, const Recipe& recipe, Field field,
                     const std::optional<Threshold>& held) {
    const bool upright = field == Field::temperature;
    const auto edge = [&](double value, double across) {
        return ImFloor(upright ? plot.to_screen(value, across) : plot.to_screen(across, value));
    };
    const ImVec2 out = upright ? ImVec2(0, -em(0.75F)) : ImVec2(em(1.6F), 0);
    const ImVec2 half(em(1.35F), em(0.55F));
    const auto line_end = [&](int band) { return edge(start_of(recipe, field, band), 1); };
    const auto apart = [&](int one, int other) {
        const ImVec2 way = line_end(one) - line_end(other);
        return std::abs(way.x) >= 2 * half.x || std::abs(way.y) >= 2 * half.y;
    };
    const int hot = held && held->field == field ? held->band : 0;
    int labelled = 0;
    push_font(theme().small);
    for (int band = 0; band < band_count(recipe, field); ++band) {
        const ImVec2 from = line_end(band);
        const ImVec2 to = line_end(band + 1);
        const std::string name = fitted(recipe.banding[field].bands[band].name, em(3.35F));
        if (upright ? to.x - from.x > text_size(name).x + 2 * half.x : from.y - to.y > em(2)) {
            draw_text((from + to) / 2 + (upright ? out : ImVec2(em(0.45F), 0)), name,
                      colors().faint, {upright ? 0.5F : 0, 0.5F});
        }
        if (band == 0) {
            continue;
        }
        const ImU32 color = band == hot ? colors().accent : colors().text;
        // Where values would overlap, the one under the pointer wins, and then the lower.
        const bool has_room = band == hot || ((hot == 0 || apart(band, hot)) &&
                                              (labelled == 0 || apart(band, labelled)));
        const std::array line = {edge(start_of(recipe, field, band), 0),
                                 has_room ? from + out : from};
        draw_stroke(line, colors().backdrop, em(0.25F));
        draw_stroke(line, color, em(0.125F));
        if (has_room) {
            labelled = band;
            ImGui::GetWindowDrawList()->AddRectFilled(from + out - half, from + out + half, color,
                                                      em(0.3F));
            draw_formula(from + out, decimals(start_of(recipe, field, band), 3), colors().backdrop,
                         {0.5F, 0.5F});
        }
    }
    ImGui::PopFont();
}

/// Among lines that lie on each other, the pointer's side picks the one that can move there.
std::optional<Threshold> threshold_near(const Plot& plot, const Recipe& recipe, ImVec2 pointer) {
    std::optional<Threshold> nearest;
    float least = em(plot.area().Contains(pointer) ? 0.45F : 1.1F);
    for (const Field field : {Field::height, Field::temperature}) {
        for (int band = 1; band < band_count(recipe, field); ++band) {
            const double start = start_of(recipe, field, band);
            const ImVec2 away = pointer - plot.to_screen(start, start);
            const float beyond = field == Field::height ? -away.y : away.x;
            if (std::abs(beyond) < least || (std::abs(beyond) == least && beyond > 0)) {
                least = std::abs(beyond);
                nearest = {field, band, start};
            }
        }
    }
    return nearest;
}

} // namespace

BiomeChart::Answer BiomeChart::draw(const Content& content, ImVec2 size) {
    const Plot plot("chart", size, {0, 1}, {0, 1}, "temperature", {em(3), em(1)});
    const std::vector<Tile> tiles = tiles_of(plot, content.recipe, content.moisture_band);
    const ImVec2 pointer = ImGui::GetMousePos();
    const bool hovered = ImGui::IsItemHovered();
    if (!ImGui::IsItemActive() || ImGui::IsItemActivated()) {
        held_ = hovered ? threshold_near(plot, content.recipe, pointer) : std::nullopt;
    }
    Answer answer;
    if (held_) {
        const bool upright = held_->field == Field::temperature;
        ImGui::SetMouseCursor(upright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
        held_->value = upright ? plot.x_at(pointer.x) : plot.y_at(pointer.y);
        answer.dragged = ImGui::IsItemActive() ? held_ : std::nullopt;
    }

    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const auto& [box, biome, rule] : tiles) {
        list.AddRectFilled(box.Min, box.Max, packed(rule->color));
        answer.pointed = hovered && !held_ && box.Contains(pointer) ? biome : answer.pointed;
    }
    draw_density(plot, content.density, tiles);
    for (const Tile& tile : tiles) {
        if (content.lit && content.lit != tile.biome) {
            list.AddRectFilled(tile.box.Min, tile.box.Max, IM_COL32(20, 23, 28, 170));
        }
    }
    draw_names(tiles);
    draw_thresholds(plot, content.recipe, Field::height, held_);
    draw_thresholds(plot, content.recipe, Field::temperature, held_);
    draw_text(plot.area().GetTL() + ImVec2(-em(2.2F), -em(1)), "height", colors().faint, {0, 0.5F});

    const ImVec2 mark = plot.to_screen(content.mark.x, content.mark.y);
    draw_handle(mark, em(0.45F), colors().text);
    draw_handle(mark, em(0.22F), colors().series[1]);
    return answer;
}

} // namespace strata::ui
