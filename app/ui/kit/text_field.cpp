#include "ui/kit/text_field.hpp"

#include "platform/screen.hpp"
#include "state/readings/stand_ins.hpp"

namespace strata::ui {
namespace {

StandIns& stand_ins() {
    static StandIns all;
    return all;
}

} // namespace

bool text_field(const char* id, std::string& words, ImGuiInputTextFlags flags, const char* hint) {
    std::string shown = stand_ins().into_field(words);
    const bool answer = ImGui::InputTextWithHint(id, hint, &shown, flags);
    words = stand_ins().out_of_field(shown);
    return answer;
}

unsigned letter_for_field(unsigned letter) {
    return stand_ins().into_field(letter);
}

void install_clipboard() {
    const auto paste = [](auto* /*context*/) -> const char* {
        static std::string pasted;
        pasted = stand_ins().into_field(platform::clipboard());
        return pasted.c_str();
    };
    const auto copy = [](auto* /*context*/, const char* words) {
        platform::set_clipboard(stand_ins().out_of_field(words));
    };
    ImGui::GetIO().GetClipboardTextFn = paste;
    ImGui::GetIO().SetClipboardTextFn = copy;
}

} // namespace strata::ui
