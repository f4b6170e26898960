#include "ui/dialogs/small_dialogs.hpp"

#include "state/readings/glossary.hpp"
#include "state/readings/typed_text.hpp"
#include "ui/kit/basics.hpp"
#include "ui/kit/text_field.hpp"

namespace strata::ui {

void show_glossary(Dialogs& dialogs) {
    dialogs.open("Glossary", 44, [wanted = std::string()]() mutable {
        if (ImGui::IsWindowAppearing()) {
            ImGui::SetKeyboardFocusHere();
        }
        ImGui::SetNextItemWidth(room().x);
        text_field("##word", wanted, 0, "Find a word");
        begin_section("words",
                      {0, std::clamp(ImGui::GetIO().DisplaySize.y - em(11), em(4), em(34))});
        for (const GlossaryEntry& entry : glossary()) {
            if (mentions(entry.word + " " + entry.meaning, wanted)) {
                text(entry.word, colors().accent, theme().bold);
                ImGui::SameLine(em(7.5F));
                paragraph(entry.meaning);
            }
        }
        ImGui::EndChild();
        return button_row({"Close"}) < 0;
    });
}

} // namespace strata::ui
