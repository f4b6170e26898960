#include "recipe/biome_table.hpp"
#include "recipe/close_up.hpp"
#include "recipe/fields.hpp"
#include "ui/kit/basics.hpp"
#include "ui/scene/layer_figures.hpp"
#include "ui/scene/map_key.hpp"
#include "ui/tools/map_tools.hpp"
#include "ui/views/view.hpp"

namespace strata::ui {
namespace {

/// The biomes as large as will fit, and beside or below them the fields that decide them, all
/// whole.
void draw_maps(Scene& scene, const Map& map, ImVec2 space) {
    const float gap = ImGui::GetStyle().ItemSpacing.y;
    const std::vector<Field> fields = deciding_fields(scene.shown_recipe());
    const auto count = static_cast<float>(fields.size());
    const float aspect = aspect_of(scene.shown_recipe().world.size);
    // Whichever way leaves the map larger. Below, `along` is the way from the map to the fields.
    const float share = count / (count + 1);
    const bool beside =
        std::min(space.x * share, space.y * aspect) >= std::min(space.x, space.y * share * aspect);
    const auto turned = [=](ImVec2 size) { return beside ? size : ImVec2(size.y, size.x); };
    const float stretch = beside ? aspect : 1 / aspect;
    const float along = turned(space).x;
    const float gaps = gap * (1 - stretch * (count - 1) / count);
    const float across = std::floor(std::min(turned(space).y, (along - gaps) * share / stretch));
    const float step = (across + gap) / count;
    const float thickness = std::floor((step - gap) * stretch);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    scene.maps.show({"map", map, turned({along - thickness - gap, across})}, scene.view);

    float start = 0;
    for (const Field field : fields) {
        const std::string title(field_titles[field]);
        ImGui::SetCursorScreenPos(corner + turned({along - thickness, std::round(start)}));
        const float side = std::round(start + step) - std::round(start) - gap;
        scene.maps.show({title, scene.view.field_map(field), turned({thickness, side}), title},
                        scene.view);
        start += step;
    }
    ImGui::SetCursorScreenPos(corner);
    ImGui::Dummy(turned({along, across}));
}

/// Every layer over the sum so far, the coarsest first. There are always at least eight places, so
/// that nothing moves while the depth changes. It is one button, which leads to the larger page.
class LayerStrip {
public:
    LayerStrip(const Recipe& recipe, ImVec2 space)
        : places_(std::max(recipe.world.depth, 8)), gap_(em(places_ > 16 ? 0.1F : 0.25F)),
          step_((space.x - gutter_ + gap_) / static_cast<float>(places_)),
          size_(whole_map_in({step_ - gap_, space.y * 0.14F}, recipe.world.size)),
          two_lines_(size_.x < em(7)) {}

    [[nodiscard]] float height() const { return labels() + 2 * size_.y + layer_gap(); }

    void draw(Scene& scene) const {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        if (hot_spot("layers", {room().x, height()})) {
            scene.view.view = "layers";
            scene.view.layer_enlarged = false;
        }
        ImGui::PushFont(theme().small);
        draw_text(corner, "Cell size", colors().faint);
        draw_text(corner + ImVec2(0, em(1)), two_lines_ ? "Weight" : "", colors().faint);
        const ImVec2 middle = corner + ImVec2(0, labels() + size_.y / 2);
        const std::string_view field = field_titles[scene.view.field];
        const std::string name(text_size(field).x < gutter_ ? field : "Temp.");
        const bool low = size_.y < text_size("Sum\nso far").y;
        draw_text(middle, low ? name : name + "\nlayers", colors().text, {0, 0.5F});
        draw_text(middle + ImVec2(0, size_.y + layer_gap()), low ? "Sum" : "Sum\nso far",
                  colors().text, {0, 0.5F});
        const int depth = scene.shown_recipe().world.depth;
        for (int place = 0; place < depth; ++place) {
            const ImVec2 top(std::floor(corner.x + gutter_ + step_ * static_cast<float>(place)),
                             corner.y);
            draw_label(scene, depth - place, top);
            layer_and_sum(scene, depth - place, top + ImVec2(0, labels()), size_);
        }
        ImGui::PopFont();
    }

private:
    [[nodiscard]] float labels() const { return em(two_lines_ ? 2.1F : 1.1F); }

    void draw_label(const Scene& scene, int m, ImVec2 corner) const {
        const auto [cell, weight] = layer_words(scene.shown_recipe(), scene.view.field, m);
        const auto write = [&](ImVec2 place, const std::string& words, ImU32 color) {
            const bool fits = place.x + text_size(words).x <= corner.x + step_ - gap_;
            draw_text(place, fits ? words : "", color);
        };
        write(corner, text_size("256 px").x <= step_ - gap_ ? cell : cell.substr(0, cell.find(' ')),
              colors().text);
        if (two_lines_) {
            write(corner + ImVec2(0, em(1)), weight, colors().faint);
        } else {
            write(corner + ImVec2(text_size(cell).x + em(0.4F), 0), "weight " + weight,
                  colors().faint);
        }
    }

    float gutter_ = em(3.6F);
    int places_;
    float gap_;
    float step_;
    ImVec2 size_;
    bool two_lines_;
};

void draw_overview(Scene& scene) {
    const Map biomes = scene.view.biome_map();
    const LayerStrip strip(scene.shown_recipe(), room());
    // In a low window, the profile has the layers' place. An import or a close-up is no sum of
    // layers.
    const bool imported = is_close_up(scene.recipe()) ||
                          (scene.recipe().imported.picture && scene.view.field == Field::height);
    const bool with_layers = !imported && (!scene.view.profiling || room().y > em(34));
    const float below = key_height(scene, biomes) + profile_height(scene.view) +
                        (with_layers ? strip.height() + ImGui::GetStyle().ItemSpacing.y : 0);
    draw_maps(scene, scene.view.style.value_or(biomes), ImMax(room() - ImVec2(0, below), {16, 16}));
    if (scene.view.style) { // The map keeps its size and its place.
        ImGui::Dummy({1, key_height(scene, biomes) - ImGui::GetStyle().ItemSpacing.y});
    } else {
        draw_key(scene, biomes);
    }
    draw_profile(scene);
    if (with_layers) {
        strip.draw(scene);
    }
}

} // namespace

View overview() {
    return {draw_overview};
}

} // namespace strata::ui
