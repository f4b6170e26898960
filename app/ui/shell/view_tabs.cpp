#include "ui/shell/view_tabs.hpp"

#include "state/readings/shown_maps.hpp"
#include "ui/kit/basics.hpp"
#include "ui/lessons/keys.hpp"

namespace strata::ui {
namespace {

/// Where the first lesson plots lerp against cosine.
constexpr int step_of_the_plot = 3;

bool leads_to_the_plot(const ViewState& view) {
    return !view.all_tools && view.lesson.lesson.empty();
}

std::string title_of(const Tab& tab, const ViewState& view) {
    if (!tab.title.empty()) {
        return tab.title;
    }
    const ViewEntry& entry = view_named(tab.views.front());
    return entry.kind != ViewEntry::Kind::lesson ? entry.title
           : leads_to_the_plot(view)             ? "Lesson: lerp and cosine"
                                                 : "Lessons";
}

float width_of(const Tab& tab, const ViewState& view) {
    return std::ceil(text_size(title_of(tab, view)).x) + em(tab.title.empty() ? 1.1F : 1.9F);
}

bool has_nothing_to_show(const std::string& name, const Recipe& recipe) {
    if (view_named(name).kind == ViewEntry::Kind::product) {
        return !is_in_use(Map(name), recipe);
    }
    return name == "globe" && recipe.world.wrap != Wrap::sphere;
}

std::vector<Tab> tabs_in_use(const Scene& scene) {
    const ViewState& view = scene.view;
    if (!view.all_tools) {
        Activity newcomers{.tabs = {{{"overview"}}, {{"method"}}, {{"lesson-1d"}}}};
        if (!newcomers.has(view_named(view.view))) {
            newcomers.tabs.insert(newcomers.tabs.begin() + 1, {{view.view}});
        }
        return newcomers.tabs;
    }
    std::vector<Tab> tabs = activities()[view.activity].tabs;
    for (Tab& tab : tabs) {
        std::erase_if(tab.views, [&](const std::string& name) {
            return name != view.view && has_nothing_to_show(name, scene.recipe());
        });
    }
    std::erase_if(tabs, [](const Tab& tab) { return tab.views.empty(); });
    return tabs;
}

void fold_to_fit(std::vector<Tab>& tabs, const ViewState& view, float width) {
    const auto total = [&] {
        float sum = 0;
        for (const Tab& tab : tabs) {
            sum += width_of(tab, view);
        }
        return sum;
    };
    if (total() > width) {
        tabs.back().title = "More";
    }
    while (tabs.size() > 2 && total() > width) {
        const auto last = tabs.end() - 2;
        tabs.back().views.insert(tabs.back().views.begin(), last->views.begin(), last->views.end());
        tabs.erase(last);
    }
}

void open_tab(const std::string& name, ViewState& view) {
    view.view = name;
    view.layer_enlarged = false;
    if (lessons::in_lesson(view) && leads_to_the_plot(view)) {
        lessons::open_class(view, false, step_of_the_plot);
    } else if (lessons::in_lesson(view) && !view.lesson.lesson.empty()) {
        view.view = view.lesson.lesson;
    }
}

void draw_tab(const Tab& tab, ViewState& view) {
    const std::string title = title_of(tab, view);
    const bool current = Activity{.tabs = {tab}}.has(view_named(view.view));
    const bool clicked = hot_spot(title.c_str(), {width_of(tab, view), ImGui::GetFrameHeight()});
    const ImRect box = item_box();
    const ImU32 ink = current || ImGui::IsItemHovered() ? colors().text : colors().faint;
    draw_text({box.Min.x + em(0.5F), box.GetCenter().y}, title, ink, {0, 0.5F});
    if (current) {
        ImGui::GetWindowDrawList()->AddRectFilled(box.GetBL() + ImVec2(em(0.5F), 0),
                                                  box.Max + ImVec2(-em(0.6F), em(0.125F)),
                                                  colors().accent);
    }
    if (tab.title.empty()) {
        tooltip(current ? "" : view_named(tab.views.front()).help);
        if (clicked) {
            open_tab(tab.views.front(), view);
        }
        return;
    }
    draw_icon(Icon::down, {box.Max.x - em(0.9F), box.GetCenter().y + 1}, ink);
    if (begin_menu_below((title + " menu").c_str(), clicked)) {
        for (const std::string& name : tab.views) {
            if (ImGui::MenuItem(title_of({{name}}, view).c_str(), nullptr, name == view.view)) {
                open_tab(name, view);
            }
            tooltip(view_named(name).help);
        }
        ImGui::EndPopup();
    }
}

} // namespace

void view_tabs(Scene& scene, float width) {
    std::vector<Tab> tabs = tabs_in_use(scene);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() - em(0.5F));
    fold_to_fit(tabs, scene.view, width + em(0.5F));
    for (const Tab& tab : tabs) {
        if (&tab != tabs.data()) {
            ImGui::SameLine(0, 0);
        }
        draw_tab(tab, scene.view);
    }
}

} // namespace strata::ui
