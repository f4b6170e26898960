#include "ui/kit/icons.hpp"

#include <cmath>

namespace strata::ui {
namespace {

/// An icon's parts, in units of its own size from its middle.
struct IconPen {
    ImVec2 middle;
    ImU32 color;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    float size = theme().em * 0.3F;
    float thickness = theme().em * 0.1F;

    void line(std::initializer_list<ImVec2> points) const {
        for (const ImVec2 point : points) {
            list.PathLineTo(middle + point * size);
        }
        stroke();
    }

    void stroke() const { list.PathStroke(color, ImDrawFlags_None, thickness); }

    void cross(ImVec2 arm) const {
        line({arm * -1, arm});
        line({{arm.y, -arm.x}, {-arm.y, arm.x}});
    }

    void chevron(ImVec2 toward) const {
        const ImVec2 across(-toward.y, toward.x);
        line({(across - toward * 0.5F) * 0.9F, toward * 0.45F, (across + toward * 0.5F) * -0.9F});
    }

    /// Its head is on the left for a `side` of 1, and on the right for −1.
    void turning_arrow(float side) const {
        const float turn = side > 0 ? 0 : IM_PI;
        list.PathArcTo(middle, size, turn - 2.3F * side, turn + 2.7F * side, 16);
        stroke();
        list.AddTriangleFilled(middle + ImVec2(-1.25F * side, side > 0 ? -1.3F : -0.2F) * size,
                               middle + ImVec2(-0.1F * side, -0.2F) * size,
                               middle + ImVec2(-1.25F * side, side > 0 ? -0.2F : -1.3F) * size,
                               color);
    }

    void dice() const {
        list.AddRect(middle - ImVec2(size, size) * 1.6F, middle + ImVec2(size, size) * 1.6F, color,
                     size * 0.6F, ImDrawFlags_None, thickness);
        for (const ImVec2 pip : {ImVec2(0, 0), {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}) {
            list.AddCircleFilled(middle + pip * size * 0.68F, size * 0.27F, color);
        }
    }

    void padlock(bool shut) const {
        const float shift = shut ? 0 : 0.9F;
        list.AddRectFilled(middle + ImVec2(-1.05F, -0.15F) * size,
                           middle + ImVec2(1.05F, 1.35F) * size, color, size * 0.3F);
        list.PathLineTo(middle + ImVec2(shift - 0.6F, 0) * size);
        list.PathArcTo(middle + ImVec2(shift, -0.75F) * size, size * 0.6F, IM_PI, 2 * IM_PI, 10);
        list.PathLineTo(middle + ImVec2(shift + 0.6F, shut ? 0 : -0.45F) * size);
        stroke();
    }

    void star(bool full) const {
        const auto point = [&](int index) {
            const float angle = IM_PI / 5 * static_cast<float>(index);
            return middle + ImVec2(std::sin(angle), -std::cos(angle)) * size *
                                (index % 2 == 0 ? 1.4F : 0.65F);
        };
        for (int index = 0; full && index < 10; index += 2) {
            list.AddQuadFilled(middle, point(index - 1), point(index), point(index + 1), color);
        }
        for (int index = 0; index < 10; ++index) {
            list.PathLineTo(point(index));
        }
        list.PathStroke(color, ImDrawFlags_Closed, thickness * 0.8F);
    }
};

} // namespace

void draw_icon(Icon icon, ImVec2 middle, ImU32 color) {
    const IconPen pen{middle, ImGui::GetColorU32(color)};
    switch (icon) {
    case Icon::reset: pen.turning_arrow(1); break;
    case Icon::redo: pen.turning_arrow(-1); break;
    case Icon::dice: pen.dice(); break;
    case Icon::close: pen.cross({0.8F, 0.8F}); break;
    case Icon::plus: pen.cross({1, 0}); break;
    case Icon::up: pen.chevron({0, -1}); break;
    case Icon::down: pen.chevron({0, 1}); break;
    case Icon::left: pen.chevron({-1, 0}); break;
    case Icon::right: pen.chevron({1, 0}); break;
    case Icon::star: pen.star(false); break;
    case Icon::full_star: pen.star(true); break;
    case Icon::locked: pen.padlock(true); break;
    case Icon::unlocked: pen.padlock(false); break;
    case Icon::lens:
        pen.list.AddCircle(middle - ImVec2(0.25F, 0.25F) * pen.size, pen.size * 0.9F, pen.color, 16,
                           pen.thickness);
        pen.line({{0.4F, 0.4F}, {1.2F, 1.2F}});
        break;
    }
}

} // namespace strata::ui
