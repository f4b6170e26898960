#include "recipe/lists/labels.hpp"

#include <cmath>

#include <glm/common.hpp>

#include "base/text.hpp"
#include "outputs/print/print_table.hpp"
#include "recipe/validate.hpp"
#include "ui/kit/basics.hpp"
#include "ui/kit/control.hpp"
#include "ui/kit/rows.hpp"
#include "ui/kit/text_field.hpp"
#include "ui/views/view.hpp"

namespace strata::ui {
namespace {

/// In the order of `Label::Kind`.
constexpr std::array<const char*, label_kind_names.size()> label_titles = {
    "Town", "City", "Peak", "Cross", "Region", "Water", "River", "Range", "Coast"};

/// A click on the map adds a label, or picks the one that is there. A drag moves a label, or else
/// the map.
class LabelsView final : public Tool {
public:
    void draw(Scene& scene) {
        take(scene);
        draw_map();
    }

    void tools(Scene& scene) {
        take(scene);
        draw_editor();
    }

    void press(const Pane& pane) override {
        held_ = no_label;
        for (int i = 0; i < std::min(std::ssize(bounds_), std::ssize(labels())); ++i) {
            held_ = bounds_[i].Contains(ImGui::GetMousePos()) ? i : held_;
        }
        if (held_ != no_label) {
            grip_ = glm::dvec2(labels()[held_].x, labels()[held_].y) - pointer(pane);
            chosen_ = held_;
        }
    }

    void drag(const Pane& pane) override {
        if (held_ == no_label) {
            HandTool(scene_->view, false).drag(pane);
        } else if (held_ < std::ssize(labels()) && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
            put(labels()[held_], pointer(pane) + grip_);
        }
    }

    void release(const Pane& pane) override {
        const glm::dvec2 place = pointer(pane);
        if (std::exchange(held_, no_label) != no_label || !pane.clicked ||
            place != glm::clamp(place, 0.0, 1.0)) {
            return;
        }
        if (labels().size() >= most_labels) {
            scene_->notices.tell("The map has as many labels as it can hold.");
            return;
        }
        chosen_ = static_cast<int>(labels().size());
        labels().push_back({.name = label_titles[static_cast<int>(kind_)], .kind = kind_});
        put(labels().back(), place);
        wants_name_ = true;
    }

private:
    static constexpr int no_label = -1;

    /// Undo may have removed the chosen label.
    void take(Scene& scene) {
        scene_ = &scene;
        chosen_ = chosen_ < std::ssize(labels()) ? chosen_ : no_label;
    }

    [[nodiscard]] std::vector<Label>& labels() const { return scene_->recipe().labels; }

    /// In fractions of the map.
    [[nodiscard]] glm::dvec2 pointer(const Pane& pane) const {
        const Size map = scene_->recipe().world.size;
        return pane.to_map(ImGui::GetMousePos()) / glm::dvec2(map.width, map.height);
    }

    static void put(Label& label, glm::dvec2 place) {
        place = glm::round(glm::clamp(place, 0.0, 1.0) * 1e6) / 1e6;
        label.x = place.x;
        label.y = place.y;
    }

    void draw_map() {
        const Pane pane = scene_->maps.show(
            {.id = "map",
             .map = scene_->view.drape.is_style() ? scene_->view.drape : scene_->view.biome_map(),
             .size = room(),
             .title = labels().empty() ? "Click to add a label, and type its name." : "",
             .tool = this,
             .with_labels = false},
            scene_->view);
        ImGui::PushClipRect(pane.area.Min, pane.area.Max, true);
        bounds_ = scene_->maps.draw_labels(labels());
        if (chosen_ != no_label && !bounds_[chosen_].IsInverted()) {
            ImGui::GetWindowDrawList()->AddRect(bounds_[chosen_].Min, bounds_[chosen_].Max,
                                                colors().accent, em(0.2F), 0, em(0.12F));
        }
        ImGui::PopClipRect();
    }

    void draw_editor() {
        caption(chosen_ == no_label ? "The next label" : "This label");
        Label::Kind& kind = chosen_ == no_label ? kind_ : labels()[chosen_].kind;
        if (begin_menu_below("kinds",
                             menu_row("kind", "Kind", label_titles[static_cast<int>(kind)]))) {
            for (std::size_t i = 0; i < label_titles.size(); ++i) {
                if (ImGui::MenuItem(label_titles[i], nullptr,
                                    kind == static_cast<Label::Kind>(i))) {
                    kind = kind_ = static_cast<Label::Kind>(i);
                }
            }
            ImGui::EndPopup();
        }
        if (chosen_ != no_label) {
            edit(labels()[chosen_]);
            if (chip("Remove", false)) {
                labels().erase(labels().begin() + std::exchange(chosen_, no_label));
            }
        }
        ImGui::Spacing();
        paragraph("Click the map to add a label, and drag one to move it. A ring is a name that "
                  "has no room until you zoom in. Sheets, SVG and GeoJSON "
                  "carry them.",
                  colors().faint);
        if (!program_outputs().back().takes(Group::page)) {
            paragraph("This Strata makes none of those. Save the recipe, and print it with Strata "
                      "on Linux.",
                      colors().warning);
        }
        ImGui::Spacing();
        draw_list();
    }

    void edit(Label& label) {
        ImGui::PushID(chosen_);
        if (std::exchange(wants_name_, false)) {
            ImGui::SetKeyboardFocusHere();
        }
        name_row(label.name, false, scene_->notices);
        number_row({.label = "Size", .legal = {0.5, 4}, .logarithmic = true, .unit = "×"},
                   label.size, scene_->notices);
        number_row({.label = "Angle", .legal = {-90, 90}, .unit = "°"}, label.angle,
                   scene_->notices);
        if (!has_marker(label.kind)) {
            number_row({.label = "Bend", .legal = {-120, 120}, .unit = "°"}, label.bend,
                       scene_->notices);
        }
        ImGui::PopID();
    }

    void draw_list() {
        for (int i = 0; i < std::ssize(labels()); ++i) {
            if (list_item(i, fitted(labels()[i].name, room().x), i == chosen_)) {
                chosen_ = i == chosen_ ? no_label : i;
            }
        }
    }

    /// Only during `draw` and `tools`.
    Scene* scene_ = nullptr;
    Label::Kind kind_ = Label::Kind::town;
    int chosen_ = no_label;
    int held_ = no_label;
    /// From the pointer to the held label.
    glm::dvec2 grip_{0};
    bool wants_name_ = false;
    /// Where the last frame drew each label.
    std::vector<ImRect> bounds_;
};

} // namespace

View labels_view() {
    return make_view<LabelsView>();
}

} // namespace strata::ui
