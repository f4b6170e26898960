#include "ui/scene/map_key.hpp"

#include <fmt/format.h>

#include "products/pictures/ramp.hpp"
#include "state/readings/shown_maps.hpp"
#include "ui/kit/basics.hpp"

namespace strata::ui {
namespace {

struct KeyItem {
    int index;
    Color color;
    std::string name;
    /// Only the biomes and the climate zones are counted.
    std::optional<double> share;

    [[nodiscard]] float width() const {
        return std::ceil(text_size(name).x) + em(share ? 3.7F : 1.9F);
    }
    [[nodiscard]] std::string percent() const {
        return !share
                   ? ""
                   : fmt::format("{:.{}f}%", *share * 100, *share > 0 && *share < 0.0095 ? 1 : 0);
    }
};

float key_line() {
    return em(1.2F);
}

std::vector<KeyItem> key_items(const Scene& scene, const Map& map) {
    const Snapshot& snapshot = scene.snapshot;
    const bool biomes = map.product->shown.key == Product::Key::biome_shares;
    const bool zones = map.product->shown.key == Product::Key::zone_shares;
    std::vector<LegendEntry> legend;
    if (biomes) {
        legend = snapshot.survey ? snapshot.survey->legend : legend_of(scene.recipe());
    } else if (map.has_indices() && snapshot.plan) {
        legend = map.as<Product::Indices>()->legend(*snapshot.plan);
    } else if (const auto* painted = map.as<Product::Colors>();
               painted != nullptr && painted->legend != nullptr && snapshot.plan) {
        legend = painted->legend(*snapshot.plan);
    }
    std::vector<KeyItem> items;
    for (int index = 0; index < std::ssize(legend); ++index) {
        items.push_back({index, legend[index].color, fitted(legend[index].name, em(9))});
        if (biomes) {
            items.back().share = snapshot.survey ? snapshot.survey->shares[index] : 0;
        } else if (zones) {
            const bool counted = snapshot.survey && !snapshot.survey->zones.empty();
            items.back().share = counted ? snapshot.survey->zones[index] : 0;
        }
    }
    if (zones) {
        // No planet has all thirty zones, and they would crowd the map.
        std::erase_if(items, [](const KeyItem& item) { return item.share == 0.0; });
    }
    return items;
}

/// `tail` is the width of what must follow the last item.
int lines_for(const std::vector<KeyItem>& items, float tail = 0) {
    int lines = items.empty() ? 0 : 1;
    float x = 0;
    for (const KeyItem& item : items) {
        if (x > 0 && x + item.width() + (&item == &items.back() ? tail : 0) > room().x) {
            ++lines;
            x = 0;
        }
        x += item.width();
    }
    return lines;
}

int most_key_lines() {
    return std::clamp(static_cast<int>(ImGui::GetIO().DisplaySize.y / em(14)), 1, 4);
}

/// The rarest biomes give way where the lines do not hold all, and are listed in a tooltip.
void draw_legend(Scene& scene, std::vector<KeyItem> items) {
    const int lines = std::min(lines_for(items), most_key_lines());
    std::string others;
    int left_out = 0;
    while (items.size() > 1 && lines_for(items, left_out > 0 ? em(1.6F) : 0) > lines) {
        const auto rarest =
            std::ranges::min_element(items.rbegin(), items.rend(), {}, &KeyItem::share);
        others.insert(0, fmt::format("{}  {}{}", rarest->name, rarest->percent(),
                                     left_out++ > 0 ? "\n" : ""));
        items.erase(rarest.base() - 1);
    }
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    scene.view.legend_top = corner.y;
    const float width = room().x;
    ImGui::Dummy({width, key_line() * static_cast<float>(lines)});
    const bool hovered = ImGui::IsItemHovered();
    ImVec2 place = corner;
    for (const KeyItem& item : items) {
        if (place.x > corner.x && place.x + item.width() > corner.x + width) {
            place = {corner.x, place.y + key_line()};
        }
        const ImRect box(place, place + ImVec2(item.width(), key_line()));
        const ImVec2 left(place.x, std::floor(box.GetCenter().y));
        const ImRect patch(left - ImVec2(0, em(0.35F)), left + ImVec2(em(0.7F), em(0.35F)));
        ImGui::GetWindowDrawList()->AddRectFilled(patch.Min, patch.Max, packed(item.color),
                                                  em(0.15F));
        ImGui::GetWindowDrawList()->AddRect(patch.Min, patch.Max, IM_COL32(128, 128, 128, 90),
                                            em(0.15F));
        draw_text(left + ImVec2(em(1), 0), item.name,
                  item.share == 0.0 ? colors().faint : colors().text, {0, 0.5F});
        if (scene.view.muted_layers == 0) { // The shares are those of all the layers.
            draw_text(left + ImVec2(em(1.3F) + text_size(item.name).x, 0), item.percent(),
                      colors().faint, {0, 0.5F});
        }
        if (hovered && box.Contains(ImGui::GetMousePos())) {
            scene.view.next_pointing.biome = LegendIndex(item.index);
        }
        place.x += item.width();
    }
    if (left_out > 0) {
        draw_text(place + ImVec2(0, key_line() / 2), fmt::format("+{}", left_out), colors().faint,
                  {0, 0.5F});
        if (ImGui::GetMousePos().x >= place.x && ImGui::GetMousePos().y >= place.y) {
            tooltip(others);
        }
    }
}

void draw_ramp(const Scene& scene, const Map& map) {
    constexpr int steps = 32;
    const auto [low, high] = ramp_ends(map, scene.shown_recipe(),
                                       scene.snapshot.plan ? scene.snapshot.plan->sea_level : 0);
    const std::span<const Color> stops =
        map.grey ? ramp_of(Field::height) : map.as<Product::Values>()->ramp;
    const ImVec2 left = ImGui::GetCursorScreenPos() + ImVec2(0, std::floor(key_line() / 2));
    const ImVec2 step(std::floor(std::min(em(16), room().x / 2) / steps), em(0.7F));
    const ImVec2 bar = ImFloor(left + ImVec2(text_size(low).x + em(0.5F), -step.y / 2));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (int i = 0; i < steps; ++i) {
        const ImU32 from = packed(ramp_color(stops, static_cast<float>(i) / steps));
        const ImU32 to = packed(ramp_color(stops, static_cast<float>(i + 1) / steps));
        const ImVec2 start = bar + ImVec2(step.x * static_cast<float>(i), 0);
        list.AddRectFilledMultiColor(start, start + step, from, to, to, from);
    }
    list.AddRect(bar, bar + ImVec2(step.x * steps, step.y), colors().line);
    draw_text(left, low, colors().faint, {0, 0.5F});
    draw_text({bar.x + step.x * steps + em(0.5F), left.y}, high, colors().faint, {0, 0.5F});
    ImGui::Dummy({room().x, key_line()});
}

} // namespace

float key_height(const Scene& scene, const Map& map) {
    ImGui::PushFont(theme().small);
    const int lines =
        map.has_values() ? 1 : std::min(lines_for(key_items(scene, map)), most_key_lines());
    ImGui::PopFont();
    return lines > 0 ? key_line() * static_cast<float>(lines) + ImGui::GetStyle().ItemSpacing.y : 0;
}

void draw_key(Scene& scene, const Map& map) {
    ImGui::PushFont(theme().small);
    if (map.has_values()) {
        draw_ramp(scene, map);
    } else if (std::vector<KeyItem> items = key_items(scene, map); !items.empty()) {
        draw_legend(scene, std::move(items));
    }
    ImGui::PopFont();
}

} // namespace strata::ui
