#include <fmt/core.h>

#include "noise/curve.hpp"
#include "ui/lessons/formula.hpp"
#include "ui/lessons/page.hpp"
#include "ui/widgets/control.hpp"
#include "ui/widgets/plot.hpp"

namespace strata::ui {
namespace {

struct Fade {
    Interpolation interpolation;
    const char* name;
    /// With {0} for α, and {1} for a multiplication sign, which only numbers need.
    const char* pattern;
    const char* help;
    Dash dash;

    [[nodiscard]] ImU32 color() const { return colors().series[static_cast<int>(interpolation)]; }
    [[nodiscard]] std::string written(const std::string& alpha) const {
        return fmt::format(fmt::runtime(pattern), alpha, alpha == "α" ? "" : "·");
    }
};

constexpr std::array<Fade, 4> fades = {
    {{Interpolation::linear, "linear", "{0}", "Straight lines, with a kink at every knot.",
      Dash::dashed},
     {Interpolation::cosine, "cosine", "(1 − cos({0}·π)) / 2",
      "Half a cosine wave, which is level at every knot.", Dash::solid},
     {Interpolation::cubic, "cubic", "3{1}{0}² − 2{1}{0}³",
      "Almost the cosine, from multiplications alone.", Dash::dotted},
     {Interpolation::quintic, "quintic", "6{1}{0}⁵ − 15{1}{0}⁴ + 10{1}{0}³",
      "So flat at the knots that even its slope has no kinks.", Dash::dash_dot}}};

constexpr int first_x = -1;

double hundredths(double number) {
    return std::round(number * 100) / 100;
}

void draw_sparkline(const char* title, const std::vector<float>& values, float width) {
    ImGui::BeginGroup();
    const ImRect box = canvas(title, {width, em(4.4F)});
    ImGui::GetWindowDrawList()->AddRectFilled(box.Min, box.Max, colors().backdrop, em(0.25F));
    std::vector<ImVec2> points;
    for (const float value : values) {
        const ImVec2 share(static_cast<float>(points.size()) / (values.size() - 1), 1 - value);
        points.push_back(ImLerp(box.Min + ImVec2(em(0.3F), em(0.3F)),
                                box.Max - ImVec2(em(0.3F), em(0.3F)), share));
    }
    // One by one, because the joints of a single line would swell at every spike.
    for (std::size_t i = 1; i < points.size(); ++i) {
        draw_stroke(std::span(&points[i - 1], 2), colors().accent, theme().em * 0.08F);
    }
    text(title, colors().faint, theme().small);
    ImGui::EndGroup();
}

class CurveLesson {
public:
    void guide(Scene& scene) {
        paragraph("Random numbers alone jump about. For smooth noise, keep only a few, the knots, "
                  "and glide from each to the next. A fade says how far the glide has got.");
        compare_noises();
        section("");
        if (seed_row(seed_, scene.notices)) {
            knots_ = random_knots(seed_, n());
        }
        number_rows(scene.notices);
        for (int i = 0; i < std::ssize(fades); ++i) {
            fade_row(i);
        }
        exercises({"Drag x across a knot. Which slope jumps?",
                   "Drag a knot. How far does the change reach?",
                   "Drag x past n, or below 0. The knots come round again."});
    }

    void stage(Scene&) {
        const float width = room().x;
        const float height = std::max(room().y - em(12.6F), em(17));
        figure_title("noise(x) = f(x mod n)", "Drag a knot up or down, or anywhere else to move x.",
                     width);
        const Plot values("values", {width, std::floor(height * 0.66F)}, range(), {-0.14, 1.14});
        steer(values, true);
        draw_repeats(values);
        draw_curves(values, &CurvePoint::value);
        draw_tangent(values);
        draw_knots(values);
        draw_cursor(values, &CurvePoint::value);

        figure_title("Its slope", "Where the slope jumps, the curve has a kink.", width);
        const Plot slopes("slopes", {width, std::floor(height * 0.34F)}, range(), slope_range());
        steer(slopes, false);
        draw_curves(slopes, &CurvePoint::slope);
        draw_cursor(slopes, &CurvePoint::slope);
        write_working(width > em(50));
    }

private:
    [[nodiscard]] int n() const { return static_cast<int>(knots_.size()); }
    [[nodiscard]] Range range() const { return {first_x, 2.0 * n()}; }
    [[nodiscard]] CurvePoint at(double x, const Fade& fade = fades[0]) const {
        return curve_at(knots_, fade.interpolation, x);
    }

    /// Wide enough for the steepest fade, and in steps, so that it seldom moves in a drag.
    [[nodiscard]] Range slope_range() const {
        double most = 0.5;
        for (int i = 0; i < n(); ++i) {
            most = std::max(most, std::ceil(2.0 * std::abs(at(i + 0.5, fades.back()).slope)) / 2);
        }
        return {-most, most};
    }

    void compare_noises() const {
        constexpr int samples = 64;
        std::vector<float> smooth(samples);
        for (int i = 0; i < samples; ++i) {
            smooth[i] = at(n() * i / (samples - 1.0), fades[1]).value;
        }
        const float width = (room().x - ImGui::GetStyle().ItemSpacing.x) / 2;
        draw_sparkline("White noise", random_knots(seed_, samples), width);
        ImGui::SameLine();
        draw_sparkline("Smooth noise", smooth, width);
    }

    void number_rows(Notices& notices) {
        const auto edit = [&](const Parameter& row, double number) {
            Value value = number;
            row_label(row.label, row.help);
            ImGui::PushID(row.key.c_str());
            value_input(row, value, room().x, notices);
            ImGui::PopID();
            return std::get<double>(value);
        };
        const double count = edit({.key = "n",
                                   .label = "Knots n",
                                   .help = "How many random numbers the curve has.",
                                   .legal = {2, 24},
                                   .slider = {2, 24},
                                   .type = Parameter::Type::integer},
                                  n());
        // Knots that were dragged stay where they are.
        std::vector<float> knots = random_knots(seed_, static_cast<int>(count));
        std::copy_n(knots_.begin(), std::min(knots.size(), knots_.size()), knots.begin());
        knots_ = knots;
        x_ = hundredths(edit({.key = "x",
                              .label = "x",
                              .help = "Where the curve is read.",
                              .legal = range(),
                              .slider = range()},
                             std::min(x_, range().most)));
    }

    void fade_row(int i) {
        const Fade& fade = fades[i];
        const float start = ImGui::GetCursorPosX();
        if (toggle(fade.name, shown_[i], fade.help)) {
            const auto first_shown = std::ranges::find(shown_, true) - shown_.begin();
            touched_ = shown_[i] ? i : shown_[touched_] ? touched_ : first_shown % fades.size();
        }
        ImGui::SameLine(start + em(4.4F));
        const ImVec2 left = ImGui::GetCursorScreenPos() + ImVec2(0, ImGui::GetFrameHeight() / 2);
        draw_stroke(std::array{left, left + ImVec2(em(2.1F), 0)}, fade.color(), theme().em * 0.14F,
                    fade.dash);
        ImGui::SetCursorPosX(start + em(7.2F));
        formula("t = " + fade.written("α"), shown_[i] ? colors().text : colors().faint);
    }

    void steer(const Plot& plot, bool has_knots) {
        const ImVec2 pointer = ImGui::GetMousePos();
        if (has_knots && (!ImGui::IsItemActive() || ImGui::IsItemActivated())) {
            const double x = std::clamp(std::round(plot.x_at(pointer.x)), range().least, 2.0 * n());
            const bool near =
                ImLengthSqr(plot.to_screen(x, at(x).left) - pointer) < em() * em(0.5F);
            held_ = ImGui::IsItemHovered() && near ? std::optional(at(x).index) : std::nullopt;
        }
        if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
            ImGui::SetMouseCursor(held_ ? ImGuiMouseCursor_ResizeNS : ImGuiMouseCursor_ResizeEW);
        }
        if (ImGui::IsItemActive() && held_) {
            knots_[*held_] = static_cast<float>(std::clamp(plot.y_at(pointer.y), 0.0, 1.0));
        } else if (ImGui::IsItemActive()) {
            x_ = hundredths(std::clamp(plot.x_at(pointer.x), range().least, range().most));
        }
    }

    void draw_repeats(const Plot& plot) const {
        ImDrawList& list = *ImGui::GetWindowDrawList();
        const ImVec2 start(plot.to_screen(0, 0).x, plot.area().Min.y);
        const ImVec2 end(plot.to_screen(n(), 0).x, plot.area().Max.y);
        list.AddRectFilled(start, end, with_alpha(colors().accent, 0.09F));
        push_font(theme().small);
        const ImVec2 inset(em(0.4F), em(0.2F));
        draw_text(start + inset, fmt::format("the {} knots", n()), colors().faint);
        draw_text(ImVec2(end.x, start.y) + inset, "the same again", colors().faint);
        ImGui::PopFont();
    }

    /// Cell by cell, so that a jump stays a gap.
    void draw_curves(const Plot& plot, float CurvePoint::*part) const {
        constexpr int pieces = 24;
        for (const int i : {1, 0, 2, 3}) { // the solid line lowest
            for (int cell = first_x; shown_[i] && cell < 2 * n(); ++cell) {
                std::array<ImVec2, pieces + 1> points;
                for (int k = 0; k <= pieces; ++k) {
                    const double x = cell + 0.9999 * k / pieces;
                    points[k] = plot.to_screen(x, at(x, fades[i]).*part);
                }
                draw_stroke(points, fades[i].color(), theme().em * 0.14F, fades[i].dash);
            }
        }
    }

    void draw_tangent(const Plot& plot) const {
        if (!shown_[touched_]) {
            return;
        }
        const CurvePoint point = at(x_, fades[touched_]);
        const ImVec2 middle = plot.to_screen(x_, point.value);
        ImVec2 arm = plot.to_screen(x_ + 1, point.value + point.slope) - middle;
        arm *= em(3.2F) * ImInvLength(arm, 0);
        ImGui::PushClipRect(plot.area().Min, plot.area().Max, true);
        draw_stroke(std::array{middle - arm, middle + arm}, colors().text, theme().em * 0.09F);
        ImGui::PopClipRect();

        push_font(theme().small);
        const std::string key = fmt::format("tangent to the {} curve", fades[touched_].name);
        const ImVec2 right = plot.area().GetTR() + ImVec2(0, -em(1.35F));
        const ImVec2 left = right - ImVec2(text_size(key).x + em(0.4F), 0);
        if (plot.area().GetWidth() > em(44)) {
            draw_text(right, key, colors().faint, {1, 0.5F});
            draw_stroke(std::array{left - ImVec2(em(1.5F), 0), left}, colors().text,
                        theme().em * 0.09F);
        }
        ImGui::PopFont();
    }

    void draw_knots(const Plot& plot) const {
        const double cell = std::floor(x_);
        for (int x = first_x; x <= 2 * n(); ++x) {
            const CurvePoint knot = at(x);
            const ImVec2 place = plot.to_screen(x, knot.left);
            const bool held = held_ == knot.index;
            draw_handle(place, em(held ? 0.4F : 0.3F), held ? colors().accent : colors().text);
            if (x < 0 || x >= n()) {
                ImGui::GetWindowDrawList()->AddCircleFilled(place, em(0.19F), colors().panel);
            }
            if (x == cell || x == cell + 1) {
                const bool above = knot.left > at(x == cell ? x + 1 : x - 1).left;

                draw_formula(place + ImVec2(0, em(above ? -1.05F : 0.75F)),
                             fmt::format("y_{{{}}}", knot.index), colors().text, {0.5F, 0.5F});
            }
        }
    }

    void draw_cursor(const Plot& plot, float CurvePoint::*part) const {
        const float x = std::floor(plot.to_screen(x_, 0).x) + 0.5F;
        const ImRect area = plot.area();
        draw_stroke(std::array{ImVec2(x, area.Min.y), ImVec2(x, area.Max.y)}, colors().accent, 1);
        for (int i = 0; i < std::ssize(fades); ++i) {
            if (shown_[i]) {
                draw_handle(plot.to_screen(x_, at(x_, fades[i]).*part), em(0.25F),
                            fades[i].color());
            }
        }
        const ImVec2 half(em(0.6F), em(0.5F));
        const ImVec2 grip(x, area.Max.y + em(0.65F));
        ImGui::GetWindowDrawList()->AddRectFilled(grip - half, grip + half, colors().accent,
                                                  em(0.25F));
        draw_text(grip - ImVec2(0, em(0.06F)), "x", colors().on_accent, {0.5F, 0.5F});
    }

    void write_working(bool wide) const {
        const CurvePoint place = at(x_);
        const std::string alpha = decimals(place.alpha, 2);
        const FormulaRow where = {
            {fmt::format("x mod n = {} mod {} = {}", decimals(x_, 2), n(),
                         decimals(place.index + double{place.alpha}, 2))},
            {fmt::format("i = {}", place.index)},
            {"α = " + alpha},
            {fmt::format("y_{{{}}} = {}", place.index, decimals(place.left, 3))},
            {fmt::format("y_{{{}}} = {}", at(x_ + 1).index, decimals(place.right, 3))}};
        ImGui::Spacing();
        formula_table({where}, em(wide ? 2 : 1), em(1.4F));
        ImGui::Spacing();

        std::vector<FormulaRow> rows;
        const auto add = [&](const FormulaCell& name, const FormulaCell& t, const FormulaCell& f,
                             const FormulaCell& slope) {
            if (wide) {
                rows.push_back({name, t, f, slope});
            } else {
                rows.insert(rows.end(), {{name, t}, {{}, f, slope}});
            }
        };
        add({}, {"t = fade(α)", colors().faint},
            {"f(x) = (1 − t)·y_{i} + t·y_{i+1}", colors().faint}, {"slope", colors().faint});
        for (int i = 0; i < std::ssize(fades); ++i) {
            if (shown_[i]) {
                const CurvePoint point = at(x_, fades[i]);
                add({fades[i].name, fades[i].color(), true},
                    {fmt::format("t = {} = {}", fades[i].written(i == 0 ? "α" : alpha),
                                 decimals(point.t, 3))},
                    {fmt::format("f(x) = (1 − {0})·{1} + {0}·{2} = {3}", decimals(point.t, 3),
                                 decimals(point.left, 3), decimals(point.right, 3),
                                 decimals(point.value, 3))},
                    {decimals(point.slope, 3)});
            }
        }
        formula_table(rows, em(wide ? 2 : 1), em(1.4F));
    }

    std::string seed_ = "river";
    std::vector<float> knots_ = random_knots(seed_, 5);
    double x_ = 2.38;
    std::array<bool, fades.size()> shown_ = {true, true, false, false};
    /// The curve that the tangent touches: the last one switched on.
    std::size_t touched_ = 1;
    /// The knot under the pointer, or being dragged.
    std::optional<int> held_;
};

} // namespace

View curve_lesson() {
    return make_lesson<CurveLesson>();
}

} // namespace strata::ui
