#include "ui/shell/layout.hpp"

#include <bit>
#include <utility>

#include <fmt/format.h>

#include "ui/kit/basics.hpp"
#include "ui/panels/panels.hpp"
#include "ui/scene/layer_figures.hpp"
#include "ui/shell/close_up_bar.hpp"
#include "ui/shell/top_bar.hpp"
#include "ui/shell/view_tabs.hpp"
#include "ui/tools/map_tools.hpp"

namespace strata::ui {
namespace {

void panel(const char* id, ImVec2 size, ImU32 background, ImGuiWindowFlags flags, auto content) {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, background);
    begin_section(id, size, flags, true);
    ImGui::PopStyleColor();
    content();
    ImGui::EndChild();
}

/// Floats over the view. Returns whether it was clicked.
bool banner(const char* id, ImRect over, float from_top, std::string_view words, ImU32 color) {
    const float inset = em(from_top > 0 ? -1 : 1);
    ImGui::SetNextWindowPos({over.GetCenter().x, over.Min.y + from_top * over.GetHeight() + inset},
                            ImGuiCond_Always, {0.5F, from_top});
    // ImGui would take a second frame to measure it, and a finished export wakes only one.
    const float wrap = std::max(over.GetWidth() - em(5), em(12));
    const ImVec2 size = ImGui::CalcTextSize(words.data(), words.data() + words.size(), false, wrap);
    const ImVec2 padding = ImGui::GetStyle().WindowPadding;
    ImGui::SetNextWindowSize(size + padding * 2);
    ImGui::PushStyleColor(ImGuiCol_WindowBg, colors().panel);
    ImGui::PushStyleColor(ImGuiCol_Border, color);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
    ImGui::Begin(id, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoNav);
    ImGui::PushTextWrapPos(padding.x + wrap);
    text(words);
    ImGui::PopTextWrapPos();
    const bool clicked = ImGui::IsWindowHovered() && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    ImGui::End();
    ImGui::PopStyleVar();
    ImGui::PopStyleColor(2);
    return clicked;
}

/// Floats over the view's right edge, so that the map does not move under the click that pinned.
void draw_pixel_card(Scene& scene, ImRect over) {
    if (!scene.view.pinned || !scene.snapshot.plan) {
        return;
    }
    // In a low window the card has more need of the room.
    if (const std::optional<float> top = scene.view.legend_top; top && *top > over.Min.y + em(30)) {
        over.Max.y = *top;
    }
    ImGui::SetNextWindowPos(over.GetTR() + ImVec2(-em(0.35F), em(0.35F)), ImGuiCond_Always, {1, 0});
    ImGui::SetNextWindowSizeConstraints({em(14), 0}, {em(14), over.GetHeight() - em(0.7F)});
    ImGui::PushStyleColor(ImGuiCol_WindowBg, colors().panel);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
    ImGui::Begin("pixel", nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    pixel_panel(scene);
    ImGui::End();
}

/// Says so while the maps are not the recipe's own.
void remind_of_disguises(ViewState& view, ImRect over) {
    const bool shows_muting =
        view.view != "layers" && view.view != "compare" && view.view != "seeds";
    if (!shows_muting) {
        over.Min.y += em(2); // Below the view's own controls.
    }
    if (view.pinned) {
        over.Max.x -= em(14); // Beside the pixel's card.
    }
    if (view.flipped) {
        view.flipped =
            !banner("flipped", over, 0, "The pinned world, and its settings. X flips back.",
                    colors().accent);
        over.Min.y += em(2.8F);
    }
    if (view.muted_layers != 0 && shows_muting) {
        const int count = std::popcount(view.muted_layers);
        const std::string words =
            count == 1 ? "1 layer is muted. Click to bring it back."
                       : fmt::format("{} layers are muted. Click to bring them back.", count);
        view.muted_layers =
            banner("muted", over, 0, words, colors().accent) ? 0 : view.muted_layers;
    }
}

/// A key, a menu or the command line may have opened any view.
void follow_view(ViewState& view) {
    const ViewEntry& entry = view_named(view.view);
    view.all_tools = view.all_tools || entry.advanced;
    if (!activities()[view.activity].has(entry)) {
        view.activity = static_cast<int>(&activity_of(entry) - activities().data());
    }
}

/// The tabs, and at the right end of their line what the view can show or do.
void draw_tab_line(Scene& scene, const std::vector<Action>& actions, const ViewEntry& entry) {
    ViewState& view = scene.view;
    const bool has_menu = std::ranges::count(actions, "View/Show", &Action::menu) > 0;
    const bool fits = !has_menu || view.camera.fits();
    const std::string cells = fmt::format("Layer {}", view.layer);
    const bool has_cells = has_menu && view.lattice && scene.maps.main_pane();
    const Action* exports =
        entry.kind == ViewEntry::Kind::method ? action_with(actions, "Ctrl+E") : nullptr;
    const char* export_label = room().x > em(38) ? "Export these pictures…" : "Export all…";
    const Action* nearer = close_up_offer(actions, scene);
    const float gap = em(0.25F);
    const float width = (nearer != nullptr ? chip_width(nearer->label) + gap : 0) +
                        (has_menu ? chip_width("Show") + em(0.9F) : 0) +
                        (fits ? 0 : chip_width("Fit") + gap) +
                        (has_cells ? chip_width(cells) + em(0.9F) + gap : 0) +
                        (exports != nullptr ? chip_width(export_label) : 0);
    const float left = ImGui::GetCursorPosX() + room().x - width;
    view_tabs(scene, room().x - width);
    if (width == 0) {
        return;
    }
    ImGui::SameLine(0, 0);
    ImGui::SetCursorPosX(std::max(left, ImGui::GetCursorPosX()));
    if (exports != nullptr && chip(export_label, true)) {
        scene.notices.attempt(exports->run);
    }
    if (nearer != nullptr) {
        if (chip(nearer->label, false)) {
            nearer->run();
        }
        tooltip(nearer->help);
        if (has_menu) {
            ImGui::SameLine(0, gap);
        }
    }
    if (!fits) {
        if (chip("Fit", false)) {
            view.camera.fit();
        }
        tooltip("Shows the whole map (F).");
        ImGui::SameLine(0, gap);
    }
    if (has_cells) {
        if (begin_menu_below("layers", menu_button("cells", cells))) {
            for (int m = scene.recipe().world.depth; m >= 1; --m) {
                const std::string label = fmt::format(
                    "Layer {}, cells of {}", m, layer_words(scene.recipe(), view.field, m).cell);
                view.layer =
                    ImGui::MenuItem(label.c_str(), nullptr, m == view.layer) ? m : view.layer;
            }
            ImGui::EndPopup();
        }
        ImGui::SameLine(0, gap);
    }
    if (has_menu && begin_menu_below("shown", menu_button("show", "Show"))) {
        menu_items(actions, "View/Show", scene.notices);
        ImGui::EndPopup();
    }
}

} // namespace

void WindowLayout::draw_side_panel(Scene& scene, const std::vector<Action>& actions,
                                   const View& view, float height) {
    const bool flipped = scene.view.flipped && scene.view.pinned_world;
    if (flipped && (!pinned_ || pinned_->recipe() != scene.view.pinned_world)) {
        pinned_.emplace(*scene.view.pinned_world);
    }
    Scene shown{flipped ? *pinned_ : scene.document,
                scene.view,
                scene.snapshot,
                scene.maps,
                scene.tasks,
                scene.notices};
    const ImVec2 padding = ImGui::GetStyle().WindowPadding;
    panel("side", {side_panel_width(), height}, colors().panel,
          ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse, [&] {
              // The rows keep a column for their icons, which serves as the right margin.
              ImGui::SetCursorPos({0, 0});
              ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(0, em(0.3F)));
              begin_section("rows", ImGui::GetWindowSize() - ImVec2(em(0.25F), 0), 0, true);
              ImGui::PopStyleVar();
              ImGui::Indent(padding.x);
              const bool roomy = height > em(36);
              ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing,
                                  ImVec2(em(0.5F), em(roomy ? 0.44F : 0.31F)));
              ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                                  ImVec2(em(0.5F), em(roomy ? 0.375F : 0.25F)));
              ImGui::PushStyleVar(ImGuiStyleVar_DisabledAlpha, 0.75F);
              ImGui::BeginDisabled(flipped);
              side_panel(shown, actions, view);
              ImGui::EndDisabled();
              ImGui::PopStyleVar(3);
              if (flipped && ImGui::IsWindowHovered() &&
                  ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
                  scene.view.flipped = false;
              }
              ImGui::EndChild();
          });
}

/// A field's own map chooses that field, for its thresholds and its lattice, but only while it
/// shows.
void WindowLayout::keep_field_over_maps(ViewState& view, const ViewEntry& shown) {
    if (shown.kind == ViewEntry::Kind::product) {
        field_before_maps_ = field_before_maps_.value_or(view.field);
    } else if (const auto field = std::exchange(field_before_maps_, std::nullopt)) {
        choose_field(view, *field);
    }
}

void WindowLayout::draw_body(Scene& scene, const std::vector<Action>& actions,
                             const ViewEntry& entry, float height) {
    keep_field_over_maps(scene.view, entry);
    scene.view.legend_top.reset();
    View& view = views_[entry.name];
    const bool ready = view.draw || scene.notices.attempt([&] { view = entry.make(); });
    if (entry.kind != ViewEntry::Kind::lesson) {
        draw_side_panel(scene, actions, view, height);
        ImGui::SameLine(0, 0);
    }
    panel("view", {0, height}, 0, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse,
          [&] {
              const int depth = scene.shown_recipe().world.depth;
              scene.view.layer = std::min(scene.view.layer, depth);
              if (std::exchange(depth_, depth) != depth) {
                  scene.view.muted_layers = 0; // M may stand for another layer now.
              }
              ImGui::SetCursorPosY(em(0.3F));
              draw_tab_line(scene, actions, entry);
              if (entry.shows_own_world()) {
                  draw_close_up_bar(scene, actions);
              }
              const ImVec2 corner = ImGui::GetCursorScreenPos();
              view_area_ = {corner, corner + room()};
              begin_section(entry.name.c_str());
              if (ready) {
                  view.draw(scene);
              }
              ImGui::EndChild();
          });
}

void WindowLayout::draw(Scene& scene, const std::vector<Action>& actions,
                        const std::function<void()>& status) {
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(0, 0));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, top_bar_padding());
    ImGui::Begin("Strata", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_MenuBar | ImGuiWindowFlags_NoBringToFrontOnFocus |
                     ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoNavFocus);
    ImGui::PopStyleVar(3);
    // The scene was made for this view, so one that a menu opens waits for the next frame.
    follow_view(scene.view);
    const ViewEntry& entry = view_named(scene.view.view);
    top_bar(scene, actions, wanted_menu_);

    const float status_height = em(1.5F);
    draw_body(scene, actions, entry, std::max(room().y - status_height, em(4)));
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y);
    panel("status", {0, status_height}, colors().panel,
          ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse, [&] {
              ImGui::SetCursorPosY(em(0.06F));
              status();
          });
    ImGui::End();

    if (entry.shows_own_world()) {
        draw_pixel_card(scene, view_area_);
        remind_of_disguises(scene.view, view_area_);
    }
    if (!scene.snapshot.error.empty()) {
        banner("fault", view_area_, 0, "The map is out of date: " + scene.snapshot.error + ".",
               colors().warning);
    }
    ImRect above_legend = view_area_;
    if (const std::optional<float> top = scene.view.legend_top; top > view_area_.Max.y - em(8)) {
        above_legend.Max.y = *top;
    }
    if (const auto& notice = scene.notices.current;
        notice && banner("notice", above_legend, 1, notice->text,
                         notice->is_error ? colors().warning : colors().accent)) {
        scene.notices.current.reset();
    }
}

} // namespace strata::ui
