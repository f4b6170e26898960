#include <fmt/core.h>

#include "ui/panels/panels.hpp"
#include "ui/widgets/basics.hpp"

namespace strata::ui {

void legend_panel(Scene& scene) {
    caption("Biomes");
    if (!scene.snapshot.survey) {
        return;
    }
    const Survey& survey = *scene.snapshot.survey;
    const std::vector<LegendEntry>& legend = survey.legend;
    for (int biome = 0; biome < std::ssize(legend); ++biome) {
        const double share = survey.shares[biome];
        ImGui::BeginGroup();
        swatch(legend[biome].color);
        ImGui::SameLine();
        text(fitted(legend[biome].name, room().x - em(3.2F)),
             share > 0 ? colors().text : colors().faint);
        ImGui::SameLine();
        text_right(fmt::format("{:.1f}%", share * 100), colors().faint);
        ImGui::EndGroup();
        if (ImGui::IsItemHovered()) {
            scene.view.next_pointing.biome = biome;
        }
    }
}

} // namespace strata::ui
