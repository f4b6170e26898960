// The frame around every step: its words above and below the figure, and the controls at the foot.

#include <fmt/format.h>

#include "ui/kit/basics.hpp"
#include "ui/kit/wake.hpp"
#include "ui/lessons/code_panel.hpp"
#include "ui/lessons/slide.hpp"
#include "ui/views/view.hpp"

namespace strata::lessons {
namespace {

/// The room that every step is laid out for, in units. A window gives more of one or the other.
const ImVec2 least_room(49, 26.5F);
constexpr float prose_size = 1.12F;

bool clicked_in(const Painter& painter, ImRect box, std::string_view id, std::string_view help) {
    ImGui::SetCursorScreenPos(box.Min);
    const bool clicked =
        ImGui::InvisibleButton(std::string(id).c_str(), ImMax(box.GetSize(), {1, 1}));
    // On a projector, a resting pointer must not cover the answer.
    ui::tooltip(painter.heavy() ? "" : help);
    return clicked;
}

/// Takes its room off the right of `row`.
bool page_button(const Painter& painter, ImRect& row, std::string_view label, std::string_view help,
                 bool on = false) {
    const TextStyle type{
        .color = on ? colors().on_accent : colors().text, .anchor = {0.5F, 0.5F}, .size = 0.85F};
    const ImRect box = cut_right(row, painter.measure(label, type).x + painter.u(1));
    cut_right(row, painter.u(0.25F));
    const bool clicked = clicked_in(painter, box, label, help);
    const ImU32 idle = ImGui::IsItemHovered() ? colors().hovered : colors().control;
    painter.fill(box, on ? colors().accent : idle, 0.25F);
    painter.write(box.GetCenter(), label, type);
    return clicked;
}

void draw_header(const Painter& painter, ImRect row, Navigator& navigator) {
    const std::string_view title = navigator.step().title;
    ImRect tabs(row.Min + painter.u(0, 0.1F), row.Max - painter.u(0, 0.2F));
    for (auto number = std::ssize(course()); number >= 1; --number) {
        const Lesson& lesson = course()[number - 1];
        const ui::ViewEntry& entry = ui::view_named(lesson.view);
        const bool current = &lesson == &navigator.lesson();
        if (page_button(painter, tabs,
                        fmt::format("{}{}", number, current ? "  " + entry.title : ""), entry.help,
                        current)) {
            navigator.go_to(lesson, 0);
        }
    }
    painter.write(
        within(row, 0, 0.45), title,
        {.anchor = {0, 0.5F}, .size = 1.55F, .bold = true, .fit = tabs.GetWidth() - painter.u(1)});
}

void draw_slider(Slide& slide, ImRect row, const Slider& slider) {
    const TextStyle strong{.anchor = {0, 0.5F}, .bold = true};
    cut_left(row, slide.write(within(row, 0, 0.5), slider.label, strong).x + slide.u(0.9F));
    const ImRect readout = cut_right(row, slide.u(slider.is_point ? 5.6F : 4.2F));
    slide.drag({row.Min - slide.u(0.5F, 0), row.Max + slide.u(0.5F, 0)}, [&](ImVec2 pointer) {
        const double share = (pointer.x - row.Min.x) / row.GetWidth();
        return SliderValue(std::lerp(slider.least, slider.most, share), slide.point().y);
    });
    const ImVec2 grip =
        within(row, (slide.slider() - slider.least) / (slider.most - slider.least), 0.5);
    slide.line(within(row, 0, 0.5), within(row, 1, 0.5), colors().line, 1.2F);
    slide.line(within(row, 0, 0.5), grip, colors().accent, 1.2F);
    slide.handle(grip);
    const int digits = slider.grain >= 1 ? 0 : slider.grain >= 0.1 ? 1 : 2;
    slide.write(within(readout, 0, 0.5) + slide.u(0.9F, 0),
                decimals(slide.slider(), digits) +
                    (slider.is_point ? ", " + decimals(slide.point().y, digits) : "") +
                    std::string(slider.unit),
                strong);
}

void draw_footer(Slide& slide, ImRect row, Navigator& navigator) {
    const Slider& slider = navigator.step().slider;
    const Place place = navigator.place();
    const Lesson& lesson = navigator.lesson();
    if (page_button(slide, row, "Next", "The answer, then the next step (Right or Page Down)",
                    true)) {
        navigator.next();
    }
    for (int step = static_cast<int>(lesson.steps.size()) - 1; step >= 0; --step) {
        const ImRect box = cut_right(row, slide.u(0.85F));
        if (clicked_in(slide, box, lesson.steps[step].title, lesson.steps[step].title)) {
            navigator.go_to(lesson, step);
        }
        slide.dot(box.GetCenter(), step <= place.step ? colors().accent : colors().line,
                  step == place.step || ImGui::IsItemHovered() ? 0.32F : 0.19F);
    }
    cut_right(row, slide.u(0.25F));
    if (page_button(slide, row, "Back", "Left or Page Up")) {
        navigator.back();
    }
    cut_right(row, slide.u(0.7F));
    if (page_button(slide, row, place.presenting ? "Stop" : "Present",
                    "The whole screen, for a projector (F5; Esc stops)")) {
        navigator.flip_presenting();
    }
    if (page_button(slide, row, "Code", "The lines that compute this (C)", place.shows_code)) {
        navigator.flip_code();
    }
    if (page_button(slide, row, "Shuffle", "Other random numbers (R; Home goes back)")) {
        navigator.roll();
    }
    row.Max.x = std::min(row.Max.x - slide.u(0.5F), row.Min.x + slide.u(30));
    if (&slider == &navigator.step().slider) {
        draw_slider(slide, row, slider);
    }
}

/// The answer's room is kept free, so that the figure stands still when it is shown.
void draw_question(const Painter& painter, ImRect& area, Navigator& navigator) {
    const LessonStep& step = navigator.step();
    const float width = area.GetWidth() - painter.u(0.7F);
    const TextStyle asking{
        .color = colors().accent, .size = prose_size, .bold = true, .wrap = width};
    const TextStyle answering{.size = prose_size, .wrap = width};
    const float first = painter.measure(step.question, asking).y + painter.u(0.2F);
    ImRect box = cut_bottom(area, first + painter.measure(step.answer, answering).y);
    if (clicked_in(painter, box, "question", "")) {
        navigator.flip_answer();
    }
    painter.fill(cut_left(box, painter.u(0.2F)), colors().accent, 0.1F);
    cut_left(box, painter.u(0.5F));
    painter.write(cut_top(box, first).Min, step.question, asking);
    if (navigator.place().revealed) {
        painter.write(box.Min, step.answer, answering);
    } else {
        painter.write(box.Min, "Next shows the answer.", {.color = colors().faint, .size = 0.85F});
    }
}

class Page {
public:
    void draw(ui::Scene& scene) {
        constexpr ImGuiWindowFlags still = ImGuiWindowFlags_NoScrollbar |
                                           ImGuiWindowFlags_NoScrollWithMouse |
                                           ImGuiWindowFlags_NoNav;
        if (lesson_of(scene.view.view) == nullptr) {
            return; // A tab was clicked in this very frame.
        }
        if (!scene.view.lesson.presenting) {
            ImGui::BeginChild("lesson", ui::room(), false, still);
            draw_step(scene,
                      {ImGui::GetWindowPos(), ImGui::GetWindowPos() + ImGui::GetWindowSize()});
            ImGui::EndChild();
            return;
        }
        const ImVec2 screen = ImGui::GetIO().DisplaySize;
        ImGui::SetNextWindowPos({0, 0});
        ImGui::SetNextWindowSize(screen);
        ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
        ImGui::Begin("presenter", nullptr,
                     still | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
        ImGui::PopStyleVar();
        ImGui::PushClipRect({0, 0}, screen, false);
        const ImVec2 margin = ImFloor(screen * ImVec2(0.018F, 0.018F));
        draw_step(scene, {margin, screen - margin});
        ImGui::PopClipRect();
        ImGui::End();
    }

private:
    void draw_step(ui::Scene& scene, ImRect area) {
        Navigator navigator(scene.view);
        if (navigator.keep_gliding()) {
            ui::wake_window();
        }
        const LessonStep& step = navigator.step();
        if (const std::pair now{&step, navigator.seed()}; std::exchange(cached_step_, now) != now) {
            cache_ = {};
        }
        const bool presenting = navigator.place().presenting;
        const ImVec2 fits = area.GetSize() / least_room;
        const float unit = std::min({fits.x, fits.y, presenting ? FLT_MAX : ui::em(2.25F)});
        fonts_.forget_if_many();
        Slide slide(Painter(fonts_, std::max(unit, 1.0F), presenting), navigator, cache_,
                    scene.maps);

        const ImRect header = cut_top(area, slide.u(1.85F));
        const ImRect footer = cut_bottom(area, slide.u(1.5F));
        cut_bottom(area, slide.u(0.5F));
        cut_top(area,
                slide.write(area.Min, step.idea, {.size = prose_size, .wrap = area.GetWidth()}).y +
                    slide.u(0.6F));
        draw_question(slide, area, navigator);
        cut_bottom(area, slide.u(0.6F));

        const bool shows_code = navigator.place().shows_code;
        const bool shared = shows_code || step.aside != nullptr;
        const ImRect aside =
            cut_right(area, shared ? (shows_code ? 0.5F : 0.54F) * area.GetWidth() : 0);
        cut_right(area, shared ? slide.u(1) : 0);
        step.figure(slide, area);
        if (shows_code) {
            draw_code(slide, aside, step.code);
        } else if (shared) {
            step.aside(slide, aside);
        }
        // These come last, since they may go to another step.
        draw_footer(slide, footer, navigator);
        draw_header(slide, header, navigator);
    }

    Fonts fonts_;
    StepCache cache_;
    std::pair<const LessonStep*, std::string> cached_step_;
};

} // namespace
} // namespace strata::lessons

strata::ui::View strata::ui::lesson_view() {
    return make_view<lessons::Page>();
}
