// The frame around every step: its words above and below the figure, and the controls at the foot.

#include <fmt/format.h>

#include "base/fail.hpp"
#include "ui/kit/basics.hpp"
#include "ui/kit/wake.hpp"
#include "ui/lessons/summary.hpp"
#include "ui/views/view.hpp"

namespace strata::lessons {
namespace {

/// The room that every step is laid out for, in units. A window gives more of one or the other.
const ImVec2 least_room(49, 26.5F);
/// What is left of that for a figure. With less, the figure is drawn smaller.
constexpr float figure_height = 16;
constexpr float prose_size = 1.12F;

const Figure& figure_of(const LessonStep& step) {
    static const std::array lessons = {curve_figures(),  lattice_figures(), layers_figures(),
                                       biomes_figures(), noises_figures(),  landscape_figures()};
    for (const std::vector<Figure>& figures : lessons) {
        if (const auto found = std::ranges::find(figures, step.name, &Figure::step);
            found != figures.end()) {
            return *found;
        }
    }
    fail("the step {} has no figure", step.name);
}

std::string key_of(const Lesson& lesson, int step, std::string_view part) {
    return fmt::format("{}.{}.{}", lesson.view, lesson.steps[step].name, part);
}

/// Of the present step.
std::string words_of(const Navigator& navigator, std::string_view part) {
    return navigator.place().words.say(key_of(navigator.lesson(), navigator.place().step, part));
}

std::string title_of(const Navigator& navigator, int step) {
    const Lesson& lesson = navigator.lesson();
    return navigator.place().words.say(
        step < std::ssize(lesson.steps) ? key_of(lesson, step, "title") : "labels.summary");
}

void draw_header(const Slide& slide, ImRect row, Navigator& navigator) {
    const std::string title = title_of(navigator, navigator.place().step);
    ImRect tabs(row.Min + slide.u(0, 0.1F), row.Max - slide.u(0, 0.3F));
    for (auto number = std::ssize(course()); number >= 1; --number) {
        const Lesson& lesson = course()[number - 1];
        const std::string name = navigator.place().words.say(fmt::format("{}.title", lesson.view));
        if (slide.button(tabs, fmt::format("{} {}", number, name), "",
                         &lesson == &navigator.lesson())) {
            navigator.go_to(lesson, 0);
        }
    }
    slide.write(
        within(row, 0, 0.45), title,
        {.anchor = {0, 0.5F}, .size = 1.5F, .bold = true, .fit = tabs.GetWidth() - slide.u(0.5F)});
}

void draw_slider(Slide& slide, ImRect row, const Navigator& navigator) {
    const Slider& slider = navigator.step().slider;
    const TextStyle strong{.anchor = {0, 0.5F}, .bold = true};
    cut_left(row, slide.write(within(row, 0, 0.5), words_of(navigator, "slider"), strong).x +
                      slide.u(0.9F));
    const ImRect readout = cut_right(row, slide.u(slider.is_point ? 5.2F : 3.7F));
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

/// Back, a dot for each step, and Next.
void draw_steps(const Slide& slide, ImRect& row, Navigator& navigator) {
    const int current = navigator.place().step;
    const Lesson& lesson = navigator.lesson();
    const bool ends = navigator.at_end();
    if (slide.button(row, slide.label(ends ? "finish" : "next"),
                     slide.label(ends ? "finish_help" : "next_help"), true)) {
        navigator.next();
    }
    for (auto step = static_cast<int>(lesson.steps.size()); step >= 0; --step) {
        const ImRect box = cut_right(row, slide.u(0.8F));
        if (slide.clicked(box, fmt::format("step {}", step), title_of(navigator, step))) {
            navigator.go_to(lesson, step);
        }
        slide.dot(box.GetCenter(), step <= current ? colors().accent : colors().line,
                  step == current || ImGui::IsItemHovered() ? 0.3F : 0.18F);
    }
    cut_right(row, slide.u(0.25F));
    if (slide.button(row, slide.label("back"), slide.label("back_help"))) {
        navigator.back();
    }
    cut_right(row, slide.u(0.5F));
}

void draw_footer(Slide& slide, ImRect row, Navigator& navigator) {
    using enum Place::Extra;
    const Place& place = navigator.place();
    const std::pair before{&navigator.lesson(), place.step};
    draw_steps(slide, row, navigator);
    if (slide.button(row, slide.label(place.presenting ? "stop" : "present"),
                     slide.label("present_help"))) {
        navigator.flip_presenting();
    }
    if (before != std::pair{&navigator.lesson(), place.step}) {
        return;
    }
    if (navigator.at_summary()) {
        slide.write(
            within(row, 0, 0.5), slide.label("how_to_answer"),
            {.color = colors().faint, .anchor = {0, 0.5F}, .size = 0.9F, .fit = row.GetWidth()});
        return;
    }
    if (slide.button(row, slide.label("code"), slide.label("code_help"), place.extra == code)) {
        navigator.flip(code);
    }
    if (slide.button(row, slide.label("more"), slide.label("more_help"), place.extra == more)) {
        navigator.flip(more);
    }
    if (navigator.step().shuffles &&
        slide.button(row, slide.label("shuffle"), slide.label("shuffle_help"))) {
        navigator.roll();
    }
    row.Max.x = std::min(row.Max.x - slide.u(0.3F), row.Min.x + slide.u(30));
    draw_slider(slide, row, navigator);
}

/// The answer's room is kept free, so that the figure stands still when it is shown.
void draw_question(const Slide& slide, ImRect& area, Navigator& navigator) {
    const std::string question = words_of(navigator, "question");
    const std::string answer = words_of(navigator, "answer");
    const float width = area.GetWidth() - slide.u(0.7F);
    const TextStyle asking{
        .color = colors().accent, .size = prose_size, .bold = true, .wrap = width};
    const TextStyle answering{.size = prose_size, .wrap = width};
    const float first = slide.measure(question, asking).y + slide.u(0.2F);
    ImRect box = cut_bottom(area, first + slide.measure(answer, answering).y);
    if (slide.clicked(box, "question")) {
        navigator.flip_answer();
    }
    slide.fill(cut_left(box, slide.u(0.2F)), colors().accent, 0.1F);
    cut_left(box, slide.u(0.5F));
    slide.write(cut_top(box, first).Min, question, asking);
    if (navigator.place().revealed) {
        slide.write(box.Min, answer, answering);
    } else {
        slide.write(box.Min, slide.label("answer_hidden"),
                    {.color = colors().faint, .size = 0.85F});
    }
}

/// The idea, and beneath it the formula and the paragraph more, where there are any.
void draw_prose(const Slide& slide, ImRect& area, const Navigator& navigator) {
    const float width = area.GetWidth();
    cut_top(
        area,
        slide.write(area.Min, words_of(navigator, "idea"), {.size = prose_size, .wrap = width}).y);
    if (Words::english().contains(key_of(navigator.lesson(), navigator.place().step, "formula"))) {
        cut_top(area, slide.u(0.3F));
        slide.write(cut_top(area, slide.u(prose_size)).Min, words_of(navigator, "formula"),
                    {.color = colors().series[1], .size = prose_size, .bold = true, .fit = width});
    }
    if (navigator.place().extra == Place::Extra::more) {
        const std::string more = words_of(navigator, "more");
        const ImVec2 margin = slide.u(0.6F, 0.4F);
        const TextStyle style{.wrap = width - 2 * margin.x};
        cut_top(area, slide.u(0.4F));
        const ImRect box = cut_top(area, slide.measure(more, style).y + 2 * margin.y);
        slide.fill(box, colors().panel, 0.3F);
        slide.write(box.Min + margin, more, style);
    }
    cut_top(area, slide.u(0.6F));
}

class Page {
public:
    void draw(ui::Scene& scene) {
        constexpr ImGuiWindowFlags still = ImGuiWindowFlags_NoScrollbar |
                                           ImGuiWindowFlags_NoScrollWithMouse |
                                           ImGuiWindowFlags_NoNavFocus;
        if (lesson_of(scene.view.view) == nullptr) {
            return; // A tab was clicked in this very frame.
        }
        if (!scene.view.lesson.presenting) {
            ImGui::BeginChild("lesson", ui::room(), false, still);
            draw_page(scene,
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
        draw_page(scene, {margin, screen - margin});
        ImGui::PopClipRect();
        ImGui::End();
    }

private:
    void draw_page(ui::Scene& scene, ImRect area) {
        Navigator navigator(scene.view);
        const Place& place = navigator.place();
        if (navigator.keep_gliding()) {
            ui::wake_window();
        }
        if (const std::pair now{place.step, navigator.seed()};
            std::exchange(cached_step_, now) != now) {
            cache_ = {};
        }
        if (!fonts_) {
            fonts_.emplace(place.words.letters());
        }
        fonts_->forget_if_many();
        const ImVec2 fits = area.GetSize() / least_room;
        const float unit = std::min({fits.x, fits.y, place.presenting ? FLT_MAX : ui::em(2.75F)});
        Slide slide(Painter(*fonts_, std::max(unit, 1.0F), place.presenting), navigator, cache_,
                    scene.maps);

        const ImRect header = cut_top(area, slide.u(1.85F));
        const ImRect footer = cut_bottom(area, slide.u(1.5F));
        cut_bottom(area, slide.u(0.5F));
        if (navigator.at_summary()) {
            summary_.draw(slide, area, navigator);
        } else {
            draw_prose(slide, area, navigator);
            draw_question(slide, area, navigator);
            cut_bottom(area, slide.u(0.6F));
            draw_figure(slide, area, navigator, scene.maps);
        }
        if (std::exchange(scene.view.lesson.wants_world, false)) {
            open_world(scene, navigator);
        }
        // These come last, since they may go to another step.
        draw_footer(slide, footer, navigator);
        draw_header(slide, header, navigator);
    }

    void draw_figure(const Painter& page, ImRect area, Navigator& navigator, ui::MapPanes& maps) {
        const LessonStep& step = navigator.step();
        const Figure& figure = figure_of(step);
        const bool shows_code = navigator.place().extra == Place::Extra::code;
        const float whole = area.GetWidth();
        const float width = figure.working != nullptr ? (shows_code ? 0.55F : 0.5F) * whole
                            : shows_code ? std::min(code_width(page, step.code), 0.44F * whole)
                                         : 0;
        const ImRect side = cut_right(area, width);
        cut_right(area, width > 0 ? page.u(0.9F) : 0);
        const float scale =
            std::clamp(area.GetHeight() / page.u(figure_height), 0.5F, shows_code ? 0.88F : 1);
        Slide slide(page.scaled(scale), navigator, cache_, maps);
        ImGui::PushID("figure");
        figure.draw(slide, area);
        ImGui::PopID();
        draw_side_column(page, side, figure.working != nullptr ? figure.working(slide) : Working(),
                         shows_code ? step.code : std::span<const std::string_view>());
    }

    /// As a preset is opened, so the user is asked about unsaved work, and may stay in the lesson.
    static void open_world(ui::Scene& scene, const Navigator& navigator) {
        const Lesson& lesson = navigator.lesson();
        if (const Recipe world = lesson.world(navigator.seed()); world != scene.recipe()) {
            scene.document.take_preset(
                world, [&view = scene.view, &notices = scene.notices, &lesson] {
                    notices.tell(view.lesson.words.say("labels.opened_world"));
                    view.view = lesson.world_view;
                });
        } else {
            scene.view.view = lesson.world_view;
        }
        ui::wake_window();
    }

    std::optional<Fonts> fonts_;
    StepCache cache_;
    std::pair<int, std::string> cached_step_;
    Summary summary_;
};

} // namespace
} // namespace strata::lessons

strata::ui::View strata::ui::lesson_view() {
    return make_view<lessons::Page>();
}
