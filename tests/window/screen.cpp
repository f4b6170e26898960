#include "window/screen.hpp"

namespace strata::test {

Screen::Screen(const Recipe& recipe, ImVec2 size, float scale) : document(recipe) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.DisplaySize = size;
    io.UserData = &widgets_;
    widgets_.pointer_rests = true;
    widgets_.theme = ui::install_theme(false, scale);
    unsigned char* glyphs = nullptr;
    io.Fonts->GetTexDataAsAlpha8(&glyphs, nullptr, nullptr);

    view.view = "overview";
    snapshot_->plan = Planner().plan(recipe);
    snapshot_->survey = Surveyor().survey(*snapshot_->plan, {});
    // Every action that has a button.
    for (const char* key : {"Ctrl+N", "Ctrl+E", "Ctrl+Z", "Ctrl+Y", "Ctrl+D", "K", "X"}) {
        actions_.push_back({"View/Show", key, {key}, [] {}});
    }
    frame();
    frame();
}

Screen::~Screen() {
    ImGui::DestroyContext();
}

void Screen::frame_of(const std::function<void()>& content) {
    ImGui::NewFrame();
    content();
    ImGui::Render();
}

void Screen::frame() {
    frame_of([&] {
        ui::Scene scene{document, view, *snapshot_, maps_, tasks_, notices};
        maps_.begin_frame(snapshot_, scene.shown_recipe().world.size);
        layout_.draw(scene, actions_, [] { ImGui::Dummy({1, 1}); });
        pictures = maps_.end_frame();
    });
}

void Screen::point(ImVec2 place) {
    ImGui::GetIO().MousePos = place;
    frame();
}

void Screen::hold(bool down) {
    ImGui::GetIO().MouseDown[ImGuiMouseButton_Left] = down;
    frame();
    frame();
}

void Screen::click(ImVec2 place) {
    drag(place, place);
}

void Screen::drag(ImVec2 from, ImVec2 to) {
    point(from);
    hold(true);
    point(to);
    hold(false);
}

void Screen::type(const char* text) {
    ImGui::GetIO().AddInputCharactersUTF8(text);
    frame();
    click({600, ImGui::GetIO().DisplaySize.y - 5});
}

std::vector<ImRect> Screen::controls_in(ImRect area, ImVec2 step) {
    std::map<ImGuiID, std::size_t> seen;
    std::vector<ImRect> controls;
    for (ImVec2 place = area.Min; place.y <= area.Max.y; place.y += step.y) {
        for (place.x = area.Min.x; place.x <= area.Max.x; place.x += step.x) {
            point(place);
            if (const ImGuiID id = ImGui::GetCurrentContext()->HoveredId; id != 0) {
                if (seen.emplace(id, controls.size()).second) {
                    controls.emplace_back(place, place);
                }
                controls[seen[id]].Add(place);
            }
        }
    }
    return controls;
}

std::vector<ImVec2> Screen::rows() {
    std::vector<ImVec2> places;
    for (const ImRect& row :
         controls_in({40, ui::em(2.2F), 40, ImGui::GetIO().DisplaySize.y}, {1, 12})) {
        places.push_back(row.GetCenter());
    }
    return places;
}

bool Screen::cuts_text(float x) {
    ImFont& font = *ImGui::GetIO().Fonts->Fonts[0];
    const ImFontGlyph* dots = font.FindGlyph(0x2026);
    const ImDrawData& drawn = *ImGui::GetDrawData();
    for (int list = 0; list < drawn.CmdListsCount; ++list) {
        for (const ImDrawVert& corner : drawn.CmdLists[list]->VtxBuffer) {
            if (corner.uv.x == dots->U0 && corner.uv.y == dots->V0 && corner.pos.x < x) {
                return true;
            }
        }
    }
    return false;
}

} // namespace strata::test
