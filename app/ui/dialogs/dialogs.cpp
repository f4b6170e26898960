#include "ui/dialogs/dialogs.hpp"

#include <utility>

#include "ui/kit/basics.hpp"

namespace strata::ui {

void Dialogs::open(std::string title, float width, Content content) {
    opening_.push_back({std::move(title), width, std::move(content)});
    changed_ = true;
}

void Dialogs::draw() {
    constexpr const char* id = "dialog";
    // The key that opened a dialog must not also answer it, so it waits for the next frame.
    const auto admit = [&] {
        for (Dialog& dialog : std::exchange(opening_, {})) {
            stack_.push_back(std::move(dialog));
        }
    };
    if (stack_.empty()) {
        admit();
        return;
    }
    if (!ImGui::IsPopupOpen(id)) {
        ImGui::OpenPopup(id);
    }
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float width = std::min(em(stack_.back().width), screen.x - em(1));
    ImGui::SetNextWindowPos(screen * 0.5F, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, screen.y - em(1)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(em(1.25F), em(1)));
    const bool shown = ImGui::BeginPopupModal(
        id, nullptr,
        ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize);
    ImGui::PopStyleVar();
    if (!shown) {
        return;
    }
    text(stack_.back().title, colors().text, theme().heading);
    ImGui::Spacing();
    const bool stays = stack_.back().content() && !dialog_key(ImGuiKey_Escape);
    if (!stays) {
        stack_.pop_back();
        changed_ = true;
    }
    if (!stays || !opening_.empty()) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
    admit();
}

bool dialog_key(ImGuiKey key) {
    return key_pressed(key) && widget_state().menu_frame < ImGui::GetFrameCount() - 1;
}

int button_row(const std::vector<std::string>& labels) {
    float width = -ImGui::GetStyle().ItemSpacing.x;
    for (const std::string& label : labels) {
        width += std::ceil(text_size(label).x) + em(1.1F) + ImGui::GetStyle().ItemSpacing.x;
    }
    ImGui::Spacing();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(room().x - width, 0.0F));
    int pressed = dialog_key(ImGuiKey_Enter) && !key_presses_control() ? 0 : -1;
    for (int i = 0; i < std::ssize(labels); ++i) {
        if (i > 0) {
            ImGui::SameLine();
        }
        pressed = chip(labels[i], i == 0) ? i : pressed;
        if (i == 0) {
            ImGui::SetItemDefaultFocus();
        }
    }
    return pressed;
}

void ask(Dialogs& dialogs, std::string title, std::string question, std::vector<Answer> answers) {
    dialogs.open(std::move(title), 28,
                 [question = std::move(question), answers = std::move(answers)] {
                     paragraph(question);
                     std::vector<std::string> labels;
                     labels.reserve(answers.size());
                     for (const Answer& answer : answers) {
                         labels.push_back(answer.label);
                     }
                     const int pressed = button_row(labels);
                     if (pressed >= 0 && answers[pressed].act) {
                         answers[pressed].act();
                     }
                     return pressed < 0;
                 });
}

} // namespace strata::ui
