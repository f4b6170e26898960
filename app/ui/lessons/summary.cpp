#include "ui/lessons/summary.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "ui/kit/text_field.hpp"
#include "ui/kit/wake.hpp"

namespace strata::lessons {
namespace {

void draw_recap(Slide& slide, ImRect area, Navigator& navigator) {
    const Lesson& lesson = navigator.lesson();
    const std::string points = navigator.place().words.say(fmt::format("{}.summary", lesson.view));
    for (const std::string& point : split(points, "\n")) {
        slide.dot(area.Min + slide.u(0.3F, 0.55F), colors().accent, 0.17F);
        const ImVec2 size = slide.write(area.Min + slide.u(1, 0), point,
                                        {.size = 1.05F, .wrap = area.GetWidth() - slide.u(1)});
        cut_top(area, size.y + slide.u(0.45F));
    }
    cut_top(area, slide.u(0.2F));
    ImRect row = cut_bottom(area, slide.u(1.5F));
    cut_bottom(area, slide.u(0.4F));
    const ImRect picture = centred_square(area);
    slide.map(picture, "world", lesson.world(slide.seed()),
              lesson.world_view == "height" ? "height" : "shaded");
    const std::string words = slide.label("open_world");
    row.Max.x =
        row.GetCenter().x + slide.measure(words, {.size = button_size}).x / 2 + slide.u(0.5F);
    if (slide.button(row, words, slide.label("open_world_help"), true)) {
        navigator.ask_for_world();
    }
}

/// Returns whether Enter was pressed in it.
bool answer_field(const Slide& slide, ImRect box, std::string& typed) {
    slide.push_font({});
    const float padding = (box.GetHeight() - ImGui::GetFontSize()) / 2;
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {slide.u(0.4F), padding});
    ImGui::PushStyleVar(ImGuiStyleVar_FrameRounding, slide.u(0.25F));
    ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, 1);
    ImGui::PushStyleColor(ImGuiCol_FrameBg, colors().backdrop);
    ImGui::PushStyleColor(ImGuiCol_Border, colors().faint);
    ImGui::SetCursorScreenPos(box.Min);
    ImGui::SetNextItemWidth(box.GetWidth());
    const bool entered =
        ui::text_field("##answer", typed,
                       ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    ImGui::PopStyleColor(2);
    ImGui::PopStyleVar(3);
    ImGui::PopFont();
    return entered;
}

} // namespace

std::optional<int> Summary::open_from(int index) const {
    for (; index < std::ssize(attempts_); ++index) {
        if (attempts_[index].verdict != Verdict::right) {
            return index;
        }
    }
    return std::nullopt;
}

void Summary::draw_exercise(Slide& slide, ImRect area, Navigator& navigator, int index) {
    const Exercise& exercise = exercises_[index];
    Attempt& attempt = attempts_[index];
    const auto say = [&](std::string_view part, const std::vector<std::string>& values = {}) {
        return navigator.place().words.say(
            fmt::format("{}.exercise-{}.{}", navigator.lesson().view, index + 1, part), values);
    };
    slide.fill(area, colors().panel, 0.3F);
    area.Expand(slide.u(-0.6F, -0.45F));
    slide.write(cut_left(area, slide.u(1.2F)).Min, std::to_string(index + 1),
                {.color = colors().accent, .bold = true});
    std::vector<std::string> given;
    std::ranges::transform(exercise.given, std::back_inserter(given), brief);
    cut_top(
        area,
        slide.write(area.Min, say("question", given), {.size = 1.05F, .wrap = area.GetWidth()}).y +
            slide.u(0.35F));

    ImRect row = cut_top(area, slide.u(1.5F));
    if (wanted_field_ == index) {
        ImGui::SetKeyboardFocusHere();
        wanted_field_.reset();
    }
    std::string& on_sheet = navigator.answers()[index];
    if (on_sheet != attempt.typed) { // A link has brought it.
        attempt = {on_sheet,
                   on_sheet.empty() ? std::nullopt : std::optional(judge(exercise, on_sheet))};
    }
    const bool entered = answer_field(slide, cut_left(row, slide.u(5)), attempt.typed);
    if (std::exchange(on_sheet, attempt.typed) != attempt.typed) {
        attempt.verdict.reset();
    }
    const std::string check = slide.label("check");
    ImRect place = cut_left(row, slide.measure(check, {.size = button_size}).x + slide.u(1.3F));
    if ((slide.button(place, check, "") || entered) && !attempt.typed.empty()) {
        attempt.verdict = judge(exercise, attempt.typed);
        wanted_field_ = entered ? open_from(index) : std::nullopt;
        ui::wake_window();
    }
    cut_left(row, slide.u(0.6F));
    if (navigator.place().revealed) {
        const std::string working =
            exercise.working.empty() ? "" : fmt::format("{} = ", exercise.working);
        slide.write(
            within(row, 0, 0.5), working + brief(exercise.answer),
            {.color = colors().accent, .anchor = {0, 0.5F}, .bold = true, .fit = row.GetWidth()});
    }
    if (attempt.verdict) {
        const std::string wrong = slide.label("wrong") + " ";
        const std::array replies = {slide.label("right"), slide.label("close"),
                                    wrong + say("mistake"), wrong + say("hint"),
                                    slide.label("unreadable")};
        const bool right = attempt.verdict == Verdict::right;
        slide.write(area.Min + slide.u(0, 0.3F), replies[static_cast<int>(*attempt.verdict)],
                    {.color = right ? colors().series[2] : colors().warning,
                     .size = 0.95F,
                     .bold = right,
                     .wrap = area.GetWidth()});
    }
}

void Summary::draw(Slide& slide, ImRect area, Navigator& navigator) {
    if (exercises_.empty()) {
        exercises_ = exercises_of(navigator.lesson().view);
        attempts_.resize(exercises_.size());
    }
    navigator.answers().resize(exercises_.size());
    if (ui::key_pressed(ImGuiKey_Enter) && !ImGui::IsAnyItemActive() &&
        !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
        wanted_field_ = open_from(0);
    }
    cut_top(area, slide.u(0.3F));
    draw_recap(slide, cut_left(area, 0.4F * area.GetWidth()), navigator);
    cut_left(area, slide.u(1));
    const float gap = slide.u(0.4F);
    const float height = (area.GetHeight() + gap) / static_cast<float>(exercises_.size()) - gap;
    for (int index = 0; index < std::ssize(exercises_); ++index) {
        ImGui::PushID(index);
        draw_exercise(slide, cut_top(area, height), navigator, index);
        ImGui::PopID();
        cut_top(area, gap);
    }
}

} // namespace strata::lessons
