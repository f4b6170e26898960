#include "ui/scene/viewfinder.hpp"

#include "recipe/close_up.hpp"
#include "space/frame.hpp"
#include "state/readings/readings.hpp"
#include "ui/kit/text.hpp"

namespace strata::ui {
namespace {

double to_two_digits(double number) {
    const double step = std::pow(10.0, std::floor(std::log10(number)) - 1);
    return step * std::round(number / step);
}

/// Round a seam, or so that the square lies within the map's edges.
double onto_map(double place, double half, bool wraps) {
    return wraps ? place - std::floor(place)
                 : std::clamp(place, std::min(half, 0.5), std::max(1 - half, 0.5));
}

} // namespace

void show_viewfinder(const Finder& finder, ViewState& view) {
    const WorldSettings& world = finder.world;
    const Range widths = close_up_widths(world);
    if (!view.framing) {
        return;
    }
    const double pixel = metres_per_sample(world);
    const double side = 0.5 * std::min(finder.area.GetWidth(), finder.area.GetHeight());
    const double metres =
        std::min(std::max(to_two_digits(side / finder.zoom * pixel), widths.least), widths.most);
    const Placement corner(world, 0, 0);
    const MapPoint aimed = corner.fractions_of(finder.middle);
    MapPoint place = aimed;
    const bool round = world.wrap == Wrap::sphere;
    if (world.wrap != Wrap::endless) {
        const double half = round ? 0 : metres / pixel / 2;
        place = {onto_map(aimed.x, half / world.size.width, world.wrap != Wrap::none),
                 onto_map(aimed.y, half / world.size.height, world.wrap == Wrap::both)};
    }
    const auto tidy = [](double fraction) { return std::round(fraction * 1e6) / 1e6; };
    view.framing = {{tidy(place.x), tidy(place.y)}, metres};

    // It is drawn on the copy of a wrapped map that is in sight.
    const Placement plane(world, world.wrap != Wrap::none ? aimed.x : place.x,
                          world.wrap == Wrap::both ? aimed.y : place.y);
    constexpr int steps = 24;
    constexpr std::array<MapPoint, 5> corners = {{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
    std::vector<std::optional<ImVec2>> outline;
    for (int i = 0; i <= 4 * steps; ++i) {
        const int leg = std::min(i / steps, 3);
        const MapPoint along = (corners[leg + 1] - corners[leg]) * (1.0 * i / steps - leg);
        outline.push_back(finder.to_screen(plane.on_map((corners[leg] + along) * (metres / 2))));
    }
    for (const auto& [color, width] :
         {std::pair<ImU32, float>{IM_COL32(10, 12, 16, 200), 0.3F}, {IM_COL32_WHITE, 0.13F}}) {
        for (std::size_t i = 1; i < outline.size(); ++i) {
            // A flat projection cuts the line at its edge.
            if (outline[i - 1] && outline[i] &&
                std::abs(outline[i]->x - outline[i - 1]->x) < side) {
                ImGui::GetWindowDrawList()->AddLine(*outline[i - 1], *outline[i], color, em(width));
            }
        }
    }
    if (const std::optional<ImVec2> below = outline[5 * steps / 2]) {
        draw_tag(*below + ImVec2(0, em(0.4F)), shown_length(metres), {0.5F, 0});
    }
}

} // namespace strata::ui
