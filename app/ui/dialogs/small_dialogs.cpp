#include "ui/dialogs/small_dialogs.hpp"

#include <algorithm>

#include <glm/common.hpp>

#include "base/text.hpp"
#include "recipe/limits.hpp"
#include "ui/kit/basics.hpp"

namespace strata::ui {
namespace {

std::optional<glm::dvec2> parse_position(const std::string& typed) {
    std::vector<std::string> parts = split(typed, ", ");
    std::erase(parts, "");
    const auto coordinate = [&](std::size_t i) {
        const std::optional<double> number = parse_number(parts[i]);
        return number && std::abs(*number) <= limits::origin ? number : std::nullopt;
    };
    if (parts.size() != 2 || !coordinate(0) || !coordinate(1)) {
        return std::nullopt;
    }
    return glm::dvec2(*coordinate(0), *coordinate(1));
}

} // namespace

void show_shortcuts(Dialogs& dialogs, const std::vector<Action>& actions, bool in_lesson) {
    std::vector<std::pair<std::string, std::string>> rows = {
        {"Wheel", "Zoom at the pointer"},
        {"Drag", "Pan"},
        {"Click", "Pin a pixel"},
        {"Tab, arrows", "Move between controls"},
        {"Space, Enter", "Press a control"},
        {"Left, Right", "Move a slider"}};
    if (in_lesson) {
        rows.clear();
    }
    for (const Action& action : actions) {
        if (!action.shortcuts.empty()) {
            rows.emplace_back(action.shortcuts.front(), action.label);
        }
    }
    dialogs.open("Shortcuts", 58, [rows] {
        ImGui::PushFont(theme().small);
        const std::size_t columns = room().x > em(46) ? 3 : 2;
        const std::size_t lines = (rows.size() + columns - 1) / columns;
        const float fitting = (ImGui::GetIO().DisplaySize.y - em(8)) / static_cast<float>(lines);
        const ImVec2 step(room().x / static_cast<float>(columns),
                          std::clamp(fitting, em(0.9F), em(1.15F)));
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const std::size_t column = i / lines;
            const ImVec2 place =
                ImGui::GetCursorScreenPos() +
                step * ImVec2(static_cast<float>(column), static_cast<float>(i % lines));
            draw_text(place, rows[i].first, colors().accent);
            draw_text(place + ImVec2(em(5.2F), 0), fitted(rows[i].second, step.x - em(5.5F)),
                      colors().text);
        }
        ImGui::Dummy({1, step.y * static_cast<float>(lines)});
        ImGui::PopFont();
        return button_row({"Close"}) < 0;
    });
}

void show_about(Dialogs& dialogs) {
    ask(dialogs, "Strata " STRATA_VERSION,
        "Maps from seeded noise, under the MIT licence.\n\nIt is built on Dear ImGui, GLFW, glad, "
        "glm, Highway, stb and other free libraries, and set in Inter. Their licences come with "
        "the manual.",
        {{"Close"}});
}

void show_go_to(Dialogs& dialogs, const Document& document, ViewState& view) {
    dialogs.open("Go to", 22, [&, typed = std::string(), refused = false]() mutable {
        if (!ImGui::IsAnyItemActive() && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
            ImGui::SetKeyboardFocusHere();
        }
        ImGui::SetNextItemWidth(room().x);
        ImGui::InputTextWithHint("##position", "x, y", &typed);
        paragraph("Two numbers in map pixels, each within ±1e12.",
                  refused ? colors().warning : colors().faint);
        const int pressed = button_row({"Go", "Cancel"});
        if (pressed != 0) {
            return pressed < 0;
        }
        const std::optional<glm::dvec2> position = parse_position(typed);
        if (position) {
            view.pinned = MapPixel(glm::floor(*position));
            view.camera.look_at(document.recipe().world.size, glm::floor(*position) + 0.5);
            view.globe.look_at(
                Sphere{document.recipe().world.size}.lon_lat({position->x, position->y}));
        }
        refused = !position;
        return refused;
    });
}

} // namespace strata::ui
